#include "daemon/present/screen/paint.h"

#include "protocol/view/wrap.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *paint_pattern(const struct frame *frame, const char *pattern, struct fields fields)
{
    struct buffer *const scratch = &frame->screen->scratch;
    buffer_clear(scratch);
    phrase_fill(scratch, frame->lang, pattern, fields);
    return buffer_string(scratch);
}

const char *paint_phrase(const struct frame *frame, const char *english, struct fields fields)
{
    return paint_pattern(frame, tr(frame->lang, english), fields);
}

const char *paint_count(uint64_t number, int columns, char out[COUNT_TEXT_SIZE])
{
    char *first = out + COUNT_TEXT_SIZE - 1;
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    const int digits = (int)(out + COUNT_TEXT_SIZE - 1 - first);
    if (digits <= most(columns, 4))
        return first;
    const char units = first[0], tenths = first[1];
    if (columns >= 6)
        (void)snprintf(out, COUNT_TEXT_SIZE, "%c.%ce%d", units, tenths, digits - 1);
    else
        (void)snprintf(out, COUNT_TEXT_SIZE, "%ce%d", units, digits - 1);
    return out;
}

const char *paint_clock(uint64_t ms, char out[COUNT_TEXT_SIZE])
{
    const uint64_t seconds = ms / 1000;
    (void)snprintf(out, COUNT_TEXT_SIZE, "%" PRIu64 ":%02u", seconds / 60,
                   (unsigned)(seconds % 60));
    return out;
}

unsigned paint_rainbow(size_t index)
{
    return PEN_RED + (unsigned)(index % (PEN_PINK - PEN_RED + 1));
}

unsigned paint_label_pen(const struct frame *frame, int place, unsigned pen)
{
    const struct hand *const hand = &frame->screen->hand;
    if (!frame_is_playable(frame) && frame->scene != SCENE_SANDBOX)
        return pen;
    if (hand->hinted && place == (hand->lifted == NOWHERE ? hand->hint.from : hand->hint.to))
        return PEN_GREEN | PEN_BOLD | PEN_REVERSE;
    return place == hand->cursor ? PEN_BOLD | PEN_REVERSE : pen;
}

void paint_centred(const struct frame *frame, struct rect area, unsigned pen, const char *text)
{
    if (area.height > 0) {
        area = rect_middle(area, grid_width(text));
        grid_text(frame->grid, area.x, area.y, area.width, pen, text);
    }
}

void paint_right(const struct frame *frame, struct rect area, unsigned pen, const char *text)
{
    const int width = least(grid_width(text), area.width);
    if (area.height > 0)
        grid_text(frame->grid, area.x + area.width - width, area.y, width, pen, text);
}

void paint_rule(const struct frame *frame, struct rect area, const char *title)
{
    if (area.height <= 0)
        return;
    grid_fill(frame->grid, area.x, area.y, area.width, PEN_SHADOW, SIGN(frame, U'─', '-'));
    if (title == NULL)
        return;
    grid_fill(frame->grid, area.x + 1, area.y, least(grid_width(title) + 2, area.width - 1), 0,
              ' ');
    grid_text(frame->grid, area.x + 2, area.y, area.width - 3, PEN_GREY, title);
}

void paint_stars(const struct frame *frame, int x, int y, int pitch, unsigned earned)
{
    for (unsigned star = 0; star < 3; star++, x += pitch) {
        if (star < earned)
            grid_fill(frame->grid, x, y, 1, PEN_YELLOW | PEN_BOLD, SIGN(frame, U'★', '*'));
        else
            grid_fill(frame->grid, x, y, 1, PEN_GREY, SIGN(frame, U'☆', '.'));
    }
}

int paint_height(const char *text, int width)
{
    int height = 0;
    do {
        wrap_line(text, (size_t)most(width, 1), &text);
        height++;
    } while (*text != '\0');
    return height;
}

void paint_wrapped(const struct frame *frame, struct rect area, int skip, unsigned pen,
                   const char *text)
{
    for (int row = -skip; row < area.height && *text != '\0'; row++) {
        const char *const line = text;
        const size_t length = wrap_line(line, (size_t)most(area.width, 1), &text);
        if (row >= 0)
            grid_span(frame->grid, area.x, area.y + row, area.width, pen, line, length);
    }
}

/* The least width that needs no more lines and splits no word, so that no word is left alone. */
static int even_width(const char *text, int width)
{
    const int height = paint_height(text, width);
    if (height == 1)
        return width;
    int narrow = grid_width(text) / height;
    for (const char *word = text; *word != '\0'; word += *word != '\0') {
        const size_t length = strcspn(word, " \n");
        narrow = most(narrow, grid_span_width(word, length));
        word += length;
    }
    while (narrow < width && paint_height(text, narrow) > height)
        narrow += 2;
    return least(narrow, width);
}

