/* Fills a database with a million runs through the store, then times the answers that must stay
 * quick, each in its worst case too.
 *
 *   queries EMPTY-FOLDER [RUNS]
 *
 * Prints KEY=MILLISECONDS, each the median of several tries. */
#include "daemon/core/records/account_jobs.h"
#include "daemon/core/records/board_jobs.h"
#include "daemon/core/records/club_jobs.h"
#include "daemon/store/store.h"
#include "tests/bench/support.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    TODAY = 20800,
    DAY_SECONDS = 86400,
    BATCH = 512, /* as the daemon's writer takes them */
    FILL_BATCH = 5000,
    BURST = 2000,
    TRIES = 9,
    STEPS = 40,
    BUSY_ACCOUNT = 1,
    BUSY_GUEST = 1,
    ABSENT_ACCOUNT = 3, /* its news reaches back to its last dailies, two days ago */
    LEAGUE_DAYS = 7,    /* TODAY is a Sunday, so these are its week */
    RATED_RACERS = 8,
    RATED_ROUNDS = 6,
};

static const char daily_code[] = "rings/daily/2026-12-13";
static const char crowded_code[] = "hanoi-5";

struct bench {
    struct store *writer;
    struct store *reader;
    uint64_t runs;     /* in all */
    uint64_t accounts; /* a tenth of that, all on the daily's board and the campaign's */
    uint64_t busy;     /* a twentieth: the runs of the busiest account, and of the busiest guest */
    uint64_t random;
    struct step steps[STEPS];
};

static void require(bool holds, const char *what)
{
    if (!holds)
        fail("%s", what);
}

static double now_ms(void)
{
    return (double)now_ns() / (double)MILLISECOND;
}

static uint64_t draw(struct bench *bench, uint64_t bound)
{
    bench->random = bench->random * 6364136223846793005U + 1442695040888963407U;
    return (bench->random >> 33) % bound;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[TRIES])
{
    qsort(times, TRIES, sizeof *times, by_size);
    return times[TRIES / 2];
}

/* ---- Filling ---- */

union write_job {
    struct job job;
    struct save_run_job save;
    struct account_job account;
    struct {
        struct record_job record;
        struct rated racers[RATED_RACERS];
    } race;
};

typedef void maker(struct bench *bench, uint64_t index, union write_job *job);

static void set_name(struct name *name, const char *stem, uint64_t number)
{
    snprintf(name->key, sizeof name->key, "%s%" PRIu64, stem, number);
    COPY_TEXT(name->shown, name->key);
}

static uint64_t league_size(const struct bench *bench)
{
    return bench->accounts / 10 < LEAGUE_MEMBERS ? bench->accounts / 10 : LEAGUE_MEMBERS;
}

static void make_account(struct bench *bench, uint64_t index, union write_job *job)
{
    static const struct job_type type = { .queue = QUEUE_WRITE, .query = QUERY_CREATE_ACCOUNT };
    (void)bench;
    job->account = (struct account_job){ .job.type = &type };
    set_name(&job->account.name, "player", index + 1);
}

static struct run *make_run(struct bench *bench, union write_job *job, uint64_t account,
                            uint64_t guest)
{
    static const struct job_type type = { .queue = QUEUE_WRITE, .query = QUERY_SAVE_RUN };
    job->save = (struct save_run_job){
        .job.type = &type,
        .run = { .account = account,
                 .guest = guest,
                 .start = "AAAAA",
                 .stars = 1,
                 .minimum = 31,
                 .moves = 31 + draw(bench, 2) * draw(bench, 20),
                 .ms = 10000 + draw(bench, 100000),
                 .finished = (int64_t)TODAY * DAY_SECONDS,
                 .trail = { bench->steps, STEPS, STEPS } },
    };
    set_name(&job->save.run.name, "guest", guest);
    COPY_TEXT(job->save.run.code, crowded_code);
    return &job->save.run;
}

static void make_daily(struct bench *bench, uint64_t index, union write_job *job)
{
    struct run *const run = make_run(bench, job, index + 1, 0);
    COPY_TEXT(run->code, daily_code);
    run->daily = true;
    run->first_attempt = run->account != ABSENT_ACCOUNT;
    run->day = TODAY;
    if (run->account == BUSY_ACCOUNT)
        run->moves = 1000; /* the last place */
}

static void make_level(struct bench *bench, uint64_t index, union write_job *job)
{
    struct run *const run = make_run(bench, job, bench->accounts - index, 0);
    COPY_TEXT(run->code, "rings/level/1");
    run->level = 1;
}

