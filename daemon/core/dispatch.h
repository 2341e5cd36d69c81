/* From a line to its handler: tidying it, finding the command, and checking who may use it. */
#ifndef RR_DISPATCH_H
#define RR_DISPATCH_H
#include "protocol/base/base.h"

struct player;

/* As core_command() and core_is_command() describe. */
void dispatch_line(struct player *player, const char *line);
bool dispatch_is_command(const struct player *player, const char *line);
#endif
