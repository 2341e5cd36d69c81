#include "daemon/core/ghost.h"

#include "daemon/core/handlers.h"
#include "daemon/core/play/runs.h"
#include "daemon/core/play/track.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/race.h"
#include "daemon/core/room.h"
#include "daemon/core/solo.h"

#include <stdlib.h>
#include <string.h>

/* A script's run can hold thousands of steps in one millisecond; it arrives a little late. */
enum { STEPS_PER_BURST = 32, BURST_GAP_MS = 50 };

struct ghosts {
    struct core *core;
    const struct puzzle *puzzle;
    struct room *room; /* the audience is this room, or else the player */
    struct player *player;
    uint64_t began;
    struct timer timer;
    size_t count;
    struct track tracks[];
};

static void on_due(struct timer *timer)
{
    struct ghosts *const ghosts = CONTAINER_OF(timer, struct ghosts, timer);
    struct core *const core = ghosts->core;
    struct track *track = NULL;
    for (unsigned steps = 0; (track = track_next(ghosts->tracks, ghosts->count)) != NULL; steps++) {
        const uint64_t elapsed = core->now - ghosts->began;
        if (track_due(track) > elapsed || steps == STEPS_PER_BURST) {
            const uint64_t wait =
                track_due(track) > elapsed ? track_due(track) - elapsed : BURST_GAP_MS;
            timer_set(&core->timers, timer, core->now + wait, on_due);
            return;
        }
        const struct step step = track_step(track, ghosts->puzzle);
        const uint64_t left = puzzle_distance(ghosts->puzzle, &track->position);
        const struct fields fields =
            FIELDS(STR("name", track->name.shown), NUM("moves", track->moves), NUM("left", left),
                   NUM("ms", step.ms), FLAG("solved", left == 0));
        if (ghosts->room != NULL)
            room_tell(ghosts->room, NULL, EV_GHOST, fields);
        else
            reply(ghosts->player, EV_GHOST, fields);
    }
}

static struct ghosts *ghosts_new(struct core *core, const struct puzzle *puzzle, size_t most)
{
    struct ghosts *const ghosts = calloc(1, sizeof *ghosts + most * sizeof ghosts->tracks[0]);
    if (ghosts != NULL) {
        ghosts->core = core;
        ghosts->puzzle = puzzle;
        ghosts_rewind(ghosts);
    }
    return ghosts;
}

static bool is_run_of(const struct run *run, const char *code)
{
    char one[PUZZLE_CODE_SIZE];
    char other[PUZZLE_CODE_SIZE];
    return strcmp(code_key(run->code, one), code_key(code, other)) == 0;
}

static void ghosts_add(struct ghosts *ghosts, const struct run *run)
{
    if (track_load(&ghosts->tracks[ghosts->count], ghosts->puzzle, run))
        ghosts->tracks[ghosts->count++].place = 0;
}

void ghosts_free(struct ghosts *ghosts)
{
    if (ghosts == NULL)
        return;
    timer_stop(&ghosts->core->timers, &ghosts->timer);
    for (size_t i = 0; i < ghosts->count; i++)
        trail_free(&ghosts->tracks[i].trail);
    free(ghosts);
}

void ghosts_rewind(struct ghosts *ghosts)
{
    if (ghosts == NULL)
        return;
    ghosts->began = ghosts->core->now;
    for (size_t i = 0; i < ghosts->count; i++)
        track_rewind(&ghosts->tracks[i], ghosts->puzzle);
    timer_set(&ghosts->core->timers, &ghosts->timer, ghosts->began, on_due);
}

void ghosts_finish(struct ghosts *ghosts)
{
    if (ghosts == NULL)
        return;
    timer_stop(&ghosts->core->timers, &ghosts->timer);
    for (struct track *track = ghosts->tracks; track < ghosts->tracks + ghosts->count; track++) {
        while (track->next < track->trail.count)
            track_step(track, ghosts->puzzle);
    }
}

size_t ghosts_count(const struct ghosts *ghosts)
{
    return ghosts != NULL ? ghosts->count : 0;
}

