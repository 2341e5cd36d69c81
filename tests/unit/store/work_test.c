/* The queues and their threads. */
#include "daemon/work/work.h"
#include "tests/unit/store/fixture.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static struct work *work;
static struct buffer events;
static struct job *last_done;
static size_t done_count;
static size_t failed_count;
static bool in_order;

static void take(void *context, struct job *job)
{
    (void)context;
    in_order = in_order && (last_done == NULL || job->player > last_done->player);
    failed_count += job->status == JOB_FAILED;
    done_count++;
    last_done = job;
}

static void note(void *context, enum log_level level, const char *event, struct fields fields)
{
    (void)context, (void)level;
    buffer_printf(&events, "%s(%s) ", event, fields_text(fields, "cause"));
}

static void start(void)
{
    char cause[STORE_CAUSE_SIZE];
    make_folder();
    work = work_start(database, &(struct work_host){ .done = take, .log = note }, cause);
    ck_assert_msg(work != NULL, "%s", cause);
    last_done = NULL;
    done_count = failed_count = 0;
    in_order = true;
}

static void stop(void)
{
    work_stop(work);
    buffer_free(&events);
    clean_up();
}

static void submit_saves(size_t count)
{
    static uint64_t number;
    struct save_run_job *const jobs = keep(calloc(count, sizeof *jobs));
    bool taken = true;
    for (size_t i = 0; i < count; i++) {
        jobs[i].job = (struct job){ .type = type_of(QUERY_SAVE_RUN), .player = ++number };
        jobs[i].run = run_of(0, "hanoi-3", 7, 1);
        taken = taken && work_submit(work, &jobs[i].job);
    }
    ck_assert(taken);
}

static bool bell_rings(int wait_ms)
{
    return poll(&(struct pollfd){ .fd = work_descriptor(work), .events = POLLIN }, 1, wait_ms) == 1;
}

TEST_WITH(start, stop, saves_come_back_in_order_and_committed)
{
    submit_saves(1500);
    ck_assert_uint_eq(work_depth(work, QUEUE_WRITE), 1500);
    while (done_count < 1500 && bell_rings(-1))
        work_deliver(work);
    ck_assert(in_order && failed_count == 0);
    ck_assert(!bell_rings(0));
    ck_assert_uint_eq(work_depth(work, QUEUE_WRITE), 0);
    reopen();
    ck_assert_int_eq(peek("SELECT count(*) FROM runs"), 1500);
}

TEST_WITH(start, stop, lock_fails_the_whole_queue_and_is_reported_once_each_way)
{
    sqlite3 *const other = meddle("BEGIN IMMEDIATE");
    submit_saves(15000);
    work_drain(work);
    ck_assert_uint_eq(failed_count, 15000);
    ck_assert(!work_store_healthy(work));
    sqlite3_close(other);
    submit_saves(1);
    work_drain(work);
    ck_assert(work_store_healthy(work) && last_done->status == JOB_DONE);
    ck_assert_str_eq(buffer_string(&events),
                     "store_failing(database is locked) store_recovered() ");
}

static int gate[2];
static atomic_uint passed;

static void wait_at_gate(struct job *job)
{
    char byte;
    job->status = read(gate[0], &byte, 1) == 0 ? JOB_DONE : JOB_FAILED;
    passed++;
}

TEST_WITH(start, stop, full_hash_queue_refuses_more_and_holds_up_no_save)
{
    static const struct job_type slow = { .queue = QUEUE_HASH, .work = wait_at_gate };
    static struct job jobs[1000];
    size_t taken = 0;
    ck_assert_int_eq(pipe(gate), 0);
    for (size_t i = 0; i < COUNT(jobs); i++) {
        jobs[i].type = &slow;
        taken += work_submit(work, &jobs[i]);
    }
    ck_assert_uint_eq(taken, 256);

    submit_saves(1);
    ck_assert(bell_rings(-1));
    work_deliver(work);
    ck_assert(done_count == 1 && last_done->type->queue == QUEUE_WRITE && passed == 0);
    close(gate[1]);
    work_drain(work);
    ck_assert(passed == 256 && failed_count == 0);
    close(gate[0]);
}

TEST_WITH(start, stop, damage_that_the_reader_meets_stops_the_writer)
{
    static const struct job_type listing = { .queue = QUEUE_READ, .query = QUERY_LIST_INVITATIONS };
    struct invitation_job list = { .job.type = &listing };
    sqlite3_close(meddle("PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage ="
                         " (SELECT rootpage FROM sqlite_master WHERE name = 'ranks')"
                         " WHERE name = 'invitations'; PRAGMA schema_version = 9999"));
    ck_assert(work_submit(work, &list.job));
    work_drain(work);
    ck_assert(failed_count == 1 && !work_store_healthy(work));
    submit_saves(1);
    work_drain(work);
    ck_assert_uint_eq(failed_count, 2);
}

static struct buffer order_run;

static void note_turn(struct job *job)
{
    buffer_char(&order_run, (char)job->player);
}

TEST_WITH(start, stop, addresses_take_turns_and_an_abandoned_job_is_not_run)
{
    static const struct job_type slow = { .queue = QUEUE_SEARCH, .work = wait_at_gate };
    static const struct job_type noting = { .queue = QUEUE_SEARCH, .work = note_turn };
    static const char owners[] = "aaaaaxbb";
    struct job_line lines[2] = { 0 };
    struct job first = { .type = &slow };
    struct job quick = { .type = &noting, .quick = true, .player = 'q' };
    struct job jobs[sizeof owners - 1];
    ck_assert_int_eq(pipe(gate), 0);
    ck_assert(work_submit(work, &first));
    for (size_t i = 0; i < COUNT(jobs); i++) {
        jobs[i] = (struct job){ .type = &noting,
                                .player = (uint8_t)owners[i],
                                .line = &lines[owners[i] == 'b'] };
        ck_assert(work_submit(work, &jobs[i]));
    }
    job_abandon(&jobs[5]);
    ck_assert(work_submit(work, &quick) && bell_rings(-1));
    close(gate[1]);
    work_drain(work);
    ck_assert_str_eq(buffer_string(&order_run), "qababaaa");
    ck_assert_uint_eq(failed_count, 1);
    buffer_free(&order_run);
    close(gate[0]);
}
