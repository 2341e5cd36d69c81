/* What the commands that list things share: their words, pages and answers from the store. */
#ifndef RR_LISTING_H
#define RR_LISTING_H
#include "daemon/core/player/request.h"

enum { PAGE_FOR_PEOPLE = 10 };

struct listing {
    char subject[2 * WORD_SIZE]; /* the words other than `apart` and the page */
    bool apart;
    uint64_t number; /* the page's, from 1 */
    struct page page;
};

/* Takes all the command's words. False once refused. */
bool listing_read(struct request *request, struct listing *listing);
/* Whether there is a list to send: the job is done and the player is still here. If the job failed,
 * closes the command. */
bool listing_ready(struct player *player, const struct job *job);
/* Whether that row of a list, from 0, is on the page. */
bool listing_has(struct page page, uint64_t row);
void listing_refuse_no_club(struct player *player);
void listing_release_runs(struct job *job);
#endif