unsigned ghosts_slower(const struct ghosts *ghosts, uint64_t ms)
{
    unsigned slower = 0;
    for (size_t i = 0; i < ghosts_count(ghosts); i++)
        slower += trail_ms(&ghosts->tracks[i].trail) > ms;
    return slower;
}

size_t ghosts_lanes(const struct ghosts *ghosts, struct lane_view *lanes)
{
    for (size_t i = 0; i < ghosts_count(ghosts); i++) {
        lanes[i] =
            track_lane(&ghosts->tracks[i], ghosts->puzzle, ghosts->core->now - ghosts->began);
        lanes[i].ghost = true;
    }
    return ghosts_count(ghosts);
}

/* ---- In a room ---- */

void ghost_runs_free(struct ghost_runs *runs)
{
    if (runs != NULL)
        run_free_all(runs->runs, runs->count);
    free(runs);
}

void ghost_runs_take(struct room *room, struct load_runs_job *job, bool chosen)
{
    ghost_runs_free(room->ghost_runs);
    room->ghost_runs = malloc(sizeof *room->ghost_runs);
    if (room->ghost_runs == NULL)
        return;
    *room->ghost_runs = (struct ghost_runs){ job->runs, job->run_count, chosen };
    job->runs = NULL;
    job->run_count = 0;
}

static bool races_in_person(const struct race *race, const struct run *run)
{
    for (unsigned i = 0; i < race->count; i++) {
        if (strcmp(race->racers[i].name.key, run->name.key) == 0)
            return true;
    }
    return false;
}

void ghosts_join_race(struct room *room)
{
    struct race *const race = room->race;
    struct ghost_runs *const wanted = room->ghost_runs;
    if (wanted == NULL || room->state != ROOM_RACING || race->ghosts != NULL ||
        !is_run_of(wanted->runs, race->puzzle.code))
        return;
    struct ghosts *const ghosts = ghosts_new(room->core, &race->puzzle, wanted->count);
    for (size_t i = 0; ghosts != NULL && i < wanted->count; i++) {
        if (wanted->chosen || !races_in_person(race, &wanted->runs[i]))
            ghosts_add(ghosts, &wanted->runs[i]);
    }
    ghost_runs_free(wanted);
    room->ghost_runs = NULL;
    if (ghosts_count(ghosts) == 0) {
        ghosts_free(ghosts);
        return;
    }
    ghosts->room = room;
    ghosts->began = race->began;
    race->ghosts = ghosts;
}

/* ---- The command ---- */

static const struct job_type load_type = {
    .queue = QUEUE_READ, .query = QUERY_LOAD_RUNS, .release = runs_release, .fetched = true
};

static const char *usual_code(const struct player *player, char out[PUZZLE_CODE_SIZE])
{
    if (player->where.seat != NULL)
        return code_text(&player->where.room->next, out);
    return solo_of(player) != NULL ? solo_of(player)->puzzle.code : "daily";
}

static bool read_choice(const struct player *player, const char *word, struct ghost_choice *choice)
{
    struct name name;
    struct problem why;
    if (parse_number(word, &choice->id) && choice->id >= FIRST_RUN_ID && choice->id < FIRST_RACE_ID)
        return true;
    *choice = (struct ghost_choice){ .own = word_is(word, "me") };
    if (choice->own)
        COPY_TEXT(choice->key, player->who.name.key);
    else if (word_is(word, "best"))
        return true;
    else if (name_parse(word, NAME_MIN_LETTERS, &name, &why))
        COPY_TEXT(choice->key, name.key);
    return choice->key[0] != '\0';
}

/* Takes the ghosts' words and leaves the code, if any. A code needs no `on` if no name could be it.
 */
static bool read_choices(struct request *request, struct load_runs_job *job,
                         char words[MAX_GHOSTS][WORD_SIZE])
{
    char word[WORD_SIZE];
    for (const char *rest = request->rest; request_word(request, word) && !word_is(word, "on");
         rest = request->rest) {
        struct recipe recipe;
        if (job->ghost_count > 0 && code_parse(rest, request->core->today, &recipe, NULL)) {
            request->rest = rest;
            break;
        }
        word[strcspn(word, ",")] = '\0';
        if (job->ghost_count == MAX_GHOSTS ||
            !read_choice(request->player, word, &job->ghosts[job->ghost_count]))
            return false;
        copy_text(words[job->ghost_count++], WORD_SIZE, word);
    }
    return job->ghost_count > 0;
}

