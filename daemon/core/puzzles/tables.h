/* Making puzzles, with the search tables that some of them need. A puzzle that
 * is made here holds its table, which keeps it in the cache, until tables_let_go(). */
#ifndef RR_TABLES_H
#define RR_TABLES_H
#include "protocol/base/base.h"

struct core;
struct holder;
struct puzzle;
struct recipe;
struct request;
struct search_table;

/* Makes a command's puzzle, drawing a seed if it has none. False once refused, or to run again when
 * a worker has built the table. */
bool tables_request(struct request *request, const struct recipe *recipe, struct puzzle *puzzle);
/* Its first half: has the recipe's table at hand. Where the table depends on the seed, a missing
 * one is drawn here, as a secret. */
bool tables_prepare(struct request *request, struct recipe *recipe);
/* Has a worker search for the minimum, for tables_minimum() to give; false as above. If the puzzle
 * is too large to search, or the cache is full, the command goes on without. */
bool tables_request_search(struct request *request, const struct puzzle *puzzle);

/* Makes a puzzle without waiting, drawing a seed if it has none. A missing table is built on the
 * spot if `build` is set, which is for start-up and for small ones; else this fails. */
bool tables_make(struct core *core, const struct recipe *recipe, bool build, struct puzzle *puzzle);
/* The same from a full code. */
bool tables_make_code(struct core *core, const char *code, bool build, struct puzzle *puzzle);
/* The searched minimum if its table is in the cache, else 0. `build` is as for tables_make(). */
uint64_t tables_minimum(struct core *core, const struct puzzle *puzzle, bool build);

/* Drops the puzzle's hold, if it has one. */
void tables_let_go(struct core *core, struct puzzle *puzzle);
/* Adds a hold, for a copy of a puzzle, or drops one. Both accept NULL. */
void tables_hold(struct core *core, const struct search_table *table);
void tables_release(struct core *core, const struct search_table *table);
/* Who is charged for a table that is held; NULL for a small one, or none. */
const struct holder *tables_holder(const struct core *core, const struct search_table *table);
#endif
