#include "daemon/store/members.h"

#include "daemon/store/honours.h"
#include "daemon/store/row.h"

#include <string.h>

/* A newcomer brings the running week's dailies along, and no closed week changes. */
static void join(struct store *store, int64_t club, uint64_t account, int64_t now)
{
    const int32_t today = DAY_OF(now);
    const int32_t monday = league_monday(today);
    const struct values values =
        VALUES(INT(club), INT(account), INT(now), INT(monday < today ? monday : today - 1));
    if (!sql_do(store,
                "UPDATE members SET raced = max(raced, ?3)"
                " WHERE club = ?1 AND account = ?2 AND until = 0",
                values))
        sql_do(store, "INSERT OR REPLACE INTO members VALUES (?1, ?2, ?4, 0, ?3)", values);
}

void members_note_run(struct store *store, const struct run *run, int64_t club)
{
    if (club != 0 && run->account != 0)
        join(store, club, run->account, run->finished);
    if (!run->first_attempt)
        return;
    sql_do(store,
           "UPDATE clubs SET used = ?2 WHERE used BETWEEN ?3 AND ?2 AND key IS NOT NULL AND id IN"
           " (SELECT club FROM members WHERE account = ?1 AND until = 0"
           " ORDER BY raced DESC LIMIT ?4)",
           VALUES(INT(run->account), INT(run->finished), INT(LAPSED_BEFORE(run->finished)),
                  INT(MOST_CLUBS)));
    honours_reopen(store, run, club, MOST_CLUBS);
}

enum job_status members_leave(struct store *store, struct job *job)
{
    const struct leave_job *const leave = (struct leave_job *)job;
    const int64_t club =
        sql_number(store, "SELECT id FROM clubs WHERE key = ?", VALUES(TEXT(leave->key)));
    const struct values values =
        VALUES(INT(club), INT(leave->account), INT(league_monday(leave->today)));
    const int left =
        sql_do(store,
               "UPDATE members SET until = ?3 WHERE club = ?1 AND account = ?2 AND until = 0",
               values) +
        sql_do(store, "UPDATE clubs SET owner = 0 WHERE id = ?1 AND owner = ?2", values);
    sql_do(store,
           "DELETE FROM members WHERE club = ?1 AND account = ?2 AND until <= since"
           " AND until <> 0",
           values);
    return left > 0 ? JOB_DONE : JOB_NOT_FOUND;
}

/* ---- The league ---- */

#define ENTRY_COLUMNS " id, race, seq, moves, ms, day, kind, assisted OR robot, struck "

static struct member *find_or_add(struct store *store, struct league *league,
                                  const struct name *name)
{
    struct member *member = league_member(league, name->key);
    if (member == NULL && (member = APPEND(store, league->members, league->member_count)) != NULL) {
        member->name = *name;
        member->number = (uint16_t)(league->member_count - 1);
    }
    return member;
}

/* A name has one entry at a daily, though guests can come back for another first attempt. */
static void add_entry(struct rows *rows, struct league *league, struct member *member)
{
    struct league_entry entry = { .member = member->number };
    entry.run = row_number(rows);
    entry.race = row_number(rows);
    entry.seq = row_signed(rows);
    entry.score = row_signed(rows);
    entry.ms = row_number(rows);
    entry.day = (int32_t)row_signed(rows);
    entry.kind = (uint8_t)row_below(rows, DAILY_KINDS);
    entry.apart = row_flag(rows);
    entry.struck = row_flag(rows);
    const uint32_t bit = UINT32_C(1)
                         << ((entry.day - league->first_day) * DAILY_KINDS + entry.kind);
    struct league_entry *const added =
        (member->entered & bit) == 0 ? APPEND(rows->store, league->entries, league->entry_count)
                                     : NULL;
    member->entered |= bit;
    if (added != NULL)
        *added = entry;
}

static void load_guests(struct store *store, struct values days, struct league *league)
{
    struct member *member = NULL;
    struct rows rows = sql_query(store,
                                 "SELECT key, name," ENTRY_COLUMNS "FROM runs"
                                 " INDEXED BY runs_of_guests_league WHERE first_attempt"
                                 " AND account = 0 AND club <> 0 AND club = ?1"
                                 " AND day BETWEEN ?2 AND ?3 ORDER BY key, seq",
                                 days);
    while (sql_next(&rows)) {
        struct name name;
        row_name(&rows, &name);
        if (member == NULL || strcmp(member->name.key, name.key) != 0)
            member =
                league->member_count < LEAGUE_MEMBERS ? find_or_add(store, league, &name) : NULL;
        if (member == NULL)
            break;
        add_entry(&rows, league, member);
    }
    sql_end(&rows);
}

static void load_accounts(struct store *store, struct values days, struct league *league)
{
    struct rows members = sql_query(
        store,
        "SELECT a.key, a.name, a.id, max(since, ?2), iif(until = 0, ?3, min(until - 1, ?3))"
        " FROM members INDEXED BY members_by_race CROSS JOIN accounts a ON a.id = account"
        " WHERE club = ?1 AND since <= ?3 AND (until = 0 OR until > ?2)"
        " ORDER BY raced DESC LIMIT ?4",
        days);
    while (sql_next(&members)) {
        struct name name;
        row_name(&members, &name);
        struct member *const member = find_or_add(store, league, &name);
        if (member == NULL)
            return;
        member->name = name;
        member->account = row_number(&members);
        const int64_t from = row_signed(&members);
        const int64_t to = row_signed(&members);
        const struct values values = VALUES(INT(member->account), INT(from), INT(to));
        struct rows rows = sql_query(store,
                                     "SELECT" ENTRY_COLUMNS "FROM runs INDEXED BY runs_of_league"
                                     " WHERE first_attempt AND account <> 0 AND account = ?"
                                     " AND day BETWEEN ? AND ?",
                                     values);
        while (sql_next(&rows))
            add_entry(&rows, league, member);
    }
}

void members_load_league(struct store *store, int64_t club, int32_t first_day, int32_t last_day,
                         struct league *league)
{
    const struct values days =
        VALUES(INT(club), INT(first_day), INT(last_day), INT(LEAGUE_MEMBERS));
    *league = (struct league){ .week = league_monday(last_day), .first_day = first_day };
    /* Guests first: one who has an account's name played before it was registered. */
    load_guests(store, days, league);
    load_accounts(store, days, league);
    if (store->error == SQLITE_OK)
        league_score(league);
}
