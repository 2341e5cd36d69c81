#include "daemon/core/operator/moderation.h"

#include "daemon/core/account/account.h"
#include "daemon/core/account/expiry.h"
#include "daemon/core/account/key.h"
#include "daemon/core/account/roster.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/race/club.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/room/room.h"
#include "daemon/core/season/cup.h"
#include "daemon/core/season/sheet.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- Invitations ---- */

struct invitation_order {
    struct invitation_job query;
    struct answer answer;
    char text[KEY_TEXT_SIZE];
};

static struct invitation_order *invitation_order(const struct core *core,
                                                 const struct job_type *type, struct answer answer)
{
    struct invitation_order *const order = job_new(type, sizeof *order);
    if (order != NULL) {
        order->query.now = env_wall_seconds(core);
        order->answer = answer;
    }
    return order;
}

static void describe(struct buffer *out, const struct invitation *invitation)
{
    buffer_printf(out, "Invitation %" PRIu64 " is good %s; ", invitation->number,
                  order_deadline_text(invitation->until, (char[MOMENT_TEXT_SIZE]){ 0 }));
    if (invitation->uses == 0)
        buffer_printf(out, "uses: any number, %" PRIu32 " so far.\n", invitation->used);
    else
        buffer_printf(out, "uses left: %" PRIu32 " of %" PRIu32 ".\n",
                      invitation->uses - invitation->used, invitation->uses);
}

static void invited(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct invitation_order *const order = (struct invitation_order *)job;
    const struct invitation *const invitation = &order->query.invitation;
    if (job->status != JOB_DONE) {
        order_answer_store_failed(order->answer);
        return;
    }
    env_log(core, LEVEL_INFO, "invite",
            FIELDS(NUM("number", invitation->number), NUM("uses", invitation->uses),
                   NUM("until", invitation->until)));
    struct buffer lines = { 0 };
    describe(&lines, invitation);
    if (!account_server_private(core))
        buffer_text(&lines,
                    "Nobody needs it until you set server.invite_only or server.password.\n");
    buffer_printf(&lines, "It is shown only now. Your friend connects and types:\n    pass %s\n",
                  order->text);
    order_answer_list(order->answer, &lines, "");
}

void moderation_invite(struct core *core, uint32_t uses, uint64_t seconds, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_ADD_INVITATION,
                                          .done = invited };
    struct invitation_order *const order = invitation_order(core, &type, answer);
    if (order != NULL) {
        order->query.invitation.uses = uses;
        order->query.invitation.until = order_deadline(core, seconds);
        key_issue(core, order->text);
        key_digest(order->text, order->query.digest);
    }
    order_submit(core, order, answer);
}

static void invitations_listed(struct core *core, struct job *job, struct player *player)
{
    (void)core, (void)player;
    const struct invitation_order *const order = (struct invitation_order *)job;
    if (job->status != JOB_DONE) {
        order_answer_store_failed(order->answer);
        return;
    }
    struct buffer lines = { 0 };
    for (size_t i = 0; i < order->query.count; i++)
        describe(&lines, &order->query.list[i]);
    order_answer_list(order->answer, &lines, "No invitation is open.");
}

static void release_invitations(struct job *job)
{
    free(((struct invitation_job *)job)->list);
}

void moderation_list_invitations(struct core *core, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_LIST_INVITATIONS,
                                          .done = invitations_listed,
                                          .release = release_invitations };
    order_submit(core, invitation_order(core, &type, answer), answer);
}

static void revoked(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct invitation_order *const order = (struct invitation_order *)job;
    const uint64_t number = order->query.invitation.number;
    if (job->status == JOB_FAILED) {
        order_answer_store_failed(order->answer);
    } else if (job->status == JOB_NOT_FOUND) {
        order_answer(order->answer, false, "No such invitation is open.");
    } else {
        env_log(core, LEVEL_INFO, "revoke", FIELDS(WHEN(number != 0, NUM("number", number))));
        order_answer(order->answer, true, "The invitation is revoked.");
    }
}

void moderation_revoke(struct core *core, const char *invitation, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_REVOKE_INVITATION,
                                          .done = revoked };
    struct invitation_order *const order = invitation_order(core, &type, answer);
    if (order != NULL && !parse_number(invitation, &order->query.invitation.number))
        key_digest(invitation, order->query.digest);
    order_submit(core, order, answer);
}

/* ---- Lost keys ---- */

struct reset_order {
    struct account_job account;
    struct answer answer;
    char key[KEY_TEXT_SIZE];
};

static void key_reset(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct reset_order *const order = (struct reset_order *)job;
    const struct name *const name = &order->account.name;
    if (job->status != JOB_DONE) {
        order_answer_store_failed(order->answer);
        return;
    }
    struct player *const holder = player_by_account(core, order->account.id);
    if (holder != NULL)
        presence_dismiss(holder, "kicked", N_("The operator has given this account a new key."));
    /* Whoever lost the key has probably been guessing at it. */
    throttle_clear(&core->accounts->guesses_by_name, name->key, strlen(name->key));
    env_log(core, LEVEL_INFO, "reset_key", FIELDS(STR("name", name->shown)));
    order_answer(order->answer, true,
                 "The old secret no longer works. The player now types:\n    login %s %s",
                 name->shown, order->key);
}

void moderation_reset_key(struct core *core, const char *name, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_SAVE_SECRET,
                                          .done = key_reset };
    struct name parsed;
    struct problem why;
    if (!name_parse(name, NAME_MIN_LETTERS, &parsed, &why) || !roster_find(core, parsed.key)) {
        order_answer(answer, false, "There is no account named %s.",
                     text_clean(name, (char[WORD_SIZE]){ 0 }, WORD_SIZE));
        return;
    }
    COPY_TEXT(parsed.shown, roster_shown(core, parsed.key));
    struct reset_order *const order = job_new(&type, sizeof *order);
    if (order != NULL) {
        order->answer = answer;
        order->account.id = roster_find(core, parsed.key);
        order->account.name = parsed;
        key_issue(core, order->key);
        order->account.verifier = key_verifier(order->key);
    }
    order_submit(core, order, answer);
}

