#include "daemon/store/recovery.h"

#include "daemon/store/clubs.h"
#include "daemon/store/packing.h"
#include "daemon/store/progress.h"
#include "daemon/store/row.h"

#include <string.h>

enum job_status recovery_mark_race(struct store *store, struct job *job)
{
    const struct mark_race_job *const race = (struct mark_race_job *)job;
    sql_do(store, "DELETE FROM race_marks WHERE race = ?", VALUES(INT(race->race)));
    for (size_t i = 0; i < race->mark_count; i++) {
        const struct race_mark *const mark = &race->marks[i];
        sql_do(store, "INSERT INTO race_marks VALUES (?, ?, ?, ?)",
               VALUES(INT(race->race), TEXT(mark->token), INT(mark->account), TEXT(mark->room)));
    }
    return JOB_DONE;
}

#define ROOM_COLUMNS                                                                      \
    "key, name, next, racing, password, open, unlisted, manual, round, time_limit, race," \
    " elapsed_ms, remaining_ms, alone, secret, unrated, scored, in_cup, rival, challenge"
#define SEAT_COLUMNS                                                                               \
    "token, key, name, account, guest, lang, brief, ascii, mono, machine, named, robot, admitted," \
    " host, ready, stays_out, first_attempt, assisted, bot, state, place, points, score, ms, run," \
    " trail, standing, apart, rated, invited"
#define CUP_COLUMNS "starts, caller, family, rounds, played, thin, holds_room, paused, ending"
#define ENTRANT_COLUMNS "account, guest, key, name, tallies, points"

static void forget_all(struct store *store)
{
    sql_do(store, "DELETE FROM saved_rooms WHERE id NOT IN (SELECT room FROM saved_cups)",
           NO_VALUES);
    sql_do(store, "DELETE FROM race_marks", NO_VALUES);
}

/* A cup's room may have been copied just before one of its accounts was deleted. */
static bool is_deleted(struct store *store, uint64_t account)
{
    return account != 0 &&
           sql_number(store, "SELECT 1 FROM accounts WHERE id = ?", VALUES(INT(account))) == 0;
}

static void save_seat(struct store *store, int64_t room, const struct saved_seat *seat)
{
    struct buffer packed = { 0 };
    sql_do(store,
           "INSERT INTO saved_seats (room, " SEAT_COLUMNS ")"
           " VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
           VALUES(INT(room), TEXT(seat->token), TEXT(seat->name.key), TEXT(seat->name.shown),
                  INT(seat->account), INT(seat->guest), STYLE_VALUES(seat->style),
                  INT(seat->style.machine), INT(seat->named), INT(seat->robot), INT(seat->admitted),
                  INT(seat->host), INT(seat->ready), INT(seat->stays_out), INT(seat->first_attempt),
                  INT(seat->assisted), INT(seat->bot), INT(seat->state), INT(seat->place),
                  INT(seat->points), INT(seat->score), INT(seat->ms), INT(seat->run),
                  packing_value(store, &seat->trail, &packed), INT(seat->standing),
                  INT(seat->apart), INT(seat->rated), INT(seat->invited)));
    buffer_free(&packed);
}

static void save_cup(struct store *store, int64_t room, const struct cup *cup)
{
    sql_do(store, "INSERT INTO saved_cups (room, " CUP_COLUMNS ") VALUES (?,?,?,?,?,?,?,?,?,?)",
           VALUES(INT(room), INT(cup->starts), INT(cup->caller), INT(cup->family), INT(cup->rounds),
                  INT(cup->played), INT(cup->thin), INT(cup->holds_room), INT(cup->paused),
                  INT(cup->ending)));
    for (size_t i = 0; i < cup->entrant_count; i++) {
        const struct entrant *const each = &cup->entrants[i];
        if (is_deleted(store, each->owner.account))
            continue;
        sql_do(store,
               "INSERT INTO saved_entrants (room, " ENTRANT_COLUMNS ") VALUES (?,?,?,?,?,?,?)",
               VALUES(INT(room), INT(each->owner.account), INT(each->owner.guest),
                      TEXT(each->name.key), TEXT(each->name.shown), INT(each->tallies),
                      BLOB(each->points, cup->played)));
    }
}

