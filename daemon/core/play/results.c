#include "daemon/core/play/results.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/attempts.h"
#include "daemon/core/play/days.h"
#include "daemon/core/play/play.h"
#include "daemon/core/play/retry.h"
#include "daemon/core/player/activity.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/player/storage.h"
#include "daemon/core/puzzles/traits.h"
#include "daemon/core/records/game_jobs.h"

#include <stdlib.h>
#include <string.h>

enum { HUMAN_KEYS_PER_SECOND = 20 };

/* The closing message, worked out at the finish so that nothing later can change it. */
struct closing {
    enum message_id id;
    struct tally tally;
    char position[POSITION_TEXT_SIZE];
    struct level_score level;
    struct sprint_score sprint;
    unsigned place;
    struct ceiling ceiling; /* why it is not even offered to the store */
};

struct result {
    struct save_run_job save;
    struct core *core;
    uint64_t player;
    struct play *play; /* whose contest waits to hear of it, or NULL */
    bool aside;        /* as in struct finish */
    bool held;         /* by that contest, and not yet offered to the store */
    bool left;         /* its player has left that contest, and hears of it only if idle */
    bool answered;
    struct closing closing;
    struct timer deadline;
};

void results_forget(struct play *play)
{
    if (results_held(play) != NULL)
        job_free(&play->result->save.job);
    else if (play->result != NULL)
        play->result->play = NULL;
    play->result = NULL;
}

/* ---- Answering ---- */

static void announce_sprint(struct player *player, const struct result *result, uint64_t id)
{
    const struct run *const run = &result->save.run;
    const struct closing *const said = &result->closing;
    const bool fresh = run->fresh && id != 0;
    reply(player, EV_SCORE,
          FIELDS(STR("puzzle", run->code), NUM("tally", run->moves),
                 NUM("clears", said->sprint.clears), NUM("slips", said->sprint.slips),
                 NUM("ms", run->ms), id != 0 ? NUM("run", id) : NUM("saved", 0),
                 CEILING_FIELDS(said->ceiling), FLAG("fresh", fresh),
                 WHEN(fresh, NUM("before", result->save.best_before)),
                 FLAG("ranked", run->first_attempt && run->account != 0),
                 FLAG("assisted", run->first_attempt && run->assisted)));
}

/* `id` is passed in because, at a deadline, the writer may still be setting the job's own. */
static void answer(struct result *result, uint64_t id)
{
    const struct run *const run = &result->save.run;
    const struct closing *const said = &result->closing;
    struct player *const player = player_by_id(result->core, result->player);
    struct play *const play = result->play;
    result->answered = true;
    timer_stop(&result->core->timers, &result->deadline);
    if (player != NULL && said->id == EV_SCORE) {
        if (!result->left || (player->where.room == NULL && player->activity == NULL))
            announce_sprint(player, result, id);
    } else if (player != NULL) {
        activity_moved(player);
        const bool level = run->level > 0;
        reply(player, said->id,
              FIELDS(NUM("moves", run->moves), NUM("left", 0), STR("position", said->position),
                     NUM("solved", 1), NUM("stars", run->stars),
                     id != 0 ? NUM("run", id) : NUM("saved", 0), CEILING_FIELDS(said->ceiling),
                     NUM("minimum", run->minimum), NUM("ms", run->ms),
                     NUM("applied", said->tally.applied),
                     WHEN(said->tally.lost > 0, NUM("lost", said->tally.lost)),
                     WHEN(said->place > 0, NUM("place", said->place)),
                     FLAG("unplaced", said->place > 0 && run->place == 0),
                     WHEN(level, NUM("best", said->level.best)),
                     WHEN(level, NUM("total", said->level.total)),
                     WHEN(level, NUM("of", BEST_STARS * family_levels(run->family))),
                     WHEN(said->level.opened > 0, NUM("opened", said->level.opened)),
                     FLAG("first_star", said->level.first_star),
                     FLAG("ranked", run->first_attempt && run->account != 0),
                     FLAG("assisted", run->first_attempt && run->assisted),
                     FLAG("practice", run->practice)));
    }
    if (play != NULL) {
        results_forget(play);
        play->contest->stored(play, id);
    }
}

static void on_deadline(struct timer *timer)
{
    answer(CONTAINER_OF(timer, struct result, deadline), 0);
}