/* Ten years of dailies, and the rest on a seed each, so that every run is a record. */
static void make_busy(struct bench *bench, uint64_t index, union write_job *job)
{
    const bool guest = index % 2 != 0;
    struct run *const run = make_run(bench, job, guest ? 0 : BUSY_ACCOUNT, guest ? BUSY_GUEST : 0);
    snprintf(run->code, sizeof run->code, "rings/hard/s%" PRIu64, index);
    if (!guest && index / 2 < 3650 * DAILY_SET) {
        run->daily = run->first_attempt = true;
        run->day = TODAY - 1 - (int32_t)(index / 2 / DAILY_SET);
        run->kind = (uint8_t)(index / 2 % DAILY_SET);
    }
}

static void make_race(struct bench *bench, uint64_t index, union write_job *job)
{
    const bool guest = draw(bench, 2) != 0;
    const uint64_t who = 2 + draw(bench, bench->accounts - 1);
    struct run *const run = make_run(bench, job, guest ? 0 : who, guest ? who : 0);
    const uint64_t race = index / 8;
    if (race % 2 != 0)
        snprintf(run->code, sizeof run->code, "hanoi/easy/s%" PRIu64, race * 7919 % 100003);
    run->race = FIRST_RACE_ID + race * 2654435761U % (END_OF_IDS - FIRST_RACE_ID);
    run->racers = 8;
    run->place = (unsigned)(index % 8) + 1;
    run->points = run->racers - run->place;
    snprintf(run->club, sizeof run->club, "room%" PRIu64, race % 5000);
}

/* The largest league that counts. Accounts from 2 on are in the same few clubs... */
static void make_member(struct bench *bench, uint64_t index, union write_job *job)
{
    struct run *const run = make_run(bench, job, 2 + index / CLUBS_IN_NEWS % league_size(bench), 0);
    run->finished += 1;
    snprintf(run->club, sizeof run->club, "large%" PRIu64, index % CLUBS_IN_NEWS);
}

/* ...and have played every daily of the week. make_daily() makes today's first. */
static void make_league_run(struct bench *bench, uint64_t index, union write_job *job)
{
    const uint64_t daily = 1 + index / league_size(bench);
    struct run *const run = make_run(bench, job, 2 + index % league_size(bench), 0);
    run->daily = true;
    run->day = TODAY - (int32_t)(daily / DAILY_KINDS);
    run->first_attempt = run->account != ABSENT_ACCOUNT || run->day <= TODAY - 2;
    run->kind = (uint8_t)(daily % DAILY_KINDS);
    snprintf(run->code, sizeof run->code, "league%" PRIu64, daily);
}

/* Every account has enough of these to be on the server's list. */
static void make_rated_race(struct bench *bench, uint64_t index, union write_job *job)
{
    static const struct job_type type = { .queue = QUEUE_WRITE, .query = QUERY_RECORD };
    job->race.record = (struct record_job){ .job.type = &type,
                                            .race = FIRST_RACE_ID + index,
                                            .now = (int64_t)TODAY * DAY_SECONDS,
                                            .rated = job->race.racers,
                                            .rated_count = RATED_RACERS };
    for (uint64_t i = 0; i < RATED_RACERS; i++) {
        const uint64_t account = 1 + (index * RATED_RACERS + i) % bench->accounts;
        job->race.racers[i] = (struct rated){
            .account = account,
            .place = account == BUSY_ACCOUNT ? 0 : 1 + (unsigned)draw(bench, RATED_RACERS)
        };
    }
}

/* The newest runs are unlisted, so that the recent ones cannot simply be read off the end. */
static void make_unlisted(struct bench *bench, uint64_t index, union write_job *job)
{
    make_race(bench, index, job);
    job->save.run.unlisted = true;
}

/* Returns the milliseconds spent in the store. */
static double write_jobs(struct bench *bench, maker *make, uint64_t count, size_t batch)
{
    static union write_job jobs[FILL_BATCH];
    double spent = 0;
    for (uint64_t done = 0; done < count;) {
        const size_t size = count - done < batch ? (size_t)(count - done) : batch;
        for (size_t i = 0; i < size; i++) {
            make(bench, done++, &jobs[i]);
            jobs[i].job.next = i + 1 < size ? &jobs[i + 1].job : NULL;
        }
        const double start = now_ms();
        store_run_batch(bench->writer, &jobs[0].job);
        spent += now_ms() - start;
        for (size_t i = 0; i < size; i++)
            require(jobs[i].job.status == JOB_DONE, store_cause(bench->writer));
    }
    return spent;
}

static void time_commits(struct bench *bench, const char *when)
{
    double times[TRIES];
    store_checkpoint(bench->writer);
    for (size_t i = 0; i < TRIES; i++)
        times[i] = write_jobs(bench, make_race, 1, 1);
    printf("%s_commit_ms=%.2f\n", when, median(times));
    printf("%s_burst_ms=%.1f\n", when, write_jobs(bench, make_race, BURST, BATCH));
}

