/* The database's file. Opening checks that the file is ours and whole before
 * anything is written to it. */
#ifndef RR_STORE_DATABASE_H
#define RR_STORE_DATABASE_H
#include "daemon/store/schema.h"

/* As store_open(), for any schema. */
struct store *database_open(const char *path, const struct schema *schema,
                            char cause[STORE_CAUSE_SIZE]);
struct store *database_open_reader(const char *path, char cause[STORE_CAUSE_SIZE]);
/* Accepts NULL. */
void database_close(struct store *store);
/* The bytes of the pages in use. */
uint64_t database_measure(struct store *store);
/* Whether closing must leave the file alone, without folding the log into it. */
void database_spare(struct store *store, bool spare);
/* Reopens a database that was read-only when it was opened, if it no longer is. */
void database_regain_writing(struct store *store);
#endif
