/* `mod`: what a moderator does from inside the game. Unlike the operator, a moderator never learns
 * or acts on an address, which a whole class may share. */
#include "daemon/core/account/account.h"
#include "daemon/core/account/roster.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/say.h"
#include "daemon/core/operator/discipline.h"
#include "daemon/core/operator/operator.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/enforce.h"

#include <string.h>

enum { USUAL_MUTE_SECONDS = 3600, LONGEST_MUTE_SECONDS = 7 * DAY_SECONDS };

static void refuse_with_forms(struct player *player)
{
    reply_words(
        player, ERR_USAGE,
        N_("After mod comes one of: kick NAME [REASON]; mute NAME [TIME [REASON]]; unmute NAME; "
           "announce TEXT. A time is like 10m or 2h: 1h if left out, 7d at most. All that you do "
           "is logged."),
        FIELDS(STR("command", "mod")));
}

/* Takes the name of somebody who is here, or of an account, and aims the mute at them. False once
 * refused. */
static bool take_subject(struct request *request, struct sanction *mute, struct player **here)
{
    char word[WORD_SIZE];
    const struct core *const core = request->core;
    *mute = (struct sanction){ .kind = SANCTION_MUTE };
    if (!request_word(request, word)) {
        refuse_with_forms(request->player);
        return false;
    }
    *here = operator_find(core, word);
    if (*here != NULL) {
        mute->name = (*here)->who.name;
        mute->account = (*here)->who.account;
        mute->guest = mute->account == 0 ? (*here)->who.guest : 0;
    } else if (name_parse(word, 1, &mute->name, NULL) &&
               (mute->account = roster_find(core, mute->name.key)) != 0) {
        COPY_TEXT(mute->name.shown, roster_shown(core, mute->name.key));
    }
    if (sanctions_is_on_range(mute))
        reply(request->player, ERR_NO_SUCH_PLAYER, FIELDS(STR("name", word)));
    else if (mute->account != 0 && roster_is_moderator(core, mute->name.key))
        refuse_because(request->player, "moderator",
                       N_("Only the operator can do that to a moderator."));
    else
        return true;
    return false;
}

/* True once refused. */
static bool refuse_operators(struct player *player, const struct sanction *held)
{
    if (held == NULL || held->by[0] != '\0')
        return false;
    refuse_because(player, "operator", N_("That mute is the operator's, who alone can change it."));
    return true;
}

static void kick(struct request *request)
{
    struct sanction subject;
    struct player *here = NULL;
    char reason[SAY_TEXT_SIZE];
    if (!take_subject(request, &subject, &here) || !say_take_text(request, reason))
        return;
    const struct field name = STR("name", subject.name.shown);
    if (here == NULL) {
        reply(request->player, ERR_NO_SUCH_PLAYER, FIELDS(name));
        return;
    }
    reply_words(request->player, OK_MOD, N_("{name} is disconnected."),
                FIELDS(STR("action", "kick"), name));
    operator_kick(here, subject.name.shown, reason, request->player->who.name.shown);
}

struct mute_job {
    struct sanction_job save;
    struct sanction mute;
    uint64_t seconds;
    char by[NAME_SIZE];
};

static void await_store(struct player *player, const struct job_type *type,
                        const struct sanction *mute, uint64_t seconds)
{
    struct mute_job *const job = job_new(type, sizeof *job);
    if (job != NULL) {
        job->mute = *mute;
        job->save.list = &job->mute;
        job->save.count = 1;
        job->seconds = seconds;
        COPY_TEXT(job->by, player->who.name.shown);
    }
    request_await(player, (struct job *)job);
}

static void muted(struct core *core, struct job *job, struct player *player)
{
    (void)core;
    const struct mute_job *const done = (struct mute_job *)job;
    if (player != NULL)
        reply_words(player, OK_MOD, N_("{name} is muted. It lasts {seconds:span}."),
                    FIELDS(STR("action", "mute"), STR("name", done->mute.name.shown),
                           NUM("seconds", done->seconds),
                           WHEN(job->status != JOB_DONE, NUM("saved", 0))));
}