void paint_paragraph(const struct frame *frame, struct rect *area, unsigned pen, const char *text)
{
    const bool fits = paint_height(text, area->width) <= area->height;
    const int width = fits ? even_width(text, area->width) : area->width;
    while (area->height > 0 && *text != '\0') {
        const char *const line = text;
        size_t length = wrap_line(line, (size_t)most(width, 1), &text);
        if (area->height == 1)
            length = strcspn(line, "\n");
        const struct rect row = rect_middle(rect_take(area, 1), grid_span_width(line, length));
        grid_span(frame->grid, row.x, row.y, row.width, pen, line, length);
    }
}

static const struct large_letter {
    char letter;
    const char *rows[LETTER_ROWS + 1];
} large_letters[] = {
    { '0', { "####", "#  #", "#  #", "#  #", "####" } },
    { '1', { "  # ", " ## ", "  # ", "  # ", " ###" } },
    { '2', { "### ", "   #", " ## ", "#   ", "####" } },
    { '3', { "### ", "   #", " ## ", "   #", "### " } },
    { '4', { "#  #", "#  #", "####", "   #", "   #" } },
    { '5', { "####", "#   ", "### ", "   #", "### " } },
    { '6', { " ## ", "#   ", "### ", "#  #", " ## " } },
    { '7', { "####", "   #", "  # ", " #  ", " #  " } },
    { '8', { " ## ", "#  #", " ## ", "#  #", " ## " } },
    { '9', { " ## ", "#  #", " ###", "   #", " ## " } },
    { 'A', { " ## ", "#  #", "####", "#  #", "#  #" } },
    { 'C', { " ###", "#   ", "#   ", "#   ", " ###" } },
    { 'E', { "####", "#   ", "### ", "#   ", "####" } },
    { 'G', { " ###", "#   ", "# ##", "#  #", " ###" } },
    { 'I', { "###", " # ", " # ", " # ", "###" } },
    { 'N', { "#  #", "## #", "# ##", "#  #", "#  #" } },
    { 'R', { "### ", "#  #", "### ", "# # ", "#  #" } },
};

static const struct large_letter *large_letter(char letter)
{
    for (size_t i = 1; i < COUNT(large_letters); i++) {
        if (large_letters[i].letter == letter)
            return &large_letters[i];
    }
    return &large_letters[0];
}

void paint_dots(const struct frame *frame, int x, int y, unsigned pen, const char *const *rows)
{
    static const uint32_t halves[] = { ' ', U'▀', U'▄', U'█' };
    for (; rows[0] != NULL; rows += rows[1] != NULL ? 2 : 1, y++) {
        for (int i = 0; rows[0][i] != '\0'; i++) {
            const int dots = (rows[0][i] == '#') + 2 * (rows[1] != NULL && rows[1][i] == '#');
            if (dots > 0)
                grid_fill(frame->grid, x + i, y, 1, pen, halves[dots]);
        }
    }
}

static void paint_letter(const struct frame *frame, int x, int y, int scale, unsigned pen,
                         const struct large_letter *letter)
{
    if (scale == 0)
        paint_dots(frame, x, y, pen, letter->rows);
    for (int row = 0; row < LETTER_ROWS * scale; row++) {
        for (int column = 0; letter->rows[0][column] != '\0'; column++) {
            if (letter->rows[row / scale][column] == '#')
                grid_fill(frame->grid, x + 2 * scale * column, y + row, 2 * scale, pen,
                          SIGN(frame, U'█', '#'));
        }
    }
}

void paint_large(const struct frame *frame, struct rect area, int scale, unsigned pen,
                 const char *text)
{
    /* ASCII has no half blocks that could be read. */
    if (scale == 0 && frame->ascii) {
        const int left = area.x + area.width / 2 - (int)strlen(text) + 1;
        for (size_t i = 0; text[i] != '\0'; i++)
            grid_fill(frame->grid, left + 2 * (int)i, area.y + 1, 1,
                      (pen == PEN_PLAIN ? paint_rainbow(i) : pen) | PEN_BOLD, (uint32_t)text[i]);
        return;
    }
    const int dot = most(1, 2 * scale), gap = most(1, scale);
    int width = -gap;
    for (const char *each = text; *each != '\0'; each++)
        width += (int)strlen(large_letter(*each)->rows[0]) * dot + gap;
    int x = area.x + (area.width - width) / 2;
    for (size_t i = 0; text[i] != '\0'; i++) {
        const struct large_letter *const letter = large_letter(text[i]);
        paint_letter(frame, x, area.y, scale, pen == PEN_PLAIN ? paint_rainbow(i) : pen, letter);
        x += (int)strlen(letter->rows[0]) * dot + gap;
    }
}

void paint_hit(const struct frame *frame, struct rect area, enum hit_kind kind, uint32_t value)
{
    struct screen *const screen = frame->screen;
    if (!frame->whole || screen->hit_count == MAX_HITS || area.x < 0 || area.y < 0 ||
        area.width <= 0 || area.height <= 0)
        return;
    screen->hits[screen->hit_count++] = (struct hit){
        (uint8_t)area.x, (uint8_t)area.y, (uint8_t)area.width, (uint8_t)area.height, kind, value
    };
}

void paint_again(const struct frame *frame, enum part part, uint64_t when)
{
    if (when < frame->screen->due[part])
        frame->screen->due[part] = when;
}
