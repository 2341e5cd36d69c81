/* The operator's orders. */
#include "daemon/core/account/sanctions.h"
#include "daemon/core/operator/discipline.h"
#include "daemon/core/operator/moderation.h"
#include "tests/unit/account/visitors.h"

#include <string.h>

static char said[LINE_SIZE];
static bool succeeded;
static unsigned answers;

static void note(void *context, bool ok, const char *text)
{
    (void)context;
    COPY_TEXT(said, text);
    succeeded = ok;
    answers++;
}

static const struct answer noted = { note, NULL };

/* Gives the order, and expects one answer that holds the words. */
#define ORDER(call, ok, words)                                                               \
    do {                                                                                     \
        answers = 0;                                                                         \
        call;                                                                                \
        world_settle(world);                                                                 \
        ck_assert_msg(answers == 1 && succeeded == (ok) && strstr(said, words), "%s", said); \
    } while (0)
#define BAN(target, seconds) \
    discipline_impose(world->core, SANCTION_BAN, target, seconds, "spam", noted)
#define MUTE(target, seconds) \
    discipline_impose(world->core, SANCTION_MUTE, target, seconds, "", noted)

/* The key or invitation that ends the answer. */
static const char *last_word(void)
{
    const char *const word = strrchr(said, ' ') + 1;
    return text_of("%.*s", (int)strcspn(word, "\n"), word);
}

static bool is_barred(const char *address)
{
    return sanctions_bar(visitor_from(address)->player);
}

CORE_TEST(ban_on_an_account_dismisses_it_outlives_a_crash_and_ends_on_time)
{
    char key[LINE_SIZE];
    struct client *const ann = account("Ann", key);
    ORDER(BAN("ann", 600), true, "Ann is banned until 2026-03-04 12:10 UTC");
    HEARS(ann, "ev bye reason=banned");
    world_restart(world, true, 0);
    ORDER(discipline_list(world->core, noted), true, "ban  Ann until 2026-03-04 12:10 UTC: spam\n");
    ASK(machine(NULL), "login ann 2222-3333-4444-5555", "err bad_login !reason=");
    world_advance(world, 10 * MINUTE - 1);
    ASK(machine(NULL), text_of("login ann %s", key), "err bad_login reason=banned");
    world_advance(world, 1);
    returning("ann", key);
    ORDER(discipline_list(world->core, noted), true, "Nobody");
}

CORE_TEST(ban_on_a_range_takes_kept_seats_too_until_it_is_lifted)
{
    struct client *const inside = visitor_from("192.0.2.9");
    struct client *const away = visitor_from("192.0.2.10");
    struct client *const outside = visitor_from("192.0.3.9");
    const char *const token = value_of(ASK(away, "join attic hanoi-3", "ok join"), "token");
    ASK(away, "start", "ok start");
    client_drop(away);
    ORDER(BAN("192.0.2.0/24", 0), true, "for ever. Players disconnected: 2.");
    HEARS(inside, "ev bye reason=banned");
    ASK(outside, text_of("resume %s", token), "err bad_token");

    world_restart(world, true, 0);
    ck_assert(is_barred("192.0.2.200") && !is_barred("192.0.3.1"));
    ORDER(discipline_lift(world->core, SANCTION_BAN, "192.0.2.9", noted), false, "no ban on");
    ORDER(discipline_lift(world->core, SANCTION_BAN, "192.0.2.0/24", noted), true, "no longer");
    ck_assert(!is_barred("192.0.2.200"));
    world_restart(world, true, 0);
    ck_assert(!is_barred("192.0.2.200"));
}

CORE_TEST(mute_on_a_guest_falls_on_their_address_and_ends_on_time)
{
    struct client *const bob = visitor_from("192.0.2.9");
    ASK(bob, "name bob", "ok name");
    ASK(bob, "join attic", "ok join");
    ORDER(MUTE("bob", 60), true, "192.0.2.9 is muted");
    ASK(bob, "name robert", "ok name");
    ASK(bob, "say hello", "err muted");
    world_advance(world, MINUTE);
    ck_assert(!bob->player->who.muted);
    ASK(bob, "say hello", "ok say");
    ORDER(MUTE("nobody", 0), false, "nobody is no account");
}

