#include "tests/sim/auditor.h"

#include "daemon/core/player/pending.h"
#include "daemon/core/player/player.h"
#include "daemon/core/puzzles/cache.h"
#include "daemon/core/room/room.h"
#include "daemon/store/sql.h"
#include "protocol/engine/code.h"
#include "tests/sim/referee.h"

#include <inttypes.h>
#include <string.h>

enum { MARKS_REMEMBERED = 16 };

struct audit audit;

static struct {
    bool locked, unlisted;
    struct mark {
        uint64_t account;
        int32_t day;
        unsigned kind;
    } marks[MARKS_REMEMBERED];
} promised;

void auditor_begin(void)
{
    memset(&promised, 0, sizeof promised);
}

void auditor_forget_marks(void)
{
    memset(promised.marks, 0, sizeof promised.marks);
}

/* ---- Promises ---- */

static int64_t peek(const struct world *world, const char *sql, struct values values)
{
    const int64_t number = sql_number(world->store, sql, values);
    MUST(sql_settle(world->store) == SQLITE_OK);
    return number;
}

static void check_lock(const struct world *world)
{
    const struct room *const room = room_find(world->core, AUDITED_ROOM);
    if (!promised.locked && !promised.unlisted)
        return;
    MUST(
        peek(world,
             "SELECT (password <> '' OR NOT ?2) AND (unlisted OR NOT ?3) FROM clubs WHERE key = ?1",
             VALUES(TEXT(AUDITED_ROOM), INT(promised.locked), INT(promised.unlisted))));
    if (room != NULL && room->club)
        MUST((room->password[0] != '\0' || !promised.locked) &&
             (room->unlisted || !promised.unlisted));
}

static void check_mark(const struct world *world, const struct mark *mark)
{
    const struct player *const player = player_by_account(world->core, mark->account);
    if (player == NULL || mark->day <= world->core->today - OPEN_DAYS)
        return;
    MUST(player->profile != NULL);
    const struct attempt *const attempt = profile_attempt(player->profile, mark->day, mark->kind);
    MUST(attempt->day == mark->day && (attempt->assisted || attempt->state == ATTEMPT_DONE));
}

void auditor_observe(const struct client *client, const struct message *message)
{
    const struct fields fields = message->fields;
    const struct player *const player = client->player;
    const struct parked *const parked = player->pending.parked;
    const char *const line = parked != NULL ? parked->line : buffer_string(&player->core->line);
    struct recipe recipe;
    if (message->id == OK_ROOM && strcmp(fields_text(fields, "room"), AUDITED_ROOM) == 0 &&
        fields_find(fields, "saved") == NULL) {
        promised.locked |= strstr(line, "password") != NULL;
        promised.unlisted |= strstr(line, "unlisted") != NULL;
        audit.locks += strstr(line, "password") != NULL || strstr(line, "unlisted") != NULL;
    }
    if ((message->id == OK_DEMO || message->id == OK_REPLAY || message->id == OK_WATCH) &&
        fields_number(fields, "assisted") != 0 &&
        code_parse(fields_text(fields, "puzzle"), player->core->today, &recipe, NULL) &&
        recipe.origin == ORIGIN_DAILY) {
        const struct mark mark = { player->who.account, recipe.day, recipe.daily };
        promised.marks[audit.marks++ % MARKS_REMEMBERED] = mark;
        MUST(peek(client->world,
                  "SELECT count(*) = 0 OR (SELECT assisted OR state = 2 FROM attempts"
                  " WHERE account = ?1 AND day = ?2 AND kind = ?3) FROM accounts WHERE id = ?1",
                  VALUES(INT(mark.account), INT(mark.day), INT(mark.kind))));
    }
}

/* ---- The ledger ---- */

struct count {
    const struct world *world;
    uint64_t total[HOLDING_COUNT];
};

static void count_seats(const struct holder *holder, uint64_t has[HOLDING_COUNT])
{
    const struct player *player = NULL;
    const struct room *room = NULL;
    TAILQ_FOREACH(player, &holder->core->players, link.entry)
        has[HELD_CONNECTIONS] += player->holder == holder;
    TAILQ_FOREACH(room, &holder->core->rooms, link) {
        for (unsigned i = 0; i < room->seat_count; i++) {
            player = room->seats[i]->player;
            has[HELD_BOTS] += player->holder == holder && player->who.bot != 0;
            has[HELD_KEPT_SEATS] += player->holder == holder && player_is_away(player);
        }
    }
}

static void count_work(const struct world *world, const struct holder *holder,
                       uint64_t has[HOLDING_COUNT])
{
    const struct cached *entry = NULL;
    TAILQ_FOREACH(entry, &holder->core->cache->entries, link) {
        if (entry->holds > 0 && entry->holder == holder && cache_charge(&entry->key) > 0) {
            has[HELD_TABLE_BYTES] += search_bytes(&entry->key.shape);
            has[HELD_SEARCHES] += entry->table == NULL;
        }
    }
    for (enum job_queue queue = 0; queue < QUEUE_COUNT; queue++) {
        for (const struct job *job = world->queues[queue]; job != NULL; job = job->next) {
            has[HELD_JOBS + queue] += job->holder == holder;
            has[HELD_JOB_BYTES] += job->holder == holder ? job->bytes : 0;
        }
    }
}

static void check_holder(const struct holder *holder, struct count *count)
{
    /* Who is charged for these is retry.c's and cup.c's own affair; they must be gone in the end.
     */
    uint64_t has[HOLDING_COUNT] = { [HELD_UNSAVED_BYTES] = holder->held[HELD_UNSAVED_BYTES],
                                    [HELD_CUPS] = holder->held[HELD_CUPS] };
    uint64_t anything = 0;
    count_seats(holder, has);
    count_work(count->world, holder, has);
    for (size_t i = 0; i < HOLDING_COUNT; i++) {
        if (has[i] != holder->held[i])
            world_fail("holding %zu: charged %" PRIu64 ", has %" PRIu64, i, holder->held[i],
                       has[i]);
        count->total[i] += has[i];
        anything += has[i];
    }
    MUST(has[HELD_KEPT_SEATS] + has[HELD_BOTS] <=
         ledger_share(holder, holder->core->settings->limits_seats_per_address));
    MUST(holder == &holder->core->ledger.server ||
         (anything == 0) == (timer_due(&holder->lapse) != NEVER));
}

static void check_entry(struct index_entry *entry, void *count)
{
    check_holder(CONTAINER_OF(entry, struct holder, entry), count);
}

void auditor_check(const struct world *world)
{
    const struct ledger *const ledger = &world->core->ledger;
    struct count count = { .world = world };
    check_holder(&ledger->server, &count);
    index_each(&ledger->holders, check_entry, &count);
    MUST(memcmp(count.total, ledger->total, sizeof count.total) == 0);
    MUST(world->core->counts.unsaved == 0 || ledger->total[HELD_UNSAVED_BYTES] > 0);
    check_lock(world);
    for (size_t i = 0; i < MARKS_REMEMBERED; i++)
        check_mark(world, &promised.marks[i]);
}

void auditor_check_empty(const struct world *world)
{
    const struct core *const core = world->core;
    MUST(core->ledger.holders.count == 0 && core->owed_marks.count == 0);
    MUST(LIST_EMPTY(&core->club_reads));
    /* The server keeps the dailies' tables. */
    for (size_t i = 0; i < HOLDING_COUNT; i++)
        MUST(core->ledger.total[i] == (i == HELD_TABLE_BYTES ? core->ledger.server.held[i] : 0));
}
