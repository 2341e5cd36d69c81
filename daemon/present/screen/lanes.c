#include "daemon/present/screen/lanes.h"

#include "daemon/present/screen/paint.h"

enum { FEW_LANES = 5, TWO_ABREAST_WIDTH = 72, NUMBER_WIDTH = 5, RANK_WIDTH = 4 };
/* The tally at which a sprint's lane is full, which few reach. */
enum { FULL_TALLY = 100 };

static int abreast(size_t count, int width)
{
    return count > FEW_LANES && width >= TWO_ABREAST_WIDTH ? 2 : 1;
}

int lanes_height(size_t count, int width)
{
    const int across = abreast(count, width);
    return count == 0 ? 0 : 1 + ((int)count + across - 1) / across;
}

bool lanes_say_ready(const struct frame *frame)
{
    struct lane_view lanes[MAX_LANES];
    const size_t count = view_lanes(frame->screen->player, lanes);
    for (size_t i = 0; i < count; i++) {
        if (lanes[i].you)
            return lanes[i].ready;
    }
    return false;
}

static const char *lane_news(const struct frame *frame, const struct lane_view *lane)
{
    static const char *const states[] = {
        [LANE_OUT] = N_("sits out"),
        [LANE_GAVE_UP] = N_("gave up"),
        [LANE_TIMED_OUT] = N_("out of time"),
    };
    if (frame->screen->teaching && !lane->away && !lane->bot && (lane->idle || lane->stuck))
        return tr(frame->lang, lane->idle ? N_("not moved") : N_("stuck"));
    if (lane->unplaced)
        return tr(frame->lang, "listed apart");
    if (lane->sprint.number > 0 && lane->state != LANE_GAVE_UP && !lane->away)
        return lane->sprint.slipped && lane->state == LANE_RACING ? tr(frame->lang, "slip") : NULL;
    if (lane->state == LANE_FINISHED)
        return paint_pattern(frame, lane->place > 0 ? "{place:place} {ms:time}" : "{ms:time}",
                             FIELDS(NUM("place", lane->place), NUM("ms", lane->ms)));
    if (states[lane->state] != NULL)
        return tr(frame->lang, states[lane->state]);
    return lane->away ? tr(frame->lang, "away") : NULL;
}

static void draw_track(const struct frame *frame, const struct lane_view *lane, struct rect track,
                       unsigned pen)
{
    const int length = track.width - 1;
    if (length < 1)
        return;
    int done = 0;
    if (lane->left < lane->minimum && lane->state >= LANE_RACING)
        done = (int)((double)(lane->minimum - lane->left) / (double)lane->minimum * length);
    done = lane->state == LANE_FINISHED ? length : least(done, length - 1);
    if (lane->sprint.number > 0)
        done = least((int)lane->sprint.tally, FULL_TALLY) * length / FULL_TALLY;
    grid_fill(frame->grid, track.x, track.y, done, pen,
              lane->ghost ? SIGN(frame, U'╍', '~') : SIGN(frame, U'━', '='));
    grid_fill(frame->grid, track.x + done, track.y, length - done, PEN_SHADOW,
              SIGN(frame, U'·', '.'));
    grid_fill(frame->grid, track.x + length, track.y, 1, PEN_GREY, SIGN(frame, U'⚑', '|'));
    grid_fill(frame->grid, track.x + done, track.y, 1, pen,
              lane->ghost ? SIGN(frame, U'○', 'o') : SIGN(frame, U'●', '>'));
    const char *const news = lane_news(frame, lane);
    if (news != NULL) {
        const struct rect gap = rect_middle(track, grid_width(news) + 2);
        grid_clear(frame->grid, gap);
        paint_centred(frame, gap,
                      lane->state == LANE_FINISHED ? pen | PEN_BOLD
                      : frame->screen->teaching && (lane->idle || lane->stuck)
                          ? PEN_ORANGE | PEN_BOLD
                          : PEN_GREY,
                      news);
    }
}

