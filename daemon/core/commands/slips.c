#include "daemon/core/commands/slips.h"

#include "daemon/core/commands/sprint.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/solo/solo.h"
#include "protocol/engine/search.h"

#include <stdlib.h>

/* More than the default settings leave time for. */
enum { MAX_SLIPS = 40 };

struct slips {
    struct sprint_score score;
    size_t count;
    struct slip {
        uint32_t number;
        uint32_t at; /* its place in the trail */
        uint32_t made;
    } each[MAX_SLIPS];
};

static struct slips slips_of(const struct trail *trail)
{
    struct slips slips = { .score = SPRINT_AT_THE_GO };
    for (uint32_t i = 0; i < trail->count && sprint_count(&slips.score, trail->steps[i]); i++) {
        if (trail->steps[i].slip && slips.count < MAX_SLIPS)
            slips.each[slips.count++] = (struct slip){ slips.score.number, i, slips.score.made };
    }
    return slips;
}

/* The number of the first lost puzzle after that one; 0 if there is none. */
static uint32_t slip_after(const struct trail *trail, uint32_t number)
{
    const struct slips slips = slips_of(trail);
    for (size_t i = 0; i < slips.count; i++) {
        if (slips.each[i].number > number)
            return slips.each[i].number;
    }
    return 0;
}

/* ---- review ---- */

/* Each lost puzzle needs its own table, so a worker draws them. */
struct inquest {
    struct job job;
    struct puzzle sprint;
    struct trail trail;
    struct slips slips;
    struct finding {
        struct puzzle puzzle; /* without its table */
        struct position position;
        struct move better;
    } findings[MAX_SLIPS];
};

static void find_better_moves(struct job *job)
{
    struct inquest *const inquest = (struct inquest *)job;
    for (size_t i = 0; i < inquest->slips.count && job->status == JOB_DONE; i++) {
        const struct slip *const slip = &inquest->slips.each[i];
        struct finding *const found = &inquest->findings[i];
        const struct recipe recipe = sprint_stage(&inquest->sprint, slip->number);
        struct search_table *table = NULL;
        job_give_way();
        if (search_make_puzzle(&recipe, &table, &found->puzzle, NULL)) {
            sprint_name_stage(&found->puzzle);
            found->position = found->puzzle.start;
            for (uint32_t at = slip->at - slip->made; at < slip->at; at++)
                trail_follow(&found->puzzle, &found->position, inquest->trail.steps[at]);
            puzzle_next(&found->puzzle, &found->position, &found->better);
        } else {
            job->status = JOB_FAILED;
        }
        found->puzzle.table = NULL;
        search_free(table);
    }
}

static void release_inquest(struct job *job)
{
    trail_free(&((struct inquest *)job)->trail);
}

static const struct job_type inquest_type = {
    .queue = QUEUE_SEARCH, .work = find_better_moves, .release = release_inquest, .fetched = true
};

static void begin_inquest(struct request *request, const struct run *run,
                          const struct puzzle *sprint)
{
    struct inquest *inquest = job_new(&inquest_type, sizeof *inquest);
    if (inquest != NULL) {
        inquest->job.quick = true;
        inquest->job.bytes += trail_bytes(&run->trail);
        inquest->sprint = *sprint;
        inquest->slips = slips_of(&run->trail);
        pace_charge(request->player, inquest->slips.count);
        if (!trail_copy(&inquest->trail, &run->trail)) {
            job_free(&inquest->job);
            inquest = NULL;
        }
    }
    request_fetch(request, (struct job *)inquest);
}

static void review(struct request *request, const struct run *run, const struct puzzle *sprint)
{
    struct player *const player = request->player;
    const struct inquest *const inquest = request_fetched(request, &inquest_type);
    if (inquest == NULL) {
        begin_inquest(request, run, sprint);
        return;
    }
    if (inquest->job.status != JOB_DONE) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return;
    }
    const struct slips *const slips = &inquest->slips;
    for (size_t i = 0; i < slips->count; i++) {
        const struct finding *const found = &inquest->findings[i];
        const struct puzzle *const puzzle = &found->puzzle;
        const struct step step = inquest->trail.steps[slips->each[i].at];
        reply(player, ROW_SLIP,
              FIELDS(NUM("number", slips->each[i].number), STR("puzzle", puzzle->code),
                     NUM("minimum", puzzle->minimum), NUM("at", slips->each[i].made + 1),
                     STR("position", POSITION_TEXT(puzzle, &found->position)),
                     STR("move", sprint_is_skip(step) ? "skip" : MOVE_TEXT(puzzle, step.move)),
                     STR("better", MOVE_TEXT(puzzle, found->better)),
                     WHEN(run->id != 0, NUM("run", run->id))));
    }
    reply(player, OK_REVIEW,
          FIELDS(STR("puzzle", inquest->sprint.code), STR("name", run->name.shown),
                 NUM("tally", slips->score.tally), NUM("clears", slips->score.clears),
                 NUM("slips", slips->score.slips),
                 WHEN(slips->count > 0, NUM("first", slips->each[0].number)),
                 WHEN(run->id != 0, NUM("run", run->id))));
}

