#include "daemon/core/race/rated.h"

#include "daemon/core/player/player.h"
#include "daemon/core/player/storage.h"
#include "daemon/core/race/race.h"

enum { FEWEST_RATED = 2 };

static bool can_be_rated(const struct player *player)
{
    return player->who.account != 0 && !player->who.robot;
}

const char *rated_obstacle(const struct room *room)
{
    const struct race *const race = race_running(room);
    unsigned accounts = 0;
    if (race != NULL && race->rated)
        return NULL;
    if (race != NULL ? !race->secret : !recipe_lacks_seed(&room->next))
        return "seed";
    if (room->unrated)
        return "off";
    for (unsigned i = 0; race == NULL && i < room->seat_count && accounts < FEWEST_RATED; i++) {
        const struct seat *const seat = room->seats[i];
        accounts += can_be_rated(seat->player) && !seat->absent && !seat->stays_out &&
                    (seat->ready || room->state == ROOM_WAITING);
    }
    return accounts < FEWEST_RATED ? "accounts" : NULL;
}

void rated_decide(struct race *race)
{
    unsigned accounts = 0;
    if (!race->secret || race->room->unrated || race->count < FEWEST_RATED)
        return;
    for (struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        const struct player *const player = racer->seat->player;
        racer->rated =
            can_be_rated(player) && storage_take(player, STORED_RATING_BYTES).setting == NULL;
        accounts += racer->rated;
    }
    race->rated = accounts >= FEWEST_RATED;
    for (unsigned i = 0; i < race->count; i++)
        race->racers[i].rated &= race->rated;
}
