/* Reading the columns of a query's current row, from left to right. */
#ifndef RR_STORE_ROW_H
#define RR_STORE_ROW_H
#include "daemon/store/query.h"

int64_t row_signed(struct rows *rows);
uint64_t row_number(struct rows *rows);
unsigned row_unsigned(struct rows *rows);
bool row_flag(struct rows *rows);
/* A number that is used as an index: one that is not below `count` fails the job and reads as 0. */
unsigned row_below(struct rows *rows, unsigned count);
void row_text(struct rows *rows, char *out, size_t size);
#define ROW_TEXT(rows, array) row_text(rows, array, sizeof(array))
/* Borrowed until the next row. */
const void *row_blob(struct rows *rows, size_t *length);

void row_trail(struct rows *rows, struct trail *trail);

/* These take several columns each. */
void row_name(struct rows *rows, struct name *name);    /* key, name */
void row_style(struct rows *rows, struct style *style); /* lang, brief, ascii, mono */
void row_run(struct rows *rows, struct run *run);       /* RUN_COLUMNS */
#define RUN_COLUMNS                                                                              \
    " r.id, r.account, r.guest, r.key, r.name, coalesce(r.spelling, r.code), r.start, r.family," \
    " r.level, r.stars, r.minimum, r.moves, r.ms, r.finished, r.race, r.place, r.racers, "       \
    "r.points,"                                                                                  \
    " r.daily, r.first_attempt, r.day, r.kind, r.assisted, r.robot, r.practice, r.unlisted,"     \
    " r.seconds, r.fresh,"                                                                       \
    " (SELECT key FROM clubs WHERE id = r.club) "
/* Appends a run for each row that is left, up to `most` in all; true if there was another. */
bool row_collect_runs(struct rows *rows, size_t most, struct run **runs, size_t *count);
#endif
