/* Talk in a room. What onlookers say could give the solution away, so racers get it at the end. */
#include "daemon/core/account/sanctions.h"
#include "daemon/core/handlers.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/race.h"
#include "daemon/core/room.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_HELD_BYTES = 256 * 1024, MAX_CHAT_BYTES = 4000 };

struct held_chat {
    struct held_chat *next; /* the one before it, until they are released */
    size_t bytes;           /* of it and all before it */
    uint32_t racers;        /* a bit for each who has yet to get it */
    uint64_t speaker;
    char name[NAME_SIZE];
    char text[];
};
_Static_assert(ROOM_SEATS <= 32, "a racer is a bit of held_chat.racers");

struct speech {
    const struct player *speaker;
    bool held;
};

static bool hears_now(const struct player *player, const void *context)
{
    const struct speech *const speech = context;
    return player != speech->speaker && !(speech->held && room_racer(player) != NULL) &&
           player_ignored_slot(player, player_identity(speech->speaker)) == NULL;
}

/* False beyond the limit: only the other onlookers get that line. */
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
        line->racers |= (uint32_t)(race->racers[i].state == LANE_RACING) << i;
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

void chat_release(struct race *race)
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
            if ((line->racers >> i & 1) != 0 && seat != NULL &&
                player_ignored_slot(seat->player, line->speaker) == NULL)
                reply_send(seat->player, &message);
        }
    }
    chat_free(race);
}

void chat_free(struct race *race)
{
    while (race->held != NULL) {
        struct held_chat *const line = race->held;
        race->held = line->next;
        free(line);
    }
}

static bool over_the_limits(struct player *player, const char *text)
{
    const uint32_t most = player->core->settings->limits_chat_bytes;
    if (strlen(text) > most)
        reply_words(
            player, ERR_LIMIT,
            N_("That is over {limit} bytes ({setting}), so it was not sent. Say it in parts."),
            FIELDS(STR("setting", "limits.chat_bytes"), NUM("limit", most)));
    else if (!pace_take_chat(player))
        refuse_limit(player, "limits.chat_per_second", pace_chat_rate(player->core));
    else
        return false;
    return true;
}

void command_say(struct request *request)
{
    struct player *const player = request->player;
    struct room *const room = player->where.room;
    char text[MAX_CHAT_BYTES + 1];
    sanctions_bar(player);
    if (player->who.muted) {
        reply(player, ERR_MUTED, NO_FIELDS);
        return;
    }
    if (over_the_limits(player, request->rest))
        return;
    text_clean(request->rest, text, sizeof text);
    const struct speech speech = {
        .speaker = player,
        .held = room->state == ROOM_RACING &&
                (player->where.seat == NULL || (player->where.sees_moves && !room_is_host(player))),
    };
    if (speech.held && !hold(room->race, player, text))
        reply_words(player, OK_SAY,
                    N_("Too much chat is waiting for the racers, so only the onlookers got that."),
                    FIELDS(NUM("unheard", 1)));
    else
        reply(player, OK_SAY, FIELDS(FLAG("held", speech.held)));
    room_send(room,
              &(struct message){ .id = EV_SAY,
                                 .fields = FIELDS(STR("name", player->who.name.shown),
                                                  FLAG("watcher", player->where.seat == NULL)),
                                 .text = text },
              hears_now, &speech);
}

void command_ignore(struct request *request)
{
    struct player *const player = request->player;
    char word[WORD_SIZE];
    struct name name;
    struct problem why;
    request_word(request, word);
    const struct player *const other =
        name_parse(word, 1, &name, &why) ? player_by_name(request->core, name.key) : NULL;
    if (other == NULL || other == player) {
        reply(player, ERR_NO_SUCH_PLAYER, FIELDS(STR("name", word)));
        return;
    }
    uint64_t *slot = player_ignored_slot(player, player_identity(other));
    const bool ignores = slot == NULL;
    if (ignores && player_extras(player) == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
    } else if (ignores && (slot = player_ignored_slot(player, 0)) == NULL) {
        reply_words(player, ERR_NOT_ALLOWED,
                    N_("You already ignore {n:players}, which is the most."),
                    FIELDS(STR("reason", "full"), NUM("n", MAX_IGNORED)));
    } else {
        *slot = ignores ? player_identity(other) : 0;
        reply_words(player, OK_IGNORE, ignores ? NULL : N_("You will see what {name} says again."),
                    FIELDS(STR("name", other->who.name.shown), NUM("ignored", ignores)));
    }
}