void recovery_checkpoint(struct store *store, const char *key, const struct saved_room *room)
{
    sql_do(store, "DELETE FROM saved_rooms WHERE key = ?", VALUES(TEXT(key)));
    if (room == NULL)
        return;
    sql_do(store,
           "INSERT INTO saved_rooms (" ROOM_COLUMNS ")"
           " VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
           VALUES(TEXT(room->name.key), TEXT(room->name.shown), TEXT(room->next),
                  TEXT(room->racing), TEXT(room->password), INT(room->open), INT(room->unlisted),
                  INT(room->manual), INT(room->round), INT(room->time_limit), INT(room->race),
                  INT(room->elapsed_ms), INT(room->remaining_ms), INT(room->alone),
                  INT(room->secret), INT(room->unrated), INT(room->scored), INT(room->in_cup),
                  INT(room->duel.rival), INT(room->duel.challenge)));
    const int64_t id = sqlite3_last_insert_rowid(store->db);
    for (size_t i = 0; i < room->seat_count; i++) {
        if (room->racing[0] != '\0' || !is_deleted(store, room->seats[i].account))
            save_seat(store, id, &room->seats[i]);
    }
    if (room->cup.rounds > 0)
        save_cup(store, id, &room->cup);
}

enum job_status recovery_save_rooms(struct store *store, struct job *job)
{
    const struct rooms_job *const saved = (struct rooms_job *)job;
    forget_all(store);
    for (size_t i = 0; i < saved->room_count; i++)
        recovery_checkpoint(store, saved->rooms[i].name.key, &saved->rooms[i]);
    return JOB_DONE;
}

static void row_seat(struct rows *rows, struct saved_seat *seat)
{
    ROW_TEXT(rows, seat->token);
    row_name(rows, &seat->name);
    seat->account = row_number(rows);
    seat->guest = row_number(rows);
    row_style(rows, &seat->style);
    seat->style.machine = row_flag(rows);
    seat->named = row_flag(rows);
    seat->robot = row_flag(rows);
    seat->admitted = row_flag(rows);
    seat->host = row_flag(rows);
    seat->ready = row_flag(rows);
    seat->stays_out = row_flag(rows);
    seat->first_attempt = row_flag(rows);
    seat->assisted = row_flag(rows);
    seat->bot = (uint8_t)row_unsigned(rows);
    seat->state = (enum lane_state)row_below(rows, LANE_TIMED_OUT + 1);
    seat->place = row_unsigned(rows);
    seat->points = row_unsigned(rows);
    seat->score = row_unsigned(rows);
    seat->ms = row_number(rows);
    seat->run = row_number(rows);
    row_trail(rows, &seat->trail);
    seat->standing = row_unsigned(rows);
    seat->apart = row_flag(rows);
    seat->rated = row_flag(rows);
    seat->invited = row_flag(rows);
}

static void row_room(struct rows *rows, struct saved_room *room)
{
    row_name(rows, &room->name);
    ROW_TEXT(rows, room->next);
    ROW_TEXT(rows, room->racing);
    ROW_TEXT(rows, room->password);
    room->open = row_flag(rows);
    room->unlisted = row_flag(rows);
    room->manual = row_flag(rows);
    room->round = row_unsigned(rows);
    room->time_limit = row_unsigned(rows);
    room->race = row_number(rows);
    room->elapsed_ms = row_number(rows);
    room->remaining_ms = row_number(rows);
    room->alone = row_flag(rows);
    room->secret = row_flag(rows);
    room->unrated = row_flag(rows);
    room->scored = row_flag(rows);
    room->in_cup = row_flag(rows);
    room->duel.rival = row_number(rows);
    room->duel.challenge = row_number(rows);
}

