#include "daemon/store/bulletin.h"

#include "daemon/store/challenges.h"
#include "daemon/store/honours.h"
#include "daemon/store/members.h"
#include "daemon/store/row.h"

#include <stdlib.h>

/* `last_played` is the day of the account's newest first attempt. */
static void add_club_news(struct store *store, struct news_job *job, int64_t id,
                          struct club_summary *club, struct seen seen, int32_t last_played)
{
    const int32_t today = DAY_OF(job->now);
    struct champion *champions = NULL;
    size_t champion_count = 0;
    struct league league;
    const struct club_sight sight = { club->name.shown, job->key, &league };
    /* The dailies that were open when the reader last played are those they may be beaten on. */
    const int32_t oldest_open = today - OPEN_DAYS + 1;
    const int32_t oldest_own = last_played - OPEN_DAYS + 1;
    members_load_league(store, id, last_played == oldest_open ? oldest_own : oldest_open, today,
                        &league);
    club->offers = league_offers(&league, job->key, today);
    news_add_offer(&job->news, &sight, club->offers, today);
    if (last_played != 0 && last_played < oldest_open) {
        league_free(&league);
        members_load_league(store, id, oldest_own, last_played, &league);
    }
    news_add_beaten(&job->news, &sight, seen.run);
    honours_load(store, id, CLUB_CHAMPIONS, &champions, &champion_count);
    news_add_champions(&job->news, &sight, champions, champion_count, seen.champion, today);
    free(champions);
    league_free(&league);
}

static void load_clubs(struct store *store, struct news_job *job, struct seen seen)
{
    const struct values values = VALUES(INT(job->account), INT(LAPSED_BEFORE(job->now)),
                                        INT(MOST_CLUBS), INT(LEAGUE_MEMBERS));
    const int32_t last_played = (int32_t)sql_number(
        store, "SELECT max(day) FROM runs WHERE first_attempt AND account = ? AND guest = 0",
        values);
    /* An owner who has never raced there, such as a teacher, is no member. */
    struct rows rows = sql_query(
        store,
        "SELECT id, key, coalesce(name, key), owner = ?1, (SELECT count(*) FROM"
        " (SELECT 1 FROM members WHERE club = clubs.id AND until = 0 LIMIT ?4))"
        " FROM (SELECT club, max(raced) AS raced FROM (SELECT club, raced FROM members"
        " WHERE account = ?1 AND until = 0 UNION ALL SELECT id, 0 FROM clubs WHERE owner = ?1"
        " AND owner <> 0) CROSS JOIN clubs ON id = club WHERE key IS NOT NULL AND used >= ?2"
        " GROUP BY club ORDER BY 2 DESC, used DESC LIMIT ?3)"
        " CROSS JOIN clubs ON id = club ORDER BY raced DESC, used DESC",
        values);
    while (sql_next(&rows)) {
        struct club_summary *const club = &job->clubs[job->club_count++];
        const int64_t id = row_signed(&rows);
        row_name(&rows, &club->name);
        club->owned = row_flag(&rows);
        club->members = row_unsigned(&rows);
        if (job->club_count <= CLUBS_IN_NEWS)
            add_club_news(store, job, id, club, seen, last_played);
    }
}

enum job_status bulletin_load(struct store *store, struct job *job)
{
    struct news_job *const asked = (struct news_job *)job;
    const struct values values = VALUES(INT(asked->account), INT(MAX_IGNORED));
    struct seen seen = { 0 };
    struct rows rows = sql_query(store,
                                 "SELECT seen_run, seen_champion, (SELECT max(seq) FROM runs),"
                                 " (SELECT max(id) FROM honours) FROM accounts WHERE id = ?",
                                 values);
    while (sql_next(&rows)) {
        seen.run = row_signed(&rows);
        seen.champion = row_number(&rows);
        asked->seen.run = row_signed(&rows);
        asked->seen.champion = row_number(&rows);
    }
    if (asked->again)
        seen = (struct seen){ 0 };
    challenges_add_news(store, asked, seen.run);
    load_clubs(store, asked, seen);
    rows = sql_query(store, "SELECT other FROM ignored WHERE account = ? LIMIT ?", values);
    for (size_t i = 0; sql_next(&rows); i++)
        asked->ignored[i] = row_number(&rows);
    return JOB_DONE;
}

enum job_status bulletin_see(struct store *store, struct job *job)
{
    const struct news_job *const told = (struct news_job *)job;
    sql_do(store, "UPDATE accounts SET seen_run = ?, seen_champion = ? WHERE id = ?",
           VALUES(INT(told->seen.run), INT(told->seen.champion), INT(told->account)));
    return JOB_DONE;
}