/* ---- retry ---- */

/* Lies over the game that tries a puzzle again, and remembers the sprint for `next`. */
struct drill {
    struct activity activity;
    struct puzzle sprint;
    struct run run;
    uint32_t number;
};

static void stop_drill(struct activity *activity, struct player *player)
{
    (void)player;
    trail_free(&((struct drill *)activity)->run.trail);
    free(activity);
}

static void next_slip(struct request *request);

static const struct activity_type drilling = { .kind = ACTIVITY_SOLO,
                                               .stop = stop_drill,
                                               .next = next_slip };

static void retry(struct request *request, const struct run *run, const struct puzzle *sprint,
                  uint32_t number, enum message_id id)
{
    struct player *const player = request->player;
    const struct recipe recipe = sprint_stage(sprint, number);
    struct puzzle puzzle;
    if (!tables_request(request, &recipe, &puzzle))
        return;
    sprint_name_stage(&puzzle);
    /* The run may be an earlier drill's, which solo_begin() frees. */
    struct drill *const drill = malloc(sizeof *drill);
    if (drill != NULL) {
        *drill = (struct drill){ .sprint = *sprint, .run = *run, .number = number };
        drill->run.trail = (struct trail){ 0 };
    }
    if (drill == NULL || !trail_copy(&drill->run.trail, &run->trail)) {
        tables_let_go(request->core, &puzzle);
        reply(player, ERR_BUSY, NO_FIELDS);
        free(drill);
    } else if (solo_begin(player, &puzzle, SOLO_DRILL) == NULL) {
        stop_drill(&drill->activity, player);
    } else {
        const uint32_t then = slip_after(&drill->run.trail, number);
        activity_begin(player, &drill->activity, &drilling);
        solo_announce(player, id, FIELDS(NUM("number", number), WHEN(then > 0, NUM("slip", then))));
    }
}

static void next_slip(struct request *request)
{
    const struct drill *const drill = activity_find(request->player, &drilling);
    const uint32_t number = slip_after(&drill->run.trail, drill->number);
    const struct recipe again = sprint_recipe(drill->sprint.shape.family);
    if (number > 0)
        retry(request, &drill->run, &drill->sprint, number, OK_NEXT);
    else if (request->player->where.seat == NULL)
        sprint_alone(request, &again, OK_NEXT);
    else
        refuse_because(request->player, "complete",
                       N_("That was the last slip. Type ready to race."));
}

void slips_answer(struct request *request, const struct run *run, const struct puzzle *sprint)
{
    struct player *const player = request->player;
    const uint32_t reached = slips_of(&run->trail).score.number;
    uint64_t number = slip_after(&run->trail, 0);
    bool assisted = false;
    if (!fair_assist(request, sprint, &assisted))
        return;
    if (player->pending.command == COMMAND_review)
        review(request, run, sprint);
    else if (*request->rest != '\0' &&
             (!parse_number(request->rest, &number) || number < 1 || number > reached))
        reply_words(player, ERR_USAGE,
                    N_("That sprint got to puzzle {n}. Type retry and 1 to {n}."),
                    FIELDS(STR("command", "retry"), NUM("n", reached)));
    else if (number == 0)
        refuse_because(player, "perfect", N_("That run has no mistake to go back to."));
    else
        retry(request, run, sprint, (uint32_t)number, OK_RETRY);
}

bool slips_are_in_hand(const struct player *player)
{
    return activity_find(player, &drilling) != NULL;
}

void slips_answer_again(struct request *request)
{
    const struct drill *const drill = activity_find(request->player, &drilling);
    slips_answer(request, &drill->run, &drill->sprint);
}