/* ---- Saving ---- */

void results_note(struct save_run_job *save)
{
    struct result *const result = (struct result *)save;
    const struct run *const run = &save->run;
    const bool stored = save->job.status == JOB_DONE;
    struct player *const player = player_by_id(result->core, result->player);
    struct run *const last =
        player != NULL && player->extras != NULL ? &player->extras->last : NULL;
    if (stored && last != NULL && last->id == 0 && last->finished == run->finished &&
        last->ms == run->ms)
        last->id = run->id;
    if (!result->answered)
        answer(result, stored ? run->id : 0);
    if (stored && run->first_attempt && player != NULL)
        days_announce_rank(player, run);
}

static void saved(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    struct save_run_job *const save = (struct save_run_job *)job;
    results_note(save);
    if (job->status == JOB_FAILED && !retry_keep(job, sizeof(struct result)))
        env_log(core, LEVEL_ERROR, "result_lost", FIELDS(STR("puzzle", save->run.code)));
}

static void release_result(struct job *job)
{
    trail_free(&((struct save_run_job *)job)->run.trail);
}

static const struct job_type save_type = {
    .queue = QUEUE_WRITE, .query = QUERY_SAVE_RUN, .done = saved, .release = release_result
};

/* ---- What a finish amounts to ---- */

void results_set_pace(struct run *run, bool declared, uint64_t moves, uint64_t ms)
{
    run->moves = moves;
    run->ms = ms;
    run->robot =
        declared || moves * traits_of(run->family)->keys * SECOND_MS > ms * HUMAN_KEYS_PER_SECOND;
}

void results_name_puzzle(struct run *run, const struct puzzle *puzzle)
{
    COPY_TEXT(run->code, puzzle->code);
    run->family = puzzle->shape.family;
    run->daily = puzzle->origin == ORIGIN_DAILY;
    if (run->daily) {
        run->day = puzzle->day;
        run->kind = puzzle->daily;
    }
}

struct run results_run(const struct player *player, const struct play *play)
{
    const struct puzzle *const puzzle = play->puzzle;
    struct run run = { .account = player->who.account,
                       .guest = player->who.guest,
                       .name = player->who.name,
                       .stars = (uint8_t)puzzle_stars(puzzle, play->moves),
                       .minimum = puzzle->minimum,
                       .finished = env_wall_seconds(player->core),
                       .assisted = play->hinted };
    results_name_puzzle(&run, puzzle);
    position_text(&puzzle->shape, &puzzle->start, run.start);
    results_set_pace(&run, player->who.robot, play->moves, play_ms(play, player->core->now));
    return run;
}

void results_retrace(struct run *run, const struct player *player, const struct puzzle *puzzle,
                     struct trail trail)
{
    results_set_pace(run, player->who.robot, trail_moves(&trail), trail_ms(&trail));
    run->stars = (uint8_t)puzzle_stars(puzzle, run->moves);
    run->trail = trail;
}

static struct ceiling take_storage(const struct player *player, const struct run *run,
                                   const struct trail *trail)
{
    /* The row and its indexes repeat the code and the name. */
    const size_t text = 5 * (strlen(run->code) + strlen(run->name.key));
    const struct ceiling ceiling =
        storage_take(player, STORED_RUN_BYTES + text + (uint64_t)trail->count * STORED_STEP_BYTES);
    if (ceiling.setting == NULL || !run->first_attempt || run->account == 0)
        return ceiling;
    if (trail->count <= USUAL_STEPS)
        return (struct ceiling){ 0 };
    /* The store still has the attempt as open, and must not offer it again as a clean one. */
    attempts_save(player->holder, run->account,
                  &(struct attempt){ .day = run->day, .kind = run->kind, .assisted = true });
    return ceiling;
}

void results_store(const struct player *player, struct run *run)
{
    struct result *const result = take_storage(player, run, &run->trail).setting == NULL
                                      ? job_new(&save_type, sizeof *result)
                                      : NULL;
    if (result == NULL) {
        trail_free(&run->trail);
        return;
    }
    result->core = player->core;
    result->player = player->id;
    result->answered = true;
    result->save.run = *run;
    result->save.job.bytes += trail_bytes(&run->trail);
    retry_submit(player->holder, &result->save.job);
}

