#include "daemon/core/race/talk.h"

#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HELD_BYTES = 256 * 1024 };

struct held_chat {
    struct held_chat *next; /* the line said before; talk_release() reverses the list */
    size_t bytes;           /* of this line and all before it */
    uint8_t racers[MOST_SEATS / CHAR_BIT + 1]; /* a bit for each who has yet to get it */
    uint64_t speaker;
    char name[NAME_SIZE];
    char text[];
};

struct speech {
    const struct player *speaker;
    bool held;
};

static bool hears_now(const struct player *player, const void *context)
{
    const struct speech *const speech = context;
    return player != speech->speaker && !(speech->held && racer_of(player) != NULL) &&
           player_ignored_slot(player, player_identity(speech->speaker)) == NULL;
}

/* Keeps the line for the racers. False if too much is held already, and they will never get it. */
static bool hold(struct race *race, const struct player *speaker, const char *text)
{
    const size_t size = strlen(text) + 1;
    const size_t bytes = sizeof *race->held + size + (race->held != NULL ? race->held->bytes : 0);
    struct held_chat *const line = bytes <= MAX_HELD_BYTES ? malloc(sizeof *line + size) : NULL;
    if (line == NULL)
        return false;
    *line = (struct held_chat){ .next = race->held,
                                .bytes = bytes,
                                .speaker = player_identity(speaker) };
    for (unsigned i = 0; i < race->count; i++)
        line->racers[i / CHAR_BIT] |=
            (uint8_t)((race->racers[i].state == LANE_RACING) << i % CHAR_BIT);
    COPY_TEXT(line->name, speaker->who.name.shown);
    memcpy(line->text, text, size);
    race->held = line;
    return true;
}

static struct held_chat *reversed(struct held_chat *lines)
{
    struct held_chat *first = NULL;
    while (lines != NULL) {
        struct held_chat *const line = lines;
        lines = line->next;
        line->next = first;
        first = line;
    }
    return first;
}

void talk_release(struct race *race)
{
    race->held = reversed(race->held);
    for (const struct held_chat *line = race->held; line != NULL; line = line->next) {
        const struct message message = {
            .id = EV_SAY,
            .fields = FIELDS(STR("name", line->name), NUM("watcher", 1), NUM("held", 1)),
            .text = line->text,
        };
        for (unsigned i = 0; i < race->count; i++) {
            const struct seat *const seat = race->racers[i].seat;
            if ((line->racers[i / CHAR_BIT] >> i % CHAR_BIT & 1) != 0 && seat != NULL &&
                player_ignored_slot(seat->player, line->speaker) == NULL)
                reply_send(seat->player, &message);
        }
    }
    talk_free(race);
}

void talk_free(struct race *race)
{
    while (race->held != NULL) {
        struct held_chat *const line = race->held;
        race->held = line->next;
        free(line);
    }
}

/* Whether the player may know more than the racers. A host who was there at the go may speak to
 * them all the same, as a teacher must. */
static bool is_outsider(const struct player *player)
{
    const struct seat *const seat = player->where.seat;
    return seat == NULL || seat->late || (seat->saw_moves && !room_is_host(player));
}

void talk_say(struct player *player, const char *text)
{
    const struct room *const room = player->where.room;
    const struct speech speech = {
        .speaker = player,
        .held = room->state == ROOM_RACING && is_outsider(player),
    };
    if (speech.held && !hold(room->race, player, text))
        reply_words(player, OK_SAY,
                    N_("Too much chat is waiting for the racers, so only the onlookers got that."),
                    FIELDS(NUM("unheard", 1)));
    else
        reply(player, OK_SAY, FIELDS(FLAG("held", speech.held)));
    broadcast_to(room,
                 &(struct message){ .id = EV_SAY,
                                    .fields = FIELDS(STR("name", player->who.name.shown),
                                                     FLAG("watcher", player->where.seat == NULL)),
                                    .text = text },
                 hears_now, &speech);
}