static void fill(struct bench *bench)
{
    write_jobs(bench, make_account, bench->accounts, FILL_BATCH);
    time_commits(bench, "empty");
    double spent = write_jobs(bench, make_daily, bench->accounts, FILL_BATCH);
    spent += write_jobs(bench, make_level, bench->accounts, FILL_BATCH);
    spent += write_jobs(bench, make_busy, 2 * bench->busy, FILL_BATCH);
    const uint64_t members = league_size(bench) * CLUBS_IN_NEWS;
    const uint64_t league_runs = league_size(bench) * (LEAGUE_DAYS * DAILY_KINDS - 1);
    spent += write_jobs(bench, make_league_run, league_runs, FILL_BATCH);
    spent += write_jobs(bench, make_member, members, FILL_BATCH);
    spent += write_jobs(bench, make_race,
                        bench->runs - 2 * bench->accounts - 3 * bench->busy - members - league_runs,
                        FILL_BATCH);
    write_jobs(bench, make_rated_race, RATED_ROUNDS * bench->accounts / RATED_RACERS, FILL_BATCH);
    time_commits(bench, "full");
    spent += write_jobs(bench, make_unlisted, bench->busy, FILL_BATCH);
    printf("runs=%" PRIu64 "\nfill_ms=%.0f\n", bench->runs, spent);
}

/* ---- Asking ---- */

union read_job {
    struct job job;
    struct top_job top;
    struct list_runs_job list;
    struct stats_job stats;
    struct club_job club;
    struct top_rating_job ratings;
    struct news_job news;
};

/* Frees the answer, and says whether it had rows. */
static bool take_rows(union read_job *job)
{
    const enum query query = job->job.type->query;
    if (query == QUERY_LOAD_NEWS)
        return job->news.news.count > 0;
    if (query == QUERY_LOAD_CLUB) {
        const bool scored = league_players(&job->club.league) > 0;
        league_free(&job->club.league);
        free(job->club.runs);
        free(job->club.scores);
        return scored;
    }
    void *const rows = query == QUERY_TOP          ? (void *)job->top.rows
                       : query == QUERY_TOP_RATING ? (void *)job->ratings.rows
                       : query == QUERY_LIST_RUNS  ? (void *)job->list.runs
                                                   : (void *)job->stats.records;
    const bool any = rows != NULL;
    free(rows);
    return any;
}

/* Raises `*worst` to this question's time. */
static void time_read(struct bench *bench, const char *name, union read_job asked, double *worst)
{
    double times[TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        /* A commit in between empties the reader's cache, as it does on a live server. */
        write_jobs(bench, make_unlisted, 1, 1);
        union read_job job = asked;
        const double start = now_ms();
        store_run(bench->reader, &job.job);
        times[i] = now_ms() - start;
        require(job.job.status == JOB_DONE, store_cause(bench->reader));
        require(take_rows(&job), "an answer was empty");
    }
    const double typical = median(times);
    printf("%s_ms=%.2f\n", name, typical);
    *worst = typical > *worst ? typical : *worst;
}

static union read_job top(const char *code, uint64_t asker, uint64_t skip)
{
    static const struct job_type type = { .queue = QUEUE_READ, .query = QUERY_TOP };
    union read_job job = {
        .top = { { .type = &type }, .account = asker, .page = { .skip = skip, .size = PAGE_MOST } }
    };
    COPY_TEXT(job.top.code, code);
    return job;
}

static union read_job list(enum run_list which, struct owner owner, uint64_t skip)
{
    static const struct job_type type = { .queue = QUEUE_READ, .query = QUERY_LIST_RUNS };
    union read_job job = { .list = { { .type = &type },
                                     .list = which,
                                     .owner = owner,
                                     .page = { .skip = skip, .size = PAGE_MOST } } };
    COPY_TEXT(job.list.code, crowded_code);
    COPY_TEXT(job.list.key, "guest1");
    return job;
}

static union read_job stats(struct owner owner)
{
    static const struct job_type type = { .queue = QUEUE_READ, .query = QUERY_STATS };
    return (union read_job){
        .stats = { { .type = &type }, .owner = owner, .today = TODAY, .most_records = PAGE_MOST }
    };
}

static union read_job league(const char *key)
{
    static const struct job_type type = { .queue = QUEUE_READ, .query = QUERY_LOAD_CLUB };
    union read_job job = { .club = { { .type = &type }, .now = (int64_t)TODAY * DAY_SECONDS } };
    COPY_TEXT(job.club.name.key, key);
    return job;
}

static union read_job ratings(const char *club, uint64_t skip)
{
    static const struct job_type type = { .queue = QUEUE_READ, .query = QUERY_TOP_RATING };
    union read_job job = { .ratings = { { .type = &type },
                                        .account = BUSY_ACCOUNT,
                                        .now = (int64_t)TODAY * DAY_SECONDS,
                                        .page = { .skip = skip, .size = PAGE_MOST } } };
    COPY_TEXT(job.ratings.club, club);
    return job;
}

