/* The bounded cache of search tables. A table is kept while any puzzle holds it. */
#ifndef RR_TABLES_H
#define RR_TABLES_H
#include "protocol/base/base.h"

struct core;
struct puzzle;
struct recipe;
struct search_table;

bool tables_start(struct core *core);
void tables_free(struct core *core);

/* Makes a puzzle without waiting, drawing a seed if it has none; it holds its table until
 * puzzle_release(). A missing table is built on the spot if `build` is set, which is for start-up
 * and for the dailies' small ones; otherwise this fails. */
bool tables_make(struct core *core, const struct recipe *recipe, bool build, struct puzzle *puzzle);
/* The same from a full code. */
bool tables_make_code(struct core *core, const char *code, bool build, struct puzzle *puzzle);
/* Adds a hold, for a copy of a puzzle, or drops one. Both accept NULL. */
void tables_hold(struct core *core, const struct search_table *table);
void tables_release(struct core *core, const struct search_table *table);
/* The searched minimum if its table is at hand, else 0. With `build`, as above. */
uint64_t tables_minimum(struct core *core, const struct puzzle *puzzle, bool build);
#endif