static void keep_as_last(struct player *player, const struct run *run, const struct trail *trail,
                         bool finished)
{
    struct extras *const extras = player->who.bot == 0 ? player_extras(player) : NULL;
    if (extras == NULL)
        return;
    trail_free(&extras->last.trail);
    extras->last = *run;
    extras->last.trail = (struct trail){ 0 };
    extras->last_finished = finished;
    extras->last_held = false;
    trail_copy(&extras->last.trail, trail);
}

void results_remember(struct player *player, const struct play *play)
{
    const struct run run = results_run(player, play);
    if (play->moves > 0)
        keep_as_last(player, &run, &play->trail, false);
}

static struct result make_result(struct player *player, struct play *play, enum message_id id)
{
    struct finish finish = { .run = results_run(player, play) };
    player->core->counts.finishes++;
    play->contest->score(play, &finish);
    struct result made = {
        .core = player->core,
        .player = player->id,
        .aside = finish.aside,
        .play = play->contest->stored != NULL ? play : NULL,
        .save = { .job.type = &save_type, .run = finish.run },
        .closing = { .id = id,
                     .level = finish.level,
                     .sprint = finish.sprint,
                     .place = finish.place,
                     .ceiling = take_storage(player, &finish.run, &play->trail) },
    };
    position_text(&play->puzzle->shape, &play->position, made.closing.position);
    return made;
}

/* Moves it to the heap, with a copy of the play's trail. NULL when memory runs out. */
static struct result *result_new(const struct result *made, struct play *play)
{
    struct result *const result = malloc(sizeof *result);
    if (result == NULL)
        return NULL;
    *result = *made;
    if (!trail_copy(&result->save.run.trail, &play->trail)) {
        free(result);
        return NULL;
    }
    result->save.job.bytes = sizeof *result + trail_bytes(&result->save.run.trail);
    if (result->play != NULL)
        play->result = result;
    return result;
}

/* False, having answered and freed it, if it may not be stored. */
static bool await_store(struct result *result)
{
    struct core *const core = result->core;
    if (result->closing.ceiling.setting != NULL) {
        answer(result, 0);
        job_free(&result->save.job);
        return false;
    }
    timer_set(&core->timers, &result->deadline,
              core->now + (uint64_t)core->settings->race_save_wait * SECOND_MS, on_deadline);
    return true;
}

void results_finish(struct player *player, struct play *play, enum message_id id,
                    struct tally tally)
{
    struct result made = make_result(player, play, id);
    made.closing.tally = tally;
    if (!made.aside)
        keep_as_last(player, &made.save.run, &play->trail, true);
    struct result *const result = result_new(&made, play);
    if (result == NULL)
        answer(&made, 0);
    else if (await_store(result))
        retry_submit(player->holder, &result->save.job);
}

void results_hold(struct player *player, struct play *play)
{
    struct result made = make_result(player, play, EV_SCORE);
    made.held = true;
    result_new(&made, play);
    /* It cannot be looked at yet, and an earlier run must not pass for it. */
    keep_as_last(player, &(struct run){ 0 }, &(struct trail){ 0 }, false);
    if (player->extras != NULL)
        player->extras->last_held = true;
}

void results_hold_again(struct core *core, struct play *play, const struct finish *finish)
{
    result_new(&(struct result){ .core = core,
                                 .play = play,
                                 .held = true,
                                 .save = { .job.type = &save_type, .run = finish->run },
                                 .closing = { .id = EV_SCORE, .sprint = finish->sprint } },
               play);
}

struct run *results_held(const struct play *play)
{
    return play->result != NULL && play->result->held ? &play->result->save.run : NULL;
}

struct save_run_job *results_release(struct play *play, struct player *seated)
{
    struct result *const result = play->result;
    const struct run *const run = results_held(play);
    if (run == NULL)
        return NULL;
    struct player *player = seated != NULL ? seated : player_by_id(result->core, result->player);
    /* The connection may have become somebody else's. */
    if (player != NULL && run->account != 0 && run->account != player->who.account)
        player = NULL;
    result->held = false;
    result->left = seated == NULL;
    result->player = player != NULL ? player->id : 0;
    if (player != NULL && (!result->left || (player->extras != NULL && player->extras->last_held)))
        keep_as_last(player, run, &play->trail, true);
    return await_store(result) ? &result->save : NULL;
}
