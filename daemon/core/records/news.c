#include "daemon/core/records/news.h"

#include <stdlib.h>
#include <string.h>

enum { DAY_IN_SECONDS = 86400, LATELY_DAYS = 8 };

/* The same friend may be in two of the reader's clubs. */
static bool repeats(const struct news_item *a, const struct news_item *b)
{
    return a->kind == NEWS_BEATEN && a->day == b->day && a->daily == b->daily;
}

void news_add(struct news *news, const struct news_item *item)
{
    size_t alike = 0;
    size_t at = 0;
    for (; at < news->count && news->items[at].kind <= item->kind; at++) {
        if (news->items[at].kind == item->kind &&
            (++alike == NEWS_OF_A_KIND || repeats(&news->items[at], item)))
            return;
    }
    if (news->count == MOST_NEWS)
        return;
    memmove(&news->items[at + 1], &news->items[at], (news->count++ - at) * sizeof *item);
    news->items[at] = *item;
}

static struct news_item item_about(enum news_kind kind, const struct club_sight *club,
                                   const struct name *name)
{
    struct news_item item = { .kind = kind, .you = strcmp(name->key, club->reader) == 0 };
    COPY_TEXT(item.name, name->shown);
    COPY_TEXT(item.room, club->room);
    return item;
}

static void add_beaters(struct news *news, const struct club_sight *club,
                        const struct league_entry *own, int64_t seen)
{
    const struct league *const league = club->league;
    const struct league_entry *best = NULL;
    bool others = false;
    for (const struct league_entry *rival = own; rival > league->entries;) {
        if ((--rival)->day != own->day || rival->kind != own->kind)
            break;
        if (rival->rank < own->rank && rival->seq > own->seq && rival->seq > seen &&
            (rival->race == 0 || rival->race != own->race)) {
            others = best != NULL;
            best = rival;
        }
    }
    if (best == NULL)
        return;
    struct news_item item = item_about(NEWS_BEATEN, club, &league->members[best->member].name);
    item.others = others;
    item.day = own->day;
    item.daily = own->kind;
    item.theirs = (uint64_t)llabs(best->score);
    item.own = (uint64_t)llabs(own->score);
    item.ms = best->ms;
    news_add(news, &item);
}

void news_add_beaten(struct news *news, const struct club_sight *club, int64_t seen)
{
    const struct league *const league = club->league;
    const struct member *const reader = league_member(league, club->reader);
    for (size_t i = league->entry_count; reader != NULL && i-- > 0;) {
        if (&league->members[league->entries[i].member] == reader)
            add_beaters(news, club, &league->entries[i], seen);
    }
}

static void add_champion(struct news *news, const struct club_sight *club,
                         const struct champion *first, const struct champion *end)
{
    const struct champion *named = first;
    size_t sharing = 0;
    for (const struct champion *each = first;
         each < end && each->ended == first->ended && each->of_cup == first->of_cup; each++) {
        named = strcmp(each->name.key, club->reader) == 0 ? each : named;
        sharing++;
    }
    struct news_item item = item_about(first->of_cup ? NEWS_CUP : NEWS_WEEK, club, &named->name);
    item.others = sharing > 1;
    item.day = (int32_t)(first->began / DAY_IN_SECONDS);
    item.theirs = first->points;
    news_add(news, &item);
}

void news_add_champions(struct news *news, const struct club_sight *club,
                        const struct champion *champions, size_t count, uint64_t seen,
                        int32_t today)
{
    bool told[2] = { false, false };
    for (size_t i = 0; i < count; i++) {
        const struct champion *const each = &champions[i];
        if (!told[each->of_cup] && each->id > seen &&
            each->ended / DAY_IN_SECONDS + LATELY_DAYS > today)
            add_champion(news, club, each, champions + count);
        told[each->of_cup] = true;
    }
}

void news_add_offer(struct news *news, const struct club_sight *club, unsigned offers,
                    int32_t today)
{
    const struct league *const league = club->league;
    const struct league_entry *first = NULL;
    struct news_item item = { 0 };
    for (size_t i = 0; i < league->entry_count; i++) {
        const struct league_entry *const entry = &league->entries[i];
        if ((league_open_bit(entry->day, entry->kind, today) & offers) == 0 ||
            !league_is_ghost(entry))
            continue;
        if (first == NULL) {
            first = entry;
            item = item_about(NEWS_OFFER, club, &league->members[entry->member].name);
            item.day = entry->day;
            item.daily = entry->kind;
        }
        item.others |= entry->member != first->member;
    }
    item.own = league_count(offers);
    if (first != NULL)
        news_add(news, &item);
}

void news_add_table(struct news *news, const struct club_sight *club)
{
    const struct league *const league = club->league;
    const struct member *const reader = league_member(league, club->reader);
    const size_t players = league_players(league);
    if (players == 0)
        return;
    const struct member *const leader =
        reader != NULL && reader->rank == 1 ? reader : league->members;
    struct news_item item = item_about(NEWS_TABLE, club, &leader->name);
    item.others = players > 1 && league->members[1].rank == 1;
    item.theirs = leader->points;
    item.own = reader != NULL ? reader->points : 0;
    news_add(news, &item);
}
