#include "daemon/store/ratings.h"

#include "daemon/store/row.h"

#include <math.h>
#include <stdlib.h>

enum { UNIT = 1000 }; /* ratings and deviations are stored in thousandths */

#define STORED(value) INT(llround((value)*UNIT))
#define RATING_COLUMNS " rating, deviation, rated, races, rivals "

static double row_thousandths(struct rows *rows)
{
    return (double)row_signed(rows) / UNIT;
}

static int64_t idle_before(int64_t now)
{
    return now - (int64_t)LISTED_DAYS * SECONDS_A_DAY;
}

/* Takes RATING_COLUMNS. `exact` may be NULL. */
static struct rating row_rating(struct rows *rows, int64_t now, struct rated *exact)
{
    const double value = row_thousandths(rows);
    const double stored_deviation = row_thousandths(rows);
    const int64_t last = row_signed(rows);
    const double deviation =
        rating_after_idling(stored_deviation, (double)(now - last) / SECONDS_A_DAY);
    struct rating rating = { .value = rating_whole(value),
                             .deviation = rating_whole(deviation),
                             .idle = last < idle_before(now) };
    rating.races = row_unsigned(rows);
    rating.rivals = row_unsigned(rows);
    if (exact != NULL) {
        exact->rating = value;
        exact->deviation = deviation;
    }
    return rating;
}

static struct rating load(struct store *store, uint64_t account, int64_t now, struct rated *exact)
{
    struct rating rating = { .value = FIRST_RATING, .deviation = FIRST_DEVIATION };
    struct rows rows = sql_query(store, "SELECT" RATING_COLUMNS "FROM ratings WHERE account = ?",
                                 VALUES(INT(account)));
    while (sql_next(&rows))
        rating = row_rating(&rows, now, exact);
    return rating;
}

struct rating ratings_of(struct store *store, uint64_t account, int64_t now)
{
    return load(store, account, now, NULL);
}

/* ---- Rating a race ---- */

/* A trigger counts the rows of `rivals`, and drops those that would be too many. */
static void note_rivals(struct store *store, const struct record_job *race, uint64_t account)
{
    const struct values values =
        VALUES(INT(account), INT(race->race), INT(SEASONED_RACES), INT(LISTED_RIVALS));
    const struct rating own = ratings_of(store, account, race->now);
    if (own.rivals < LISTED_RIVALS)
        sql_do(store,
               "INSERT OR IGNORE INTO rivals SELECT ?1, account FROM rated CROSS JOIN ratings"
               " USING (account) WHERE race = ?2 AND account <> ?1 AND races >= ?3 LIMIT 2 * ?4",
               values);
    if (own.races == SEASONED_RACES)
        sql_do(store,
               "INSERT OR IGNORE INTO rivals SELECT r.account, ?1 FROM rated mine"
               " CROSS JOIN rated r ON r.race = mine.race CROSS JOIN ratings ON ratings.account = "
               "r.account"
               " WHERE mine.account = ?1 AND mine.race <> ?2 AND r.account <> ?1"
               " AND ratings.rivals < ?4",
               values);
}

void ratings_rate(struct store *store, struct record_job *race)
{
    struct rated *const end = race->rated + race->rated_count;
    for (struct rated *each = race->rated; each < end; each++) {
        each->rating = FIRST_RATING;
        each->deviation = FIRST_DEVIATION;
        /* A job that fails is tried again, so only a sure answer may change it. */
        if (sql_number(store, "SELECT NOT EXISTS (SELECT 1 FROM accounts WHERE id = ?)",
                       VALUES(INT(each->account))))
            each->account = 0;
        load(store, each->account, race->now, each);
    }
    rating_update(race->rated, race->rated_count);
    for (const struct rated *each = race->rated; each < end; each++) {
        const struct values values =
            VALUES(INT(each->account), INT(race->now), STORED(each->rating), STORED(each->change),
                   STORED(each->new_deviation), STORED(each->deviation), INT(race->race),
                   INT(each->place), INT(each->suspect));
        sql_do(store,
               "INSERT INTO rated (account, rated, before, change, deviation, race, place, suspect)"
               " VALUES (?1, ?2, ?3, ?4, ?6, ?7, ?8, ?9)",
               values);
        sql_do(store,
               "INSERT INTO ratings SELECT ?1, ?3 + ?4, ?5, ?2, 1, 0 WHERE ?1 <> 0 ON CONFLICT"
               " DO UPDATE SET rating = ?3 + ?4, deviation = ?5, rated = ?2, races = races + 1",
               values);
    }
    for (const struct rated *each = race->rated; each < end; each++) {
        if (each->account != 0)
            note_rivals(store, race, each->account);
    }
}

void ratings_strike(struct store *store, const struct run *run)
{
    struct rated *racers = NULL;
    size_t count = 0;
    if (run->account == 0 ||
        !sql_do(store, "UPDATE rated SET suspect = 1 WHERE race = ? AND account = ?",
                VALUES(INT(run->race), INT(run->account))))
        return;
    struct rows rows = sql_query(
        store, "SELECT account, place, suspect, before, deviation FROM rated WHERE race = ?",
        VALUES(INT(run->race)));
    for (struct rated *each; sql_next(&rows) && (each = APPEND(store, racers, count)) != NULL;) {
        each->account = row_number(&rows);
        each->place = row_unsigned(&rows);
        each->suspect = row_flag(&rows);
        each->rating = row_thousandths(&rows);
        each->deviation = row_thousandths(&rows);
    }
    if (count > 0)
        rating_update(racers, count);
    for (size_t i = 0; i < count; i++) {
        const struct values values =
            VALUES(INT(run->race), INT(racers[i].account), STORED(racers[i].change));
        sql_do(store,
               "UPDATE ratings SET rating = rating + ?3 -"
               " (SELECT change FROM rated WHERE race = ?1 AND account = ?2) WHERE account = ?2",
               values);
        sql_do(store, "UPDATE rated SET change = ?3 WHERE race = ?1 AND account = ?2", values);
    }
    free(racers);
}

