#include "daemon/store/challenges.h"

#include "daemon/store/accounts.h"
#include "daemon/store/ratings.h"
#include "daemon/store/row.h"

/* With the sender's run as `s`. ?2 is the oldest that has not lapsed. */
#define WAITING(whose)                                                                      \
    " FROM challenges c CROSS JOIN runs s ON s.seq = c.run WHERE " whose " AND c.made > ?2" \
    " AND NOT c.taken AND NOT s.struck "
/* With the receiver's as `r`, too. */
#define ANSWERED(whose)                                                                           \
    " FROM challenges c CROSS JOIN runs s ON s.seq = c.run CROSS JOIN runs r ON r.seq = c.answer" \
    " WHERE " whose " AND NOT s.struck AND NOT r.struck "
/* 1 if the run `a` is the better, -1 if `b` is, or 0. A program's run beats no person's. */
#define RESULT(run) "(" run ".robot, " run ".moves, " run ".ms)"
#define MARGIN(a, b) " (" RESULT(a) " < " RESULT(b) ") - (" RESULT(a) " > " RESULT(b) ") "

static int64_t lapsed(int64_t now)
{
    return now - (int64_t)CHALLENGE_DAYS * SECONDS_A_DAY;
}

static enum challenge_bar bar_of(struct store *store, uint64_t sender, uint64_t receiver,
                                 int64_t now)
{
    const struct values values = VALUES(INT(sender), INT(lapsed(now)), INT(receiver));
    if (sql_number(store, "SELECT 1 FROM ignored WHERE account = ?3 AND other = ?1", values))
        return CHALLENGE_IGNORED;
    if (sql_number(store, "SELECT 1" WAITING("sender = ?1 AND receiver = ?3"), values))
        return CHALLENGE_WAITS;
    return sql_number(store, "SELECT count(*)" WAITING("sender = ?1"), values) < MOST_CHALLENGES
               ? CHALLENGE_ALLOWED
               : CHALLENGE_TOO_MANY;
}

enum job_status challenges_find(struct store *store, struct job *job)
{
    struct challenge_job *const asked = (struct challenge_job *)job;
    struct rows rows = sql_query(
        store,
        "SELECT c.id, sender, s.id" WAITING("receiver = ?1 AND ?3 IN (0, sender)") "ORDER BY made",
        VALUES(INT(asked->account), INT(lapsed(asked->now)), INT(asked->rival)));
    if (sql_next(&rows)) {
        asked->id = row_number(&rows);
        asked->rival = row_number(&rows);
        asked->run = row_number(&rows);
    } else {
        asked->bar = bar_of(store, asked->account, asked->rival, asked->now);
    }
    return JOB_DONE;
}

enum job_status challenges_take(struct store *store, struct job *job)
{
    sql_do(store, "UPDATE challenges SET taken = 1 WHERE id = ?",
           VALUES(INT(((struct challenge_job *)job)->id)));
    return JOB_DONE;
}

enum job_status challenges_list(struct store *store, struct job *job)
{
    struct challenge_job *const asked = (struct challenge_job *)job;
    struct rows rows =
        sql_query(store,
                  "SELECT key, name, sent, tally, made FROM ("
                  "SELECT sender AS other, 0 AS sent, -s.moves AS tally, made" WAITING(
                      "receiver = ?1") "UNION ALL SELECT receiver, 1, -s.moves, "
                                       "made" WAITING("sender = ?1") ") CROSS JOIN accounts "
                                                                     "ON id = other ORDER "
                                                                     "BY sent, made LIMIT "
                                                                     "?3",
                  VALUES(INT(asked->account), INT(lapsed(asked->now)), INT(PAGE_MOST)));
    while (sql_next(&rows)) {
        struct waiting_challenge *const each = APPEND(store, asked->waiting, asked->waiting_count);
        if (each == NULL)
            return JOB_FAILED;
        row_name(&rows, &each->name);
        each->sent = row_flag(&rows);
        each->tally = row_number(&rows);
        each->made = row_signed(&rows);
    }
    return JOB_DONE;
}

enum job_status challenges_ignore(struct store *store, struct job *job)
{
    const struct ignore_job *const ignore = (struct ignore_job *)job;
    const struct values values = VALUES(INT(ignore->account), INT(ignore->other), INT(MAX_IGNORED));
    sql_do(store, "DELETE FROM ignored WHERE account = ? AND other = ?", values);
    if (!ignore->ignores)
        return JOB_DONE;
    sql_do(store,
           "INSERT INTO ignored (account, other) SELECT a.id, b.id FROM accounts a, accounts b"
           " WHERE a.id = ? AND b.id = ?",
           values);
    /* A program's list begins empty on each connection, so the stored one could grow for ever. */
    sql_do(store,
           "DELETE FROM ignored WHERE id IN (SELECT id FROM ignored WHERE account = ?1"
           " ORDER BY id DESC LIMIT -1 OFFSET ?3)",
           values);
    sql_do(store, "DELETE FROM challenges WHERE receiver = ? AND sender = ? AND NOT taken", values);
    return JOB_DONE;
}

/* Takes the other's name and tally, the reader's tally, and the reader's margin. */
static struct news_item row_outcome(struct rows *rows)
{
    struct news_item item = { 0 };
    ROW_TEXT(rows, item.name);
    item.theirs = row_number(rows);
    item.own = row_number(rows);
    const int64_t margin = row_signed(rows);
    item.kind = margin > 0 ? NEWS_WON : margin < 0 ? NEWS_LOST : NEWS_DRAWN;
    return item;
}

