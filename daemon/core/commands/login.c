/* Getting in: the door of a private server, and logging in and out. */
#include "daemon/core/account/account.h"
#include "daemon/core/account/expiry.h"
#include "daemon/core/account/guesses.h"
#include "daemon/core/account/key.h"
#include "daemon/core/account/password.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/base/digest.h"
#include "daemon/core/base/env.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/say.h"
#include "daemon/core/play/tidings.h"
#include "daemon/core/player/request.h"
#include "daemon/core/player/storage.h"
#include "daemon/core/presence/greeting.h"
#include "daemon/core/presence/identity.h"

#include <string.h>

/* False once it has asked a person for the secret on a line of its own, or refused a program. */
static bool has_secret(struct request *request, const char *question)
{
    if (*request->rest != '\0')
        return true;
    request_ask_secret(request, question);
    return false;
}

/* ---- The door ---- */

static void admit(struct player *player)
{
    player->who.admitted = true;
    reply(player, OK_PASS, FIELDS(FLAG("invited", player->who.invited)));
    greeting_admit(player);
}

static void turn_away(struct player *player)
{
    guesses_count_wrong(player);
    reply_words(player, player->who.admitted ? OK_PASS : ERR_BAD_LOGIN,
                N_("That is neither the server's password nor an invitation that is still good."),
                NO_FIELDS);
}

static void invitation_used(struct core *core, struct job *job, struct player *player)
{
    if (job->status == JOB_DONE)
        env_log(
            core, LEVEL_INFO, "invitation_used",
            FIELDS(NUM("number", ((struct invitation_job *)job)->invitation.number),
                   WHEN(player != NULL, STR("address", ADDRESS_TEXT(player->link.peer.address)))));
    if (player == NULL)
        return;
    player->who.invited = job->status == JOB_DONE;
    if (job->status == JOB_DONE)
        admit(player);
    else if (job->status == JOB_FAILED)
        reply(player, ERR_STORE_FAILED, NO_FIELDS);
    else
        turn_away(player);
}

static void command_pass(struct request *request)
{
    static const struct job_type use_invitation = { .queue = QUEUE_WRITE,
                                                    .query = QUERY_USE_INVITATION,
                                                    .done = invitation_used };
    struct player *const player = request->player;
    const char *const password = request->core->settings->server_password;
    /* Whoever is in already needs an invitation only for the account that it leads to. */
    if (player->who.admitted && (player->who.account != 0 || account_may_register(player) ||
                                 !key_resembles(request->rest))) {
        reply(player, OK_PASS, FIELDS(FLAG("invited", player->who.invited)));
        return;
    }
    if (!has_secret(request, N_("Type the password or the invitation on the next line.")) ||
        !guesses_allow_login(player, ""))
        return;
    if (password[0] != '\0' && digest_equal(request->rest, password)) {
        admit(player);
        return;
    }
    if (!key_resembles(request->rest)) {
        turn_away(player);
        return;
    }
    struct invitation_job *const job = job_new(&use_invitation, sizeof *job);
    if (job != NULL) {
        job->now = env_wall_seconds(request->core);
        key_digest(request->rest, job->digest);
    }
    request_await(player, (struct job *)job);
}

/* ---- Logging in ---- */

static const struct job_type finding = { .queue = QUEUE_WRITE,
                                         .query = QUERY_FIND_ACCOUNT,
                                         .fetched = true };
static const struct job_type loading = { .queue = QUEUE_WRITE,
                                         .query = QUERY_LOAD_ACCOUNT,
                                         .release = account_job_release,
                                         .fetched = true };
static const struct job_type adopting = { .queue = QUEUE_WRITE,
                                          .query = QUERY_ADOPT_GUEST,
                                          .done = expiry_adopted,
                                          .release = account_job_release,
                                          .fetched = true };

/* NULL once refused, or to run again. An account that was not found has an empty verifier. */
static const struct account_job *fetch_account(struct request *request, const struct name *name)
{
    struct account_job *job = request_fetched(request, &finding);
    if (job != NULL && job->job.status != JOB_FAILED)
        return job;
    if (job != NULL) {
        reply(request->player, ERR_STORE_FAILED, NO_FIELDS);
        return NULL;
    }
    if ((job = job_new(&finding, sizeof *job)) != NULL)
        job->name = *name;
    request_fetch(request, (struct job *)job);
    return NULL;
}

