/* A released migration is never edited: add another. Times are seconds since 1970 unless named
 * `ms`, days count from 1970-01-01, and 0 stands for "none". `family` is an enum family
 * and a daily's `kind` is as in daily.h; a test holds the released numbers of both in place. */
#include "daemon/store/schema.h"

#include "daemon/store/query.h"

_Static_assert(ATTEMPT_NONE == 0 && ATTEMPT_OPEN == 1 && ATTEMPT_DONE == 2, "stored by number");
_Static_assert(SANCTION_BAN == 0 && SANCTION_MUTE == 1, "stored by number");
_Static_assert(LISTED_RIVALS == 3, "a trigger counts up to it");
_Static_assert(LANE_OUT == 2 && LANE_RACING == 3 && LANE_TIMED_OUT == 6, "stored by number");

/* clang-format off */

/* Adds the run `row` to its player's tally and its club's score, or with "-" takes it out. */
#define TALLY_1(row, sign)                                                                    \
    " INSERT INTO tallies SELECT " row ".account, " row ".guest, " sign "1,"                  \
    "  " sign "(" row ".stars = 3), " sign "(" row ".race <> 0),"                             \
    "  " sign "(" row ".place = 1 AND " row ".racers > 1)"                                    \
    "  WHERE NOT " row ".practice AND NOT " row ".struck"                                     \
    "  ON CONFLICT DO UPDATE SET runs = runs + excluded.runs,"                                \
    "  perfect = perfect + excluded.perfect, races = races + excluded.races,"                 \
    "  wins = wins + excluded.wins;"                                                          \
    " INSERT INTO club_scores SELECT " row ".club, " row ".key, " row ".name, " sign "1,"     \
    "  " sign "(" row ".race <> 0), " sign row ".points"                                      \
    "  WHERE " row ".club <> 0 AND NOT " row ".struck"                                        \
    "  ON CONFLICT DO UPDATE SET name = excluded.name, runs = runs + excluded.runs,"          \
    "  races = races + excluded.races, score = score + excluded.score;"
#define DROP_EMPTY_1                                                                          \
    " DELETE FROM tallies WHERE account = old.account AND guest = old.guest AND runs = 0;"    \
    " DELETE FROM club_scores WHERE club = old.club AND key = old.key AND runs = 0;"