void challenges_record(struct store *store, struct record_job *race)
{
    struct challenge_record *const record = &race->challenge;
    const struct save_run_job *const save = race->runs[0];
    const struct duel duel = record->duel;
    struct name rival;
    record->done = false;
    if (!accounts_name(store, duel.rival, &rival) || save->run.account == 0)
        return;
    COPY_TEXT(record->name, save->run.name.shown);
    if (duel.challenge == 0) {
        record->outcome = (struct news_item){ .kind = NEWS_SENT, .own = save->run.moves };
        COPY_TEXT(record->outcome.name, rival.shown);
        record->done =
            save->run.moves > 0 &&
            bar_of(store, save->run.account, duel.rival, race->now) == CHALLENGE_ALLOWED &&
            sql_do(store,
                   "INSERT INTO challenges (sender, receiver, run, made) VALUES (?, ?, ?, ?)",
                   VALUES(INT(save->run.account), INT(duel.rival), INT(save->seq), INT(race->now)));
        return;
    }
    const struct values values =
        VALUES(INT(duel.challenge), INT(save->seq), INT(record->rival_is_here));
    if (!sql_do(store,
                "UPDATE challenges SET taken = 1, answer = ?2, told = ?3"
                " WHERE id = ?1 AND answer = 0",
                values))
        return;
    struct rows rows = sql_query(
        store, "SELECT s.name, -s.moves, -r.moves," MARGIN("r", "s") ANSWERED("c.id = ?1"), values);
    while (sql_next(&rows)) {
        record->outcome = row_outcome(&rows);
        record->done = true;
    }
}

void challenges_add_news(struct store *store, struct news_job *job, int64_t seen)
{
    const struct values values = VALUES(INT(job->account), INT(lapsed(job->now)),
                                        INT(NEWS_OF_A_KIND), INT(seen), INT(job->again));
    struct rows rows = sql_query(
        store, "SELECT s.name, -s.moves" WAITING("receiver = ?1") "ORDER BY made LIMIT ?3", values);
    while (sql_next(&rows)) {
        struct news_item item = { .kind = NEWS_CHALLENGED };
        ROW_TEXT(&rows, item.name);
        item.theirs = row_number(&rows);
        news_add(&job->news, &item);
    }
    rows = sql_query(store,
                     "SELECT r.name, -r.moves, -s.moves," MARGIN("s", "r")
                         ANSWERED("sender = ?1 AND answer > ?4 AND iif(?5, r.finished > ?2, NOT "
                                  "told)") "ORDER BY made DESC LIMIT ?3",
                     values);
    while (sql_next(&rows)) {
        const struct news_item item = row_outcome(&rows);
        news_add(&job->news, &item);
    }
}

/* ---- Head to head ---- */

#define SUMS(margins) "SELECT sum(m > 0), sum(m < 0), sum(m = 0) FROM (" margins ")"
#define FAIR(run) " NOT (" run ".struck OR " run ".robot OR " run ".assisted) "

enum job_status challenges_versus(struct store *store, struct job *job)
{
    /* clang-format off */
    static const char *const records[MEETING_COUNT] = {
        [MET_IN_RACE] = SUMS(
            "SELECT iif(a.seconds > 0," MARGIN("a", "b") ", b.place - a.place) AS m"
            " FROM (SELECT seq FROM runs INDEXED BY runs_by_owner WHERE account = ?1 AND guest = 0"
            " ORDER BY seq DESC LIMIT ?3) CROSS JOIN runs a USING (seq)"
            " CROSS JOIN runs b INDEXED BY runs_by_race ON b.race = a.race AND b.race <> 0"
            " WHERE a.race <> 0 AND b.account = ?2 AND a.place + b.place > 0"
            " AND" FAIR("a") "AND" FAIR("b")),
        [MET_AT_DAILY] = SUMS(
            "SELECT" MARGIN("a", "b") "AS m FROM runs a INDEXED BY runs_of_league"
            " CROSS JOIN runs b INDEXED BY runs_of_league ON b.first_attempt AND b.account <> 0"
            " AND b.account = ?2 AND b.day = a.day AND b.kind = a.kind"
            " WHERE a.first_attempt AND a.account <> 0 AND a.account = ?1"
            " AND" FAIR("a") "AND" FAIR("b") "ORDER BY a.day DESC LIMIT ?3"),
        [MET_BY_CHALLENGE] = SUMS(
            "SELECT" MARGIN("s", "r") "AS m, made" ANSWERED("sender = ?1 AND receiver = ?2")
            "UNION ALL SELECT" MARGIN("r", "s") ", made" ANSWERED("sender = ?2 AND receiver = ?1")
            "ORDER BY made DESC LIMIT ?3"),
    };
    /* clang-format on */
    struct versus_job *const versus = (struct versus_job *)job;
    for (size_t i = 0; i < MEETING_COUNT; i++) {
        struct rows rows = sql_query(
            store, records[i], VALUES(INT(versus->account), INT(versus->rival), INT(VERSUS_DEPTH)));
        while (sql_next(&rows)) {
            versus->records[i].won = row_unsigned(&rows);
            versus->records[i].lost = row_unsigned(&rows);
            versus->records[i].drawn = row_unsigned(&rows);
        }
    }
    versus->own = ratings_of(store, versus->account, versus->now);
    versus->rivals = ratings_of(store, versus->rival, versus->now);
    return JOB_DONE;
}
