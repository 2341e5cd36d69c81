#include "daemon/core/season/sheet.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/lane.h"
#include "daemon/core/race/race.h"
#include "protocol/engine/code.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct sheet_job *sheet_job_new(const struct core *core, const struct job_type *type, size_t size,
                                const char *key)
{
    struct sheet_job *const job = job_new(type, size);
    if (job != NULL) {
        COPY_TEXT(job->key, key);
        job->now = env_wall_seconds(core);
    }
    return job;
}

void sheet_release(struct job *job)
{
    free(((struct sheet_job *)job)->rows);
}

const char *sheet_state(const struct core *core, const struct sheet_job *sheet,
                        const struct sheet_row *row)
{
    if (row->struck || row->stopped)
        return row->struck ? "struck" : "stopped";
    if (row->state != LANE_RACING)
        return lane_state_name(row->state);
    const struct room *const room = room_find(core, sheet->key);
    return room != NULL && room->race != NULL && room->race->id == row->race ? "racing" : "lost";
}

/* A spreadsheet takes -1-1 for a sum, 007 for 7, may7 for a date and true for a truth. */
static bool would_be_converted(const char *name)
{
    static const char *const months[] = { "january",   "february", "march",    "april",
                                          "may",       "june",     "july",     "august",
                                          "september", "october",  "november", "december" };
    const size_t letters = strcspn(name, "-0123456789");
    const char *const rest = name + letters;
    for (size_t i = 0; i < COUNT(months) && letters >= 3 && *rest != '\0'; i++) {
        if (strncasecmp(name, months[i], letters) == 0 && rest[strspn(rest, "-0123456789")] == '\0')
            return true;
    }
    return letters == 0 || strcasecmp(name, "true") == 0 || strcasecmp(name, "false") == 0;
}

static void add_number(struct buffer *out, char separator, bool known, uint64_t number)
{
    buffer_char(out, separator);
    if (known)
        buffer_number(out, number);
}

/* No name and no code has a quote or a separator in it. */
static void add_row(struct buffer *out, const struct sheet_row *row, const char *state, char by)
{
    const bool raced = row->state > LANE_RACING;
    const bool sprint = row->minimum == 0;
    const int64_t minutes = row->began % DAY_SECONDS / 60;
    char day[DAY_TEXT_SIZE];
    buffer_printf(out, "%" PRIu64 "%c%" PRIu64 "%c%s %02d:%02d%c%s%c%s%s%c%s", row->number, by,
                  row->race, by, day_text((int32_t)(row->began / DAY_SECONDS), day),
                  (int)(minutes / 60), (int)(minutes % 60), by, row->code, by,
                  would_be_converted(row->name.shown) ? "'" : "", row->name.shown, by, state);
    add_number(out, by, row->place > 0, row->place);
    add_number(out, by, raced, row->moves);
    add_number(out, by, !sprint, row->minimum);
    add_number(out, by, raced && !sprint, row->left);
    add_number(out, by, raced && sprint, row->moves);
    add_number(out, by, raced, row->ms / SECOND_MS);
    if (raced)
        buffer_printf(out, "%c%03u", by == ';' ? ',' : '.', (unsigned)(row->ms % SECOND_MS));
    add_number(out, by, row->apart, 1);
    buffer_char(out, '\n');
}

void sheet_write_csv(struct buffer *out, const struct core *core, const struct sheet_job *sheet,
                     bool semicolons)
{
    /* Without the byte order mark, Excel reads the file in the system's code page. */
    static const char header[] = "\xef\xbb\xbfnumber,race,utc,puzzle,name,state,place,moves,"
                                 "minimum,left,tally,seconds,apart\n";
    const char separator = semicolons ? ';' : ',';
    for (const char *at = header; *at != '\0'; at++)
        buffer_char(out, *at == ',' ? separator : *at);
    for (size_t i = 0; i < sheet->row_count; i++)
        add_row(out, &sheet->rows[i], sheet_state(core, sheet, &sheet->rows[i]), separator);
}
