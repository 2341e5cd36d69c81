#include "daemon/present/screen/status.h"

#include "daemon/present/screen/chat.h"
#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/sprint.h"

enum { STATUS_ROWS = 8 };

/* Words too long for the line grow upwards, over the scene. */
static struct rect draw_words(const struct frame *frame, struct rect area, int below, unsigned pen,
                              const char *text)
{
    const int rows = least(paint_height(text, area.width - 2), least(STATUS_ROWS, area.y - below));
    struct rect box = { area.x, area.y + 1 - rows - below, area.width, rows + below };
    if (box.height > 1) {
        frame->screen->covered = true;
        grid_clear(frame->grid, box);
        paint_rule(frame, (struct rect){ box.x, box.y - 1, box.width, 1 }, NULL);
    }
    box = rect_middle(box, box.width - 2);
    struct rect words = rect_take(&box, rows);
    paint_paragraph(frame, &words, pen, text);
    return box;
}

static void draw_button(const struct frame *frame, struct rect area, unsigned pen, const char *text)
{
    grid_fill(frame->grid, area.x, area.y, area.width, pen | PEN_REVERSE, ' ');
    paint_centred(frame, area, pen | PEN_REVERSE, text);
}

static void draw_question(const struct frame *frame, struct rect area)
{
    const struct question *const question = &frame->screen->question;
    const char *const words =
        question->own.deed != DO_NOTHING ? question->own.words : question->words;
    const struct rect row =
        draw_words(frame, area, 1, PEN_ORANGE | PEN_BOLD, tr(frame->lang, words));
    const char *const yes = tr(frame->lang, "Y: yes"), *const no =
                                                           tr(frame->lang, "other keys: no");
    const struct rect both = rect_middle(row, grid_width(yes) + grid_width(no) + 6);
    const struct rect button = { both.x, row.y, grid_width(yes) + 2, 1 };
    draw_button(frame, button, PEN_ORANGE, yes);
    paint_hit(frame, button, HIT_STROKE, 'y');
    draw_button(frame,
                (struct rect){ both.x + button.width + 2, row.y, both.width - button.width - 2, 1 },
                PEN_GREY, no);
}

/* The notice says why the move was refused, and stays when the wait is over. */
static void draw_penalty(const struct frame *frame, struct rect area)
{
    const uint64_t until = frame->self.penalty_until;
    const uint64_t seconds = (until - frame->self.now + 999) / 1000;
    const struct buffer *const why = &frame->screen->notice;
    if (why->length > 0)
        area = draw_words(frame, area, 1, PEN_RED, buffer_string(why));
    const char *const words =
        paint_phrase(frame, N_("Penalty: wait {seconds:span}"), FIELDS(NUM("seconds", seconds)));
    draw_button(frame, rect_middle(area, grid_width(words) + 2), PEN_RED | PEN_BOLD, words);
    paint_again(frame, PART_STATUS, until - (seconds - 1) * 1000);
}

/* What a room is waiting for. */
static void draw_wait(const struct frame *frame, struct rect area)
{
    enum { LAST_CALL_MS = 60000 };
    const uint64_t deadline = frame->screen->deadline, now = frame->self.now;
    if (deadline == NEVER || deadline <= now || frame->scene == SCENE_COUNTDOWN)
        return;
    const bool racing = frame->screen->racing;
    if (racing && deadline - now > LAST_CALL_MS) {
        paint_again(frame, PART_STATUS, deadline - LAST_CALL_MS);
        return;
    }
    const uint64_t seconds = (deadline - now + 999) / 1000;
    char clock[COUNT_TEXT_SIZE];
    paint_centred(frame, area, PEN_ORANGE,
                  paint_phrase(frame,
                               racing ? N_("The race ends in {clock}.")
                                      : N_("The race starts within {clock}."),
                               FIELDS(STR("clock", paint_clock(seconds * 1000, clock)))));
    paint_again(frame, PART_STATUS, deadline - (seconds - 1) * 1000);
}

static void draw_sprint(const struct frame *frame, struct rect area)
{
    unsigned pen;
    const char *const words = sprint_screen_status(frame, &pen);
    draw_words(frame, area, 0, pen, words);
}

void status_draw(const struct frame *frame, struct rect area)
{
    const struct screen *const screen = frame->screen;
    const bool sprint = frame_is_sprint(frame) && frame->scene != SCENE_PANE;
    const bool has_news = screen->news_until > frame->self.now && frame->scene != SCENE_ROOM;
    if (screen->question.showing) {
        draw_question(frame, area);
    } else if (frame->self.penalty_until > frame->self.now) {
        draw_penalty(frame, area);
    } else if (sprint &&
               (frame->board.sprint.score.slipped || (screen->notice.length == 0 && !has_news))) {
        draw_sprint(frame, area);
    } else if (screen->notice.length > 0) {
        draw_words(frame, area, 0, screen->notice_pen, buffer_string(&screen->notice));
    } else if (has_news) {
        unsigned pen;
        const char *const news = chat_latest(screen, &pen);
        paint_centred(frame, area, pen, news);
        paint_again(frame, PART_STATUS, screen->news_until);
    } else {
        draw_wait(frame, area);
    }
}