static const char *const version_1[] = {
    /* An id is never used again, since saves for a deleted account may still be on their way. */
    "CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, verifier TEXT NOT NULL,"
    " created INTEGER NOT NULL, lang TEXT NOT NULL, brief INTEGER NOT NULL,"
    " ascii INTEGER NOT NULL, mono INTEGER NOT NULL)",

    /* Guests who became an account, for runs that are saved late, and for many runs that are
     * still `pending` because they move a slice at a time. */
    "CREATE TABLE adoptions (guest INTEGER PRIMARY KEY, account INTEGER NOT NULL,"
    " adopted INTEGER NOT NULL, pending INTEGER NOT NULL)",
    "CREATE INDEX adoptions_pending ON adoptions (guest) WHERE pending",
    "CREATE INDEX adoptions_by_age ON adoptions (adopted)",

    /* `seq` is the order of arrival, so that rows are appended; `id` is what players see. One of
     * `account` and `guest` is 0. `code` is its code_key(), and `spelling` the code as played where
     * that differs. The trail's form is in packing.h. */
    "CREATE TABLE runs (seq INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,"
    " account INTEGER NOT NULL, guest INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,"
    " code TEXT NOT NULL, spelling TEXT,"
    " start TEXT NOT NULL, family INTEGER NOT NULL, level INTEGER NOT NULL,"
    " stars INTEGER NOT NULL, minimum INTEGER NOT NULL, moves INTEGER NOT NULL,"
    " ms INTEGER NOT NULL, finished INTEGER NOT NULL, race INTEGER NOT NULL,"
    " place INTEGER NOT NULL, racers INTEGER NOT NULL, club INTEGER NOT NULL,"
    " points INTEGER NOT NULL, daily INTEGER NOT NULL, first_attempt INTEGER NOT NULL,"
    " day INTEGER NOT NULL, kind INTEGER NOT NULL, assisted INTEGER NOT NULL,"
    " robot INTEGER NOT NULL, practice INTEGER NOT NULL, unlisted INTEGER NOT NULL,"
    " struck INTEGER NOT NULL DEFAULT 0, trail BLOB NOT NULL)",
    "CREATE INDEX runs_by_owner ON runs (account, guest, seq, practice, struck, unlisted)",
    "CREATE INDEX runs_by_name ON runs (key, code)",
    "CREATE INDEX runs_by_guest_name ON runs (key)"
    " WHERE account = 0 AND NOT practice AND NOT struck AND NOT unlisted",
    "CREATE INDEX runs_by_race ON runs (race) WHERE race <> 0",
    "CREATE INDEX runs_by_club ON runs (club, finished) WHERE club <> 0",
    "CREATE INDEX runs_recent ON runs (seq) WHERE NOT practice AND NOT struck AND NOT unlisted",
    "CREATE INDEX runs_best ON runs (code, (assisted OR robot), moves, ms)"
    " WHERE NOT practice AND NOT struck AND NOT unlisted",
    "CREATE UNIQUE INDEX runs_first ON runs (account, guest, day, kind) WHERE first_attempt",
    "CREATE INDEX runs_expiring ON runs (finished) WHERE account = 0 AND club = 0",

    "CREATE TABLE tallies (account INTEGER NOT NULL, guest INTEGER NOT NULL,"
    " runs INTEGER NOT NULL, perfect INTEGER NOT NULL, races INTEGER NOT NULL,"
    " wins INTEGER NOT NULL, PRIMARY KEY (account, guest)) WITHOUT ROWID",

    /* A lapsed club loses its key at once, and its runs a slice at a time. */
    "CREATE TABLE clubs (id INTEGER PRIMARY KEY, key TEXT UNIQUE, used INTEGER NOT NULL,"
    " unlisted INTEGER NOT NULL DEFAULT 0, password TEXT NOT NULL DEFAULT '')",
    "CREATE INDEX clubs_by_age ON clubs (used)",
    "CREATE TABLE club_scores (club INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,"
    " runs INTEGER NOT NULL, races INTEGER NOT NULL, score INTEGER NOT NULL,"
    " PRIMARY KEY (club, key)) WITHOUT ROWID",

    "CREATE TRIGGER run_added AFTER INSERT ON runs BEGIN" TALLY_1("new", "+") " END",
    "CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN" TALLY_1("old", "-") DROP_EMPTY_1 " END",
    "CREATE TRIGGER run_changed AFTER UPDATE OF account, guest, key, club, struck ON runs BEGIN"
    TALLY_1("old", "-") TALLY_1("new", "+") DROP_EMPTY_1 " END",

    /* One row an account on each board, lowest first. `score` is the moves, or on the campaign's
     * board the stars, negated. `run` is a `seq`, so a tie goes to the earlier. */
    "CREATE TABLE boards (id INTEGER PRIMARY KEY, code TEXT NOT NULL, apart INTEGER NOT NULL,"
    " size INTEGER NOT NULL DEFAULT 0, UNIQUE (code, apart))",
    "CREATE TABLE ranks (board INTEGER NOT NULL, score INTEGER NOT NULL, ms INTEGER NOT NULL,"
    " run INTEGER NOT NULL, account INTEGER NOT NULL,"
    " PRIMARY KEY (board, score, ms, run)) WITHOUT ROWID",
    "CREATE UNIQUE INDEX ranks_by_account ON ranks (account, board)",
    "CREATE INDEX ranks_by_age ON ranks (account, run)",
    "CREATE TRIGGER rank_added AFTER INSERT ON ranks BEGIN"
    " UPDATE boards SET size = size + 1 WHERE id = new.board; END",
    "CREATE TRIGGER rank_removed AFTER DELETE ON ranks BEGIN"
    " UPDATE boards SET size = size - 1 WHERE id = old.board;"
    " DELETE FROM boards WHERE id = old.board AND size = 0; END",

    /* `fair_stars` leaves out the runs of programs, and struck ones. */
    "CREATE TABLE levels (account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    " family INTEGER NOT NULL, level INTEGER NOT NULL, stars INTEGER NOT NULL,"
    " fair_stars INTEGER NOT NULL, moves INTEGER NOT NULL,"
    " PRIMARY KEY (account, family, level)) WITHOUT ROWID",
    "CREATE TABLE unfinished (account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,"
    " family INTEGER NOT NULL, level INTEGER NOT NULL, hinted INTEGER NOT NULL,"
    " trail BLOB NOT NULL)",
    /* At the dailies that are open. `guest` is who began it, if not the account itself. */
    "CREATE TABLE attempts (account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    " day INTEGER NOT NULL, kind INTEGER NOT NULL, state INTEGER NOT NULL,"
    " assisted INTEGER NOT NULL, began_ms INTEGER NOT NULL, guest INTEGER NOT NULL,"
    " trail BLOB NOT NULL, UNIQUE (account, day, kind))",
    "CREATE INDEX attempts_by_age ON attempts (day)",

    "CREATE TABLE sanctions (kind INTEGER NOT NULL, account INTEGER NOT NULL,"
    " address BLOB NOT NULL, bits INTEGER NOT NULL, until INTEGER NOT NULL, reason TEXT NOT NULL,"
    " UNIQUE (account, kind, address, bits))",
    "CREATE TABLE invitations (number INTEGER PRIMARY KEY AUTOINCREMENT,"
    " digest TEXT NOT NULL UNIQUE, uses INTEGER NOT NULL, used INTEGER NOT NULL,"
    " until INTEGER NOT NULL)",

    /* These three hold rows only from a race's start to its end, or from a stop to a start. */
    "CREATE TABLE race_marks (race INTEGER NOT NULL, token TEXT NOT NULL,"
    " account INTEGER NOT NULL, room TEXT NOT NULL)",
    "CREATE INDEX race_marks_by_race ON race_marks (race)",
    "CREATE TABLE saved_rooms (id INTEGER PRIMARY KEY, key TEXT NOT NULL, name TEXT NOT NULL,"
    " next TEXT NOT NULL, racing TEXT NOT NULL, password TEXT NOT NULL, open INTEGER NOT NULL,"
    " unlisted INTEGER NOT NULL, manual INTEGER NOT NULL, round INTEGER NOT NULL,"
    " time_limit INTEGER NOT NULL, race INTEGER NOT NULL, elapsed_ms INTEGER NOT NULL,"
    " remaining_ms INTEGER NOT NULL)",
    "CREATE TABLE saved_seats (room INTEGER NOT NULL REFERENCES saved_rooms ON DELETE CASCADE,"
    " token TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, account INTEGER NOT NULL,"
    " guest INTEGER NOT NULL, lang TEXT NOT NULL, brief INTEGER NOT NULL, ascii INTEGER NOT NULL,"
    " mono INTEGER NOT NULL, machine INTEGER NOT NULL, named INTEGER NOT NULL,"
    " robot INTEGER NOT NULL, admitted INTEGER NOT NULL, host INTEGER NOT NULL,"
    " ready INTEGER NOT NULL, stays_out INTEGER NOT NULL, first_attempt INTEGER NOT NULL,"
    " assisted INTEGER NOT NULL, bot INTEGER NOT NULL, state INTEGER NOT NULL,"
    " place INTEGER NOT NULL, points INTEGER NOT NULL, score INTEGER NOT NULL,"
    " ms INTEGER NOT NULL, run INTEGER NOT NULL, trail BLOB NOT NULL)",
    "CREATE INDEX saved_seats_by_room ON saved_seats (room)",
};

