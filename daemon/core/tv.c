/* tv always has something on: a live public race, else a recent replay, else the solver. Never an
 * open daily. */
#include "daemon/core/fair.h"
#include "daemon/core/race.h"
#include "daemon/core/runs.h"
#include "daemon/core/show.h"
#include "daemon/core/solo.h"
#include "daemon/core/tables.h"

enum { LOOK_AROUND_MS = 3000, RACES_LOOKED_AT = 64 };

static bool is_on_air(const struct room *room)
{
    return room->state == ROOM_RACING && room_is_public(room) &&
           fair_daily(room->core, &room->race->puzzle) == NULL;
}

static struct room *live_race(const struct core *core)
{
    struct room *room = TAILQ_FIRST(&core->racing_rooms);
    for (unsigned i = 0; room != NULL && i < RACES_LOOKED_AT;
         i++, room = TAILQ_NEXT(room, racing_link)) {
        if (is_on_air(room))
            return room;
    }
    return NULL;
}

/* Makes a puzzle that is fit to show; it holds its table. */
static bool fit_to_show(struct core *core, const char *code, struct puzzle *puzzle)
{
    if (!tables_make_code(core, code, false, puzzle))
        return false;
    if (fair_daily(core, puzzle) == NULL)
        return true;
    puzzle_release(core, puzzle);
    return false;
}

static void put_on(struct player *player, struct show *show, struct puzzle *puzzle)
{
    puzzle_release(player->core, puzzle);
    if (show != NULL)
        show_begin(show, player, EV_SHOW, false, false);
}

static void show_the_solver(struct player *player)
{
    static const char *const codes[] = { "hanoi-4", "rings-5", "hanoi4-8", "rings-6", "hanoi-5" };
    struct puzzle puzzle;
    if (fit_to_show(player->core, codes[player->extras->tv_turns++ % COUNT(codes)], &puzzle))
        put_on(player, show_new_demo(player->core, &puzzle, &puzzle.start, DEMO_SPEED), &puzzle);
}

static bool has_nothing_on(const struct player *player)
{
    return player->tv && player->room == NULL && (player->show == NULL || player->show->ended);
}

struct recent_job {
    struct load_runs_job load;
    uint64_t viewer;
};

static void recent_loaded(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    const struct recent_job *const recent = (struct recent_job *)job;
    struct player *const player = player_by_id(core, recent->viewer);
    struct puzzle puzzle;
    if (player == NULL || !has_nothing_on(player))
        return;
    const struct run *const run =
        job->status == JOB_DONE && recent->load.run_count > 0 ? recent->load.runs : NULL;
    /* On a quiet server the one recent run would come round and round. */
    if (run != NULL && run->id != player->extras->tv_run && fit_to_show(core, run->code, &puzzle)) {
        player->extras->tv_run = run->id;
        put_on(player, show_new_replay(core, &puzzle, run, 1, SPEED_ONE), &puzzle);
    } else {
        player->extras->tv_run = 0;
        show_the_solver(player);
    }
}

static void ask_for_a_replay(struct player *player)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_LOAD_RUNS,
                                          .done = recent_loaded,
                                          .release = runs_release };
    struct core *const core = player->core;
    struct recent_job *const job =
        (struct recent_job *)runs_job(core, &type, sizeof *job, RUNS_RECENT);
    if (job != NULL) {
        job->load.id = core_draw(core, UINT32_MAX);
        job->viewer = player->id;
    }
    if (!job_submit(core, (struct job *)job))
        show_the_solver(player);
}

static void look_around(struct timer *timer)
{
    struct player *const player = CONTAINER_OF(timer, struct extras, tv)->player;
    struct core *const core = player->core;
    timer_set(&core->timers, timer, core->now + LOOK_AROUND_MS, look_around);
    if (player->room != NULL && is_on_air(player->room))
        return;
    room_leave(player);
    struct room *const room = live_race(core);
    if (room != NULL) {
        if (player->show != NULL)
            show_stop(player->show);
        room_begin_watching(room, player, EV_LIVE);
    } else if (has_nothing_on(player)) {
        ask_for_a_replay(player);
    }
}

void tv_race_over(struct room *room)
{
    struct core *const core = room->core;
    struct player *next = NULL;
    for (struct player *watcher = TAILQ_FIRST(&room->watchers); watcher != NULL; watcher = next) {
        next = TAILQ_NEXT(watcher, watcher_link);
        if (watcher->tv) {
            room_leave(watcher);
            timer_set(&core->timers, &watcher->extras->tv, core->now + LOOK_AROUND_MS, look_around);
        }
    }
}

void tv_off(struct player *player)
{
    if (!player->tv)
        return;
    player->tv = false;
    timer_stop(&player->core->timers, &player->extras->tv);
    room_leave(player);
}

void command_tv(struct request *request)
{
    struct player *const player = request->player;
    if (player_extras(player) == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return;
    }
    player_put_away(player);
    room_leave(player);
    /* The race that was just left may be over now, and is then not worth tuning in to. */
    rooms_settle(request->core);
    player->tv = true;
    reply(player, OK_TV, NO_FIELDS);
    look_around(&player->extras->tv);
}
