#include "daemon/present/screen/home.h"

#include "daemon/present/screen/paint.h"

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

bool home_key(struct screen *screen, enum key_kind kind)
{
    const size_t count = COUNT(home), at = screen->home_cursor;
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
    return home[screen->home_cursor].action;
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

static void draw_entries(const struct frame *frame, struct rect area)
{
    const size_t cursor = frame->screen->home_cursor;
    const size_t first = (size_t)most(0, (int)cursor - area.height + 1);
    for (size_t i = first; i < COUNT(home) && area.height > 0; i++) {
        const struct rect row = rect_take(&area, 1);
        const unsigned pen = i == cursor ? PEN_YELLOW | PEN_BOLD | PEN_REVERSE : PEN_PLAIN;
        grid_fill(frame->grid, row.x, row.y, row.width, pen, ' ');
        grid_fill(frame->grid, row.x + 1, row.y, i == cursor, pen, SIGN(frame, U'►', '>'));
        grid_text(frame->grid, row.x + 3, row.y, row.width - 3, pen,
                  tr(frame->lang, home[i].label));
        paint_hit(frame, row, HIT_ITEM, (uint32_t)i);
    }
}

static const char *description(const struct frame *frame)
{
    /* The first entries, where nobody else can come. */
    static const char *const solo[] = {
        N_("Race a bot."), N_("Friends meet on a server: start ringrace with its address.")
    };
    const size_t at = frame->screen->home_cursor;
    return tr(frame->lang, frame->self.solo && at < COUNT(solo) ? solo[at] : home[at].description);
}

void home_draw(struct frame *frame, struct rect body)
{
    enum { MENU_WIDTH = 26, PICTURE_WIDTH = 38 };
    const int entries = (int)COUNT(home), caption = frame_is_narrow(frame) ? 2 : 1;
    const int spare = body.height - entries - caption - LETTER_ROWS;
    rect_take(&body, spare / 3);
    draw_logo(frame, &body, body.height - entries - (caption - 1));
    rect_take(&body, least(body.height - entries - caption, 1 + (spare > 5)));
    struct rect menu = rect_take(&body, entries);
    if (menu.width >= MENU_WIDTH + PICTURE_WIDTH && menu.height == entries) {
        menu = rect_middle(menu, MENU_WIDTH + PICTURE_WIDTH);
        draw_tower(frame,
                   (struct rect){ menu.x + MENU_WIDTH + 4, menu.y, PICTURE_WIDTH - 4, entries });
        menu.width = MENU_WIDTH;
    }
    draw_entries(frame, rect_middle(menu, MENU_WIDTH));
    /* The status line is the description's too, while it has nothing else to say. */
    if (body.height < caption) {
        body.height +=
            frame->screen->notice.length == 0 && frame->screen->news_until <= frame->self.now;
        frame->screen->covered = true;
    }
    if (body.height < caption && frame->screen->notice.length > 0)
        return;
    rect_take(&body, body.height > caption);
    paint_paragraph(frame, &body, PEN_GREY, description(frame));
}
