/* What the account tests add to the core's harness. */
#ifndef RR_TESTS_VISITORS_H
#define RR_TESTS_VISITORS_H
#include "daemon/core/player/player.h"
#include "tests/unit/core/harness.h"

enum { HUMAN_PACE = 100, MINUTE = 60000, DAY = 86400000 };

/* A guest in machine mode, on a plain connection from that address. */
struct client *visitor_from(const char *address);
/* A new connection that has logged in. */
struct client *returning(const char *name, const char *key);
/* Plays the puzzle in the minimum, a move every `pace_ms`, and returns the closing line. */
const char *finish(struct client *client, const char *code, uint64_t pace_ms);
/* Asks for a list, and returns the value of `key` in each row, with spaces between. */
const char *column(struct client *client, const char *command, const char *key);
#endif
