#include "daemon/core/season/standings.h"

#include "daemon/core/race/race.h"

#include <stdlib.h>
#include <string.h>

enum { WINNERS_POINTS = 100 };

struct entrant *standings_find(const struct cup *cup, struct owner owner, const char *key)
{
    struct entrant *by_guest = NULL;
    struct entrant *by_name = NULL;
    for (size_t i = 0; i < cup->entrant_count; i++) {
        struct entrant *const each = &cup->entrants[i];
        if (each->owner.account != 0 && each->owner.account == owner.account)
            return each;
        if (each->owner.account == 0 && each->owner.guest == owner.guest)
            by_guest = each;
        if (each->owner.account == 0 && strcmp(each->name.key, key) == 0)
            by_name = each;
    }
    return by_guest != NULL ? by_guest : by_name;
}

unsigned standings_starters(const struct race *race)
{
    unsigned starters = 0;
    for (unsigned i = 0; i < race->count; i++)
        starters += race->racers[i].bot == 0;
    return starters;
}

static unsigned points_of(const struct racer *racer, unsigned starters)
{
    const struct race *const race = racer->race;
    unsigned place = racer->standing;
    if (place == 0 || play_score(&racer->play)->tally == 0)
        return 0;
    for (const struct racer *bot = race->racers; bot < race->racers + race->count; bot++)
        place -= bot->bot != 0 && bot->standing < racer->standing;
    return (2 * WINNERS_POINTS * (starters - place + 1) + starters) / (2 * starters);
}

/* NULL if the table is full, or memory runs out. */
static struct entrant *add_entrant(struct cup *cup)
{
    struct entrant *const more =
        cup->entrant_count < MOST_ENTRANTS
            ? realloc(cup->entrants, (cup->entrant_count + 1) * sizeof *more)
            : NULL;
    if (more == NULL)
        return NULL;
    cup->entrants = more;
    return memset(&more[cup->entrant_count++], 0, sizeof *more);
}

void standings_add_round(struct cup *cup, struct race *race)
{
    bool entered[MOST_ENTRANTS] = { false };
    const unsigned starters = standings_starters(race);
    for (struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        struct entrant *entrant = standings_find(cup, racer->owner, racer->name.key);
        racer->points = 0;
        if (racer->bot != 0 || racer->deleted || !racer_has_moved(racer))
            continue;
        /* Two racers can lead to one entrant, if a name has changed hands. */
        if ((entrant == NULL || entered[entrant - cup->entrants]) &&
            (entrant = add_entrant(cup)) == NULL)
            continue;
        entered[entrant - cup->entrants] = true;
        entrant->owner = racer->owner;
        entrant->name = racer->name;
        racer->points = entrant->points[cup->played] = (uint8_t)points_of(racer, starters);
        entrant->tallies += racer->points > 0 ? play_score(&racer->play)->tally : 0;
    }
    cup->played++;
    standings_rank(cup);
}

static int by_standing(const struct entrant *a, const struct entrant *b)
{
    if (a->total != b->total)
        return a->total > b->total ? -1 : 1;
    if (a->dropped != b->dropped)
        return a->dropped > b->dropped ? -1 : 1;
    return (a->tallies < b->tallies) - (a->tallies > b->tallies);
}

static int by_standing_and_name(const void *one, const void *other)
{
    const struct entrant *const a = one;
    const struct entrant *const b = other;
    return by_standing(a, b) != 0 ? by_standing(a, b) : strcmp(a->name.key, b->name.key);
}

void standings_rank(struct cup *cup)
{
    if (cup->entrant_count == 0)
        return;
    struct entrant *const end = cup->entrants + cup->entrant_count;
    for (struct entrant *each = cup->entrants; each < end; each++) {
        unsigned worst = WINNERS_POINTS;
        each->total = 0;
        for (unsigned round = 0; round < cup->played; round++) {
            each->total += each->points[round];
            worst = each->points[round] < worst ? each->points[round] : worst;
        }
        each->dropped = cup->played >= DROPPING_FROM ? worst : 0;
        each->total -= each->dropped;
    }
    qsort(cup->entrants, cup->entrant_count, sizeof *cup->entrants, by_standing_and_name);
    for (struct entrant *each = cup->entrants; each < end; each++)
        each->rank = each > cup->entrants && by_standing(each - 1, each) == 0
                         ? each[-1].rank
                         : (unsigned)(each - cup->entrants) + 1;
}