/* Sprints. A sprint's run has its `seconds`, and for `moves` its tally, negated, so that the lowest
 * is the best in every list. */
static const char *const version_2[] = {
    "ALTER TABLE runs ADD COLUMN seconds INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE runs ADD COLUMN fresh INTEGER NOT NULL DEFAULT 0",
    ("CREATE INDEX runs_fresh ON runs (account, guest, family, (assisted OR robot), moves, ms)"
     " WHERE fresh AND NOT struck"),
    "ALTER TABLE saved_rooms ADD COLUMN alone INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saved_rooms ADD COLUMN secret INTEGER NOT NULL DEFAULT 0",
};

/* What the league reads of a run. */
#define ENTRY_3 "day, kind, moves, ms, id, race, assisted, robot, struck"

/* Leagues, ratings, challenges, cups and the sheet of results. */
static const char *const version_3[] = {
    /* `crowned` is the Monday of the first week whose champions are not in `honours`. */
    "ALTER TABLE clubs ADD COLUMN name TEXT",
    "ALTER TABLE clubs ADD COLUMN owner INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE clubs ADD COLUMN crowned INTEGER NOT NULL DEFAULT 0",
    "UPDATE clubs SET crowned = coalesce((SELECT min(finished) FROM runs"
    " WHERE club = clubs.id AND club <> 0), used) / 86400 - 1",
    "UPDATE clubs SET crowned = " MONDAY_OF("crowned"),
    "CREATE INDEX clubs_to_crown ON clubs (crowned)",
    "CREATE INDEX clubs_by_owner ON clubs (owner) WHERE owner <> 0",

    /* The account's dailies count from the day `since`, and before the day `until`. */
    "CREATE TABLE members (club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,"
    " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, since INTEGER NOT NULL,"
    " until INTEGER NOT NULL, raced INTEGER NOT NULL,"
    " PRIMARY KEY (club, account, since)) WITHOUT ROWID",
    "INSERT INTO members SELECT club, account,"
    " min(" MONDAY_OF("min(finished) / 86400") ", min(finished) / 86400 - 1), 0, max(finished)"
    " FROM runs WHERE club IN (SELECT id FROM clubs) AND account IN (SELECT id FROM accounts)"
    " GROUP BY club, account",
    "CREATE INDEX members_by_account ON members (account, raced, until)",
    "CREATE INDEX members_by_race ON members (club, raced, until)",
    "CREATE INDEX runs_of_league ON runs (account, " ENTRY_3 ", first_attempt)"
    " WHERE first_attempt AND account <> 0",
    "CREATE INDEX runs_of_guests_league ON runs"
    " (club, " ENTRY_3 ", key, name, first_attempt, account)"
    " WHERE first_attempt AND account = 0 AND club <> 0",

    /* A week has only its champions. A cup has its first ten, of whom the best left is champion. */
    "CREATE TABLE honours (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE, cup INTEGER NOT NULL,"
    " began INTEGER NOT NULL, ended INTEGER NOT NULL, rank INTEGER NOT NULL,"
    " account INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL,"
    " players INTEGER NOT NULL, guest INTEGER NOT NULL)",
    "CREATE INDEX honours_by_club ON honours (club, ended, cup, rank)",
    "CREATE INDEX honours_by_owner ON honours (account, guest)",
    "CREATE TRIGGER weeks_reopened AFTER UPDATE OF crowned ON clubs WHEN new.crowned < old.crowned"
    " BEGIN DELETE FROM honours WHERE club = new.id AND NOT cup"
    " AND ended > new.crowned * 86400; END",

    /* The newest run and honour that the account's news has covered. */
    "ALTER TABLE accounts ADD COLUMN seen_run INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE accounts ADD COLUMN seen_champion INTEGER NOT NULL DEFAULT 0",

    /* Ratings and deviations are in thousandths. `rated` keeps what a race was rated from, so that a
     * strike can rate it again; a deleted account's rows stay there, as account 0. */
    "CREATE TABLE ratings (account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,"
    " rating INTEGER NOT NULL, deviation INTEGER NOT NULL, rated INTEGER NOT NULL,"
    " races INTEGER NOT NULL, rivals INTEGER NOT NULL)",
    "CREATE INDEX ratings_best ON ratings (rating, rivals, rated)",
    "CREATE TABLE rated (id INTEGER PRIMARY KEY, race INTEGER NOT NULL, account INTEGER NOT NULL,"
    " rated INTEGER NOT NULL, place INTEGER NOT NULL, suspect INTEGER NOT NULL,"
    " before INTEGER NOT NULL, deviation INTEGER NOT NULL, change INTEGER NOT NULL)",
    "CREATE INDEX rated_by_race ON rated (race, account)",
    "CREATE INDEX rated_by_account ON rated (account)",
    /* The first three seasoned accounts that each has met. */
    "CREATE TABLE rivals (account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    " rival INTEGER NOT NULL, PRIMARY KEY (account, rival)) WITHOUT ROWID",
    "CREATE TRIGGER rival_met BEFORE INSERT ON rivals"
    " WHEN (SELECT rivals FROM ratings WHERE account = new.account) >= 3"
    " BEGIN SELECT RAISE(IGNORE); END",
    "CREATE TRIGGER rival_added AFTER INSERT ON rivals"
    " BEGIN UPDATE ratings SET rivals = rivals + 1 WHERE account = new.account; END",

    /* `run` and `answer` are each a `seq`. `told`: the sender heard the answer as it came. */
    "CREATE TABLE challenges (id INTEGER PRIMARY KEY AUTOINCREMENT, sender INTEGER NOT NULL,"
    " receiver INTEGER NOT NULL, run INTEGER NOT NULL, made INTEGER NOT NULL,"
    " taken INTEGER NOT NULL DEFAULT 0, answer INTEGER NOT NULL DEFAULT 0,"
    " told INTEGER NOT NULL DEFAULT 0)",
    "CREATE INDEX challenges_by_sender ON challenges (sender, made)",
    "CREATE INDEX challenges_by_receiver ON challenges (receiver, made)",
    "CREATE INDEX challenges_lapsing ON challenges (made) WHERE answer = 0",
    "CREATE TABLE ignored (id INTEGER PRIMARY KEY,"
    " account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    " other INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, UNIQUE (account, other))",
    "CREATE INDEX ignored_by_other ON ignored (other)",

    /* `number` counts a club's races. A row that a crash left is still racing. */
    "CREATE TABLE sheets (club INTEGER NOT NULL, number INTEGER NOT NULL, race INTEGER NOT NULL,"
    " began INTEGER NOT NULL, code TEXT NOT NULL, minimum INTEGER NOT NULL,"
    " account INTEGER NOT NULL, guest INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,"
    " state INTEGER NOT NULL, stopped INTEGER NOT NULL, apart INTEGER NOT NULL,"
    " place INTEGER NOT NULL, moves INTEGER NOT NULL, to_go INTEGER NOT NULL, ms INTEGER NOT NULL,"
    " struck INTEGER NOT NULL DEFAULT 0)",
    "CREATE INDEX sheets_by_club ON sheets (club, number, race)",
    "CREATE INDEX sheets_by_owner ON sheets (account, guest)",

    "ALTER TABLE saved_seats ADD COLUMN standing INTEGER NOT NULL DEFAULT 0",
    "UPDATE saved_seats SET standing = place",
    "ALTER TABLE saved_seats ADD COLUMN apart INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saved_seats ADD COLUMN rated INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saved_rooms ADD COLUMN unrated INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saved_rooms ADD COLUMN scored INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saved_rooms ADD COLUMN in_cup INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saved_rooms ADD COLUMN rival INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saved_rooms ADD COLUMN challenge INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX saved_rooms_by_key ON saved_rooms (key)",
    /* A room with a cup is saved at each step of it, too. `points` has a byte for each round. */
    "CREATE TABLE saved_cups (room INTEGER PRIMARY KEY REFERENCES saved_rooms ON DELETE CASCADE,"
    " starts INTEGER NOT NULL, caller INTEGER NOT NULL, family INTEGER NOT NULL,"
    " rounds INTEGER NOT NULL, played INTEGER NOT NULL, thin INTEGER NOT NULL,"
    " holds_room INTEGER NOT NULL, paused INTEGER NOT NULL, ending INTEGER NOT NULL)",
    "CREATE TABLE saved_entrants (room INTEGER NOT NULL REFERENCES saved_rooms ON DELETE CASCADE,"
    " account INTEGER NOT NULL, guest INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,"
    " tallies INTEGER NOT NULL, points BLOB NOT NULL)",
    "CREATE INDEX saved_entrants_by_room ON saved_entrants (room)",
};

/* Moderators, and invitations that lead to an account. */
static const char *const version_4[] = {
    "ALTER TABLE accounts ADD COLUMN moderator INTEGER NOT NULL DEFAULT 0",
    /* Whom a sanction was meant for, also if it falls on an address; and who imposed it. */
    "ALTER TABLE sanctions ADD COLUMN key TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE sanctions ADD COLUMN name TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE sanctions ADD COLUMN moderator TEXT NOT NULL DEFAULT ''",
    "UPDATE sanctions SET key = a.key, name = a.name FROM accounts AS a WHERE a.id = account",
    "ALTER TABLE saved_seats ADD COLUMN invited INTEGER NOT NULL DEFAULT 0",
};
/* clang-format on */

static const struct migration migrations[] = {
    { version_1, COUNT(version_1) },
    { version_2, COUNT(version_2) },
    { version_3, COUNT(version_3) },
    { version_4, COUNT(version_4) },
};

const struct schema schema_released = { migrations, COUNT(migrations) };