/* How many of a lane's two numbers are shown. */
static int numbers_in(const struct frame *frame, struct rect row)
{
    return frame->scene == SCENE_COUNTDOWN ? 0 : row.width < 50 ? 1 : 2;
}

static void draw_lane(const struct frame *frame, const struct lane_view *lane,
                      const struct lane_slot *slot, struct rect row)
{
    const unsigned pen = lane->ghost ? PEN_GREY : paint_rainbow(slot->lane * 4U + 5);
    const int name_width = frame->screen->name_width;
    const int numbers = numbers_in(frame, row);
    char number[COUNT_TEXT_SIZE];
    grid_clear(frame->grid, row);
    if (lane->you || lane->followed)
        grid_fill(frame->grid, row.x, row.y, 1, PEN_BOLD,
                  lane->you ? SIGN(frame, U'►', '>') : SIGN(frame, U'◆', '*'));
    if (slot->rank > 0) {
        paint_right(frame, (struct rect){ row.x + 1, row.y, RANK_WIDTH, 1 },
                    lane->you ? PEN_BOLD : PEN_GREY, paint_count(slot->rank, 3, number));
        row.x += RANK_WIDTH;
        row.width -= RANK_WIDTH;
    }
    grid_text(frame->grid, row.x + 2, row.y, name_width, lane->you ? pen | PEN_BOLD : pen,
              lane->name);
    const struct rect track = { row.x + name_width + 3, row.y,
                                row.width - name_width - 3 - numbers * (NUMBER_WIDTH + 2), 1 };
    draw_track(frame, lane, track, pen);
    for (int i = 0; i < numbers && lane->state >= LANE_RACING; i++) {
        const struct rect cell = { track.x + track.width + i * (NUMBER_WIDTH + 2), row.y,
                                   NUMBER_WIDTH + (i == 0 ? 0 : 2), 1 };
        paint_right(frame, cell, pen,
                    paint_count(i == 0 ? slot->left : slot->moves, cell.width - 1, number));
    }
}

static void draw_heading(const struct frame *frame, struct rect row, size_t hidden, int pages,
                         bool sprint)
{
    const int numbers = numbers_in(frame, row);
    paint_rule(frame, row,
               hidden == 0
                   ? NULL
                   : paint_phrase(frame,
                                  pages > 0 ? N_("page {page} of {pages}") : N_("{count} more"),
                                  FIELDS(NUM("count", hidden), NUM("pages", pages),
                                         NUM("page", frame->screen->lane_page + 1))));
    if (numbers == 0)
        return;
    if (numbers == 2)
        paint_right(frame, row, PEN_GREY,
                    paint_pattern(frame, " {x:word}",
                                  FIELDS(STR("x", sprint ? N_("puzzle") : N_("moves")))));
    row.width -= numbers == 2 ? NUMBER_WIDTH + 3 : 1;
    paint_right(
        frame, row, PEN_GREY,
        paint_pattern(frame, " {x:word} ", FIELDS(STR("x", sprint ? N_("tally") : N_("left")))));
}

/* The copy has no other use for `run`. */
static void copy_numbered(struct lane_view *copy, const struct lane_view *lanes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        copy[i] = lanes[i];
        copy[i].run = i;
    }
}

/* A teacher's page, from lane `first` in order of need. Returns how many are on it. */
static size_t choose_needy(const struct lane_view *lanes, size_t count, size_t first, size_t room,
                           uint16_t *chosen)
{
    struct lane_view ranked[MAX_LANES];
    size_t shown = 0;
    copy_numbered(ranked, lanes, count);
    lane_rank_by_need(ranked, count);
    for (; shown < room && first + shown < count; shown++)
        chosen[shown] = (uint16_t)ranked[first + shown].run;
    return shown;
}

/* Lanes keep their order while all fit. Else the leaders are shown, and always one's own; the
 * result is then the rank of the last row, and otherwise 0. */
