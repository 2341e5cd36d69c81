/* A race, as its racers and its watchers see it. */
#include "daemon/present/text/notes.h"
#include "daemon/present/text/panel.h"
#include "daemon/present/text/table.h"
#include "daemon/present/text/verdict.h"
#include "daemon/present/text/wordings.h"

enum {
    MILESTONES_FROM = 10, /* a shorter race is over before news of it could be read */
    LAST_STRETCH = 8,     /* an eighth of the minimum */
    FOLLOWING_MS = 300,
    WATCHING_MS = 4000,
};

static void word_countdown(struct page *page)
{
    struct room_view room;
    const struct self_view self = view_self(page->player);
    const bool known = view_room(page->player, &room);
    if (known && !room.watching)
        panel_room_rule(page);
    if (page_flag(page, "seconds"))
        page_lead(page, NULL);
    if (known)
        page_say(page, notes_rated(&room, &self));
}

/* A race that the reader is not in. */
static void look_on(struct page *page)
{
    struct room_view room;
    page->view->minimum = page_number(page, "minimum");
    if (page_activity(page) != ACTIVITY_WATCHING || !view_room(page->player, &room))
        return;
    panel_open(page);
    if (room.moves_hidden) {
        page_say(page, N_("The moves are hidden, since you could still play this daily. Type "
                          "follow to see them anyway."));
    }
    if (room.teaching)
        page_offer(page, "class", N_("see who is stuck, at any time"));
    else
        panel_standings(page);
    (void)panel_is_due(page, 0);
}

static void word_go(struct page *page)
{
    page->view->told &= ~(uint32_t)(TOLD_HALFWAY | TOLD_NEARLY_THERE);
    page_set_off(page);
    page_lead(page, page_flag(page, "racing") ? NULL : N_("They are off!"));
    page_say(page, page_flag(page, "rounds") ? N_("Round {round} of {rounds}: {puzzle}.")
                                             : N_("This is {puzzle}."));
    if (page_flag(page, "racing"))
        panel_open(page);
    else
        look_on(page);
}

/* News would split a racer's half-typed line, so a race has only two pieces of it: who is first
 * to be halfway, and who is first to be nearly there. */
static void word_progress(struct page *page)
{
    const uint64_t minimum = page->view->minimum;
    const uint64_t left = page_number(page, "left");
    if (minimum < MILESTONES_FROM || left == 0 || left > minimum / 2)
        return;
    const bool ghost = page->message->id == EV_GHOST;
    if (left <= minimum / LAST_STRETCH) {
        if (page_first_time(page, TOLD_HALFWAY | TOLD_NEARLY_THERE))
            page_lead(page, ghost ? N_("The ghost of {name} is {left:moves} from the goal.")
                                  : N_("{name} is {left:moves} from the goal."));
    } else if (page_first_time(page, TOLD_HALFWAY)) {
        page_lead(page, ghost ? N_("The ghost of {name} is halfway.") : N_("{name} is halfway."));
    }
}

static void word_ghost(struct page *page)
{
    struct board_view board;
    /* The verdict has been given. */
    if (page_activity(page) == ACTIVITY_SOLO && view_board(page->player, &board) && board.left == 0)
        return;
    if (page_flag(page, "solved"))
        page_lead(page, N_("The ghost of {name} finishes: {moves:moves} in {ms:time}."));
    else
        word_progress(page);
}

static void word_move(struct page *page)
{
    struct room_view room;
    struct board_view board;
    const enum activity_kind activity = page_activity(page);
    if (activity == ACTIVITY_SHOW) {
        show_wordings[EV_MOVE](page);
        return;
    }
    if (activity != ACTIVITY_WATCHING || !view_room(page->player, &room))
        return;
    const bool following = (page->view->told & TOLD_TO_FOLLOW) != 0;
    const bool drawn = view_board(page->player, &board) && board.name != NULL;
    if (!drawn && !room.watching) {
        word_progress(page);
        return;
    }
    if (following && drawn && !page_is(page, "name", board.name))
        return;
    page->view->look_every_ms = following ? FOLLOWING_MS : WATCHING_MS;
}

