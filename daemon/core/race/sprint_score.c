#include "daemon/core/race/sprint_score.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/play/results.h"
#include "daemon/core/player/player.h"
#include "daemon/core/race/race.h"
#include "daemon/core/show/ghosts.h"

/* Fills in all but whose run it is. `declared`: a program's. */
static void complete(struct finish *finish, struct racer *racer, bool declared)
{
    const struct race *const race = racer->race;
    const struct room *const room = race->room;
    struct run *const run = &finish->run;
    finish->sprint = racer->play.stage->score;
    results_name_puzzle(run, &race->puzzle);
    results_set_pace(run, declared, finish->sprint.tally, finish->sprint.ms);
    racer->apart = run->robot && racer->bot == 0;
    run->minimum = run->moves;
    run->stars = 0;
    run->seconds = race->seconds;
    /* Whoever is challenged must not find its puzzles on a board or in a list. */
    run->fresh = run->moves > 0 && (race->secret || racer->attempt) && race->duel.rival == 0;
    run->unlisted = racer->bot != 0 || run->moves == 0 || race->duel.rival != 0 ||
                    !(room->alone || room_is_public(room));
    if (room->club && racer->bot == 0 && run->moves > 0)
        COPY_TEXT(run->club, room->name.key);
}

void sprint_score_run(struct play *play, struct finish *finish)
{
    struct racer *const racer = CONTAINER_OF(play, struct racer, play);
    const struct puzzle *const sprint = &racer->race->puzzle;
    struct player *const player = racer->seat->player;
    complete(finish, racer, player->who.robot);
    if (racer->attempt)
        fair_close(player, sprint, &finish->run);
    /* The run may be held for long enough to log in again, and the store must not offer another. */
    if (finish->run.first_attempt && racer->state == LANE_GAVE_UP)
        fair_save(player, fair_attempt(player, sprint));
}

void sprint_score_hold(struct racer *racer)
{
    struct race *const race = racer->race;
    const struct core *const core = race->room->core;
    /* Lasting until the time is up is how a sprint is finished. */
    if (racer->state == LANE_TIMED_OUT) {
        racer->state = LANE_FINISHED;
        race->cut_short |= core->now < race->began + racer->play.length_ms;
    }
    race->has_winner |= racer->bot == 0;
    /* A stop has saved the racer as still on the way. */
    if (racer->seat != NULL && !core->stopping)
        results_hold(racer->seat->player, &racer->play);
}

void sprint_score_restore(struct racer *racer, const struct saved_seat *saved)
{
    struct core *const core = racer->race->room->core;
    struct finish finish = { .run = { .account = saved->account,
                                      .guest = saved->guest,
                                      .name = saved->name,
                                      .finished = env_wall_seconds(core),
                                      .first_attempt = saved->first_attempt,
                                      .assisted = saved->assisted } };
    racer->attempt = saved->first_attempt;
    racer->race->has_winner = true;
    complete(&finish, racer, saved->robot);
    results_hold_again(core, &racer->play, &finish);
}

static void place(struct racer *racer)
{
    const struct race *const race = racer->race;
    const struct sprint_score *const score = &racer->play.stage->score;
    unsigned beaten = ghosts_behind(race->ghosts, score);
    racer->place = racer->standing = 1;
    for (const struct racer *rival = race->racers; rival < race->racers + race->count; rival++) {
        const bool ahead = sprint_beats(&rival->play.stage->score, score);
        racer->place += ahead;
        racer->standing += ahead && racer_may_place(rival);
        beaten += !racer_may_place(rival) || sprint_beats(score, &rival->play.stage->score);
    }
    if (!racer_may_place(racer))
        racer->standing = 0;
    racer->points = racer->standing > 0 && score->tally > 0 && !race->cut_short ? 1 + beaten : 0;
    if (racer->seat != NULL)
        racer->seat->score += racer->points;
}

void sprint_score_decide(struct race *race)
{
    race->finished = race->count;
    ghosts_finish(race->ghosts);
    /* A person who only looks on does not put the programs out of competition. */
    race->people = 0;
    for (struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        racer->person &= racer_has_moved(racer);
        race->people += racer->person;
    }
    for (unsigned i = 0; i < race->count; i++)
        place(&race->racers[i]);
    for (struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        struct run *const run = results_held(&racer->play);
        if (run == NULL) {
            sprint_score_stored(&racer->play, racer->run);
            continue;
        }
        if (race->count > 1 || !race->room->alone) {
            run->race = race->id;
            run->racers = race->count;
            run->place = run->moves > 0 && !race->cut_short ? racer->standing : 0;
        }
        run->points = race->room->club ? racer->points : 0;
    }
}

void sprint_score_stored(struct play *play, uint64_t run)
{
    struct racer *const racer = CONTAINER_OF(play, struct racer, play);
    struct room *const room = racer->race->room;
    racer_note_stored(racer, run);
    racer->race->announced++;
    room_unsettle(room);
}
