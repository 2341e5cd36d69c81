/* The lists from the store: `top`, `replays` and `stats`. */
#include "daemon/core/account/roster.h"
#include "daemon/core/base/env.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/listing.h"
#include "daemon/core/commands/rivals.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/puzzles/traits.h"
#include "protocol/engine/sprint.h"

#include <stdlib.h>
#include <string.h>

enum { RECORDS_FOR_PEOPLE = 8 };

/* Reads the code of one puzzle; a date alone is that day's daily. A sprint with no seed stands for
 * the personal bests, if `bests` will do. False once refused. */
static bool read_puzzle(struct request *request, const char *text, bool bests,
                        struct recipe *recipe)
{
    int32_t day;
    if (day_parse(text, request->core->today, &day, NULL) && day <= request->core->today) {
        *recipe = recipe_daily(0, day);
        return true;
    }
    if (!recipes_read(request, text, recipe))
        return false;
    if (!recipe_lacks_seed(recipe) || (recipe->sprint && bests))
        return true;
    refuse(request->player, ERR_BAD_PUZZLE,
           &(struct problem){ .reason = "no_seed",
                              .phrase = N_("Each seed is a puzzle of its own. Give the whole code, "
                                           "such as rings/hard/42.") });
    return false;
}

/* ---- top ---- */

struct top_request {
    struct top_job top;
    uint64_t page;
    uint64_t minimum; /* 0 if it is not at hand */
    bool open;
};

static void top_loaded(struct core *core, struct job *job, struct player *player)
{
    (void)core;
    const struct top_request *const asked = (struct top_request *)job;
    const struct top_job *const top = &asked->top;
    if (!listing_ready(player, job))
        return;
    const bool campaign = strcmp(top->code, CAMPAIGN_BOARD) == 0;
    for (size_t i = 0; i < top->row_count; i++) {
        const struct run *const run = &top->rows[i].run;
        const struct field rank = NUM("rank", top->rows[i].rank);
        const struct field name = STR("name", run->name.shown);
        const struct field you = FLAG("you", run->account == player->who.account);
        reply(player, ROW_TOP,
              campaign ? FIELDS(rank, name, NUM("stars", top->rows[i].stars), you)
                       : FIELDS(rank, name, NUM("moves", run->moves), NUM("ms", run->ms),
                                NUM("run", run->id), RUN_MARK_FIELDS(run), you));
    }
    reply(
        player, OK_TOP,
        FIELDS(STR("puzzle", top->code), WHEN(asked->minimum != 0, NUM("minimum", asked->minimum)),
               FLAG("apart", top->apart), WHEN(top->rank != 0, NUM("rank", top->rank)),
               NUM("count", top->count),
               WHEN(!top->apart && top->count_apart != 0, NUM("count_apart", top->count_apart)),
               NUM("page", asked->page), FLAG("more", top->page.more), FLAG("open", asked->open)));
}

static void release_top(struct job *job)
{
    free(((struct top_job *)job)->rows);
}

static void describe_board(struct core *core, const struct recipe *recipe,
                           struct top_request *asked)
{
    struct puzzle puzzle;
    code_text(recipe, asked->top.code);
    asked->open = recipe->origin == ORIGIN_DAILY && recipe->day > core->today - OPEN_DAYS;
    if (!recipe->sprint && tables_make(core, recipe, false, &puzzle)) {
        COPY_TEXT(asked->top.code, puzzle.code);
        asked->minimum = puzzle.exact ? puzzle.minimum : 0;
        tables_let_go(core, &puzzle);
    }
}