static void load_cup(struct store *store, int64_t id, struct cup *cup)
{
    struct rows rows =
        sql_query(store, "SELECT " CUP_COLUMNS " FROM saved_cups WHERE room = ?", VALUES(INT(id)));
    while (sql_next(&rows)) {
        cup->starts = row_signed(&rows);
        cup->caller = row_number(&rows);
        cup->family = (enum family)row_below(&rows, FAMILY_COUNT);
        cup->rounds = row_below(&rows, MOST_CUP_ROUNDS + 1);
        cup->played = row_below(&rows, cup->rounds);
        cup->thin = row_unsigned(&rows);
        cup->holds_room = row_flag(&rows);
        cup->paused = row_flag(&rows);
        cup->ending = row_flag(&rows);
    }
    rows = sql_query(store, "SELECT " ENTRANT_COLUMNS " FROM saved_entrants WHERE room = ?",
                     VALUES(INT(id)));
    while (sql_next(&rows)) {
        struct entrant *const each = APPEND(store, cup->entrants, cup->entrant_count);
        size_t length = 0;
        if (each == NULL)
            return;
        each->owner.account = row_number(&rows);
        each->owner.guest = row_number(&rows);
        row_name(&rows, &each->name);
        each->tallies = row_number(&rows);
        const void *const points = row_blob(&rows, &length);
        if (length > 0 && length <= sizeof each->points)
            memcpy(each->points, points, length);
    }
}

static void load_seats(struct store *store, int64_t id, struct saved_room *room, int32_t today)
{
    struct rows rows =
        sql_query(store, "SELECT " SEAT_COLUMNS " FROM saved_seats WHERE room = ? ORDER BY rowid",
                  VALUES(INT(id)));
    while (sql_next(&rows)) {
        struct saved_seat *const seat = APPEND(store, room->seats, room->seat_count);
        if (seat == NULL)
            return;
        row_seat(&rows, seat);
        const struct owner owner = { seat->account, seat->account != 0 ? 0 : seat->guest };
        if (seat->token[0] != '\0' && (owner.account != 0 || owner.guest != 0))
            progress_load(store, owner, today, &seat->profile);
    }
}

/* The club may have been locked since, or have been out of reach when the room was made. A cup's
 * room was saved long ago, perhaps, and was never out of reach. */
static void add_clubs_lock(struct store *store, struct saved_room *room, int32_t today)
{
    struct club_job club = { .now = (int64_t)today * SECONDS_A_DAY };
    club.name = room->name;
    if (room->open || clubs_find(store, &club) == 0)
        return;
    room->owner = club.owner;
    room->unlisted = club.unlisted || (room->unlisted && room->cup.rounds == 0);
    if (club.password[0] != '\0' || room->cup.rounds > 0)
        COPY_TEXT(room->password, club.password);
}

enum job_status recovery_read_rooms(struct store *store, struct job *job)
{
    struct rooms_job *const saved = (struct rooms_job *)job;
    struct rows rows =
        sql_query(store, "SELECT id, " ROOM_COLUMNS " FROM saved_rooms ORDER BY id", NO_VALUES);
    while (sql_next(&rows)) {
        struct saved_room *const room = APPEND(store, saved->rooms, saved->room_count);
        if (room == NULL)
            return JOB_FAILED;
        const int64_t id = row_signed(&rows);
        row_room(&rows, room);
        load_seats(store, id, room, saved->today);
        load_cup(store, id, &room->cup);
        add_clubs_lock(store, room, saved->today);
    }
    rows = sql_query(store, "SELECT token, account, room FROM race_marks", NO_VALUES);
    while (sql_next(&rows)) {
        struct race_mark *const mark = APPEND(store, saved->lost, saved->lost_count);
        if (mark == NULL)
            return JOB_FAILED;
        ROW_TEXT(&rows, mark->token);
        mark->account = row_number(&rows);
        ROW_TEXT(&rows, mark->room);
    }
    return JOB_DONE;
}

enum job_status recovery_restore_rooms(struct store *store, struct job *job)
{
    const enum job_status status = recovery_read_rooms(store, job);
    /* A crash gives back the try at a challenge that it cut short. */
    sql_do(store,
           "UPDATE challenges INDEXED BY challenges_lapsing SET taken = 0 WHERE answer = 0"
           " AND taken AND id NOT IN (SELECT challenge FROM saved_rooms)",
           NO_VALUES);
    forget_all(store);
    return status;
}
