/* Puzzle codes. Reading one gives a recipe, from which its puzzle is made. */
#ifndef RR_CODE_H
#define RR_CODE_H
#include "protocol/engine/recipe.h"

enum { DAY_TEXT_SIZE = 11 };

/* Reads a code, however loosely typed. `today` is in days since 1970-01-01, UTC. A future daily
 * fails with the reason "not_yet". */
bool code_parse(const char *text, int32_t today, struct recipe *recipe, struct problem *why);
/* The recipe's code, without the seed if it has none yet or that is secret. Returns `out`. */
const char *code_text(const struct recipe *recipe, char out[PUZZLE_CODE_SIZE]);
/* One spelling for all full codes of a puzzle, to file its runs under: `hanoi-7/easy/x` and
 * `hanoi/easy/x` share one. Any other text is copied. Returns `out`. */
const char *code_key(const char *code, char out[PUZZLE_CODE_SIZE]);
/* `table` is the one for search_needed(), else NULL. Given that, it succeeds for whatever
 * code_parse() read; without it, only where the family can estimate. Takes microseconds. */
bool puzzle_make(const struct recipe *recipe, const struct search_table *table,
                 struct puzzle *puzzle, struct problem *why);

/* Reads a date or `today`, `yesterday`; a future day is the caller's to refuse. */
bool day_parse(const char *text, int32_t today, int32_t *day, struct problem *why);
/* 2026-03-01. Returns `out`. */
const char *day_text(int32_t day, char out[DAY_TEXT_SIZE]);
/* 0 for Monday to 6 for Sunday. */
unsigned day_of_week(int32_t day);
#endif
