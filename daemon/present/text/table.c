#include "daemon/present/text/table.h"

#include <stdlib.h>
#include <string.h>

#include "daemon/present/text/notes.h"
#include "protocol/input/unicode.h"
#include "protocol/view/wrap.h"

enum { GUTTER = 2, KEY_SIZE = 32 };

struct layout {
    const struct column *columns;
    size_t count;
    size_t widths[TABLE_MAX_COLUMNS]; /* 0 for a column that is left out */
};

static size_t count_columns(const struct column *columns)
{
    size_t count = 0;
    while (columns[count].value != NULL || columns[count].write != NULL)
        count++;
    return count;
}

struct text_pending *table_hold(struct page *page, const struct column *columns)
{
    struct text_view *const view = page->view;
    if (view->pending == NULL) {
        view->pending = malloc(sizeof *view->pending);
        if (view->pending != NULL)
            *view->pending = (struct text_pending){ .id = page->message->id, .columns = columns };
    }
    page->lines.failed |= view->pending == NULL;
    return view->pending;
}

static bool has_value(const struct page *page, const char *value)
{
    char key[KEY_SIZE];
    COPY_TEXT(key, value + strcspn(value, "{") + 1);
    key[strcspn(key, ":}")] = '\0';
    return page_has(page, key);
}

void table_add(struct page *page, const struct column *columns)
{
    struct text_pending *const table = table_hold(page, columns);
    if (table == NULL)
        return;
    const size_t count = count_columns(columns);
    for (size_t i = 0; i < count; i++) {
        const size_t from = table->cells.length;
        if (columns[i].write != NULL)
            columns[i].write(page, &table->cells);
        else if (has_value(page, columns[i].value))
            phrase_fill(&table->cells, page->lang, columns[i].value, page->fields);
        for (size_t at = from; at < table->cells.length; at++) {
            if (table->cells.data[at] == '\t')
                table->cells.data[at] = ' ';
        }
        buffer_char(&table->cells, '\t');
    }
    table->rows++;
}

size_t table_rows(const struct page *page)
{
    return page->view->pending != NULL ? page->view->pending->rows : 0;
}

void table_remark(const struct page *page, struct buffer *cell, bool condition, const char *english)
{
    if (!condition)
        return;
    if (cell->length > 0 && cell->data[cell->length - 1] != '\t')
        buffer_text(cell, ", ");
    phrase_add(cell, page->lang, english, page->fields);
}

/* Points `row` at the next row's cells, which end in NULs by now, and returns what follows. */
static const char *read_row(const char *cells, size_t count, const char *row[TABLE_MAX_COLUMNS])
{
    for (size_t i = 0; i < count; i++) {
        row[i] = cells;
        cells += strlen(cells) + 1;
    }
    return cells;
}

static void widen(size_t *width, const char *text)
{
    const size_t needed = text_width(text);
    if (needed > *width)
        *width = needed;
}

/* Narrows the widest column until all fit; its cells will wrap. Numbers, which are set to the
 * right, come last, since a run's is no use in two pieces. */
static void fit(struct layout *layout)
{
    enum { NUMBER_FAVOUR = 3 };
    for (;;) {
        size_t total = 0;
        size_t *widest = &layout->widths[0];
        size_t greatest = 0;
        for (size_t i = 0; i < layout->count; i++) {
            total += layout->widths[i] > 0 ? GUTTER + layout->widths[i] : 0;
            const size_t claim = layout->widths[i] / (layout->columns[i].right ? NUMBER_FAVOUR : 1);
            if (claim > greatest) {
                greatest = claim;
                widest = &layout->widths[i];
            }
        }
        if (total <= PAGE_WIDTH)
            return;
        --*widest;
    }
}

