#include "daemon/core/play/illegal.h"

#include "daemon/core/player/activity.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/puzzles/puzzle_keys.h"

void illegal_refuse(struct player *player, struct play *play, struct move move,
                    const struct problem *why, uint64_t applied)
{
    const struct core *const core = player->core;
    const uint32_t penalty = play->counted ? core->settings->race_penalty : 0;
    const char *const text = MOVE_TEXT(play->puzzle, move);
    struct extras *const extras = player_extras(player);
    if (extras != NULL) {
        extras->refusal = *why;
        COPY_TEXT(extras->refused_move, text);
    }
    if (applied > 0)
        activity_moved(player);
    /* If a list of moves was being pasted, the reader forgets its place in it. */
    play->reader = (struct reader){ 0 };
    if (penalty > 0)
        pace_penalise(player, core->now + (uint64_t)penalty * SECOND_MS);
    reply_words(player, ERR_ILLEGAL_MOVE, why->phrase,
                FIELDS(NUM("applied", applied), STR("move", text), PLAY_FIELDS(play),
                       WHEN(penalty > 0, NUM("penalty", penalty)), PROBLEM_FIELDS(why)));
}
