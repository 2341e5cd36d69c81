/* The answer to `league`. */
#ifndef RR_LEAGUE_ROWS_H
#define RR_LEAGUE_ROWS_H
#include "daemon/core/commands/listing.h"

enum league_list { LEAGUE_TABLE, LEAGUE_PLAYED, LEAGUE_CHAMPIONS };

/* With a person's table come the open dailies and the last champions. */
void league_rows_answer(struct player *player, const struct club_job *club, int32_t week,
                        enum league_list list, const struct listing *listing);
#endif
