/* Going over a run: its mistakes, a retry from the first, and its export. A run can be long, so
 * each is worked out off the loop thread. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/slips.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/play/runs.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/solo/solo.h"

#include <sodium.h>
#include <string.h>

enum { MAX_MISTAKES = 500, MAX_PAUSES = 3, SHORTEST_PAUSE_MS = 1000, ROWS_PER_CHARGE = 16 };

enum { QUICK_STEPS = 2000 };

struct mistake {
    uint64_t at;
    uint64_t cost;
    struct step step;
    struct move better;
};

struct pause {
    uint64_t at;
    uint32_t ms;
    struct move move;
};

/* The job that goes over a run, to find its mistakes or to write its file. */
struct study {
    struct job job;
    struct core *core; /* only to let go of the table, back on the loop thread */
    struct puzzle puzzle;
    struct run run;
    bool assisted;

    uint64_t moves, left, mistake_count, cost;
    uint32_t sound_steps; /* before the first mistake */
    struct mistake mistakes[MAX_MISTAKES];
    struct pause pauses[MAX_PAUSES];

    unsigned char key[SIGNING_KEY_BYTES];
    struct buffer file;
};

static void note_pause(struct study *study, struct pause pause)
{
    for (size_t i = 0; i < MAX_PAUSES && pause.ms >= SHORTEST_PAUSE_MS; i++) {
        if (pause.ms > study->pauses[i].ms) {
            const struct pause shorter = study->pauses[i];
            study->pauses[i] = pause;
            pause = shorter;
        }
    }
}

/* A move should bring the goal one nearer. Its cost is how far it fell short of that, so the costs
 * add up to the number of moves over the minimum. */
static void find_mistakes(struct job *job)
{
    struct study *const study = (struct study *)job;
    const struct puzzle *const puzzle = &study->puzzle;
    const struct trail *const trail = &study->run.trail;
    struct position position = puzzle->start;
    study->left = puzzle->minimum;
    for (uint32_t i = 0; i < trail->count; i++) {
        const struct step step = trail->steps[i];
        const struct position before = position;
        if (!trail_follow(puzzle, &position, step))
            break;
        const uint64_t hoped = study->left - !step.restart;
        study->left = puzzle_distance(puzzle, &position);
        study->moves += !step.restart;
        if (!step.restart)
            note_pause(study,
                       (struct pause){ study->moves, step.ms - (i > 0 ? trail->steps[i - 1].ms : 0),
                                       step.move });
        if (study->left <= hoped) {
            study->sound_steps += study->mistake_count == 0;
            continue;
        }
        struct mistake mistake = { .at = study->moves + step.restart,
                                   .cost = study->left - hoped,
                                   .step = step };
        puzzle_next(puzzle, &before, &mistake.better);
        if (study->mistake_count < MAX_MISTAKES)
            study->mistakes[study->mistake_count] = mistake;
        study->mistake_count++;
        study->cost += mistake.cost;
    }
}

static void write_file(struct job *job)
{
    struct study *const study = (struct study *)job;
    const struct run *const run = &study->run;
    replay_file_write(&study->file,
                      &(struct replay_export){ .run = run->id,
                                               .name = run->name.shown,
                                               .puzzle = &study->puzzle,
                                               .finished = run->finished,
                                               .moves = run->moves,
                                               .ms = run->ms,
                                               .assisted = run->assisted,
                                               .steps = run->trail.steps,
                                               .step_count = run->trail.count },
                      study->key);
}

static void release_study(struct job *job)
{
    struct study *const study = (struct study *)job;
    tables_let_go(study->core, &study->puzzle);
    trail_free(&study->run.trail);
    buffer_free(&study->file);
    sodium_memzero(study->key, sizeof study->key);
}

static const struct job_type review_type = {
    .queue = QUEUE_SEARCH, .work = find_mistakes, .release = release_study, .fetched = true
};
static const struct job_type export_type = {
    .queue = QUEUE_SEARCH, .work = write_file, .release = release_study, .fetched = true
};

static void begin_study(struct request *request, const struct job_type *type, const struct run *run,
                        const struct puzzle *puzzle)
{
    struct core *const core = request->core;
    bool assisted = false;
    if (!fair_assist(request, puzzle, &assisted))
        return;
    struct study *study = job_new(type, sizeof *study);
    if (study != NULL) {
        study->job.quick = run->trail.count <= QUICK_STEPS;
        study->job.bytes += trail_bytes(&run->trail);
        study->core = core;
        study->puzzle = *puzzle;
        study->assisted = assisted;
        study->run = *run;
        study->run.trail = (struct trail){ 0 };
        memcpy(study->key, core->facts.signing_key, sizeof study->key);
        tables_hold(core, puzzle->table);
        if (!trail_copy(&study->run.trail, &run->trail)) {
            job_free(&study->job);
            study = NULL;
        }
    }
    pace_charge(request->player, run->trail.count / ROWS_PER_CHARGE);
    request_fetch(request, (struct job *)study);
}