static size_t choose_lanes(const struct lane_view *lanes, size_t count, size_t room,
                           uint16_t *chosen)
{
    if (count <= room) {
        for (size_t i = 0; i < count; i++)
            chosen[i] = (uint16_t)i;
        return 0;
    }
    struct lane_view ranked[MAX_LANES];
    copy_numbered(ranked, lanes, count);
    lane_rank(ranked, count);
    size_t last = 0;
    for (size_t i = 0; i < count; i++) {
        if (i < room || ranked[i].you || ranked[i].followed) {
            chosen[i < room ? i : room - 1] = (uint16_t)ranked[i].run;
            last = i + 1;
        }
    }
    return last;
}

static void measure_names(struct screen *screen, const struct lane_view *lanes, size_t count,
                          int width)
{
    screen->name_width = 3;
    for (size_t i = 0; i < count; i++)
        screen->name_width = most(screen->name_width, grid_width(lanes[i].name));
    screen->name_width = least(screen->name_width, width / 4 + 1);
}

void lanes_draw(const struct frame *frame, struct rect area)
{
    struct screen *const screen = frame->screen;
    struct lane_view lanes[MAX_LANES];
    const size_t count = view_lanes(screen->player, lanes);
    const int across = abreast(count, area.width), rows = area.height - 1;
    /* The lanes still hold the last race's results, but everybody is back at the start. */
    for (size_t i = 0; frame->scene == SCENE_COUNTDOWN && i < count; i++) {
        lanes[i].sprint = (struct sprint_score){ 0 };
        lanes[i].state = lanes[i].state == LANE_OUT ? LANE_OUT : LANE_WAITING;
    }
    const int width = (area.width - 2 * (across - 1)) / across;
    const int room = least((int)count, least(most(rows, 0) * across, MAX_SLOTS));
    const int pages = screen->teaching && room > 0 ? ((int)count + room - 1) / room : 0;
    size_t shown = (size_t)room;
    if (pages > 0)
        screen->lane_page = (screen->lane_page % pages + pages) % pages;
    const bool afresh = frame->whole || count != screen->lane_count;
    if (afresh) {
        grid_clear(frame->grid, area);
        measure_names(screen, lanes, count, width);
        for (int i = 0; i < across; i++)
            draw_heading(frame, (struct rect){ area.x + i * (width + 2), area.y, width, 1 },
                         i == 0 ? count - shown : 0, pages,
                         count > 0 && lanes[0].sprint.number > 0);
    }
    screen->lane_count = count;
    if (shown == 0)
        return;
    uint16_t chosen[MAX_SLOTS] = { 0 };
    size_t last_rank = 0;
    if (pages > 0) {
        shown = choose_needy(lanes, count, (size_t)screen->lane_page * shown, shown, chosen);
        /* Somebody becomes stuck by doing nothing. */
        paint_again(frame, PART_LANES, frame->self.now + SECOND_MS);
    } else {
        last_rank = choose_lanes(lanes, count, shown, chosen);
    }
    const bool ranked = last_rank > 0 && frame->scene != SCENE_COUNTDOWN;
    for (size_t i = 0; i < shown; i++) {
        const struct lane_view *const lane = &lanes[chosen[i]];
        const struct lane_slot now = { lane->sprint.number > 0 ? lane->sprint.number : lane->moves,
                                       lane->sprint.number > 0 ? lane->sprint.tally : lane->left,
                                       chosen[i],
                                       (uint8_t)lane->state,
                                       (uint8_t)(lane->away | lane->followed << 1 |
                                                 lane->sprint.slipped << 2 | lane->stuck << 3 |
                                                 lane->idle << 4),
                                       (uint16_t)(!ranked         ? 0
                                                  : i + 1 < shown ? i + 1
                                                                  : last_rank) };
        struct lane_slot *const slot = &screen->slots[i];
        if (!afresh && slot->moves == now.moves && slot->left == now.left &&
            slot->lane == now.lane && slot->state == now.state && slot->flags == now.flags &&
            slot->rank == now.rank)
            continue;
        *slot = now;
        const struct rect row = { area.x + (int)i / rows * (width + 2), area.y + 1 + (int)i % rows,
                                  width, 1 };
        draw_lane(frame, lane, slot, row);
        paint_hit(frame, row, HIT_LANE, (uint32_t)i);
    }
}
