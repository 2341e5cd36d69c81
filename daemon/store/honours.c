#include "daemon/store/honours.h"

#include "daemon/store/members.h"
#include "daemon/store/row.h"

static void add(struct store *store, int64_t club, const struct champion *who, struct owner owner,
                unsigned rank)
{
    sql_do(store,
           "INSERT INTO honours (club, cup, began, ended, rank, key, name, points, players,"
           " account, guest) SELECT ?,?,?,?,?,?,?,?,?," PRESENT_OWNER("?10", "?11"),
           VALUES(INT(club), INT(who->of_cup), INT(who->began), INT(who->ended), INT(rank),
                  TEXT(who->name.key), TEXT(who->name.shown), INT(who->points), INT(who->players),
                  INT(owner.account), INT(owner.guest)));
}

/* Returns how many members that took. */
static size_t crown(struct store *store, int64_t club, int32_t week)
{
    struct league league;
    members_load_league(store, club, week, week + WEEK_DAYS - 1, &league);
    const size_t members = league.member_count;
    const size_t players = league_players(&league);
    for (size_t i = 0; i < players && i < PODIUM; i++) {
        const struct member *const member = &league.members[i];
        if (member->rank == 1 && member->points > 0)
            add(store, club,
                &(struct champion){ .began = (int64_t)week * SECONDS_A_DAY,
                                    .ended = (int64_t)(week + WEEK_DAYS) * SECONDS_A_DAY,
                                    .name = member->name,
                                    .points = member->points,
                                    .players = (unsigned)players },
                (struct owner){ .account = member->account }, 1);
    }
    league_free(&league);
    sql_do(store, "UPDATE clubs SET crowned = ? WHERE id = ?",
           VALUES(INT(week + WEEK_DAYS), INT(club)));
    return members;
}

int honours_crown_weeks(struct store *store, int32_t today, int rows)
{
    while (rows > 0) {
        struct rows oldest =
            sql_query(store, "SELECT id, crowned FROM clubs ORDER BY crowned LIMIT 1", NO_VALUES);
        if (!sql_next(&oldest))
            return rows;
        const int64_t club = row_signed(&oldest);
        const int32_t week = (int32_t)row_signed(&oldest);
        sql_end(&oldest);
        if (!league_is_over(week, today))
            return rows;
        rows -= 1 + (int)crown(store, club, week);
    }
    return 0;
}

void honours_reopen(struct store *store, const struct run *run, int64_t club, int most_clubs)
{
    sql_do(store,
           "UPDATE clubs SET crowned = ?1 WHERE +crowned > ?1 AND id IN (SELECT ?2 UNION ALL"
           " SELECT * FROM (SELECT club FROM members WHERE account = ?3"
           " ORDER BY raced DESC LIMIT ?4))",
           VALUES(INT(league_monday(run->day)), INT(club), INT(run->account), INT(most_clubs)));
}

void honours_add_cup(struct store *store, int64_t club, const struct cup *podium, int64_t now)
{
    for (size_t i = 0; i < podium->entrant_count && i < PODIUM; i++) {
        const struct entrant *const entrant = &podium->entrants[i];
        if (entrant->total > 0)
            add(store, club,
                &(struct champion){ .of_cup = true,
                                    .began = podium->starts,
                                    .ended = now,
                                    .name = entrant->name,
                                    .points = entrant->total,
                                    .players = (unsigned)podium->entrant_count },
                entrant->owner, entrant->rank);
    }
}

void honours_strike(struct store *store, const struct run *run, int64_t club)
{
    enum { ALL = -1 };
    if (run->first_attempt)
        honours_reopen(store, run, club, ALL);
    else if (run->seconds > 0)
        sql_do(store,
               "DELETE FROM honours WHERE club = ?1 AND cup AND ended >= ?2 AND began <= ?2"
               " AND (key = ?3 OR (account = ?4 AND ?4 <> 0))",
               VALUES(INT(club), INT(run->finished), TEXT(run->name.key), INT(run->account)));
}

void honours_forget(struct store *store, uint64_t account)
{
    const struct values values = VALUES(INT(account));
    sql_do(store, "DELETE FROM honours WHERE account = ? AND account <> 0", values);
    sql_do(store,
           "UPDATE clubs SET crowned = min(crowned, (SELECT min(" MONDAY_OF(
               "since") ") FROM members"
                        " WHERE club = clubs.id AND account = ?1))"
                        " WHERE id IN (SELECT club FROM members WHERE account = ?1)",
           values);
}

void honours_load(struct store *store, int64_t club, size_t most, struct champion **champions,
                  size_t *count)
{
    struct rows rows =
        sql_query(store,
                  "SELECT id, cup, began, ended, key, name, points, players FROM honours h"
                  " WHERE club = ?1 AND rank = (SELECT min(rank) FROM honours WHERE club = ?1"
                  " AND ended = h.ended AND cup = h.cup) ORDER BY ended DESC, cup, key LIMIT ?2",
                  VALUES(INT(club), INT(most)));
    while (sql_next(&rows)) {
        struct champion *const champion = sql_append(store, champions, count, sizeof *champion);
        if (champion == NULL)
            return;
        champion->id = row_number(&rows);
        champion->of_cup = row_flag(&rows);
        champion->began = row_signed(&rows);
        champion->ended = row_signed(&rows);
        row_name(&rows, &champion->name);
        champion->points = row_unsigned(&rows);
        champion->players = row_unsigned(&rows);
    }
}
