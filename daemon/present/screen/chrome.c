#include "daemon/present/screen/chrome.h"

#include "daemon/present/screen/bindings.h"
#include "daemon/present/screen/paint.h"

#include <string.h>

enum { FOOTER_ROWS = 2, KEY_GAP = 2 };

static const char *puzzle_name(const struct frame *frame)
{
    if (frame->has_board && !frame_is_sprint(frame))
        return frame->board.puzzle->code;
    if (frame->has_board && frame->scene == SCENE_SHOW)
        return tr(frame->lang, "sprint");
    return frame->has_room ? frame->room.puzzle : "";
}

static const char *title_of(const struct frame *frame)
{
    const struct screen *const screen = frame->screen;
    const bool alone = frame->has_room && frame->room.alone;
    const char *const name = frame->has_board ? frame->board.name : NULL;
    const struct fields fields = FIELDS(STR("puzzle", puzzle_name(frame)),
                                        STR("room", frame->has_room ? frame->room.name : ""),
                                        STR("name", name != NULL ? name : ""));
    switch (frame->scene) {
    case SCENE_PANE:
        return pane_string(&screen->pane, screen->pane.title);
    case SCENE_LESSON:
        return pane_string(&screen->lesson, screen->lesson.title);
    case SCENE_SANDBOX:
        return screen->designing_goal ? tr(frame->lang, "Sandbox: the goal")
                                      : tr(frame->lang, "Sandbox: the start");
    case SCENE_SOLO:
        return frame->has_board && frame->board.ranked
                   ? paint_phrase(frame, N_("{puzzle}, ranked"), fields)
                   : paint_pattern(frame, "{puzzle}", fields);
    case SCENE_SHOW:
        return paint_phrase(frame,
                            frame->has_show && frame->show.demo ? N_("Solver: {puzzle}")
                                                                : N_("Replay of {name}: {puzzle}"),
                            fields);
    case SCENE_ROOM:
        return paint_phrase(frame, alone ? N_("Sprint") : N_("Room {room}"), fields);
    case SCENE_WATCH:
        if (name != NULL)
            return paint_phrase(frame, N_("Watching {name}: {puzzle}"), fields);
        return paint_pattern(frame, "{room}: {puzzle}", fields);
    case SCENE_COUNTDOWN:
    case SCENE_RACE:
        if (alone && frame->has_board && frame->board.ranked)
            return paint_phrase(frame, N_("{puzzle}, ranked"), fields);
        return paint_pattern(
            frame, frame_is_narrow(frame) || alone ? "{puzzle}" : "{room}: {puzzle}", fields);
    default:
        return "";
    }
}

/* The title comes first; the game's name and the player's take what it leaves. */
static void draw_header(const struct frame *frame, struct rect row)
{
    const char *const badge = frame->self.tv ? " ringrace tv " : " ringrace ";
    const char *const title = title_of(frame);
    int x = 0;
    if (*title != '\0' && grid_width(badge) + 1 + grid_width(title) <= row.width)
        x = grid_text(frame->grid, 0, 0, row.width, PEN_YELLOW | PEN_BOLD | PEN_REVERSE, badge) + 1;
    x += grid_text(frame->grid, x, 0, row.width, PEN_BOLD, title) + 2;

    const char *const who =
        paint_pattern(frame, frame->self.stars > 0 ? "{name} {sign}{stars} " : "{name} ",
                      FIELDS(STR("name", frame->self.name), STR("sign", SIGNS(frame, "★ ", "*")),
                             NUM("stars", frame->self.stars)));
    if (x + grid_width(who) <= row.width)
        paint_right(frame, row, PEN_GREY, who);
}

struct footer {
    struct binding keys[MAX_BINDINGS];
    int widths[MAX_BINDINGS];
    size_t count;
    int width;
};