/* Progress comes to rivals, and to watchers who may not see the moves themselves. */
static void word_hidden_move(struct page *page)
{
    if (page_activity(page) == ACTIVITY_RACING)
        word_progress(page);
    else
        word_move(page);
}

static void word_finish(struct page *page)
{
    if (!page_is_about_reader(page) || page_activity(page) == ACTIVITY_SHOW)
        page_lead(page, page_flag(page, "unplaced")
                            ? N_("{name} is {place:place}, but as a program, which takes no place.")
                            : NULL);
}

static bool anybody_races(const struct page *page, bool bots_too)
{
    struct lane_view lanes[MAX_LANES];
    const size_t count = view_lanes(page->player, lanes);
    for (size_t i = 0; i < count; i++) {
        if (lanes[i].state == LANE_RACING && !lanes[i].ghost && (bots_too || !lanes[i].bot))
            return true;
    }
    return false;
}

static void word_gave_up(struct page *page)
{
    struct room_view room;
    page_lead(page, NULL);
    if (page_activity(page) == ACTIVITY_WATCHING && anybody_races(page, true) &&
        view_room(page->player, &room) && !room.alone)
        page_say(page,
                 anybody_races(page, false)
                     ? N_("Your seat is kept for the next race. Type follow to watch this one.")
                     : N_("Type ready for the next race, or follow to watch this one."));
}

static void word_closing(struct page *page)
{
    page_lead(page, NULL);
    struct board_view board;
    if (page_activity(page) == ACTIVITY_WATCHING && !view_board(page->player, &board))
        page_say(page, N_("Type follow to watch the others."));
}

static void write_outcome(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, page_is(page, "state", "gaveup"), N_("gave up"));
    table_remark(page, cell, page_is(page, "state", "timeout") && !page_flag(page, "bot"),
                 notes_state(page->fields));
    table_remark(page, cell, page_flag(page, "apart"), N_("listed apart"));
    table_remark(page, cell, page_flag(page, "left"), N_("{left} left"));
    table_remark(page, cell, page_flag(page, "ghost"), N_("ghost"));
    table_remark(page, cell, page_flag(page, "bot"), N_("bot"));
    table_remark(page, cell, !page_flag(page, "ghost") && page_is_about_reader(page), N_("you"));
}

static void write_place(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, page_flag(page, "place") && !page_flag(page, "unplaced"), "{place}");
}

static void write_time(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell,
                 page_has(page, "tally") ? page_flag(page, "tally")
                                         : page_is(page, "state", "finished"),
                 "{ms:time}");
}

static void write_points(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, page_flag(page, "points"), "+{points}");
}

static void write_score(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, !page_flag(page, "ghost"), "{score}");
}

static void write_rating(const struct page *page, struct buffer *cell)
{
    notes_rating(cell, page->fields);
}

static void word_result(struct page *page)
{
    static const struct column columns[] = {
        { N_("Place"), .write = write_place, .right = true },
        { N_("Name"), .value = "{name}" },
        { N_("Moves"), .value = "{moves}", .right = true },
        { N_("Tally"), .value = "{tally}", .right = true },
        { N_("Time"), .write = write_time, .right = true },
        { N_("Points"), .write = write_points, .right = true },
        { N_("Score"), .write = write_score, .right = true },
        { N_("Rating"), .write = write_rating },
        { .write = write_outcome },
        { 0 },
    };
    table_add(page, columns);
}

static void offer_a_look_back(struct page *page)
{
    struct lane_view lanes[MAX_LANES];
    const size_t count = view_lanes(page->player, lanes);
    bool stored = false;
    for (const struct lane_view *lane = lanes; lane < lanes + count; lane++) {
        stored = stored || (lane->run != 0 && !lane->ghost);
        if (lane->you && lane->moves > 0 && lane->moves + lane->left > lane->minimum)
            page_offer(page, "review", N_("see which moves lost ground"));
    }
    if (stored)
        page_say(page, N_("To watch the race again: replay {race}"));
}

