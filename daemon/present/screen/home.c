#include "daemon/present/screen/home.h"

#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/worded.h"

struct entry {
    const char *label, *description;
    struct action action;
};

static const struct entry home[] = {
    { N_("Race now"), N_("Join an open room, and race whoever comes, or a bot."), RUN("race") },
    { N_("Race friends"), N_("Make a room or join one: everybody types the same name."),
      ASK("join {answer}", N_("Room:")) },
    { N_("Sprint"), N_("Short puzzles against the clock. The better planner wins."),
      MENU("sprint") },
    { N_("Today's puzzles"), N_("Four a day, the same for everyone. The first attempt counts."),
      RUN("today") },
    { N_("Campaign"), N_("Level by level, for three stars each."), RUN("campaign") },
    { N_("Free play"), N_("A fresh puzzle, a classic one, or any code."), MENU("play") },
    { N_("Lessons"), N_("Short lessons that you do rather than read."), RUN("learn") },
    { N_("Sandbox"), N_("Design a puzzle of your own, then play it or race it."), RUN("sandbox") },
    { N_("Rooms"), N_("Who is racing now: take a seat, or watch."), RUN("rooms") },
    { N_("Watch TV"), N_("A live race, a replay or the solver: something is always on."),
      RUN("tv") },
    { N_("Boards and replays"), N_("The best runs, the latest, and your own."), MENU("boards") },
    { N_("Name and settings"), N_("Your name, account, language and colours."), MENU("you") },
    { N_("Quit"), N_("Disconnect from the server."), RUN("quit") },
};

static const struct entry catch_up = {
    N_("Catch up"), N_("Race your friends' ghosts on the dailies that you have missed."),
    RUN("catchup")
};
static const struct entry challenge = { N_("Take the challenge"),
                                        N_("One try at a friend's sprint, against their ghost."),
                                        RUN("accept") };
static const struct entry club = { N_("Club {club}"), N_("Go to its room, where the league is."),
                                   RUN("join {club}") };
static const struct entry clubs = { N_("Clubs and ratings"),
                                    N_("News, leagues, your rating and challenges."),
                                    MENU("clubs") };

enum { MOST_CLUBS_SHOWN = 3, OWN_ENTRIES = 3 /* challenge, catch_up and clubs */ };

/* What is the player's own comes before the usual entries. */
struct entries {
    const struct entry *items[COUNT(home) + MOST_CLUBS_SHOWN + OWN_ENTRIES];
    size_t count, first_club, first_usual;
};

static struct entries entries_for(const struct self_view *self)
{
    struct entries entries = { .count = 0 };
    if (self->news != NULL && self->news->count > 0 && self->news->items[0].kind == NEWS_CHALLENGED)
        entries.items[entries.count++] = &challenge;
    if (self->offers > 0)
        entries.items[entries.count++] = &catch_up;
    entries.first_club = entries.count;
    for (size_t i = 0; i < self->club_count && i < MOST_CLUBS_SHOWN; i++)
        entries.items[entries.count++] = &club;
    entries.first_usual = entries.count;
    for (size_t i = 0; i < COUNT(home); i++) {
        if (i == COUNT(home) - 2 && self->registered && !self->solo)
            entries.items[entries.count++] = &clubs;
        entries.items[entries.count++] = &home[i];
    }
    return entries;
}

static size_t cursor_in(const struct screen *screen, const struct entries *entries)
{
    return screen->home_cursor < entries->count ? screen->home_cursor : entries->count - 1;
}

static const char *club_at(const struct self_view *self, const struct entries *entries, size_t at)
{
    return entries->items[at] == &club ? self->clubs[at - entries->first_club].shown : "";
}

const char *home_club(const struct frame *frame)
{
    const struct entries entries = entries_for(&frame->self);
    return club_at(&frame->self, &entries, cursor_in(frame->screen, &entries));
}

bool home_key(struct screen *screen, enum key_kind kind)
{
    const struct self_view self = view_self(screen->player);
    const struct entries entries = entries_for(&self);
    const size_t count = entries.count, at = cursor_in(screen, &entries);
    if (kind == KEY_DOWN || kind == KEY_WHEEL_DOWN || kind == KEY_TAB)
        screen->home_cursor = (at + 1) % count;
    else if (kind == KEY_UP || kind == KEY_WHEEL_UP)
        screen->home_cursor = (at + count - 1) % count;
    else if (kind == KEY_HOME || kind == KEY_END)
        screen->home_cursor = kind == KEY_HOME ? 0 : count - 1;
    else
        return false;
    return true;
}

struct action home_choice(const struct screen *screen)
{
    const struct self_view self = view_self(screen->player);
    const struct entries entries = entries_for(&self);
    return entries.items[cursor_in(screen, &entries)]->action;
}

static void draw_logo(const struct frame *frame, struct rect *body, int room)
{
    const int scale = body->width >= 72 && room >= LETTER_ROWS;
    if (room >= 3 && body->width >= 38)
        paint_large(frame, rect_take(body, scale > 0 ? LETTER_ROWS : 3), scale, PEN_PLAIN,
                    "RINGRACE");
    else if (room >= 1)
        paint_centred(frame, rect_take(body, 1), PEN_YELLOW | PEN_BOLD, "R I N G R A C E");
}