CORE_TEST(ban_holds_while_the_store_fails_and_the_operator_is_told)
{
    world->store_fails = true;
    ORDER(BAN("192.0.2.9", 0), false, "only until a restart");
    ck_assert(is_barred("192.0.2.9"));
    ORDER(discipline_lift(world->core, SANCTION_BAN, "192.0.2.9", noted), false, "nothing changed");
    ORDER(moderation_invite(world->core, 1, 0, noted), false, "nothing changed");
    ORDER(moderation_strike(world->core, 1, noted), false, "nothing changed");
    world->queues_full = true;
    ORDER(moderation_list_invitations(world->core, noted), false, "too busy");
    world->store_fails = world->queues_full = false;
}

CORE_TEST(single_use_invitation_admits_one_of_two_who_come_together)
{
    world->settings.server_invite_only = true;
    ORDER(moderation_invite(world->core, 1, 0, noted), true, "uses left: 1 of 1");
    struct client *const first = machine(NULL);
    struct client *const second = machine(NULL);
    client_send(first, text_of("pass %s", last_word()));
    client_send(second, text_of("pass %s", last_word()));
    world_settle(world);
    HEARS(first, "ok pass");
    HEARS(second, "err bad_login");
    ASK(second, "who", "err needs_pass");
    ORDER(moderation_list_invitations(world->core, noted), true, "No invitation");
}

CORE_TEST(open_invitation_admits_many_until_it_expires_or_is_revoked)
{
    char pass[LINE_SIZE];
    world->settings.server_invite_only = true;
    ORDER(moderation_invite(world->core, 0, 60, noted), true, "any number");
    COPY_TEXT(pass, text_of("pass %s", last_word()));
    world_restart(world, true, 0);
    ASK(machine(NULL), pass, "ok pass");
    ASK(machine(NULL), pass, "ok pass");
    ORDER(moderation_list_invitations(world->core, noted), true, "2 so far");
    world_advance(world, MINUTE);
    ASK(machine(NULL), pass, "err bad_login");

    ORDER(moderation_invite(world->core, 0, 0, noted), true, "Invitation 2");
    COPY_TEXT(pass, text_of("pass %s", last_word()));
    ORDER(moderation_revoke(world->core, last_word(), noted), true, "revoked");
    ASK(machine(NULL), pass, "err bad_login");
    ORDER(moderation_revoke(world->core, "2", noted), false, "No such");
    ORDER(moderation_invite(world->core, 0, 0, noted), true, "Invitation 3");
    ORDER(moderation_revoke(world->core, "3", noted), true, "revoked");
}

CORE_TEST(reset_key_dismisses_the_holder_and_works_at_once)
{
    char old[LINE_SIZE];
    struct client *const holder = account("Ann", old);
    world->settings.limits_guesses_per_account = 1;
    ASK(machine(NULL), "login ann 2222-3333-4444-5555", "err bad_login");
    ORDER(moderation_reset_key(world->core, "ann", noted), true, "login Ann ");
    HEARS(holder, "ev bye");
    returning("ann", last_word());
    ASK(machine(NULL), text_of("login ann %s", old), "err bad_login !reason=");
    ORDER(moderation_reset_key(world->core, "bob", noted), false, "no account named bob");
}

CORE_TEST(struck_run_leaves_boards_and_lists)
{
    struct client *const ann = account("ann", NULL);
    const uint64_t run = number_of(finish(ann, "hanoi-2", HUMAN_PACE), "run");
    ORDER(moderation_strike(world->core, run, noted), true, "by ann on hanoi-2");
    ck_assert_str_eq(column(ann, "top hanoi-2", "run"), "");
    ck_assert_str_eq(column(ann, "replays", "run"), "");
    ORDER(moderation_strike(world->core, run, noted), false, "already");
    ORDER(moderation_strike(world->core, 5, noted), false, "no run 5");
}

CORE_TEST(backup_that_cannot_be_written_says_why)
{
    ORDER(moderation_backup(world->core, "no such folder/copy.db", noted), false, "No such file");
}