static void ask_store(struct request *request, const struct load_runs_job *wanted)
{
    const struct player *const player = request->player;
    struct recipe recipe;
    char usual[PUZZLE_CODE_SIZE];
    if (!recipes_read(request, *request->rest != '\0' ? request->rest : usual_code(player, usual),
                      &recipe))
        return;
    struct load_runs_job *const job = runs_job(request->core, &load_type, sizeof *job, RUNS_GHOSTS);
    if (job != NULL) {
        code_text(&recipe, job->code);
        COPY_TEXT(job->club, player->where.seat != NULL && player->where.room->club
                                 ? player->where.room->name.key
                                 : "");
        job->account = player->who.account;
        job->guest = player->who.guest;
        job->ghost_count = wanted->ghost_count;
        memcpy(job->ghosts, wanted->ghosts, sizeof job->ghosts);
    }
    request_fetch(request, (struct job *)job);
}

static void send_rows(struct player *player, const struct load_runs_job *job)
{
    for (const struct run *run = job->runs; run < job->runs + job->run_count; run++) {
        pace_charge_steps(player, run->trail.count);
        reply(player, ROW_GHOST,
              FIELDS(STR("name", run->name.shown), NUM("run", run->id), NUM("moves", run->moves),
                     NUM("ms", run->ms)));
    }
}

static void race_alone(struct request *request, const struct load_runs_job *job)
{
    struct player *const player = request->player;
    struct recipe recipe;
    if (!recipes_read(request, job->runs[0].code, &recipe) || !solo_play(request, &recipe, false))
        return;
    struct solo *const solo = solo_of(player);
    solo->ghosts = ghosts_new(request->core, &solo->puzzle, job->run_count);
    for (size_t i = 0; solo->ghosts != NULL && i < job->run_count; i++) {
        solo->ghosts->player = player;
        ghosts_add(solo->ghosts, &job->runs[i]);
    }
    send_rows(player, job);
    solo_announce(player, OK_GHOST, FIELDS(NUM("ghosts", ghosts_count(solo->ghosts))));
}

void command_ghost(struct request *request)
{
    struct player *const player = request->player;
    struct load_runs_job wanted = { 0 };
    char words[MAX_GHOSTS][WORD_SIZE];
    char next[PUZZLE_CODE_SIZE];
    if (!read_choices(request, &wanted, words)) {
        refuse_usage(player);
        return;
    }
    struct load_runs_job *const job = request_fetched(request, &load_type);
    if (job == NULL) {
        ask_store(request, &wanted);
        return;
    }
    if (job->job.status == JOB_NOT_FOUND) {
        reply_words(player, ERR_NO_SUCH_RUN,
                    N_("There is no run of {puzzle} for {word}. See who has one: replays {puzzle}"),
                    FIELDS(STR("word", words[job->run_count % wanted.ghost_count]),
                           STR("puzzle", job->code)));
        return;
    }
    if (runs_refused(player, job, words[0]))
        return;
    for (size_t i = 1; i < job->run_count; i++) {
        if (!is_run_of(&job->runs[i], job->runs[0].code)) {
            refuse_because(player, "mixed", N_("Those runs are of different puzzles."));
            return;
        }
    }
    if (player->where.seat == NULL || !is_run_of(job->runs, usual_code(player, next))) {
        race_alone(request, job);
        return;
    }
    if (player->where.room->manual && !room_is_host(player)) {
        room_refuse_not_host(player);
        return;
    }
    const size_t count = job->run_count;
    send_rows(player, job);
    ghost_runs_take(player->where.room, job, true);
    reply_words(player, OK_GHOST, N_("They will run in the next race here."),
                FIELDS(NUM("ghosts", count), STR("room", player->where.room->name.shown)));
}