static void draw_tower(const struct frame *frame, struct rect area)
{
    enum { DISCS = 7 };
    const int middle = area.x + area.width / 2, top = area.y + (area.height - DISCS - 2) / 2;
    grid_fill(frame->grid, middle, top, 1, PEN_WOOD, SIGN(frame, U'┃', '|'));
    for (int disc = 0; disc < DISCS; disc++)
        grid_fill(frame->grid, middle - 2 * disc - 1, top + 1 + disc, 4 * disc + 3,
                  paint_rainbow((size_t)disc) | (frame->ascii ? 0 : PEN_REVERSE),
                  SIGN(frame, ' ', '='));
    grid_fill(frame->grid, middle - 2 * DISCS - 1, top + DISCS + 1, 4 * DISCS + 3, PEN_WOOD,
              SIGN(frame, U'▀', '"'));
}

static void draw_entries(const struct frame *frame, const struct entries *entries, struct rect area)
{
    const size_t cursor = cursor_in(frame->screen, entries);
    const size_t first = (size_t)most(0, (int)cursor - area.height + 1);
    for (size_t i = first; i < entries->count && area.height > 0; i++) {
        const struct rect row = rect_take(&area, 1);
        const unsigned pen = i == cursor                ? PEN_YELLOW | PEN_BOLD | PEN_REVERSE
                             : i < entries->first_usual ? PEN_TEAL
                                                        : PEN_PLAIN;
        grid_fill(frame->grid, row.x, row.y, row.width, pen, ' ');
        grid_fill(frame->grid, row.x + 1, row.y, i == cursor, pen, SIGN(frame, U'►', '>'));
        grid_text(frame->grid, row.x + 3, row.y, row.width - 3, pen,
                  paint_phrase(frame, entries->items[i]->label,
                               FIELDS(STR("club", club_at(&frame->self, entries, i)))));
        paint_hit(frame, row, HIT_ITEM, (uint32_t)i);
    }
}

static const char *description(const struct frame *frame, const struct entries *entries)
{
    /* The first entries, where nobody else can come. */
    static const char *const solo[] = {
        N_("Race a bot."), N_("Friends meet on a server: start ringrace with its address.")
    };
    const size_t at = cursor_in(frame->screen, entries), usual = at - entries->first_usual;
    return tr(frame->lang, frame->self.solo && usual < COUNT(solo)
                               ? solo[usual]
                               : entries->items[at]->description);
}

/* It takes the logo's place, and what the menu can spare. False if there is none. */
static bool draw_news(const struct frame *frame, struct rect *body)
{
    enum { FEWEST_MENU_ROWS = 9 };
    const struct news *const news = frame->self.news;
    if (news == NULL || news->count == 0 || frame->screen->news_read)
        return false;
    rect_take(body, body->height > 2 * FEWEST_MENU_ROWS);
    for (const struct news_item *item = news->items; item < news->items + news->count; item++) {
        const char *const text = worded_note(frame, news_words_of(item), NEWS_FIELDS(item));
        if (paint_height(text, body->width) + FEWEST_MENU_ROWS <= body->height)
            paint_paragraph(frame, body, PEN_TEAL, text);
    }
    rect_take(body, 1);
    return true;
}

void home_draw(struct frame *frame, struct rect body)
{
    enum { MENU_WIDTH = 26, PICTURE_WIDTH = 38 };
    enum { TOWER_ROWS = 9 };
    const struct entries all = entries_for(&frame->self);
    const int entries = (int)all.count, caption = frame_is_narrow(frame) ? 2 : 1;
    const int spare = body.height - entries - caption - LETTER_ROWS;
    if (!draw_news(frame, &body)) {
        rect_take(&body, spare / 3);
        draw_logo(frame, &body, body.height - entries - (caption - 1));
        rect_take(&body, least(body.height - entries - caption, 1 + (spare > 5)));
    }
    struct rect menu = rect_take(&body, entries);
    if (menu.width >= MENU_WIDTH + PICTURE_WIDTH && menu.height >= TOWER_ROWS) {
        menu = rect_middle(menu, MENU_WIDTH + PICTURE_WIDTH);
        draw_tower(frame, (struct rect){ menu.x + MENU_WIDTH + 4, menu.y, PICTURE_WIDTH - 4,
                                         menu.height });
        menu.width = MENU_WIDTH;
    }
    draw_entries(frame, &all, rect_middle(menu, MENU_WIDTH));
    /* The status line is the description's too, while it has nothing else to say. */
    if (body.height < caption) {
        body.height +=
            frame->screen->notice.length == 0 && frame->screen->news_until <= frame->self.now;
        frame->screen->covered = true;
    }
    if (body.height < caption && frame->screen->notice.length > 0)
        return;
    rect_take(&body, body.height > caption);
    paint_paragraph(frame, &body, PEN_GREY, description(frame, &all));
}
