#include "daemon/present/text/verdict.h"

#include "protocol/view/phrase.h"

#include <string.h>

enum { SHOWN_MS = 100 /* the least gap that a time shows */, SCORES_SHOWN = 4 };

void verdict_on_ghosts(struct buffer *out, const struct player *player)
{
    const enum lang lang = view_style(player)->lang;
    struct lane_view lanes[MAX_LANES];
    const size_t count = view_lanes(player, lanes);
    if (view_self(player).activity != ACTIVITY_SOLO || count < 2)
        return;
    const uint64_t own = lanes[0].ms;
    const struct lane_view *best = &lanes[1];
    unsigned place = 1;
    for (const struct lane_view *ghost = best; ghost < lanes + count; ghost++) {
        place += ghost->run_ms + SHOWN_MS <= own;
        best = ghost->run_ms < best->run_ms ? ghost : best;
    }
    const uint64_t gap = own < best->run_ms ? best->run_ms - own : own - best->run_ms;
    const struct fields fields =
        FIELDS(STR("name", best->name), NUM("gap", gap), NUM("place", place), NUM("count", count));
    phrase_add(out, lang,
               gap < SHOWN_MS ? N_("A dead heat with the ghost of {name}.")
               : place == 1   ? N_("You beat the ghost of {name} by {gap:time}!")
                              : N_("The ghost of {name} wins by {gap:time}."),
               fields);
    if (count > 2) {
        buffer_char(out, ' ');
        phrase_add(out, lang, N_("You are {place:place} of {count}."), fields);
    }
}

/* Leaves out the ghosts, and puts the highest score first. Returns how many are left. */
static size_t rank_by_score(struct lane_view *lanes, size_t count)
{
    size_t ranked = 0;
    for (size_t i = 0; i < count; i++) {
        const struct lane_view lane = lanes[i];
        if (lane.ghost)
            continue;
        size_t at = ranked++;
        for (; at > 0 && lanes[at - 1].score < lane.score; at--)
            lanes[at] = lanes[at - 1];
        lanes[at] = lane;
    }
    return ranked;
}

void verdict_on_set(struct buffer *out, const struct player *player)
{
    const enum lang lang = view_style(player)->lang;
    struct lane_view lanes[MAX_LANES];
    /* Somebody who is busy with something else has that in their lanes. */
    const size_t count = view_self(player).activity == ACTIVITY_ROOM
                             ? rank_by_score(lanes, view_lanes(player, lanes))
                             : 0;
    const char *const words = count < 2 || lanes[0].score == 0
                                  ? N_("That was the last of today's set.")
                              : lanes[0].score == lanes[1].score ? N_("Today's set ends in a tie.")
                              : lanes[0].you                     ? N_("You win today's set!")
                                                                 : N_("{name} wins today's set!");
    phrase_add(out, lang, words, FIELDS(WHEN(count > 0, STR("name", lanes[0].name))));
    if (count == 0)
        return;
    buffer_printf(out, " %s", tr(lang, "The score:"));
    for (size_t i = 0; i < count; i++) {
        if (i < SCORES_SHOWN || lanes[i].you)
            buffer_printf(out, "%s %s %u", i > 0 ? "," : "", lanes[i].name, lanes[i].score);
    }
    buffer_char(out, '.');
}

const char *verdict_on_end(struct fields end)
{
    if (fields_number(end, "stopped") == 0)
        return N_("The race is over.");
    return fields_find(end, "seconds") != NULL
               ? N_("The sprint was cut short, so it earns no points.")
               : N_("The host has ended the race.");
}

void verdict_on_slip(struct buffer *out, enum lang lang, const struct board_view *board)
{
    const struct shape *const shape = &board->puzzle->shape;
    const struct step slip = board->sprint.slip;
    char move[MOVE_TEXT_SIZE];
    char better[MOVE_TEXT_SIZE];
    phrase_add(out, lang,
               sprint_is_skip(slip) ? N_("Skipped. Best was {better}.")
                                    : N_("Slip! {move} loses ground. Best was {better}."),
               FIELDS(STR("move", move_text(shape, slip.move, move)),
                      STR("better", move_text(shape, board->sprint.better, better))));
}

static void add_best_ghost(struct buffer *out, const struct player *player, struct fields score)
{
    const struct sprint_score own = { .tally = (uint32_t)fields_number(score, "tally"),
                                      .ms = (uint32_t)fields_number(score, "ms") };
    struct lane_view lanes[MAX_LANES];
    const struct lane_view *best = NULL;
    for (size_t i = view_lanes(player, lanes); i-- > 0 && lanes[i].ghost;) {
        if (best == NULL || sprint_beats(&lanes[i].sprint, &best->sprint))
            best = &lanes[i];
    }
    if (best == NULL)
        return;
    buffer_char(out, ' ');
    phrase_add(out, view_style(player)->lang,
               sprint_beats(&own, &best->sprint)
                   ? N_("You beat the ghost of {name}, who has {tally}!")
               : sprint_beats(&best->sprint, &own) ? N_("The ghost of {name} wins, with {tally}.")
                                                   : N_("A dead heat with the ghost of {name}."),
               FIELDS(STR("name", best->name), NUM("tally", best->sprint.tally)));
}

void verdict_on_sprint(struct buffer *out, const struct player *player, struct fields score)
{
    const enum lang lang = view_style(player)->lang;
    const uint64_t before = fields_number(score, "before");
    phrase_add(out, lang, N_("You scored {tally}. Cleared: {clears}. Slips: {slips}."), score);
    add_best_ghost(out, player, score);
    if (fields_number(score, "fresh") == 0)
        return;
    buffer_char(out, ' ');
    phrase_add(out, lang,
               fields_number(score, "tally") <= before ? N_("Your best is {before}.")
               : before > 0                            ? N_("A new personal best! It was {before}.")
                                                       : N_("That is your best so far."),
               score);
}

void verdict_on_past_slip(struct buffer *out, enum lang lang, struct fields slip)
{
    phrase_add(out, lang,
               strcmp(fields_text(slip, "move"), "skip") == 0
                   ? N_("Puzzle {number}, move {at} of {minimum}: skipped. Best was {better}.")
                   : N_("Puzzle {number}, move {at} of {minimum}: {move}. Best was {better}."),
               slip);
}

bool verdict_slip_board(struct fields slip, struct puzzle *puzzle, struct position *position)
{
    struct recipe recipe;
    if (!code_parse(fields_text(slip, "puzzle"), 0, &recipe, NULL) ||
        recipe.origin != ORIGIN_POSITION)
        return false;
    *puzzle = (struct puzzle){ .shape = recipe.shape,
                               .origin = ORIGIN_SCRAMBLED,
                               .start = recipe.start,
                               .goal = recipe.goal };
    return position_from_text(&recipe.shape, fields_text(slip, "position"), position);
}