static void command_top(struct request *request)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_TOP, .done = top_loaded, .release = release_top
    };
    struct player *const player = request->player;
    struct listing listing;
    if (!listing_read(request, &listing) || rivals_top(request, &listing))
        return;
    const struct run *const last = player_last_run(player);
    if (listing.subject[0] == '\0' && last != NULL && last->fresh && !last->daily)
        sprint_bests_code(last->family, listing.subject);
    else if (listing.subject[0] == '\0')
        COPY_TEXT(listing.subject, last != NULL && last->daily ? last->code : "daily");
    const bool campaign =
        word_is(listing.subject, CAMPAIGN_BOARD) || word_is(listing.subject, "stars");
    struct recipe recipe;
    if (!campaign && !read_puzzle(request, listing.subject, true, &recipe))
        return;

    struct top_request *const asked = job_new(&type, sizeof *asked);
    if (asked != NULL) {
        asked->page = listing.number;
        asked->top.page = listing.page;
        asked->top.apart = listing.apart;
        asked->top.account = player->who.account;
        if (campaign)
            COPY_TEXT(asked->top.code, CAMPAIGN_BOARD);
        else
            describe_board(request->core, &recipe, asked);
    }
    request_await(player, (struct job *)asked);
}

/* ---- Whom a name means ---- */

struct person {
    struct name name;
    struct owner owner; /* all zeros for a name that no account or present guest holds */
    bool is_asker;
};

/* Takes a name, `me` or nothing. False if the text is none of these. */
static bool find_person(const struct player *asker, const char *text, struct person *person)
{
    const struct core *const core = asker->core;
    struct problem why;
    *person = (struct person){ .name = asker->who.name };
    if (*text != '\0' && !word_is(text, "me") &&
        !name_parse(text, NAME_MIN_LETTERS, &person->name, &why))
        return false;
    const struct player *const present = player_by_name(core, person->name.key);
    person->is_asker = present == asker;
    if (present != NULL) {
        person->name = present->who.name;
        person->owner = player_owner(present);
    } else if ((person->owner.account = roster_find(core, person->name.key)) != 0) {
        COPY_TEXT(person->name.shown, roster_shown(core, person->name.key));
    }
    return true;
}

/* ---- replays ---- */

struct replays_request {
    struct list_runs_job list;
    uint64_t page;
    char name[NAME_SIZE];
};

static void replays_loaded(struct core *core, struct job *job, struct player *player)
{
    const struct replays_request *const asked = (struct replays_request *)job;
    const struct list_runs_job *const list = &asked->list;
    if (!listing_ready(player, job))
        return;
    for (size_t i = 0; i < list->run_count; i++) {
        const struct run *const run = &list->runs[i];
        const int64_t age = env_wall_seconds(core) - run->finished;
        reply(player, ROW_RUN,
              FIELDS(NUM("run", run->id), STR("name", run->name.shown), STR("puzzle", run->code),
                     NUM("moves", run->moves), NUM("minimum", run->minimum), NUM("ms", run->ms),
                     NUM("age", age > 0 ? age : 0), WHEN(run->race != 0, NUM("race", run->race)),
                     WHEN(run->race != 0, NUM("place", run->place)), RUN_MARK_FIELDS(run)));
    }
    reply(player, OK_REPLAYS,
          FIELDS(WHEN(asked->name[0] != '\0', STR("name", asked->name)),
                 WHEN(list->code[0] != '\0', STR("puzzle", list->code)), NUM("page", asked->page),
                 FLAG("more", list->page.more)));
}

/* A subject that reads as a puzzle is taken as one, so that no player's name can hide a puzzle's
 * list. False once refused. */
static bool choose_list(struct request *request, const char *subject, struct replays_request *asked)
{
    struct list_runs_job *const list = &asked->list;
    struct recipe recipe;
    struct person person;
    int32_t day;
    if (*subject == '\0') {
        list->list = LIST_RECENT;
        return true;
    }
    if (!code_parse(subject, request->core->today, &recipe, NULL) &&
        !day_parse(subject, request->core->today, &day, NULL) &&
        find_person(request->player, subject, &person)) {
        const bool known = person.owner.account != 0 || person.owner.guest != 0;
        list->list = person.is_asker ? LIST_OWN : known ? LIST_PLAYER : LIST_NAME;
        list->owner = person.owner;
        COPY_TEXT(list->key, person.name.key);
        COPY_TEXT(asked->name, person.name.shown);
        return true;
    }
    if (!read_puzzle(request, subject, false, &recipe))
        return false;
    list->list = LIST_BEST;
    code_text(&recipe, list->code);
    return true;
}

