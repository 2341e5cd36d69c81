#include "daemon/core/presence/evict.h"

#include "daemon/core/player/request.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/race/race.h"
#include "daemon/core/race/settle.h"

/* Only so many of the oldest seats that could go are compared. */
enum { SEATS_COMPARED = 256 };

typedef bool seat_filter(const struct player *player);

/* Seats restored at a start are all the server's, which does not make them one hoard. */
static uint64_t hoard_of(const struct player *player)
{
    return player->holder == &player->core->ledger.server ? 1
                                                          : player->holder->held[HELD_KEPT_SEATS];
}

static bool goes_before(const struct player *newer, const struct player *older)
{
    if (hoard_of(newer) != hoard_of(older))
        return hoard_of(newer) > hoard_of(older);
    return racer_is_entered(older) && !racer_is_entered(newer);
}

/* Gives up one seat that fits and is the holder's. Either may be NULL, for any. */
static bool evict(struct core *core, const struct holder *holder, seat_filter *fits)
{
    struct player *chosen = NULL;
    unsigned compared = 0;
    for (struct player *player = TAILQ_FIRST(&core->away);
         player != NULL && compared < SEATS_COMPARED; player = TAILQ_NEXT(player, link.entry)) {
        if ((holder != NULL && player->holder != holder) || (fits != NULL && !fits(player)))
            continue;
        compared++;
        if (chosen == NULL || goes_before(player, chosen))
            chosen = player;
    }
    if (chosen == NULL)
        return false;
    presence_remove(chosen);
    settle_rooms(core);
    return true;
}

/* Evicts the holder's own until `more` seats would fit its share. */
static bool keep_to_share(struct holder *holder, uint64_t more)
{
    const uint64_t share = ledger_share(holder, holder->core->settings->limits_seats_per_address);
    while (holder->held[HELD_KEPT_SEATS] + holder->held[HELD_BOTS] + more > share) {
        if (!evict(holder->core, holder, NULL))
            return false;
    }
    return true;
}

void evict_surplus(struct holder *holder)
{
    struct core *const core = holder->core;
    keep_to_share(holder, 0);
    while (core->ledger.total[HELD_KEPT_SEATS] > core->settings->limits_kept_seats)
        evict(core, NULL, NULL);
}

bool evict_for_bot(struct holder *holder)
{
    return keep_to_share(holder, 1);
}

/* A race is not ended for an address that keeps seats in no other room. */
static bool hoards_a_room(const struct player *player)
{
    const struct room *const room = player->where.room;
    uint64_t here = 0;
    if (room_anybody(room) != NULL)
        return false;
    for (unsigned i = 0; i < room->seat_count; i++)
        here += room->seats[i]->player->holder == player->holder &&
                room->seats[i]->player->who.bot == 0;
    return !room_is_alive(room) || hoard_of(player) > here;
}

struct room *evict_make_room(struct player *player, const struct name *name)
{
    struct core *const core = player->core;
    while (core->room_by_name.count >= core->settings->limits_rooms) {
        if (!evict(core, NULL, hoards_a_room)) {
            refuse_limit(player, "limits.rooms", core->settings->limits_rooms);
            return NULL;
        }
    }
    struct room *const room = room_new(core, name);
    if (room == NULL)
        reply(player, ERR_BUSY, NO_FIELDS);
    return room;
}

static bool hoards_a_table(const struct player *player)
{
    const struct room *const room = player->where.room;
    return room_anybody(room) == NULL &&
           (tables_holder(room->core, room->table) == player->holder ||
            (room->race != NULL &&
             tables_holder(room->core, room->race->puzzle.table) == player->holder));
}

bool evict_for_table(struct holder *holder)
{
    return evict(holder->core, holder, hoards_a_table);
}
