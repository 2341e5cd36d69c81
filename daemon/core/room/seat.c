#include "daemon/core/room/seat.h"

#include "daemon/core/base/digest.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/room/room.h"

#include <stdlib.h>

struct seat *seat_take(struct room *room, struct player *player)
{
    enum { STEP = 8 }; /* growing by one would leave the heap full of holes */
    const size_t space = (room->seat_count / STEP + 1) * (size_t)STEP;
    struct seat **const seats = realloc(room->seats, space * sizeof(struct seat *));
    if (seats == NULL)
        return NULL;
    room->seats = seats;
    struct seat *const seat = calloc(1, sizeof *seat);
    if (seat == NULL)
        return NULL;
    seat->player = player;
    seat->late = room->state == ROOM_RACING;
    room->seats[room->seat_count++] = seat;
    player->where.room = room;
    player->where.seat = seat;
    player->where.sees_moves = false;
    room_unsettle(room);
    return seat;
}

void seat_remove(struct seat *seat)
{
    struct room *const room = seat->player->where.room;
    unsigned i = 0;
    while (room->seats[i] != seat)
        i++;
    for (room->seat_count--; i < room->seat_count; i++)
        room->seats[i] = room->seats[i + 1];
    if (room->host == seat)
        room->host = NULL;
    index_remove(&room->core->seat_by_token, &seat->entry);
    seat->player->where = (struct where){ 0 };
    free(seat);
    room_unsettle(room);
}

void seat_hand_over(struct player *from, struct player *to)
{
    to->where.room = from->where.room;
    to->where.seat = from->where.seat;
    to->where.sees_moves = false;
    to->where.seat->player = to;
    to->where.seat->returning = true;
    from->where.room = NULL;
    from->where.seat = NULL;
    room_unsettle(to->where.room);
}

void seat_issue_token(struct core *core, struct seat *seat)
{
    /* 32 signs divide a byte evenly. Those that look like others (0, 1, l, o) are left out. */
    static const char signs[] = "23456789abcdefghijkmnpqrstuvwxyz";
    unsigned char bytes[TOKEN_LETTERS];
    env_random(core, bytes, sizeof bytes);
    for (size_t i = 0; i < TOKEN_LETTERS; i++)
        seat->token[i] = signs[bytes[i] % (sizeof signs - 1)];
    digest_secret("", seat->token, seat->digest);
    index_add(&core->seat_by_token, &seat->entry, seat->digest, DIGEST_SIZE);
}

void seat_set_digest(struct core *core, struct seat *seat, const char digest[DIGEST_SIZE])
{
    COPY_TEXT(seat->digest, digest);
    index_add(&core->seat_by_token, &seat->entry, seat->digest, DIGEST_SIZE);
}

struct seat *seat_find(const struct core *core, const char digest[DIGEST_SIZE])
{
    struct index_entry *const entry = index_find(&core->seat_by_token, digest, DIGEST_SIZE);
    return entry != NULL ? CONTAINER_OF(entry, struct seat, entry) : NULL;
}

bool seat_will_race(const struct seat *seat)
{
    return seat->ready && !seat->stays_out && !seat->absent;
}