static void mute(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_SAVE_SANCTION,
                                          .done = muted };
    struct player *const player = request->player;
    struct sanction sanction;
    struct player *here = NULL;
    char time[WORD_SIZE];
    char reason[SAY_TEXT_SIZE];
    uint64_t seconds = USUAL_MUTE_SECONDS;
    if (!take_subject(request, &sanction, &here))
        return;
    if (request_word(request, time) &&
        (!control_parse_time(time, &seconds) || seconds == 0 || seconds > LONGEST_MUTE_SECONDS)) {
        refuse_with_forms(player);
        return;
    }
    if (refuse_operators(player, sanctions_find(request->core, &sanction)) ||
        !say_take_text(request, reason))
        return;
    sanction.until = order_deadline(request->core, seconds);
    text_clean(reason, sanction.reason, sizeof sanction.reason);
    COPY_TEXT(sanction.by, player->who.name.shown);
    if (discipline_enact(request->core, &sanction) == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return;
    }
    enforce_sanctions(request->core);
    await_store(player, &type, &sanction, seconds);
}

static void unmuted(struct core *core, struct job *job, struct player *player)
{
    const struct mute_job *const done = (struct mute_job *)job;
    if (job->status == JOB_DONE)
        discipline_repeal(core, &done->mute, done->by);
    if (player != NULL && job->status == JOB_DONE)
        reply_words(player, OK_MOD, N_("The mute on {name} is lifted."),
                    FIELDS(STR("action", "unmute"), STR("name", done->mute.name.shown)));
    else if (player != NULL)
        reply(player, ERR_STORE_FAILED, NO_FIELDS);
}

static void unmute(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_LIFT_SANCTION,
                                          .done = unmuted };
    struct sanction like;
    struct player *here = NULL;
    if (!take_subject(request, &like, &here))
        return;
    const struct sanction *const held = here != NULL && here->who.mute != 0
                                            ? sanctions_carried(here)
                                            : sanctions_find(request->core, &like);
    if (held == NULL)
        refuse_because(request->player, "unmuted", N_("No moderator has muted that player."));
    else if (!refuse_operators(request->player, held))
        await_store(request->player, &type, held, 0);
}

static void announce(struct request *request)
{
    struct player *const player = request->player;
    char text[SAY_TEXT_SIZE];
    if (*request->rest == '\0') {
        refuse_with_forms(player);
    } else if (say_take_text(request, text)) {
        const uint64_t heard = operator_announce(request->core, text, player->who.name.shown);
        reply_words(player, OK_MOD, N_("Announced. Players who heard it: {players}."),
                    FIELDS(STR("action", "announce"), NUM("players", heard)));
    }
}

static void command_mod(struct request *request)
{
    static const struct {
        const char *word;
        handler *run;
    } actions[] = {
        { "kick", kick }, { "mute", mute }, { "unmute", unmute }, { "announce", announce }
    };
    struct player *const player = request->player;
    char word[WORD_SIZE];
    if (!account_is_moderator(player)) {
        refuse_because(player, "not_moderator",
                       N_("That is for moderators, whom the operator appoints. To stop somebody's "
                          "chat for yourself, type: ignore NAME"));
        return;
    }
    /* A seat's token is shown on screen, where anybody may read it. */
    if (player->who.by_token) {
        refuse_because(player, "token",
                       N_("You came back with a token. To moderate, log in first."));
        return;
    }
    sanctions_bar(player);
    if (player->who.muted) {
        reply(player, ERR_MUTED, NO_FIELDS);
        return;
    }
    request_word(request, word);
    for (size_t i = 0; i < COUNT(actions); i++) {
        if (word_is(word, actions[i].word)) {
            actions[i].run(request);
            return;
        }
    }
    refuse_with_forms(player);
}

handler *const moderate_handlers[COMMAND_COUNT] = {
    [COMMAND_mod] = command_mod,
};
