#include "daemon/store/races.h"

#include "daemon/store/archive.h"
#include "daemon/store/challenges.h"
#include "daemon/store/clubs.h"
#include "daemon/store/honours.h"
#include "daemon/store/ratings.h"
#include "daemon/store/recovery.h"
#include "daemon/store/row.h"

#define SHEET_COLUMNS                                                                             \
    "number, race, began, code, minimum, key, name, state, stopped, apart, place, moves, to_go, " \
    "ms"

static void save_row(struct store *store, int64_t club, int64_t number, const struct sheet_row *row)
{
    sql_do(store,
           "INSERT INTO sheets (" SHEET_COLUMNS ", club, account, guest)"
           " SELECT ?,?,?,?,?,?,?,?,?,?,?,?,?,?,?," PRESENT_OWNER("?16", "?17"),
           VALUES(INT(number), INT(row->race), INT(row->began), TEXT(row->code), INT(row->minimum),
                  TEXT(row->name.key), TEXT(row->name.shown), INT(row->state), INT(row->stopped),
                  INT(row->apart), INT(row->place), INT(row->moves), INT(row->left), INT(row->ms),
                  INT(club), INT(row->owner.account), INT(row->owner.guest)));
}

static void save_sheet(struct store *store, int64_t club, const struct record_job *race)
{
    /* Its rows from the go are among the newest, even if its end is stored late. */
    const int64_t number = sql_number(
        store,
        "SELECT coalesce((SELECT number FROM (SELECT number, race FROM sheets WHERE club = ?1"
        " ORDER BY number DESC LIMIT 600) WHERE race = ?2),"
        " (SELECT max(number) + 1 FROM sheets WHERE club = ?1), 1)",
        VALUES(INT(club), INT(race->race)));
    const struct values values =
        VALUES(INT(club), INT(number), INT(LANE_RACING), TEXT(race->rows->code), INT(SHEET_ROWS));
    sql_do(store, "DELETE FROM sheets WHERE club = ?1 AND number = ?2 AND state = ?3", values);
    /* A sprint's seed is known only at its end. */
    sql_do(store, "UPDATE sheets SET code = ?4 WHERE club = ?1 AND number = ?2", values);
    for (size_t i = 0; i < race->row_count; i++)
        save_row(store, club, number, &race->rows[i]);
    sql_do(store,
           "DELETE FROM sheets WHERE club = ?1 AND number <= (SELECT number FROM sheets"
           " WHERE club = ?1 ORDER BY number DESC LIMIT 1 OFFSET ?5)",
           values);
}

enum job_status races_record(struct store *store, struct job *job)
{
    struct record_job *const race = (struct record_job *)job;
    for (size_t i = 0; i < race->run_count; i++)
        race->runs[i]->job.status = archive_save_run(store, &race->runs[i]->job);
    if (race->rated_count > 0)
        ratings_rate(store, race);
    if (race->challenge.duel.rival != 0 && race->run_count > 0 &&
        race->runs[0]->job.status == JOB_DONE)
        challenges_record(store, race);
    if (race->row_count > 0)
        save_sheet(store, clubs_use(store, &race->room, race->now), race);
    if (race->podium.entrant_count > 0)
        honours_add_cup(store, clubs_use(store, &race->room, race->now), &race->podium, race->now);
    if (race->of_cup)
        recovery_checkpoint(store, race->room.key, race->checkpoint);
    return JOB_DONE;
}

enum job_status races_load_sheet(struct store *store, struct job *job)
{
    struct sheet_job *const sheet = (struct sheet_job *)job;
    const int64_t club = sql_number(store, "SELECT id FROM clubs WHERE key = ? AND used >= ?",
                                    VALUES(TEXT(sheet->key), INT(LAPSED_BEFORE(sheet->now))));
    const int64_t newest =
        sql_number(store, "SELECT max(number) FROM sheets WHERE club = ?", VALUES(INT(club)));
    const int64_t first = sheet->back == 0 ? 0 : newest + 1 - (int64_t)sheet->back;
    const struct values values =
        VALUES(INT(club), INT(first), INT(sheet->back == 0 ? newest : first));
    struct rows rows = sql_query(store,
                                 "SELECT " SHEET_COLUMNS ", struck FROM sheets WHERE club = ?"
                                 " AND number BETWEEN ? AND ?"
                                 " ORDER BY number, state = 2, place = 0, place, to_go, key",
                                 values);
    while (sql_next(&rows)) {
        struct sheet_row *const row = APPEND(store, sheet->rows, sheet->row_count);
        if (row == NULL)
            return JOB_FAILED;
        row->number = row_number(&rows);
        row->race = row_number(&rows);
        row->began = row_signed(&rows);
        ROW_TEXT(&rows, row->code);
        row->minimum = row_number(&rows);
        row_name(&rows, &row->name);
        row->state = (enum lane_state)row_below(&rows, LANE_TIMED_OUT + 1);
        row->stopped = row_flag(&rows);
        row->apart = row_flag(&rows);
        row->place = row_unsigned(&rows);
        row->moves = row_number(&rows);
        row->left = row_number(&rows);
        row->ms = row_number(&rows);
        row->struck = row_flag(&rows);
    }
    sheet->more = sql_number(store, "SELECT 1 FROM sheets WHERE club = ? AND number < ?", values);
    return JOB_DONE;
}
