#include "daemon/core/commands/clubs.h"

#include "daemon/core/account/roster.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/league_rows.h"
#include "daemon/core/commands/listing.h"
#include "daemon/core/play/tidings.h"
#include "daemon/core/race/club.h"
#include "daemon/core/room/room.h"
#include "protocol/engine/code.h"

#include <string.h>

static const struct name *own_club(const struct player *player)
{
    const struct extras *const extras = player->extras;
    if (player->where.room != NULL && !player->where.room->alone)
        return player->where.room->club ? &player->where.room->name : NULL;
    if (extras != NULL && extras->offer.club.key[0] != '\0' &&
        (tidings_offers(player) != 0 || extras->club_count == 0))
        return &extras->offer.club;
    return extras != NULL && extras->club_count > 0 ? extras->clubs : NULL;
}

/* A sprint alone takes a guest out of the room, whose offer they may then still take up,
 * unless it has been locked since. */
static bool may_see(const struct player *player, const struct club_job *club)
{
    const char *const key = club->name.key;
    return club->is_member || (club->owner != 0 && club->owner == player->who.account) ||
           (player->where.room != NULL && strcmp(player->where.room->name.key, key) == 0) ||
           (player->who.account == 0 && player->extras != NULL &&
            strcmp(player->extras->offer.club.key, key) == 0 &&
            strcmp(player->extras->offer.password, club->password) == 0);
}

const struct club_job *clubs_request(struct request *request, const char *word, int32_t week)
{
    struct player *const player = request->player;
    struct name named;
    const struct name *const name = *word != '\0' ? &named : own_club(player);
    if (name == NULL && player->where.room == NULL) {
        reply(player, ERR_NOT_IN_ROOM, NO_FIELDS);
        return NULL;
    }
    if (name == NULL) {
        listing_refuse_no_club(player);
        return NULL;
    }
    if (*word != '\0' && !name_parse(word, 1, &named, NULL)) {
        refuse_usage(player);
        return NULL;
    }
    const struct club_job *const club = club_request(request, name, week);
    if (club == NULL)
        return NULL;
    if (club->job.status == JOB_FAILED)
        reply(player, ERR_STORE_FAILED, NO_FIELDS);
    else if (!may_see(player, club))
        reply_words(player, ERR_NOT_ALLOWED,
                    N_("You are in no club called {word}. To go there, type: join {word}"),
                    FIELDS(STR("reason", "no_member"), STR("word", name->shown)));
    else
        return club;
    return NULL;
}

/* ---- league and club ---- */

static void command_league(struct request *request)
{
    const int32_t today = request->core->today;
    struct listing listing;
    enum league_list list = LEAGUE_TABLE;
    char room[WORD_SIZE] = "";
    char word[WORD_SIZE];
    int32_t day = today;
    if (!listing_read(request, &listing))
        return;
    /* A date may be several words, so it comes last. */
    for (request->rest = listing.subject;
         !day_parse(request->rest, today, &day, NULL) && request_word(request, word);) {
        if (word_is(word, "played") || word_is(word, "champions")) {
            list = word_is(word, "played") ? LEAGUE_PLAYED : LEAGUE_CHAMPIONS;
        } else if (word_is(word, "last")) {
            day = today - WEEK_DAYS;
        } else if (room[0] == '\0' && strspn(word, "0123456789-") < strlen("2026-03")) {
            COPY_TEXT(room, word);
        } else {
            refuse(request->player, ERR_USAGE,
                   &(struct problem){ .reason = "date",
                                      .phrase = N_("Name a week by any of its days, as in: league "
                                                   "2026-03-01, or league last") });
            return;
        }
    }
    const int32_t week = league_monday(day);
    const struct club_job *const club =
        clubs_request(request, room, week == league_monday(today) ? 0 : week);
    if (club != NULL)
        league_rows_answer(request->player, club, week, list, &listing);
}

static void command_club(struct request *request)
{
    struct player *const player = request->player;
    if (!player->style.machine) {
        command_league(request);
        return;
    }
    const struct club_job *const club = clubs_request(request, "", 0);
    if (club == NULL)
        return;
    for (size_t i = 0, first = 0, rank = 0; i < club->run_count; i++) {
        const struct run *const run = &club->runs[i];
        first = i > 0 && strcmp(run->code, run[-1].code) == 0 ? first : i;
        if (i == first || run->moves != run[-1].moves || run->ms != run[-1].ms)
            rank = i - first + 1;
        reply(player, ROW_CLUB_RUN,
              FIELDS(NUM("rank", rank), STR("name", run->name.shown), STR("puzzle", run->code),
                     NUM("moves", run->moves), NUM("ms", run->ms), NUM("run", run->id),
                     RUN_MARK_FIELDS(run)));
    }
    for (size_t i = 0, rank = 0; i < club->score_count; i++) {
        const struct club_score *const score = &club->scores[i];
        rank = i > 0 && score->score == score[-1].score ? rank : i + 1;
        reply(player, ROW_CLUB_SCORE,
              FIELDS(NUM("rank", rank), STR("name", score->name.shown), NUM("score", score->score),
                     NUM("races", score->races)));
    }
    reply(player, OK_CLUB, FIELDS(STR("room", player->where.room->name.shown)));
}