/* Uses up `row`. */
static void set_row(struct buffer *out, const struct layout *layout, const char *row[])
{
    for (bool more = true; more;) {
        more = false;
        size_t left = GUTTER;
        for (size_t i = 0; i < layout->count; i++) {
            const size_t width = layout->widths[i];
            if (width == 0)
                continue;
            const char *const cell = row[i];
            const size_t length = wrap_line(cell, width, &row[i]);
            const bool right = layout->columns[i].right;
            wrap_pad(out, right ? left + width - text_span_width(cell, length) : left);
            buffer_add(out, cell, length);
            left += width + GUTTER;
            more = more || *row[i] != '\0';
        }
        wrap_end(out);
    }
}

static void set_columns(struct page *page, const struct text_pending *table)
{
    struct layout layout = { .columns = table->columns, .count = count_columns(table->columns) };
    const char *row[TABLE_MAX_COLUMNS] = { NULL };
    const char *cells = table->cells.data;
    for (size_t n = 0; n < table->rows; n++) {
        cells = read_row(cells, layout.count, row);
        for (size_t i = 0; i < layout.count; i++)
            widen(&layout.widths[i], row[i]);
    }
    bool titled = false;
    for (size_t i = 0; i < layout.count; i++) {
        const char *const title = layout.widths[i] > 0 ? layout.columns[i].title : NULL;
        row[i] = title != NULL ? tr(page->lang, title) : "";
        widen(&layout.widths[i], row[i]);
        titled = titled || title != NULL;
    }
    fit(&layout);
    if (titled)
        set_row(&page->lines, &layout, row);
    cells = table->cells.data;
    for (size_t n = 0; n < table->rows; n++) {
        cells = read_row(cells, layout.count, row);
        set_row(&page->lines, &layout, row);
    }
}

/* Read aloud, a column's title is lost unless it comes with each value. */
static void set_sentences(struct page *page, const struct text_pending *table)
{
    const size_t count = count_columns(table->columns);
    const char *row[TABLE_MAX_COLUMNS] = { NULL };
    const char *cells = table->cells.data;
    for (size_t n = 0; n < table->rows; n++) {
        cells = read_row(cells, count, row);
        for (size_t i = 0; i < count; i++) {
            if (row[i][0] == '\0')
                continue;
            if (page->paragraph.length > 0)
                buffer_char(&page->paragraph, ',');
            page_say(page, table->columns[i].title);
            buffer_text(page_sentence(page), row[i]);
        }
        page_break(page);
    }
}

void table_print(struct page *page)
{
    struct text_pending *const table = page->view->pending;
    if (table == NULL)
        return;
    page_break(page);
    for (size_t i = 0; i < table->cells.length; i++) {
        if (table->cells.data[i] == '\t')
            table->cells.data[i] = '\0';
    }
    if (table->cells.failed)
        page->lines.failed = true;
    else if (table->columns == NULL)
        wrap_add(&page->lines, buffer_string(&table->cells), PAGE_WIDTH, 0);
    else if (page->brief)
        set_sentences(page, table);
    else
        set_columns(page, table);
    table_drop(page->view);
}

bool table_close(struct page *page, const char *heading, const char *if_empty)
{
    const bool any = table_rows(page) > 0;
    const char *notes[MOST_NOTES];
    page_lead(page, any ? heading : if_empty);
    table_print(page);
    if (page_flag(page, "more") && page_has(page, "page")) {
        page_say_with(page,
                      page->message->id == OK_ROOMS ? N_("There are more: rooms {next}")
                      : page->message->id == OK_RESULTS
                          ? N_("For the race before, type: results page={next}")
                          : N_("There are more: add page={next} to the same command."),
                      FIELDS(NUM("next", page_number(page, "page") + 1)));
        page_break(page);
    }
    for (size_t i = 0, count = notes_on_list(page->message, notes); i < count; i++)
        page_say(page, notes[i]);
    page_break(page);
    return any;
}

void table_drop(struct text_view *view)
{
    if (view->pending != NULL)
        buffer_free(&view->pending->cells);
    free(view->pending);
    view->pending = NULL;
}
