#include "daemon/core/operator/order.h"

#include "daemon/core/base/env.h"
#include "daemon/core/base/state.h"
#include "daemon/core/records/account_jobs.h"

#include <stdarg.h>
#include <stdio.h>

enum { ANSWER_SIZE = BACKUP_PATH_SIZE + 512 };
#define LONGEST_SECONDS (UINT64_C(36500) * DAY_SECONDS)

void order_answer(struct answer answer, bool ok, const char *format, ...)
{
    char line[ANSWER_SIZE];
    char ended[ANSWER_SIZE + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    snprintf(ended, sizeof ended, "%s\n", line);
    answer.say(answer.context, ok, ended);
}

void order_answer_list(struct answer answer, struct buffer *lines, const char *if_empty)
{
    if (lines->failed)
        order_answer(answer, false, "The server is short of memory.");
    else if (lines->length == 0)
        order_answer(answer, true, "%s", if_empty);
    else
        answer.say(answer.context, true, buffer_string(lines));
    buffer_free(lines);
}

void order_answer_store_failed(struct answer answer)
{
    order_answer(answer, false, "The database failed, so nothing changed. The log says why.");
}

void order_submit(struct core *core, void *job, struct answer answer)
{
    if (!env_submit(&core->ledger.server, job))
        order_answer(answer, false, "The server is too busy for that just now. Try again.");
}

int64_t order_deadline(const struct core *core, uint64_t seconds)
{
    if (seconds == 0 || seconds > LONGEST_SECONDS)
        return 0;
    return env_wall_seconds(core) + (int64_t)seconds;
}

const char *order_deadline_text(int64_t until, char out[DEADLINE_TEXT_SIZE])
{
    if (until == 0)
        return "for ever";
    snprintf(out, DEADLINE_TEXT_SIZE, "until %s", MOMENT_TEXT(until));
    return out;
}

void order_add_column(struct buffer *out, const char *text, size_t columns)
{
    const size_t width = text_width(text);
    buffer_text(out, text);
    buffer_repeat(out, ' ', width < columns ? columns - width : 1);
}
