#include "daemon/core/records/league.h"

#include "protocol/engine/code.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((WEEK_DAYS + 1) * DAILY_KINDS <= 32, "a daily is a bit of member.entered");

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

int32_t league_monday(int32_t day)
{
    return day - (int32_t)day_of_week(day);
}

bool league_is_over(int32_t week, int32_t today)
{
    return week + WEEK_DAYS - 1 + OPEN_DAYS <= today;
}

static bool counts(const struct league_entry *entry)
{
    return !entry->apart && !entry->struck;
}

static int by_result(const struct league_entry *a, const struct league_entry *b)
{
    return a->score != b->score ? COMPARE(a->score, b->score) : COMPARE(a->ms, b->ms);
}

static int by_daily_and_rank(const void *one, const void *other)
{
    const struct league_entry *const a = one;
    const struct league_entry *const b = other;
    if (a->day != b->day || a->kind != b->kind)
        return a->day != b->day ? COMPARE(a->day, b->day) : COMPARE(a->kind, b->kind);
    if (counts(a) != counts(b))
        return counts(a) ? -1 : 1;
    return by_result(a, b) != 0 ? by_result(a, b) : COMPARE(a->member, b->member);
}

static int by_points(const void *one, const void *other)
{
    const struct member *const a = one;
    const struct member *const b = other;
    if (a->points != b->points)
        return COMPARE(b->points, a->points);
    if ((a->played > 0) != (b->played > 0))
        return a->played > 0 ? -1 : 1;
    return strcmp(a->name.key, b->name.key);
}

const struct league_entry *league_daily_end(const struct league *league,
                                            const struct league_entry *first)
{
    const struct league_entry *end = first;
    while (end < league->entries + league->entry_count && end->day == first->day &&
           end->kind == first->kind)
        end++;
    return end;
}

static void score_daily(struct league *league, struct league_entry *entries, size_t count)
{
    while (count > 0 && !counts(&entries[count - 1]))
        count--;
    for (size_t i = 0, equals_begin = 0, equals_end = 0; i < count; i++) {
        struct league_entry *const entry = &entries[i];
        struct member *const member = &league->members[entry->member];
        if (i == equals_end)
            equals_begin = i;
        while (equals_end < count && by_result(entry, &entries[equals_end]) == 0)
            equals_end++;
        entry->rank = (unsigned)equals_begin + 1;
        /* A sprint with no tally can be beaten, but is no finish. */
        entry->points = entry->score != 0 ? 1 + (unsigned)(count - equals_end) : 0;
        if (entry->day < league->week)
            continue;
        member->played++;
        member->points += entry->points;
        member->days[entry->day - league->week] += entry->points;
    }
}

void league_score(struct league *league)
{
    uint16_t moved_to[2 * LEAGUE_MEMBERS];
    if (league->entry_count == 0)
        return;
    qsort(league->entries, league->entry_count, sizeof *league->entries, by_daily_and_rank);
    for (size_t i = 0, count = 0; i < league->entry_count; i += count) {
        count = (size_t)(league_daily_end(league, &league->entries[i]) - &league->entries[i]);
        score_daily(league, &league->entries[i], count);
    }
    qsort(league->members, league->member_count, sizeof *league->members, by_points);
    for (size_t i = 0; i < league->member_count; i++) {
        struct member *const member = &league->members[i];
        moved_to[member->number] = (uint16_t)i;
        if (member->played > 0)
            member->rank =
                i > 0 && member[-1].points == member->points ? member[-1].rank : (unsigned)i + 1;
    }
    for (size_t i = 0; i < league->entry_count; i++)
        league->entries[i].member = moved_to[league->entries[i].member];
}

void league_free(struct league *league)
{
    free(league->members);
    free(league->entries);
    *league = (struct league){ 0 };
}

struct member *league_member(const struct league *league, const char *key)
{
    for (size_t i = 0; i < league->member_count; i++) {
        if (strcmp(league->members[i].name.key, key) == 0)
            return &league->members[i];
    }
    return NULL;
}

size_t league_players(const struct league *league)
{
    size_t count = 0;
    while (count < league->member_count && league->members[count].rank > 0)
        count++;
    return count;
}

unsigned league_open_bit(int32_t day, unsigned kind, int32_t today)
{
    const int32_t nth = day - (today - OPEN_DAYS + 1);
    return nth >= 0 && nth < OPEN_DAYS ? 1U << ((unsigned)nth * DAILY_KINDS + kind) : 0;
}

unsigned league_count(unsigned set)
{
    return (unsigned)__builtin_popcount(set);
}

bool league_is_ghost(const struct league_entry *entry)
{
    return entry->points > 0;
}

unsigned league_offers(const struct league *league, const char *key, int32_t today)
{
    const struct member *const own = league_member(league, key);
    unsigned haunted = 0;
    unsigned played = 0;
    for (size_t i = 0; i < league->entry_count; i++) {
        const struct league_entry *const entry = &league->entries[i];
        const unsigned bit = league_open_bit(entry->day, entry->kind, today);
        haunted |= league_is_ghost(entry) ? bit : 0;
        played |= &league->members[entry->member] == own ? bit : 0;
    }
    return haunted & ~played;
}
