/* Keeping the write-ahead log short, and free of what has been deleted for good. */
#ifndef RR_WAL_H
#define RR_WAL_H
struct store;

/* For the writer's connection: from now on each commit sees to the log. */
void wal_watch(struct store *store);
/* Folds the log into the file, as far as readers allow, without waiting for them. */
void wal_checkpoint(struct store *store);
#endif