static void command_replays(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_LIST_RUNS,
                                          .done = replays_loaded,
                                          .release = listing_release_runs };
    struct listing listing;
    if (!listing_read(request, &listing))
        return;
    struct replays_request *const asked = job_new(&type, sizeof *asked);
    if (asked != NULL) {
        asked->page = listing.number;
        asked->list.page = listing.page;
        if (!choose_list(request, listing.subject, asked)) {
            job_free(&asked->list.job);
            return;
        }
    }
    request_await(request->player, (struct job *)asked);
}

/* ---- stats ---- */

struct stats_request {
    struct stats_job stats;
    struct name name;
};

static void stats_loaded(struct core *core, struct job *job, struct player *player)
{
    struct stats_request *const asked = (struct stats_request *)job;
    struct stats_job *const stats = &asked->stats;
    if (!listing_ready(player, job))
        return;
    const struct player *const present = player_by_name(core, asked->name.key);
    for (unsigned family = 0; present != NULL && family < FAMILY_COUNT; family++)
        stats->stars[family] = profile_stars(present->profile, (enum family)family);
    for (size_t i = 0; i < stats->record_count; i++) {
        const struct run *const run = &stats->records[i];
        reply(player, ROW_RECORD,
              FIELDS(STR("puzzle", run->code), NUM("moves", run->moves),
                     NUM("minimum", run->minimum), NUM("ms", run->ms), NUM("run", run->id),
                     RUN_MARK_FIELDS(run)));
    }
    for (size_t i = 0; i < stats->sprint_count; i++) {
        const struct run *const run = &stats->sprints[i];
        char code[PUZZLE_CODE_SIZE];
        reply(player, ROW_BEST,
              FIELDS(STR("puzzle", sprint_bests_code(run->family, code)), NUM("run", run->id),
                     RUN_MARK_FIELDS(run)));
    }
    struct field stars[2 * FAMILY_COUNT];
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        stars[2 * family] = NUM(traits_of(family)->stars_key, stats->stars[family]);
        stars[2 * family + 1] = NUM(traits_of(family)->of_key, BEST_STARS * family_levels(family));
    }
    const struct fields counts =
        FIELDS(STR("name", asked->name.shown), FLAG("guest", stats->owner.account == 0),
               NUM("runs", stats->runs), NUM("perfect", stats->perfect), NUM("races", stats->races),
               NUM("wins", stats->wins));
    const struct fields streak =
        FIELDS(NUM("dailies", stats->streak.dailies), STREAK_FIELDS(stats->streak),
               NUM("best_streak", stats->streak.best));
    const struct fields rating =
        FIELDS(RATING_FIELDS(&stats->rating), NUM("rated", stats->rating.races));
    struct field all[MAX_JOINED_FIELDS];
    const struct fields most =
        reply_join(all, reply_join(all, counts, (struct fields){ stars, COUNT(stars) }), streak);
    reply(player, OK_STATS, stats->owner.account != 0 ? reply_join(all, most, rating) : most);
}

static void release_stats(struct job *job)
{
    free(((struct stats_job *)job)->records);
}

static void command_stats(struct request *request)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_STATS, .done = stats_loaded, .release = release_stats
    };
    struct player *const player = request->player;
    struct person person;
    if (!find_person(player, request->rest, &person)) {
        refuse_usage(player);
        return;
    }
    if (person.owner.account == 0 && person.owner.guest == 0) {
        reply_words(player, ERR_NO_SUCH_PLAYER,
                    N_("No account, and no guest who is here, is called {name}."),
                    FIELDS(STR("name", person.name.shown)));
        return;
    }
    struct stats_request *const asked = job_new(&type, sizeof *asked);
    if (asked != NULL) {
        asked->name = person.name;
        asked->stats.owner = person.owner;
        asked->stats.own = person.is_asker;
        asked->stats.now = env_wall_seconds(request->core);
        asked->stats.today = request->core->today;
        asked->stats.most_records = player->style.machine ? PAGE_MOST : RECORDS_FOR_PEOPLE;
    }
    request_await(player, (struct job *)asked);
}

handler *const boards_handlers[COMMAND_COUNT] = {
    [COMMAND_top] = command_top,
    [COMMAND_replays] = command_replays,
    [COMMAND_stats] = command_stats,
};