static union read_job news(uint64_t account)
{
    static const struct job_type type = { .queue = QUEUE_READ, .query = QUERY_LOAD_NEWS };
    union read_job job = {
        .news = { { .type = &type }, .account = account, .now = (int64_t)TODAY * DAY_SECONDS }
    };
    snprintf(job.news.key, sizeof job.news.key, "player%" PRIu64, account);
    return job;
}

static void ask_of_clubs(struct bench *bench)
{
    double worst = 0;
    time_read(bench, "league_ordinary", league("room1"), &worst);
    time_read(bench, "league_largest", league("large0"), &worst);
    printf("league_ms=%.2f\n", worst);

    worst = 0;
    time_read(bench, "rating_first_page", ratings("", 0), &worst);
    time_read(bench, "rating_last_page", ratings("", bench->accounts - PAGE_MOST), &worst);
    time_read(bench, "rating_largest_club", ratings("large0", 0), &worst);
    printf("rating_ms=%.2f\n", worst);

    worst = 0;
    time_read(bench, "news_of_five_largest_clubs", news(2), &worst);
    time_read(bench, "news_after_an_absence", news(ABSENT_ACCOUNT), &worst);
    printf("news_ms=%.2f\n", worst);
}

static void ask(struct bench *bench)
{
    const struct owner account = { .account = BUSY_ACCOUNT };
    const struct owner guest = { .guest = BUSY_GUEST };
    const uint64_t middle = bench->accounts / 2;
    const uint64_t depth = (bench->busy < LIST_DEPTH ? bench->busy : LIST_DEPTH) - PAGE_MOST;
    double worst = 0;
    time_read(bench, "top_first_page", top(daily_code, 0, 0), &worst);
    time_read(bench, "top_last_rank", top(daily_code, BUSY_ACCOUNT, 0), &worst);
    time_read(bench, "top_last_rank_middle_page", top(daily_code, BUSY_ACCOUNT, middle), &worst);
    time_read(bench, "top_campaign_all_tied", top(CAMPAIGN_BOARD, BUSY_ACCOUNT, middle), &worst);
    printf("top_ms=%.2f\n", worst);

    worst = 0;
    time_read(bench, "replays_recent", list(LIST_RECENT, account, 0), &worst);
    time_read(bench, "replays_recent_last_page", list(LIST_RECENT, account, depth), &worst);
    time_read(bench, "replays_best_last_page", list(LIST_BEST, account, depth), &worst);
    time_read(bench, "replays_own", list(LIST_OWN, account, 0), &worst);
    time_read(bench, "replays_player_last_page",
              list(LIST_PLAYER, account, bench->busy - PAGE_MOST), &worst);
    time_read(bench, "replays_guest_name", list(LIST_NAME, guest, 0), &worst);
    time_read(bench, "replays_guest_name_last_page", list(LIST_NAME, guest, depth), &worst);
    printf("replays_ms=%.2f\n", worst);

    worst = 0;
    time_read(bench, "stats_ordinary", stats((struct owner){ .account = 2 }), &worst);
    time_read(bench, "stats_busy_account", stats(account), &worst);
    time_read(bench, "stats_busy_guest", stats(guest), &worst);
    printf("stats_ms=%.2f\n", worst);
}

int main(int argc, char **argv)
{
    struct bench bench = { .runs = 1000000 };
    require((argc == 2 || (argc == 3 && parse_number(argv[2], &bench.runs))) && bench.runs >= 10000,
            "usage: queries EMPTY-FOLDER [RUNS, at least 10000]");
    bench.accounts = bench.runs / 10;
    bench.busy = bench.runs / 20;
    for (uint32_t i = 0; i < STEPS; i++)
        bench.steps[i] = (struct step){ .ms = 700 * i, .move = { 0, 2 } };

    char path[BACKUP_PATH_SIZE];
    char cause[STORE_CAUSE_SIZE] = "";
    struct stat status;
    snprintf(path, sizeof path, "%s/" STORE_FILE, argv[1]);
    require(stat(path, &status) != 0, "that folder holds a database already");
    require((bench.writer = store_open(path, cause)) != NULL, cause);
    fill(&bench);
    store_close(bench.writer);

    const double start = now_ms();
    require((bench.writer = store_open(path, cause)) != NULL, cause);
    printf("open_ms=%.0f\n", now_ms() - start);
    require(stat(path, &status) == 0, "the database has gone");
    printf("bytes_per_run=%" PRIu64 "\n", (uint64_t)status.st_size / bench.runs);
    require((bench.reader = store_open_reader(path, cause)) != NULL, cause);
    ask(&bench);
    ask_of_clubs(&bench);
    store_close(bench.reader);
    store_close(bench.writer);
    return EXIT_SUCCESS;
}
