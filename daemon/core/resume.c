/* Tokens, and coming back to a seat. */
#include "daemon/core/account/guesses.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/base/digest.h"
#include "daemon/core/base/env.h"
#include "daemon/core/club.h"
#include "daemon/core/handlers.h"
#include "daemon/core/life.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/race.h"
#include "daemon/core/room.h"
#include "daemon/core/show.h"

#include <ctype.h>
#include <string.h>

void seat_issue_token(struct core *core, struct seat *seat)
{
    /* 32 signs, so five bits each, without those that pass for one another. */
    static const char signs[] = "23456789abcdefghijkmnpqrstuvwxyz";
    unsigned char bytes[TOKEN_LETTERS];
    env_random(core, bytes, sizeof bytes);
    for (size_t i = 0; i < TOKEN_LETTERS; i++)
        seat->token[i] = signs[bytes[i] % (sizeof signs - 1)];
    digest_secret("", seat->token, seat->digest);
    index_add(&core->seat_by_token, &seat->entry, seat->digest, DIGEST_SIZE);
}

/* Sends `id` with the state of the seat, then the standings, and tells the others. */
static void welcome_back(struct player *player, enum message_id id)
{
    struct room *const room = player->where.room;
    struct seat *const seat = player->where.seat;
    const struct race *const race = room->state == ROOM_RACING ? room->race : NULL;
    const struct field name = STR("name", player->who.name.shown);
    const struct field token = WHEN(seat->token[0] != '\0', STR("token", seat->token));
    const bool was_absent = seat->absent;
    const bool hosts_again = seat == room->owner && seat != room->host;
    seat->absent = seat->returning = false;
    if (hosts_again)
        room->host = seat;
    if (race != NULL && seat->racer != NULL) {
        const struct play *const play = &seat->racer->play;
        room_describe(room, player, id,
                      FIELDS(name, token, NUM("racing", !play->over), GOAL_FIELDS(&race->puzzle),
                             STR("position", POSITION_TEXT(&race->puzzle, &play->position)),
                             NUM("moves", play->moves), NUM("left", play->left),
                             NUM("ms", play_ms(play, player->core->now))));
    } else {
        room_describe(room, player, id, FIELDS(name, token));
    }
    if (race != NULL)
        race_send_standings(race, player);
    show_catch_up(player);
    if (was_absent)
        room_tell(room, player, EV_JOIN,
                  FIELDS(name, FLAG("bot", player->who.robot), NUM("players", room_players(room))));
    else if (seat->was_away)
        room_tell(room, player, EV_BACK, FIELDS(name));
    if (hosts_again)
        room_changed(room, player, "host");
    seat->was_away = false;
    /* Ghosts are not saved with a room. */
    if (race == NULL ? room->ghost_runs == NULL : race->ghosts == NULL)
        club_refresh(room, NULL);
}

static struct race_mark *lost_by_token(const struct core *core, const char *digest)
{
    for (size_t i = 0; i < core->lost_count; i++) {
        if (strcmp(core->lost[i].token, digest) == 0)
            return &core->lost[i];
    }
    return NULL;
}

void command_resume(struct request *request)
{
    struct player *const player = request->player;
    struct core *const core = request->core;
    char token[WORD_SIZE];
    char digest[DIGEST_SIZE];
    if (!guesses_allow(player))
        return;
    request_word(request, token);
    for (char *sign = token; *sign != '\0'; sign++)
        *sign = (char)tolower((unsigned char)*sign);
    digest_secret("", token, digest);
    struct index_entry *const entry = index_find(&core->seat_by_token, digest, DIGEST_SIZE);
    const struct race_mark *const lost = entry == NULL ? lost_by_token(core, digest) : NULL;
    if (lost != NULL) {
        reply_words(player, ERR_BAD_TOKEN, message_type(EV_LOST)->words,
                    FIELDS(NUM("lost", 1), STR("room", lost->room)));
        return;
    }
    if (entry == NULL) {
        guesses_count_wrong(player);
        reply(player, ERR_BAD_TOKEN, NO_FIELDS);
        return;
    }
    struct seat *const seat = CONTAINER_OF(entry, struct seat, entry);
    struct player *const holder = seat->player;
    if (holder != player && room_is_racing(player)) {
        refuse_racing(player);
        return;
    }
    COPY_TEXT(seat->token, token);
    if (holder != player) {
        /* A new connection's style is whatever its client asked for, or else the old one's. */
        if (player->style.lang == LANG_EN)
            player->style.lang = holder->style.lang;
        player->style.brief |= holder->style.brief;
        player_take_over(player, holder);
        player->who.by_token = true;
    }
    welcome_back(player, OK_RESUME);
    if (sanctions_bar(player))
        player_dismiss(player, "banned", N_("The operator has banned you from this server."));
}

void player_greet(struct player *player)
{
    const struct core *const core = player->core;
    if (player->link.owed_motd)
        player_send_motd(player);
    if (player->where.seat != NULL && player->where.seat->returning)
        welcome_back(player, EV_RESUMED);
    for (size_t i = 0; i < core->lost_count && player->who.account != 0; i++) {
        if (core->lost[i].account == player->who.account) {
            core->lost[i].account = 0;
            reply(player, EV_LOST, FIELDS(STR("room", core->lost[i].room)));
        }
    }
}