/* `retry 7` means the last sprint's seventh puzzle, since a run's number is far longer. */
static bool names_sprints_puzzle(const struct request *request)
{
    const struct player *const player = request->player;
    const struct run *const last = player_last_run(player);
    uint64_t number = 0;
    return player->pending.command == COMMAND_retry && parse_number(request->rest, &number) &&
           number < FIRST_RUN_ID &&
           (slips_are_in_hand(player) || (last != NULL && last->seconds > 0));
}

/* The finished study of the run that the command names; NULL once refused, or to run again. */
static const struct study *request_study(struct request *request, const struct job_type *type)
{
    struct player *const player = request->player;
    const struct study *const study = request_fetched(request, type);
    struct solo *const solo = solo_of(player);
    char word[WORD_SIZE];
    struct found_runs found;
    struct puzzle puzzle;
    if (study != NULL)
        return study;
    if (names_sprints_puzzle(request))
        word[0] = '\0';
    else
        request_word(request, word);
    if (word[0] == '\0' && type == &review_type && slips_are_in_hand(player)) {
        slips_answer_again(request);
        return NULL;
    }
    if (word[0] == '\0' && type == &review_type && solo != NULL && !solo->play.over &&
        solo->play.moves > 0) {
        solo->play.hinted |= !fair_at_stake(player, &solo->puzzle);
        begin_study(request, type,
                    &(struct run){ .name = player->who.name, .trail = solo->play.trail },
                    &solo->puzzle);
        return NULL;
    }
    if (!runs_request(request, word, &found, &puzzle))
        return NULL;
    if (found.count > 1)
        refuse_because(player, "race", N_("That number is a whole race. Name one run of it."));
    else if (puzzle.sprint && type == &export_type)
        refuse_because(player, "sprint",
                       N_("A replay file holds one puzzle, so a sprint has none. Share its run's "
                          "number, for replay."));
    else if (puzzle.sprint)
        slips_answer(request, found.runs, &puzzle);
    else if (type == &export_type && found.runs->id == 0)
        reply(player, ERR_NO_SUCH_RUN, NO_FIELDS);
    else
        begin_study(request, type, found.runs, &puzzle);
    tables_let_go(request->core, &puzzle);
    return NULL;
}

static void command_review(struct request *request)
{
    struct player *const player = request->player;
    const struct study *const study = request_study(request, &review_type);
    if (study == NULL)
        return;
    const struct puzzle *const puzzle = &study->puzzle;
    for (size_t i = 0; i < study->mistake_count && i < MAX_MISTAKES; i++) {
        const struct mistake *const mistake = &study->mistakes[i];
        reply(player, ROW_MISTAKE,
              FIELDS(NUM("at", mistake->at),
                     STR("move",
                         mistake->step.restart ? "restart" : MOVE_TEXT(puzzle, mistake->step.move)),
                     NUM("cost", mistake->cost),
                     STR("better", MOVE_TEXT(puzzle, mistake->better))));
    }
    for (size_t i = 0; i < MAX_PAUSES && study->pauses[i].ms > 0; i++) {
        const struct pause *const pause = &study->pauses[i];
        reply(player, ROW_PAUSE,
              FIELDS(NUM("at", pause->at), NUM("pause", pause->ms),
                     STR("move", MOVE_TEXT(puzzle, pause->move))));
    }
    reply(player, OK_REVIEW,
          FIELDS(STR("puzzle", puzzle->code), STR("name", study->run.name.shown),
                 NUM("moves", study->moves), NUM("minimum", puzzle->minimum),
                 NUM("exact", puzzle->exact), NUM("left", study->left),
                 NUM("mistakes", study->mistake_count), NUM("cost", study->cost),
                 WHEN(study->mistake_count > 0, NUM("first", study->mistakes[0].at)),
                 WHEN(study->run.id != 0, NUM("run", study->run.id))));
}

static void command_retry(struct request *request)
{
    struct player *const player = request->player;
    const struct study *const study = request_study(request, &review_type);
    if (study == NULL)
        return;
    if (study->mistake_count == 0)
        refuse_because(player, "perfect", N_("That run has no mistake to go back to."));
    else if (solo_begin_from(player, &study->puzzle, &study->run.trail, study->sound_steps))
        solo_announce(player, OK_RETRY, NO_FIELDS);
}

static void command_export(struct request *request)
{
    struct player *const player = request->player;
    const struct study *const study = request_study(request, &export_type);
    uint64_t lines = 0;
    if (study == NULL)
        return;
    if (study->file.failed) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return;
    }
    for (char *line = study->file.data, *end; (end = strchr(line, '\n')) != NULL;
         line = end + 1, lines++) {
        *end = '\0';
        reply_send(player, &(struct message){ .id = ROW_FILE, .text = line });
    }
    reply(
        player, OK_EXPORT,
        FIELDS(NUM("run", study->run.id), NUM("lines", lines), FLAG("assisted", study->assisted)));
}

handler *const review_handlers[COMMAND_COUNT] = {
    [COMMAND_review] = command_review,
    [COMMAND_retry] = command_retry,
    [COMMAND_export] = command_export,
};
