#include "daemon/core/commands/league_rows.h"

#include "daemon/core/player/pace.h"
#include "protocol/engine/code.h"

#include <stdlib.h>
#include <string.h>

enum { NAMES_SHOWN = 4, CHAMPIONS_SHOWN = 3 };

static bool is_reader(const struct player *player, const struct name *name)
{
    return strcmp(player->who.name.key, name->key) == 0;
}

static void send_member(struct player *player, const struct league *league,
                        const struct member *member)
{
    static const char *const keys[WEEK_DAYS] = { "mon", "tue", "wed", "thu", "fri", "sat", "sun" };
    struct field days[WEEK_DAYS];
    struct field all[MAX_JOINED_FIELDS];
    for (int32_t i = 0; i < WEEK_DAYS; i++) {
        const uint32_t entered =
            member->entered >> (league->week + i - league->first_day) * DAILY_KINDS;
        days[i] = WHEN(entered % (1U << DAILY_KINDS) != 0, NUM(keys[i], member->days[i]));
    }
    reply(player, ROW_LEAGUE,
          reply_join(all,
                     FIELDS(NUM("rank", member->rank), STR("name", member->name.shown),
                            NUM("points", member->points), NUM("played", member->played),
                            FLAG("you", is_reader(player, &member->name))),
                     (struct fields){ days, WEEK_DAYS }));
}

/* These three return how many there are in all. A person's own row is on every page. */
static size_t send_table(struct player *player, const struct league *league, struct page page)
{
    const size_t count = league_players(league);
    for (size_t i = 0; i < count; i++) {
        if (listing_has(page, i) ||
            (!player->style.machine && is_reader(player, &league->members[i].name)))
            send_member(player, league, &league->members[i]);
    }
    return count;
}

/* The newest day first. */
static size_t send_entries(struct player *player, const struct league *league, struct page page)
{
    size_t count = 0;
    for (int32_t day = league->week + WEEK_DAYS - 1; day >= league->first_day; day--) {
        for (size_t i = 0; i < league->entry_count; i++) {
            const struct league_entry *const entry = &league->entries[i];
            if (entry->day != day || entry->struck || !listing_has(page, count++))
                continue;
            const struct name *const name = &league->members[entry->member].name;
            const struct recipe daily = recipe_daily(entry->kind, entry->day);
            char code[PUZZLE_CODE_SIZE];
            reply(player, ROW_ENTRY,
                  FIELDS(STR("puzzle", code_text(&daily, code)),
                         WHEN(!entry->apart, NUM("rank", entry->rank)), STR("name", name->shown),
                         NUM(daily.sprint ? "tally" : "moves", llabs(entry->score)),
                         NUM("ms", entry->ms), WHEN(!entry->apart, NUM("points", entry->points)),
                         NUM("run", entry->run), FLAG("apart", entry->apart),
                         FLAG("you", is_reader(player, name))));
        }
    }
    return count;
}

static size_t send_champions(struct player *player, const struct club_job *club, struct page page)
{
    for (size_t i = 0; i < club->champion_count; i++) {
        const struct champion *const each = &club->champions[i];
        char day[DAY_TEXT_SIZE];
        if (listing_has(page, i))
            reply(player, ROW_CHAMPION,
                  FIELDS(STR("title", each->of_cup ? N_("cup") : N_("week")),
                         STR("day", day_text((int32_t)(each->began / DAY_SECONDS), day)),
                         STR("name", each->name.shown), NUM("points", each->points),
                         NUM("players", each->players),
                         FLAG("you", is_reader(player, &each->name))));
    }
    return club->champion_count;
}

static void send_daily(struct player *player, const struct club_job *club,
                       const struct league_entry *first, const struct league_entry *end)
{
    const struct recipe daily = recipe_daily(first->kind, first->day);
    char code[PUZZLE_CODE_SIZE];
    struct buffer names = { 0 };
    size_t count = 0;
    bool played = false;
    for (const struct league_entry *entry = first; entry < end; entry++) {
        const struct name *const name = &club->league.members[entry->member].name;
        played |= is_reader(player, name);
        if (entry->rank > 0 && count++ < NAMES_SHOWN)
            buffer_printf(&names, "%s%s", count > 1 ? ", " : "", name->shown);
    }
    if (count > NAMES_SHOWN)
        buffer_printf(&names, " (+%zu)", count - NAMES_SHOWN);
    if (count > 0)
        reply(player, ROW_DAILY,
              FIELDS(STR("room", club->name.shown), STR("puzzle", code_text(&daily, code)),
                     NUM("count", count), STR("names", buffer_string(&names)),
                     STR("state", played ? "done" : "new")));
    buffer_free(&names);
}

static void send_open_dailies(struct player *player, const struct club_job *club)
{
    const struct league *const league = &club->league;
    for (size_t i = 0; i < league->entry_count;) {
        const struct league_entry *const first = &league->entries[i];
        const struct league_entry *const end = league_daily_end(league, first);
        if (league_open_bit(first->day, first->kind, player->core->today) != 0)
            send_daily(player, club, first, end);
        i += (size_t)(end - first);
    }
}

void league_rows_answer(struct player *player, const struct club_job *club, int32_t week,
                        enum league_list list, const struct listing *listing)
{
    static const char *const lists[] = {
        [LEAGUE_TABLE] = "table", [LEAGUE_PLAYED] = "played", [LEAGUE_CHAMPIONS] = "champions"
    };
    struct page page = listing->page;
    char monday[DAY_TEXT_SIZE];
    /* A program gets the whole table at once. */
    if (player->style.machine && list == LEAGUE_TABLE) {
        page.size = 2 * LEAGUE_MEMBERS;
        page.skip = (listing->number - 1) * page.size;
    }
    day_text(week, monday);
    if (!player->style.machine && list != LEAGUE_CHAMPIONS)
        reply_paragraph(player, N_("Club {room}, the week of {week}."),
                        FIELDS(STR("room", club->name.shown), STR("week", monday)));
    const size_t count = list == LEAGUE_TABLE    ? send_table(player, &club->league, page)
                         : list == LEAGUE_PLAYED ? send_entries(player, &club->league, page)
                                                 : send_champions(player, club, page);
    if (list == LEAGUE_TABLE && !player->style.machine && listing->number == 1 && club->week == 0) {
        send_open_dailies(player, club);
        send_champions(player, club, (struct page){ .size = CHAMPIONS_SHOWN });
    }
    pace_charge_steps(player, club->league.entry_count);
    reply(player, OK_LEAGUE,
          FIELDS(STR("room", club->name.shown), STR("week", monday), STR("list", lists[list]),
                 NUM("count", count), WHEN(club->owner != 0, STR("owner", club->owner_name)),
                 FLAG("over", league_is_over(week, player->core->today)),
                 NUM("page", listing->number), FLAG("more", page.skip + page.size < count)));
}
