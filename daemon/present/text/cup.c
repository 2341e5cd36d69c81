/* A cup, between its rounds. */
#include "daemon/present/text/notes.h"
#include "daemon/present/text/panel.h"
#include "daemon/present/text/table.h"
#include "daemon/present/text/wordings.h"

/* The rows come as events, and whatever follows them sets them. */
static void print_standings(struct page *page)
{
    if (table_rows(page) == 0)
        return;
    page_say(page, N_("The cup's table:"));
    table_print(page);
    page_gap(page);
}

static void word_champion(struct page *page)
{
    print_standings(page);
    page_lead(page,
              page_is_about_reader(page) ? N_("You win the cup, with {points:points}!") : NULL);
}

static void say_own_part(struct page *page, const struct room_view *room)
{
    if (room->cup.paused && room->hosting)
        page_say(page, N_("To go on, type: cup go"));
    else if (room->cup.sits_out)
        page_say(page, N_("You sit the cup out, until you type ready."));
    else if (!room->watching && !room->teaching && room->cup.round == 1 && room->cup.holds_room)
        page_say(page, N_("Everybody here takes part. To sit it out, type: ready off"));
    if (room->cup.round == 1 && room->cup.holds_room && !room->watching)
        panel_room_rule(page);
}

static void word_cup(struct page *page)
{
    struct room_view room;
    print_standings(page);
    if (page_is(page, "state", "over")) {
        page_lead(page, page_flag(page, "round") ? N_("The cup is over.") : N_("The cup is off."));
        if (page_flag(page, "round") && view_room(page->player, &room) && !room.watching)
            page_say(page,
                     N_("Type ready for another sprint, or league for the club's champions."));
    } else if (page_is(page, "state", "ending")) {
        page_lead(page, N_("This round is the cup's last."));
    } else if (!page_has(page, "in")) {
        page_lead(page, page_is(page, "state", "paused")
                            ? N_("The cup will pause after this round.")
                            : N_("The cup will go on after this round."));
    } else if (view_room(page->player, &room)) {
        notes_cup(page_sentence(page), page->lang, &room.cup, view_self(page->player).now);
        say_own_part(page, &room);
    }
}

/* What the host's word has changed follows as an event. */
static void word_table(struct page *page)
{
    struct room_view room;
    if (!page_flag(page, "table") || !view_room(page->player, &room))
        return;
    notes_cup(page_sentence(page), page->lang, &room.cup, view_self(page->player).now);
    table_close(page, NULL, NULL);
}

wording *const cup_wordings[MESSAGE_COUNT] = {
    [EV_CHAMPION] = word_champion,
    [EV_CUP] = word_cup,
    [OK_CUP] = word_table,
};
