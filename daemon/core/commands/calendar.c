/* `today` and `archive`: lists of dailies, with how the player did on each. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/listing.h"
#include "daemon/core/play/days.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/puzzles/tables.h"
#include "protocol/engine/code.h"

enum { FIRST_DAILY = 10957 /* 2000-01-01 */ };

static const char *day_state(const struct player *player, const struct day_result *day)
{
    static const char *const states[] = {
        [ATTEMPT_NONE] = "new", [ATTEMPT_OPEN] = "begun", [ATTEMPT_DONE] = "gaveup"
    };
    if (day->run != 0)
        return "done";
    if (player->profile == NULL || day->day <= player->core->today - OPEN_DAYS)
        return "new";
    const struct attempt *const attempt = profile_attempt(player->profile, day->day, day->kind);
    return attempt->day == day->day ? states[attempt->state] : "new";
}

static void send_days(struct player *player, const struct days_request *asked)
{
    for (size_t i = 0; i < asked->query.day_count; i++) {
        const struct day_result *const day = &asked->days[i];
        const struct recipe recipe = recipe_daily(day->kind, day->day);
        struct puzzle puzzle;
        const bool made = tables_make(player->core, &recipe, false, &puzzle);
        const bool ranked = day->rank != 0 && player->who.account != 0;
        char date[DAY_TEXT_SIZE];
        reply(player, ROW_DAY,
              FIELDS(STR("puzzle", day->code), STR("day", day_text(day->day, date)),
                     WHEN(made && !puzzle.sprint, NUM("minimum", puzzle.minimum)),
                     STR("state", day_state(player, day)),
                     WHEN(day->run != 0, NUM("moves", day->moves)),
                     WHEN(day->run != 0 && recipe.sprint, NUM("tally", day->moves)),
                     WHEN(day->run != 0, NUM("ms", day->ms)),
                     WHEN(day->run != 0, NUM("run", day->run)),
                     WHEN(ranked, NUM("rank", day->rank)), NUM("count", day->count),
                     FLAG("apart", day->first_attempt && day->apart)));
        if (made)
            tables_let_go(player->core, &puzzle);
    }
}

static void today_loaded(struct core *core, struct job *job, struct player *player)
{
    const struct days_request *const asked = (struct days_request *)job;
    char date[DAY_TEXT_SIZE];
    if (!listing_ready(player, job))
        return;
    send_days(player, asked);
    reply(player, OK_TODAY,
          FIELDS(STR("day", day_text(asked->query.today, date)), STREAK_FIELDS(asked->query.streak),
                 NUM("next", dailies_seconds_to_next(core))));
}

static void command_today(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_DAYS,
                                          .done = today_loaded };
    struct days_request *const asked = days_job_new(&type, request->player, DAILY_KINDS);
    if (asked != NULL) {
        asked->query.with_ranks = true;
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++)
            days_add(asked, request->core->today, kind);
    }
    request_await(request->player, (struct job *)asked);
}

static void archive_loaded(struct core *core, struct job *job, struct player *player)
{
    (void)core;
    const struct days_request *const asked = (struct days_request *)job;
    if (!listing_ready(player, job))
        return;
    send_days(player, asked);
    reply(player, OK_ARCHIVE,
          FIELDS(NUM("page", asked->page), FLAG("more", asked->more),
                 STR("daily", daily_name(asked->kind))));
}

static void command_archive(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_DAYS,
                                          .done = archive_loaded };
    struct listing listing;
    if (!listing_read(request, &listing))
        return;
    unsigned kind = 0;
    if (listing.subject[0] != '\0' && !daily_by_name(listing.subject, &kind)) {
        refuse(request->player, ERR_USAGE,
               &(struct problem){
                   .reason = "family",
                   .phrase = N_(
                       "Type archive rings, archive hanoi, archive hanoi4 or archive sprint.") });
        return;
    }
    /* Each row makes a puzzle, on the loop thread. */
    pace_charge(request->player, listing.page.size);
    struct days_request *const asked = days_job_new(&type, request->player, listing.page.size);
    if (asked != NULL) {
        int64_t day = request->core->today - OPEN_DAYS - (int64_t)listing.page.skip;
        for (; day >= FIRST_DAILY && asked->query.day_count < listing.page.size; day--)
            days_add(asked, (int32_t)day, kind);
        asked->kind = kind;
        asked->page = listing.number;
        asked->more = day >= FIRST_DAILY;
    }
    request_await(request->player, (struct job *)asked);
}

handler *const calendar_handlers[COMMAND_COUNT] = {
    [COMMAND_today] = command_today,
    [COMMAND_archive] = command_archive,
};
