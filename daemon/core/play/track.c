#include "daemon/core/play/track.h"

static bool follow(struct track *track, const struct puzzle *puzzle, struct step step)
{
    return puzzle->sprint ? sprint_count(&track->stage.score, step)
                          : trail_follow(puzzle, &track->position, step);
}

bool track_load(struct track *track, const struct puzzle *puzzle, const struct run *run)
{
    *track = (struct track){ .name = run->name, .run = run->id, .place = run->place };
    if (!trail_copy(&track->trail, &run->trail))
        return false;
    track_rewind(track, puzzle);
    uint32_t legal = 0;
    while (legal < track->trail.count && follow(track, puzzle, track->trail.steps[legal]))
        legal++;
    track->trail.count = legal;
    track_rewind(track, puzzle);
    return true;
}

void track_rewind(struct track *track, const struct puzzle *puzzle)
{
    track->next = 0;
    track->moves = 0;
    track->position = puzzle->start;
    if (puzzle->sprint)
        track->stage.score = SPRINT_AT_THE_GO;
}

uint32_t track_due(const struct track *track)
{
    return track->trail.steps[track->next].ms;
}

struct track *track_next(struct track *tracks, size_t count)
{
    struct track *first = NULL;
    for (struct track *track = tracks; track < tracks + count; track++) {
        if (track->next < track->trail.count &&
            (first == NULL || track_due(track) < track_due(first)))
            first = track;
    }
    return first;
}

struct step track_step(struct track *track, const struct puzzle *puzzle)
{
    const struct step step = track->trail.steps[track->next++];
    follow(track, puzzle, step);
    track->moves += !step.restart;
    return step;
}

struct lane_view track_lane(const struct track *track, const struct puzzle *puzzle, uint64_t ms)
{
    const bool over = track->next == track->trail.count;
    if (puzzle->sprint)
        return (struct lane_view){ .name = track->name.shown,
                                   .state = over ? LANE_FINISHED : LANE_RACING,
                                   .place = over ? track->place : 0,
                                   .sprint = track->stage.score,
                                   .ms = track->stage.score.ms,
                                   .run = track->run };
    const uint64_t left = puzzle_distance(puzzle, &track->position);
    return (struct lane_view){ .name = track->name.shown,
                               .state = left == 0 ? LANE_FINISHED : LANE_RACING,
                               .place = left == 0 ? track->place : 0,
                               .moves = track->moves,
                               .left = left,
                               .minimum = puzzle->minimum,
                               .ms = left == 0 && track->trail.count > 0 ? trail_ms(&track->trail)
                                                                         : ms,
                               .run = track->run };
}
