/* Routes on four pegs or more that are too large to search: Frame and Stewart's method, widened to
 * any position and goal. It parks the small discs on one peg, places the large ones without that
 * peg, and then places the small ones.
 *
 * Nothing is remembered between moves. Instead every choice here depends only on what the route
 * itself leaves alone, so that planning again after a move yields the rest of the same route. */
#include "protocol/engine/hanoi.h"

typedef unsigned peg_set;

/* Discs `low` to `high` - 1 must move, over `pegs` only. The smaller discs are out of the way. */
struct task {
    unsigned low;
    unsigned high;
    peg_set pegs;
    peg_set targets; /* they end as a tower on any of these; with none, as `goal` has them */
    const struct position *goal;
};

struct outcome {
    uint64_t length;
    struct move first;
    uint8_t peg; /* where the largest disc ends */
};

/* Discs below `at` are parked, on any of `pegs`. */
struct split {
    unsigned at;
    peg_set pegs;
};

/* In a tower, C(level + pegs - 2, pegs - 2) discs move at most 2^level times each. This takes that
 * count from the level below. */
static unsigned widen(unsigned below, unsigned level, unsigned pegs)
{
    return level == 0 ? 1 : below * (level + pegs - 2) / level;
}

uint64_t frame_stewart(unsigned discs, unsigned pegs)
{
    uint64_t moves = 0;
    for (unsigned level = 0, counted = 0; counted < discs; level++) {
        const unsigned reach = widen(counted, level, pegs);
        moves += (uint64_t)((reach < discs ? reach : discs) - counted) << level;
        counted = reach;
    }
    return moves;
}

/* How many of the smallest discs are parked first, for two discs or more: the least of the best
 * splits, which never falls as the tower grows. */
static unsigned frame_stewart_split(unsigned discs, unsigned pegs)
{
    unsigned two_below = 0;
    unsigned below = 0;
    unsigned reach = 1;
    for (unsigned level = 1; reach < discs; level++) {
        two_below = below;
        below = reach;
        reach = widen(below, level, pegs);
    }
    const unsigned most_left = reach - below;
    const unsigned least = two_below > 0 ? two_below : 1;
    return discs > least + most_left ? discs - most_left : least;
}

static peg_set only(unsigned peg)
{
    return 1U << peg;
}

static unsigned count_pegs(peg_set pegs)
{
    return (unsigned)__builtin_popcount(pegs);
}

/* The pegs that a disc keeps from being parked on: where it is, and where it has to go. */
static peg_set claimed(const struct task *task, const struct position *position, unsigned disc)
{
    const peg_set here = only(position->at[disc]);
    if (task->targets == 0)
        return here | only(task->goal->at[disc]);
    return count_pegs(task->targets) == 1 ? here | task->targets : here;
}

static struct split choose_split(const struct task *task, const struct position *position)
{
    const unsigned best =
        task->low + frame_stewart_split(task->high - task->low, count_pegs(task->pegs));
    const uint8_t parked_on = position->at[best - 1];
    unsigned parked_to = best;
    while (parked_to < task->high && position->at[parked_to] == parked_on)
        parked_to++;

    /* Take in large discs for as long as they leave a peg free, or until a parked pile is met. */
    struct split split = { task->high, task->pegs };
    while (split.at > best) {
        const peg_set free = split.pegs & ~claimed(task, position, split.at - 1);
        if (free == 0)
            break;
        split = (struct split){ split.at - 1, free };
        if (split.at == parked_to && (free & only(parked_on)))
            return (struct split){ parked_to, only(parked_on) };
    }
    return split;
}

/* Leaves out the largest discs that are home already. */
static void drop_settled(struct task *task, const struct position *position)
{
    for (; task->high > task->low; task->high--) {
        const uint8_t peg = position->at[task->high - 1];
        if (task->targets & only(peg))
            task->targets = only(peg);
        else if (task->targets != 0 || peg != task->goal->at[task->high - 1])
            break;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): each call has fewer discs, and there are 64 at most. */
static struct outcome solve(struct task task, const struct position *position)
{
    const uint8_t largest_on = position->at[task.high - 1];
    drop_settled(&task, position);
    if (task.high == task.low)
        return (struct outcome){ .peg = largest_on };
    if (task.high == task.low + 1) {
        const uint8_t to =
            task.targets != 0 ? (uint8_t)__builtin_ctz(task.targets) : task.goal->at[task.low];
        return (struct outcome){ 1, { position->at[task.low], to }, to };
    }

    const struct split split = choose_split(&task, position);
    const struct outcome park =
        solve((struct task){ task.low, split.at, task.pegs, split.pegs, task.goal }, position);
    const peg_set rest = ~only(park.peg);
    struct outcome all = solve(
        (struct task){ split.at, task.high, task.pegs & rest, task.targets & rest, task.goal },
        position);
    if (park.length > 0)
        all.first = park.first;
    all.length += park.length;

    if (task.targets != 0) {
        all.length += frame_stewart(split.at - task.low, count_pegs(task.pegs));
    } else {
        const struct shape pile = { .size = (uint8_t)split.at };
        const struct position parked = position_tower(&pile, park.peg);
        task.high = split.at;
        all.length += solve(task, &parked).length;
    }
    return all;
}

static struct plan by_method(const struct puzzle *puzzle, const struct position *position)
{
    const struct shape *const shape = &puzzle->shape;
    struct task task = { 0, shape->size, only(shape->pegs) - 1, 0, &puzzle->goal };
    const struct position tower = position_tower(shape, puzzle->goal.at[0]);
    if (position_equal(&tower, &puzzle->goal))
        task.targets = only(tower.at[0]);
    struct outcome best = solve(task, position);
    if (puzzle->any_goal) {
        task.targets = task.pegs & ~only(0);
        const struct outcome other = solve(task, position);
        if (other.length < best.length)
            best = other;
    }
    return (struct plan){ .length = best.length, .first = best.first };
}

/* Lifting a disc off the next larger one can spoil the method's piles and cost it thousands of
 * moves, where a person would just put the disc back. So that is tried too. It is for towers only:
 * their route cannot gain by it, and so stays exactly as long as its bound. */
struct plan many_pegs_plan(const struct puzzle *puzzle, const struct position *position)
{
    struct plan best = by_method(puzzle, position);
    peg_set covered = 0;
    for (size_t disc = 0; puzzle->any_goal && disc + 1 < puzzle->shape.size; disc++) {
        const struct move move = { position->at[disc], position->at[disc + 1] };
        if (move.from != move.to && (covered & (only(move.from) | only(move.to))) == 0) {
            struct position restacked = *position;
            restacked.at[disc] = move.to;
            const uint64_t length = 1 + by_method(puzzle, &restacked).length;
            if (length < best.length)
                best = (struct plan){ .length = length, .first = move };
        }
        covered |= only(move.from);
    }
    return best;
}