/* ---- Reading ---- */

/* It is worked out backwards from the present, so that a strike need not rewrite it. */
enum job_status ratings_history(struct store *store, struct job *job)
{
    struct rating_job *const asked = (struct rating_job *)job;
    struct rated now = { .rating = FIRST_RATING };
    asked->rating = load(store, asked->account, asked->now, &now);
    struct rows rows = sql_query(
        store, "SELECT rated, change FROM rated WHERE account = ? ORDER BY id DESC LIMIT ?",
        VALUES(INT(asked->account), INT(RATING_HISTORY)));
    while (sql_next(&rows)) {
        struct rating_step *const step = &asked->steps[asked->step_count++];
        step->at = row_signed(&rows);
        step->rating = rating_whole(now.rating);
        now.rating -= row_thousandths(&rows);
        step->change = (int)step->rating - (int)rating_whole(now.rating);
    }
    return JOB_DONE;
}

/* ?1 is the club, ?2 and ?3 are the fewest rivals and the oldest race, and ?4 the most members. */
#define OF_SERVER " FROM ratings INDEXED BY ratings_best WHERE rivals >= ?2 AND rated >= ?3 "
#define OF_CLUB                                                                             \
    " FROM (SELECT account FROM members WHERE club = (SELECT id FROM clubs WHERE key = ?1)" \
    " AND until = 0 ORDER BY raced DESC LIMIT ?4) CROSS JOIN ratings USING (account) WHERE 1 "
#define BETWEEN(list) "SELECT count(*)" list "AND rating >= ?5 AND rating < ?6"
#define PAGE_OF(list)                                                             \
    "SELECT key, name, account," RATING_COLUMNS "FROM (SELECT account" list       \
    "ORDER BY rating DESC LIMIT ?5 OFFSET ?6) CROSS JOIN ratings USING (account)" \
    " CROSS JOIN accounts ON id = account ORDER BY rating DESC, key"

#define LIST_VALUES(top, fifth, sixth)                                   \
    VALUES(TEXT((top)->club), INT((top)->everybody ? 0 : LISTED_RIVALS), \
           INT(idle_before((top)->now)), INT(LEAGUE_MEMBERS), INT(fifth), INT(sixth))

static uint64_t count_between(struct store *store, const struct top_rating_job *top, int64_t least,
                              int64_t beyond)
{
    return (uint64_t)sql_number(store, top->club[0] != '\0' ? BETWEEN(OF_CLUB) : BETWEEN(OF_SERVER),
                                LIST_VALUES(top, least, beyond));
}

/* The least stored value that is shown as more than `rating`: equal whole numbers share a rank. */
static int64_t next_above(unsigned rating)
{
    return (int64_t)rating * UNIT + UNIT / 2;
}

/* The page's first rank, the asker's and the count all come from one pass down the list. */
static void rank_page(struct store *store, struct top_rating_job *top)
{
    const int64_t own = next_above(top->own.value);
    const int64_t first = top->row_count > 0 ? next_above(top->rows[0].rating.value) : own;
    const int64_t high = own > first ? own : first;
    const int64_t low = own > first ? first : own;
    const uint64_t above_high = count_between(store, top, high, INT64_MAX);
    const uint64_t above_low = above_high + count_between(store, top, low, high);
    top->count = above_low + count_between(store, top, INT64_MIN, low);
    if (top->club[0] == '\0' && top->own.races > 0 && !top->own.idle &&
        (top->everybody || top->own.rivals >= LISTED_RIVALS))
        top->rank = 1 + (own == high ? above_high : above_low);
    for (size_t i = 0; i < top->row_count; i++) {
        struct rating_row *const row = &top->rows[i];
        if (i == 0)
            row->rank = 1 + (first == high ? above_high : above_low);
        else if (row[-1].rating.value == row->rating.value)
            row->rank = row[-1].rank;
        else
            row->rank = top->page.skip + i + 1;
        if (row->account == top->account)
            top->rank = row->rank;
    }
}

enum job_status ratings_top(struct store *store, struct job *job)
{
    struct top_rating_job *const top = (struct top_rating_job *)job;
    const bool of_club = top->club[0] != '\0';
    top->everybody = of_club || sql_number(store, "SELECT 1" OF_SERVER "LIMIT 1",
                                           VALUES(TEXT(""), INT(LISTED_RIVALS),
                                                  INT(idle_before(top->now)))) == 0;
    struct rows rows = sql_query(store, of_club ? PAGE_OF(OF_CLUB) : PAGE_OF(OF_SERVER),
                                 LIST_VALUES(top, top->page.size, top->page.skip));
    while (sql_next(&rows)) {
        struct rating_row *const row = APPEND(store, top->rows, top->row_count);
        if (row == NULL)
            return JOB_FAILED;
        row_name(&rows, &row->name);
        row->account = row_number(&rows);
        row->rating = row_rating(&rows, top->now, NULL);
    }
    top->own = ratings_of(store, top->account, top->now);
    rank_page(store, top);
    top->page.more = top->page.skip + top->row_count < top->count;
    return JOB_DONE;
}