/* Whether the rest of the line is the account's secret. False once refused, or to run again. */
static bool is_right(struct request *request, const struct account_job *account)
{
    struct player *const player = request->player;
    bool right = key_matches(&account->verifier, request->rest);
    /* At a private server's door every wrong secret costs a hash, so that the time taken does not
     * reveal which names exist. */
    const bool needs_hash = password_is_in(&account->verifier) || !player->who.admitted;
    if (!right && needs_hash && password_is_safe(player) &&
        !password_check(request, request->rest, &account->verifier, &right))
        return false;
    if (right)
        return true;
    throttle_count(&request->core->accounts->guesses_by_name, request->core->now, account->name.key,
                   strlen(account->name.key), 1);
    guesses_count_wrong(player);
    reply(player, ERR_BAD_LOGIN, NO_FIELDS);
    return false;
}

static void fetch_profile(struct request *request, const struct account_job *account)
{
    const struct player *const player = request->player;
    /* If the guest has earned nothing, nothing is written, so a full disk locks nobody out. */
    const bool brings =
        player->who.account == 0 && (player->profile != NULL || player->extras != NULL);
    struct account_job *const job =
        account_job_new(brings ? &adopting : &loading, sizeof *job, player);
    if (job != NULL) {
        job->id = account->id;
        job->name = account->name;
        job->verifier = account->verifier;
        job->style = account->style;
        job->over_quota = brings && storage_take(player, STORED_ADOPTION_BYTES).setting != NULL;
    }
    request_fetch(request, (struct job *)job);
}

static void sign_in(struct player *player, struct account_job *account)
{
    struct profile *profile = account->profile;
    if (player->who.account == account->id)
        profile = NULL;
    else
        account->profile = NULL;
    /* The guest's latest runs may still be waiting for the store. */
    if (player->who.account == 0 && player->profile != NULL && profile != NULL)
        profile_absorb_stars(profile, player->profile);
    const bool was_guest = player->who.account == 0;
    identity_sign_in(player, account->id, &account->name, profile);
    if (was_guest)
        say_keep_ignoring(player);
    sanctions_bar(player);

    /* The account's style is added to whatever this connection has already asked for. */
    player->style.lang = account->style.lang;
    player->style.brief = player->style.brief || account->style.brief;
    player->style.ascii = player->style.ascii || account->style.ascii;
    player->style.mono = player->style.mono || account->style.mono;

    account_log(player->core, "login", account);
    reply(player, OK_LOGIN,
          FIELDS(STR("name", player->who.name.shown),
                 NUM("stars", profile_stars(player->profile, FAMILY_DEFAULT)),
                 FLAG("unfinished", player->profile != NULL && player->profile->unfinished.level),
                 STREAK_FIELDS(account->streak), FLAG("moderator", account_is_moderator(player))));
    greeting_admit(player);
    tidings_fetch(player);
}

static void finish_login(struct player *player, struct account_job *account)
{
    if (account->job.status == JOB_FAILED)
        reply(player, ERR_STORE_FAILED, NO_FIELDS);
    else if (account->job.status != JOB_DONE || sanctions_is_banned(player->core, account->id))
        reply(player, ERR_BAD_LOGIN, NO_FIELDS);
    else
        sign_in(player, account);
}

static void command_login(struct request *request)
{
    struct player *const player = request->player;
    struct account_job *loaded = request_fetched(request, &adopting);
    if (loaded != NULL || (loaded = request_fetched(request, &loading)) != NULL) {
        finish_login(player, loaded);
        return;
    }
    char word[WORD_SIZE];
    struct name name;
    struct problem why = { 0 };
    request_word(request, word);
    if (!has_secret(request, N_("Type your key or password on the next line.")))
        return;
    if (!name_parse(word, NAME_MIN_LETTERS, &name, &why)) {
        reply(player, ERR_BAD_LOGIN, NO_FIELDS);
        return;
    }
    if (!password_is_safe(player) && !key_resembles(request->rest)) {
        reply_words(player, ERR_NEEDS_TLS,
                    N_("That is not a key, which is four groups of four characters. A password is "
                       "taken only over TLS."),
                    NO_FIELDS);
        return;
    }
    if (!guesses_allow_login(player, name.key))
        return;
    const struct account_job *const account = fetch_account(request, &name);
    if (account == NULL || !is_right(request, account))
        return;
    if (sanctions_is_banned(request->core, account->id))
        reply_words(player, ERR_BAD_LOGIN, N_("The operator has banned this account."),
                    FIELDS(STR("reason", "banned")));
    else
        fetch_profile(request, account);
}

static void command_logout(struct request *request)
{
    struct player *const player = request->player;
    if (player->who.account == 0) {
        refuse_because(player, "guest", N_("You are a guest, with no account to leave."));
        return;
    }
    identity_sign_out(player);
    reply(player, OK_LOGOUT, FIELDS(STR("name", player->who.name.shown)));
}

handler *const login_handlers[COMMAND_COUNT] = {
    [COMMAND_pass] = command_pass,
    [COMMAND_login] = command_login,
    [COMMAND_logout] = command_logout,
};
