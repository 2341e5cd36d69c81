/* What the sprint is for: thinking beats haste. Three made-up players race in one room. */
#include "tests/unit/core/harness.h"

#include <stdio.h>
#include <string.h>

enum { SPRINTS = 100, TICK_MS = 100, MOST_POSITIONS = 1 << 14 };

/* How many pieces need never move again: discs from the largest down, balls from the bottom up. */
static unsigned settled(const struct puzzle *puzzle, const struct position *position)
{
    const struct position *const goal = &puzzle->goal;
    const bool any_order = puzzle->shape.heights[0] > 0;
    unsigned count = 0;
    for (uint8_t piece = 0; piece < puzzle->shape.size; piece++) {
        bool stays = true;
        for (uint8_t other = 0; other < puzzle->shape.size; other++) {
            const bool matters =
                any_order ? goal->at[other] == goal->at[piece] &&
                                position_height(goal, other) <= position_height(goal, piece)
                          : other >= piece;
            stays &= !matters || (position->at[other] == goal->at[other] &&
                                  position_height(position, other) == position_height(goal, other));
        }
        count += stays;
    }
    return count;
}

/* No two positions of a sprint's board share one. */
static size_t mark_of(const struct shape *shape, const struct position *position)
{
    size_t mark = 0;
    for (uint8_t piece = 0; piece < shape->size; piece++)
        mark = shape->heights[0] > 0
                   ? mark * 9 + position->at[piece] * 3U + position_height(position, piece)
                   : mark * 4 + position->at[piece];
    return mark;
}

/* The first move of a shortest way to settle one more piece. */
static struct move greedy(const struct board_view *board)
{
    static struct {
        struct position position;
        struct move first;
    } queue[MOST_POSITIONS];
    static uint32_t seen_in[9 * 9 * 9 * 9 * 9 * 9];
    static uint32_t search;
    const struct shape *const shape = &board->puzzle->shape;
    const unsigned before = settled(board->puzzle, board->position);
    queue[0].position = *board->position;
    seen_in[mark_of(shape, board->position)] = ++search;
    for (size_t head = 0, tail = 1;; head++) {
        struct move moves[PUZZLE_MAX_CHOICES];
        if (settled(board->puzzle, &queue[head].position) > before)
            return queue[head].first;
        for (size_t i = puzzle_choices(shape, &queue[head].position, moves); i-- > 0;) {
            struct position next = queue[head].position;
            puzzle_apply(shape, &next, moves[i]);
            if (seen_in[mark_of(shape, &next)] == search)
                continue;
            seen_in[mark_of(shape, &next)] = search;
            queue[tail].position = next;
            queue[tail++].first = head == 0 ? moves[i] : queue[head].first;
        }
    }
}

static struct move guess(const struct board_view *board)
{
    struct move moves[PUZZLE_MAX_CHOICES];
    const size_t count = puzzle_choices(&board->puzzle->shape, board->position, moves);
    return moves[world_random(world) % count];
}

/* Even a planner's hand goes astray, on one move in fifty. */
static struct move plan(const struct board_view *board)
{
    struct move move;
    puzzle_next(board->puzzle, board->position, &move);
    return world_random(world) % 50 == 0 ? guess(board) : move;
}

struct habit {
    const char *name;
    struct move (*choose)(const struct board_view *board);
    uint64_t think_ms; /* for each move of the minimum, before the first */
    uint64_t move_ms;
    struct client *client;
    uint64_t total;
};

static void take_turn(const struct habit *habit)
{
    struct board_view board;
    char text[MOVE_TEXT_SIZE];
    if (!view_board(habit->client->player, &board) || !sprint_is_open(&board.sprint.score))
        return;
    if (board.ms >= board.sprint.opened_ms + habit->think_ms * board.puzzle->minimum +
                        habit->move_ms * (board.moves + 1))
        ask(habit->client, move_text(&board.puzzle->shape, habit->choose(&board), text));
}

static void check_planner_wins(const char *code, uint64_t percent_ahead_of_greedy)
{
    struct habit habits[] = {
        { .name = "planner", .choose = plan, .think_ms = 600, .move_ms = 400 },
        { .name = "greedy", .choose = greedy, .move_ms = 400 },
        { .name = "guesser", .choose = guess, .move_ms = 200 },
    };
    struct habit *const end = habits + COUNT(habits);
    for (struct habit *habit = habits; habit < end; habit++) {
        habit->client = machine(habit->name);
        ASK(habit->client, text_of("join attic %s", code), "ok join");
    }
    for (unsigned sprint = 0; sprint < SPRINTS; sprint++) {
        for (const struct habit *habit = habits; habit < end; habit++)
            ASK(habit->client, "ready", "ok ready");
        for (uint64_t ms = 0; ms < 90 * SECOND_MS; ms += TICK_MS) {
            for (const struct habit *habit = habits; habit < end; habit++)
                take_turn(habit);
            world_advance(world, TICK_MS);
        }
        for (struct habit *habit = habits; habit < end; habit++) {
            habit->total += number_of(HEARS(habit->client, "ev score"), "tally");
            skip_lines(habit->client);
        }
    }
    printf("%s: mean tallies: planner %.1f, greedy %.1f, guesser %.1f\n", code,
           (double)habits[0].total / SPRINTS, (double)habits[1].total / SPRINTS,
           (double)habits[2].total / SPRINTS);
    ck_assert_uint_gt(habits[1].total, habits[2].total);
    ck_assert_uint_gt(100 * habits[0].total, (100 + percent_ahead_of_greedy) * habits[1].total);
    ck_assert_uint_gt(habits[0].total, 10 * habits[2].total);
}

CORE_TEST(in_hanoi_sprints_a_planner_is_well_ahead_of_faster_players)
{
    check_planner_wins("sprint/hanoi", 50);
}

CORE_TEST(in_london_sprints_a_planner_is_well_ahead_of_faster_players)
{
    check_planner_wins("sprint/london", 25);
}
