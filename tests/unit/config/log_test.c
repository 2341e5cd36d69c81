#include "daemon/log/log.h"
#include "tests/unit/runner.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

TEST(log_values_cannot_forge_a_field_or_a_line)
{
    static const char *const rows[][2] = {
        { "ann", "ann" },
        { "", "\"\"" },
        { "a level=error", "\"a level=error\"" },
        { "a\"b\\", "\"a\\\"b\\\\\"" },
        { "a\nb\x1b[2J", "\"a\\u000ab\\u001b[2J\"" },
        { "Аня", "\"Аня\"" },
        { "\xc2\x9b\xe2\x80\xa8\xff", "\"\\u009b\\u2028\\xff\"" },
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        char line[LOG_LINE_SIZE];
        char wanted[LOG_LINE_SIZE];
        log_format(line, "info", "test", FIELDS(STR("v", rows[i][0]), NO_FIELD, NUM("n", 7)));
        snprintf(wanted, sizeof wanted, "level=info event=test v=%s n=7\n", rows[i][1]);
        ck_assert_str_eq(line, wanted);
    }
}

TEST(a_log_line_that_is_cut_still_closes_its_quote)
{
    char value[2 * LOG_LINE_SIZE] = "";
    char line[LOG_LINE_SIZE];
    memset(value, ' ', sizeof value - 1);
    const size_t length = log_format(line, "info", "test", FIELDS(STR("v", value), NUM("n", 1)));
    ck_assert_uint_eq(length, LOG_LINE_SIZE - 1);
    ck_assert_str_eq(line + length - 3, " \"\n");
}

TEST(a_log_reader_that_stops_costs_lines_and_no_waiting)
{
    enum { LINES = 10000 };
    int ends[2];
    const int standard_error = dup(STDERR_FILENO);
    ck_assert(pipe(ends) == 0 && dup2(ends[1], STDERR_FILENO) >= 0 && log_start());
    close(ends[1]);
    for (int i = 0; i < LINES; i++)
        log_info("test", FIELDS(STR("filler", "enough of these fill both the pipe and the queue")));
    const uint64_t dropped = log_dropped();
    ck_assert_uint_gt(dropped, 0);

    FILE *const reader = fdopen(ends[0], "r");
    char line[LOG_LINE_SIZE];
    uint64_t written = 0;
    uint64_t reported = 0;
    while (written + reported < LINES && fgets(line, sizeof line, reader) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        uint64_t lost = 0;
        if (strstr(line, "event=log_dropped") != NULL &&
            parse_number(strrchr(line, '=') + 1, &lost))
            reported += lost;
        else
            written++;
    }
    log_stop();
    dup2(standard_error, STDERR_FILENO);
    close(standard_error);
    fclose(reader);
    ck_assert_uint_eq(reported, dropped);
}