/* ---- Locked rooms ---- */

struct unlock_order {
    struct club_job club;
    struct answer answer;
    struct name name;
};

static void unlocked(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct unlock_order *const order = (struct unlock_order *)job;
    struct room *const room = room_find(core, order->name.key);
    const bool locked_now = room != NULL && room->password[0] != '\0';
    if (job->status == JOB_FAILED) {
        order_answer_store_failed(order->answer);
        return;
    }
    if (job->status == JOB_NOT_FOUND && !locked_now) {
        order_answer(order->answer, false, "No room named %s has a password.", order->name.shown);
        return;
    }
    club_lock_stored(core, &order->club);
    if (locked_now)
        describe_change(room, NULL, "password");
    env_log(core, LEVEL_INFO, "unlock", FIELDS(STR("room", order->name.shown)));
    order_answer(order->answer, true, "Room %s has no password now.", order->name.shown);
}

/* False once answered. */
static bool read_room(const char *room, struct name *name, struct answer answer)
{
    if (name_parse(room, 1, name, NULL))
        return true;
    order_answer(answer, false, "\"%s\" is not a room's name.",
                 text_clean(room, (char[WORD_SIZE]){ 0 }, WORD_SIZE));
    return false;
}

void moderation_unlock(struct core *core, const char *room, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_UNLOCK_CLUB,
                                          .done = unlocked };
    struct name name;
    if (!read_room(room, &name, answer))
        return;
    struct unlock_order *const order = job_new(&type, sizeof *order);
    if (order != NULL) {
        order->answer = answer;
        order->name = name;
        order->club.name = name;
        order->club.keeps_listing = true;
    }
    order_submit(core, order, answer);
}

/* ---- Striking a run ---- */

struct strike_order {
    struct strike_job strike;
    struct answer answer;
};

static void struck(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct strike_order *const order = (struct strike_order *)job;
    const struct run *const run = &order->strike.run;
    if (job->status == JOB_FAILED) {
        order_answer_store_failed(order->answer);
    } else if (job->status == JOB_NOT_FOUND) {
        order_answer(order->answer, false, "There is no run %" PRIu64 ".", run->id);
    } else if (job->status == JOB_CONFLICT) {
        order_answer(order->answer, false, "Run %" PRIu64 " is struck already.", run->id);
    } else {
        env_log(
            core, LEVEL_INFO, "strike",
            FIELDS(NUM("run", run->id), STR("name", run->name.shown), STR("puzzle", run->code)));
        cup_strike(core, run);
        expiry_hurry(core);
        order_answer(order->answer, true, "Run %" PRIu64 ", by %s on %s, is off the boards.",
                     run->id, run->name.shown, run->code);
    }
}

void moderation_strike(struct core *core, uint64_t run, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_STRIKE_RUN,
                                          .done = struck };
    struct strike_order *const order = job_new(&type, sizeof *order);
    if (order != NULL) {
        order->answer = answer;
        order->strike.run.id = run;
    }
    order_submit(core, order, answer);
}

/* ---- A club's results ---- */

struct results_order {
    struct sheet_job sheet;
    struct answer answer;
    bool semicolons;
};

static void sheet_loaded(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct results_order *const order = (struct results_order *)job;
    struct buffer file = { 0 };
    if (job->status != JOB_DONE) {
        order_answer_store_failed(order->answer);
    } else if (order->sheet.row_count == 0 && room_find(core, order->sheet.key) == NULL) {
        order_answer(order->answer, false, "No room of that name has results.");
    } else {
        sheet_write_csv(&file, core, &order->sheet, order->semicolons);
        order_answer_list(order->answer, &file, "");
    }
}

void moderation_results(struct core *core, const char *room, bool semicolons, struct answer answer)
{
    /* By the write queue, to see a race that has only just ended. */
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_LOAD_SHEET,
                                          .done = sheet_loaded,
                                          .release = sheet_release };
    struct name name;
    if (!read_room(room, &name, answer))
        return;
    struct results_order *const order =
        (struct results_order *)sheet_job_new(core, &type, sizeof *order, name.key);
    if (order != NULL) {
        order->answer = answer;
        order->semicolons = semicolons;
    }
    order_submit(core, order, answer);
}

/* ---- Backups ---- */

struct backup_order {
    struct backup_job backup;
    struct answer answer;
};

static void backed_up(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct backup_order *const order = (struct backup_order *)job;
    const struct backup_job *const backup = &order->backup;
    if (job->status != JOB_DONE) {
        env_log(core, LEVEL_ERROR, "backup_failed", FIELDS(STR("cause", backup->cause)));
        order_answer(order->answer, false, "Cannot write %s: %s.", backup->path, backup->cause);
        return;
    }
    env_log(core, LEVEL_INFO, "backup", FIELDS(NUM("bytes", backup->bytes)));
    order_answer(order->answer, true, "Wrote %s, %" PRIu64 " bytes.", backup->path, backup->bytes);
}

void moderation_backup(struct core *core, const char *path, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_BACK_UP,
                                          .done = backed_up };
    if (strlen(path) >= BACKUP_PATH_SIZE) {
        order_answer(answer, false, "That path is too long.");
        return;
    }
    struct backup_order *const order = job_new(&type, sizeof *order);
    if (order != NULL) {
        order->answer = answer;
        COPY_TEXT(order->backup.path, path);
    }
    order_submit(core, order, answer);
}
