/* The core and text mode tell a person to "type top". On the full screen those letters are keys,
 * and a command begins with a slash. */
#ifndef RR_SCREEN_SLASH_H
#define RR_SCREEN_SLASH_H
#include "protocol/base/buffer.h"
#include "protocol/base/fields.h"

/* Puts a slash before each command that the prose offers for typing, and returns the text. `fields`
 * filled it in, and tell a player or a room called "top" from the command. */
const char *slash_commands(struct buffer *prose, struct fields fields);
#endif
