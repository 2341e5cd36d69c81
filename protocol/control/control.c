#include "protocol/control/control.h"

#include "protocol/base/problem.h"
#include "protocol/input/unicode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define CENTURY_SECONDS (UINT64_C(100) * 366 * 86400)

const struct control_command control_commands[CONTROL_COUNT] = {
#define CONTROL(name, arguments, least, most, help) \
    { CONTROL_##name, #name, arguments, least, most, help },
#include "protocol/control/control.def"
#undef CONTROL
};

const struct control_command *control_find(const char *name, size_t words, struct buffer *why)
{
    char word[PROBLEM_WORD_SIZE];
    text_clean(name, word, sizeof word);
    const struct control_command *nearest = NULL;
    unsigned least = 3;
    for (size_t i = 0; i < CONTROL_COUNT; i++) {
        const struct control_command *const command = &control_commands[i];
        if (strcasecmp(name, command->name) == 0) {
            if (words >= command->least && words <= command->most)
                return command;
            buffer_printf(why, "Usage: ringracectl %s%s%s\n", command->name,
                          command->most > 0 ? " " : "", command->arguments);
            return NULL;
        }
        const unsigned distance = text_distance(word, command->name);
        if (distance < least) {
            least = distance;
            nearest = command;
        }
    }
    if (nearest != NULL)
        buffer_printf(why, "There is no command \"%s\". Did you mean %s?\n", word, nearest->name);
    else
        buffer_printf(why, "There is no command \"%s\". See ringracectl --help.\n", word);
    return NULL;
}

bool control_take_flag(const char **request, const char *flag)
{
    const bool present = strncmp(*request, flag, strlen(flag)) == 0;
    *request += present ? strlen(flag) : 0;
    return present;
}

bool control_parse_time(const char *text, uint64_t *seconds)
{
    static const char units[] = "smhdw";
    static const uint64_t unit_seconds[] = { 1, 60, 3600, 86400, 604800 };

    *seconds = 0;
    if (strcasecmp(text, "forever") == 0)
        return true;
    while (isdigit((unsigned char)*text)) {
        uint64_t count = 0;
        while (isdigit((unsigned char)*text) && count <= CENTURY_SECONDS)
            count = count * 10 + (uint64_t)(*text++ - '0');
        /* Lower case only: 1M could be a month. */
        const char *const unit = *text != '\0' ? strchr(units, *text++) : NULL;
        if (unit == NULL)
            return false;
        *seconds += count * unit_seconds[unit - units];
        if (*seconds > CENTURY_SECONDS)
            return false;
    }
    return *text == '\0' && *seconds > 0;
}

const char *control_moment_text(int64_t seconds, char out[MOMENT_TEXT_SIZE])
{
    struct tm utc;
    if (gmtime_r(&(time_t){ (time_t)seconds }, &utc) == NULL ||
        strftime(out, MOMENT_TEXT_SIZE, "%F %R UTC", &utc) == 0)
        out[0] = '\0';
    return out;
}

bool control_default_data(const char *state_home, const char *home, struct buffer *path)
{
    if (state_home != NULL && state_home[0] == '/')
        buffer_printf(path, "%s/ringrace/server", state_home);
    else if (home != NULL && home[0] == '/')
        buffer_printf(path, "%s/.local/state/ringrace/server", home);
    else
        return false;
    return !path->failed;
}
