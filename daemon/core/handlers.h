/* The commands' handlers. */
#ifndef RR_HANDLERS_H
#define RR_HANDLERS_H

struct request;

#define COMMAND(name, aliases, usage, least, flags, topic, help) \
    void command_##name(struct request *request);
#include "protocol/wire/tables/all.def"
#endif