/* ---- clubs and news ---- */

/* NULL once refused, or to run again. */
static const struct news_job *request_news(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_LOAD_NEWS,
                                          .fetched = true };
    struct news_job *job = request_fetched(request, &type);
    if (job != NULL && !listing_ready(request->player, &job->job))
        return NULL;
    if (job != NULL) {
        tidings_note_clubs(request->player, job);
        return job;
    }
    if ((job = tidings_job(request->player, &type)) != NULL)
        job->again = true;
    request_fetch(request, (struct job *)job);
    return NULL;
}

static void command_news(struct request *request)
{
    const struct news_job *const job =
        !refuse_guest(request->player) ? request_news(request) : NULL;
    if (job == NULL)
        return;
    tidings_send(request->player, ROW_NEWS, &job->news);
    reply(request->player, OK_NEWS, FIELDS(NUM("count", job->news.count)));
}

static void left(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct leave_job *const leave = (struct leave_job *)job;
    struct room *const room = room_find(core, leave->key);
    if (job->status == JOB_DONE && room != NULL && room->club_owner == leave->account)
        room->club_owner = 0;
}

static const struct job_type leaving = {
    .queue = QUEUE_WRITE, .query = QUERY_LEAVE_CLUB, .done = left, .fetched = true
};

/* Whether the account has left, as `*was_in`. False once refused, or to run again. */
static bool request_leaving(struct request *request, const struct name *club, uint64_t account,
                            bool *was_in)
{
    struct leave_job *job = request_fetched(request, &leaving);
    if (job != NULL) {
        *was_in = job->job.status == JOB_DONE;
        return job->job.status == JOB_NOT_FOUND || listing_ready(request->player, &job->job);
    }
    if ((job = job_new(&leaving, sizeof *job)) != NULL) {
        COPY_TEXT(job->key, club->key);
        job->account = account;
        job->today = request->core->today;
    }
    request_fetch(request, (struct job *)job);
    return false;
}

static void leave_club(struct request *request, const struct name *club)
{
    struct player *const player = request->player;
    bool was_in = false;
    if (request_ask_twice(request, "club",
                          N_("That takes you off the club's table, and you own it no more. Type it "
                             "again if you are sure.")) ||
        !request_leaving(request, club, player->who.account, &was_in))
        return;
    if (!was_in)
        reply_words(player, ERR_NOT_ALLOWED,
                    N_("You are in no club called {word}. Type clubs for yours."),
                    FIELDS(STR("reason", "no_member"), STR("word", club->shown)));
    else if (request_news(request) != NULL)
        reply_words(player, OK_CLUBS, N_("You have left club {room}. Race there to come back."),
                    FIELDS(STR("room", club->shown)));
}

static void drop_member(struct request *request, const struct name *name)
{
    struct player *const player = request->player;
    const struct room *const room = player->where.room;
    bool was_in = false;
    if (room == NULL || room->club_owner != player->who.account) {
        refuse_because(player, "owner", N_("Only a club's owner can do that, in its room."));
        return;
    }
    if (!request_leaving(request, &room->name, roster_find(request->core, name->key), &was_in))
        return;
    reply_words(player, was_in ? OK_CLUBS : ERR_NO_SUCH_PLAYER,
                was_in ? N_("{name} is out of the club, until they race here again.")
                       : N_("No account called {name} is in this club."),
                FIELDS(STR("name", name->shown)));
}

static void list_clubs(struct request *request)
{
    struct player *const player = request->player;
    const struct news_job *const job = request_news(request);
    if (job == NULL)
        return;
    for (const struct club_summary *club = job->clubs; club < job->clubs + job->club_count; club++)
        reply(player, ROW_CLUB,
              FIELDS(STR("room", club->name.shown), NUM("members", club->members),
                     WHEN(club->offers != 0, NUM("offers", league_count(club->offers))),
                     FLAG("owner", club->owned)));
    reply(player, OK_CLUBS, FIELDS(NUM("count", job->club_count)));
}

static void command_clubs(struct request *request)
{
    char verb[WORD_SIZE];
    struct name name;
    if (refuse_guest(request->player))
        return;
    if (!request_word(request, verb))
        list_clubs(request);
    else if (word_is(verb, "leave") && name_parse(request->rest, 1, &name, NULL))
        leave_club(request, &name);
    else if (word_is(verb, "drop") && name_parse(request->rest, 1, &name, NULL))
        drop_member(request, &name);
    else
        refuse_usage(request->player);
}

handler *const clubs_handlers[COMMAND_COUNT] = {
    [COMMAND_league] = command_league,
    [COMMAND_club] = command_club,
    [COMMAND_clubs] = command_clubs,
    [COMMAND_news] = command_news,
};