static void word_end(struct page *page)
{
    struct room_view room;
    if (page_has(page, "show")) {
        show_wordings[EV_END](page);
        return;
    }
    page_lead(page, verdict_on_end(page->fields));
    if (!page_has(page, "seconds"))
        page_say(page, N_("Places go by arrival."));
    page_gap(page);
    table_print(page);
    page_gap(page);
    if (view_self(page->player).tv || !view_room(page->player, &room) || room.cup.holds_room)
        return;
    if (page_flag(page, "set"))
        verdict_on_set(page_sentence(page), page->player);
    page_break(page);
    if (room.watching) {
        page_say(page, N_("Next: {next}. Stay to watch it, or type leave."));
        return;
    }
    if (room.teaching) {
        page_offer(page, "results", N_("list everybody, finished or not"));
        page_offer(page, "start", N_("start the next race: {next}"));
        return;
    }
    if (room.starter)
        panel_rule(page, room.family);
    if (room.at_stake)
        page_say(page, N_("The next race is your ranked attempt at the daily."));
    page_offer(page, "ready",
               room.starter               ? N_("race another short one: {next}")
               : page_flag(page, "round") ? N_("race round {round} of {rounds}: {next}")
                                          : N_("race again: {next}"));
    if (room.set_over)
        page_offer(page, "sprint", N_("race at planning: short puzzles against the clock"));
    if (room.manual && room.hosting)
        page_offer(page, "start", N_("start now, with whoever is ready"));
    offer_a_look_back(page);
}

static void word_watch(struct page *page)
{
    page->view->told &= ~(uint32_t)TOLD_TO_FOLLOW;
    page_lead(page, NULL);
    if (page_is(page, "state", "racing")) {
        page_say(page, N_("This is {puzzle}."));
        look_on(page);
    } else {
        page_say(page, N_("No race is on yet: {ready} of {players} are ready."));
    }
    if (page->message->id != OK_WATCH)
        return;
    page_offer(page, "follow NAME", N_("see one racer's board, move by move"));
    page_offer(page, "join {room}", N_("take a seat for the next race"));
    page_offer(page, "leave", N_("stop watching"));
}

static void word_follow(struct page *page)
{
    page->view->told |= TOLD_TO_FOLLOW;
    page->view->shown_at -= FOLLOWING_MS; /* so that the very next move is shown */
    page_lead(page, page_flag(page, "leader") ? N_("You are following the leader.")
                                              : N_("You are following {name}."));
    panel_open(page);
}

static void word_resume(struct page *page)
{
    struct room_view room;
    page_lead(page, NULL);
    if (page_flag(page, "racing")) {
        page_say(page, N_("The race is on, and your clock shows {ms:time}."));
        panel_open(page);
    } else if (page_has(page, "cup_in") && view_room(page->player, &room) && room.cup.holds_room) {
        notes_cup(page_sentence(page), page->lang, &room.cup, view_self(page->player).now);
    } else if (page_is(page, "state", "waiting")) {
        page_say(page, N_("Next: {puzzle}."));
        page_say(page, N_("Type ready to race."));
    }
    panel_standings(page);
}

wording *const race_wordings[MESSAGE_COUNT] = {
    [EV_COUNTDOWN] = word_countdown,
    [EV_GO] = word_go,
    [EV_PROGRESS] = word_hidden_move,
    [EV_GHOST] = word_ghost,
    [EV_MOVE] = word_move,
    [EV_FINISH] = word_finish,
    [OK_GIVEUP] = word_gave_up,
    [EV_CLOSING] = word_closing,
    [EV_RESULT] = word_result,
    [EV_END] = word_end,
    [OK_WATCH] = word_watch,
    [EV_LIVE] = word_watch,
    [OK_FOLLOW] = word_follow,
    [OK_RESUME] = word_resume,
    [EV_RESUMED] = word_resume,
};
