/* Friends who come and go over days. */
#ifndef RR_TESTS_FRIENDS_H
#define RR_TESTS_FRIENDS_H
#include "tests/unit/account/visitors.h"
#include "tests/unit/core/sprinters.h"

enum { HOUR = 60 * MINUTE };

/* As CORE_TEST, but nobody is ever dropped for idling. */
void friends_start(void);
#define CLUB_TEST(name) TEST_WITH(friends_start, harness_stop, name)

/* In text mode, and named. */
struct client *person(const char *name);
/* An account that has finished a race in that room, and left it. `key` may be NULL. */
struct client *member(const char *name, const char *room, char key[LINE_SIZE]);
/* Races the room's next puzzle alone. */
const char *race_alone(struct client *client, uint64_t pace_ms);
/* Drops the connection, and logs in on a new one. */
struct client *come_back(struct client *client, const char *name, const char *key);
/* Asks for a list, and returns it as "1:ann:5 2:bob:3", from each row's rank, name and `key`. */
const char *table(struct client *client, const char *command, const char *key);
/* Runs SQL on the world's database, and returns the first number of its answer, or 0. */
int64_t in_database(const char *sql);
void strike(const char *line_with_run);
/* Moves the clock on to that hour of a day, counted from the world's first. */
void go_to(unsigned day, unsigned hour);
#endif
