#include "protocol/wire/command.h"

#include "protocol/input/unicode.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_CHARACTER = 4 }; /* in bytes */

static const struct command commands[COMMAND_COUNT] = {
#define COMMAND(name, aliases, usage, least, flags, topic, help) \
    { COMMAND_##name, #name, aliases, usage, least, flags, topic, help },
#include "protocol/wire/tables/all.def"
};

const struct command *command_get(enum command_id id)
{
    return &commands[id];
}

static bool is_among(const char *word, size_t length, const char *names)
{
    while (*names != '\0') {
        const size_t each = strcspn(names, " ");
        if (each == length && strncasecmp(word, names, length) == 0)
            return true;
        names += each + (names[each] == ' ');
    }
    return false;
}

const struct command *command_find(const char *word, size_t length)
{
    /* Moves are nearly all of a server's lines, so they do not walk the table. */
    if (length == 0 || (word[0] >= '0' && word[0] <= '9'))
        return NULL;
    if (length == 4 && memcmp(word, "move", 4) == 0)
        return &commands[COMMAND_move];
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (is_among(word, length, commands[i].name) || is_among(word, length, commands[i].aliases))
            return &commands[i];
    }
    return NULL;
}

const struct command *command_nearest(const char *word)
{
    const size_t length = strlen(word);
    const struct command *nearest = NULL;
    unsigned least = length > 5 ? 3 : 2;
    for (size_t i = 0; i < COMMAND_COUNT && length >= 3; i++) {
        if (length > LONGEST_CHARACTER * (strlen(commands[i].name) + least))
            continue; /* too many letters to take out */
        const unsigned distance = text_distance(word, commands[i].name);
        if (distance < least && (commands[i].flags & (UNLISTED | ALONE)) == 0) {
            least = distance;
            nearest = &commands[i];
        }
    }
    return nearest;
}

static const char *after_word(const char *text)
{
    text += strcspn(text, " ");
    return *text == '\0' ? NULL : text + strspn(text, " ");
}

const char *command_secret(const char *line)
{
    line += strspn(line, " /");
    const struct command *const command = command_find(line, strcspn(line, " "));
    const char *const rest = after_word(line);
    if (command == NULL || (command->flags & HOLDS_SECRET) == 0 || rest == NULL)
        return NULL;
    if (command->id == COMMAND_login)
        return after_word(rest);
    if (strstr(command->usage, "password") == NULL)
        return rest;
    const char *const label = strcasestr(rest, "password");
    return label != NULL && label[strlen("password")] != '\0' ? label + sizeof "password" : NULL;
}