/* Lays the keys out in rows, drawing them if `top` is a row; returns how many rows they take. */
static int flow_keys(const struct frame *frame, const struct footer *footer, int top)
{
    const int margin = !frame_is_narrow(frame);
    int x = margin, row = 0;
    for (size_t i = 0; i < footer->count; i++) {
        if (x > margin && x + footer->widths[i] > footer->width) {
            x = margin;
            row++;
        }
        if (top != NOWHERE) {
            const struct binding *const key = &footer->keys[i];
            char letter[CAP_SIZE];
            const int cap = grid_text(frame->grid, x, top + row, frame->width,
                                      PEN_YELLOW | PEN_BOLD, bindings_cap(frame, key, letter));
            grid_text(frame->grid, x + cap + 1, top + row, frame->width, PEN_GREY,
                      tr(frame->lang, key->label));
            paint_hit(frame, (struct rect){ x, top + row, footer->widths[i], 1 }, HIT_STROKE,
                      key->stroke);
        }
        x += footer->widths[i] + KEY_GAP;
    }
    return row + 1;
}

/* Leaves out the last keys, but never the way out or the key that lists them all. */
static void fit_footer(const struct frame *frame, struct footer *footer)
{
    const size_t count = bindings_list(frame, footer->keys);
    footer->count = 0;
    footer->width = frame->width;
    for (size_t i = 0; i < count; i++) {
        const struct binding key = footer->keys[i];
        char letter[CAP_SIZE];
        if (key.label == NULL)
            continue;
        footer->widths[footer->count] = grid_width(bindings_cap(frame, &key, letter)) + 1 +
                                        grid_width(tr(frame->lang, key.label));
        footer->keys[footer->count++] = key;
    }
    for (size_t i = footer->count; i > 1 && flow_keys(frame, footer, NOWHERE) > FOOTER_ROWS;) {
        if (footer->keys[--i].stroke == '?' || footer->keys[i].stroke == STROKE(KEY_ESCAPE))
            continue;
        footer->count--;
        memmove(&footer->keys[i], &footer->keys[i + 1],
                (footer->count - i) * sizeof footer->keys[0]);
        memmove(&footer->widths[i], &footer->widths[i + 1],
                (footer->count - i) * sizeof footer->widths[0]);
    }
    /* Two even rows, rather than one and a straggler. */
    const int rows = flow_keys(frame, footer, NOWHERE);
    while (rows > 1 && footer->width > frame->width / 2 &&
           flow_keys(frame, footer, NOWHERE) == rows)
        footer->width--;
    footer->width += rows > 1;
}

static void draw_prompt(const struct frame *frame, struct rect area)
{
    const struct prompt *const prompt = &frame->screen->prompt;
    struct buffer *const shown = &frame->screen->scratch;
    if (area.height > 1)
        grid_text(frame->grid, 1, area.y + 1, area.width, PEN_GREY,
                  tr(frame->lang, prompt->for_name ? N_("Type it and press Enter, or Esc")
                                                   : N_("Enter sends, Esc cancels")));
    int x = 1 + grid_text(frame->grid, 1, area.y, area.width / 2, PEN_YELLOW | PEN_BOLD,
                          prompt->words != NULL ? tr(frame->lang, prompt->words) : "/");
    x += prompt->words != NULL;
    buffer_clear(shown);
    const size_t cursor =
        editor_show(&prompt->editor, (size_t)most(area.width - x, 2), prompt->secret, shown);
    grid_text(frame->grid, x, area.y, area.width, PEN_PLAIN, buffer_string(shown));
    grid_set_cursor(frame->grid, x + (int)cursor, area.y);
}

struct rect chrome_draw(const struct frame *frame)
{
    struct rect body = { 0, 0, frame->width, frame->height };
    draw_header(frame, rect_take(&body, 1));
    struct footer footer;
    fit_footer(frame, &footer);
    const int rows = flow_keys(frame, &footer, NOWHERE);
    body.height -= rows + 1;
    frame->screen->areas[PART_STATUS] = (struct rect){ 0, body.y + body.height, body.width, 1 };
    if (frame->screen->prompt.open)
        draw_prompt(frame, (struct rect){ 0, frame->height - rows, frame->width, rows });
    else
        flow_keys(frame, &footer, frame->height - rows);
    return body;
}
