/* Asking the store how a player did on some dailies. */
#ifndef RR_DAYS_H
#define RR_DAYS_H
#include "daemon/core/records/board_jobs.h"

struct player;

struct days_request {
    struct days_job query;
    uint64_t player; /* who asked, for a job that no command waits for */
    unsigned kind;   /* these three are echoed in `ok archive` */
    uint64_t page;
    bool more;
    struct day_result days[];
};

/* With space for `most` days. NULL when memory runs out. */
struct days_request *days_job_new(const struct job_type *type, const struct player *player,
                                  size_t most);
void days_add(struct days_request *asked, int32_t day, unsigned kind);
/* A first attempt has been stored: finds its rank, and says EV_RANKED. */
void days_announce_rank(struct player *player, const struct run *run);
#endif
