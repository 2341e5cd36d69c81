#include "daemon/core/commands/rivals.h"

#include "daemon/core/account/roster.h"
#include "daemon/core/base/env.h"
#include "daemon/core/commands/clubs.h"
#include "daemon/core/commands/handlers.h"
#include "protocol/engine/code.h"
#include "protocol/view/graph.h"

#include <stdlib.h>

_Static_assert((int)RATING_HISTORY < (int)GRAPH_POINTS, "the graph begins before the first race");

#define LACKS_FIELDS(r)                                                           \
    WHEN((r)->rivals < LISTED_RIVALS, NUM("lacks", LISTED_RIVALS - (r)->rivals)), \
        FLAG("idle", (r)->idle)

/* 0 once refused. */
static uint64_t read_account(struct request *request, const char *word, struct name *name)
{
    const uint64_t account =
        name_parse(word, NAME_MIN_LETTERS, name, NULL) ? roster_find(request->core, name->key) : 0;
    if (account != 0)
        COPY_TEXT(name->shown, roster_shown(request->core, name->key));
    else
        reply_words(request->player, ERR_NO_SUCH_PLAYER,
                    N_("No account is called {name}. A guest gets one by typing register."),
                    FIELDS(STR("name", text_clean(word, (char[NAME_SIZE]){ 0 }, NAME_SIZE))));
    return account;
}

uint64_t rivals_read(struct request *request, const char *word, struct name *name)
{
    const uint64_t account = !refuse_guest(request->player) ? read_account(request, word, name) : 0;
    if (account == 0 || account != request->player->who.account)
        return account;
    refuse_because(request->player, "yourself", N_("Name another player than yourself."));
    return 0;
}

/* ---- top rating ---- */

struct top_request {
    struct top_rating_job top;
    uint64_t page;
    char room[NAME_SIZE];
};

static void top_loaded(struct core *core, struct job *job, struct player *player)
{
    (void)core;
    const struct top_request *const asked = (struct top_request *)job;
    const struct top_rating_job *const top = &asked->top;
    if (!listing_ready(player, job))
        return;
    for (size_t i = 0; i < top->row_count; i++) {
        const struct rating_row *const row = &top->rows[i];
        reply(player, ROW_TOP,
              FIELDS(NUM("rank", row->rank), STR("name", row->name.shown),
                     RATING_FIELDS(&row->rating), NUM("rated", row->rating.races),
                     FLAG("provisional", row->rating.rivals < LISTED_RIVALS),
                     FLAG("you", row->account == top->account)));
    }
    const bool left_out = top->account != 0 && top->rank == 0 && asked->room[0] == '\0';
    struct field all[MAX_JOINED_FIELDS];
    reply(player, OK_TOP,
          reply_join(all,
                     FIELDS(STR("puzzle", "rating"),
                            WHEN(asked->room[0] != '\0', STR("room", asked->room)),
                            WHEN(top->rank != 0, NUM("rank", top->rank)), NUM("count", top->count),
                            FLAG("provisional", top->everybody), NUM("page", asked->page),
                            FLAG("more", top->page.more)),
                     left_out ? FIELDS(NUM("rated", top->own.races), LACKS_FIELDS(&top->own))
                              : NO_FIELDS));
}

static void release_top(struct job *job)
{
    free(((struct top_rating_job *)job)->rows);
}

bool rivals_top(struct request *request, const struct listing *listing)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_TOP_RATING, .done = top_loaded, .release = release_top
    };
    const struct club_job *club = NULL;
    char word[WORD_SIZE];
    request->rest = listing->subject;
    request_word(request, word);
    if (!word_is(word, "rating") && !word_is(word, "ratings"))
        return false;
    if (*request->rest != '\0' &&
        (club = clubs_request(request, word_is(request->rest, "club") ? "" : request->rest, 0)) ==
            NULL)
        return true;
    struct top_request *const asked = job_new(&type, sizeof *asked);
    if (asked != NULL) {
        asked->page = listing->number;
        asked->top.page = listing->page;
        asked->top.account = request->player->who.account;
        asked->top.now = env_wall_seconds(request->core);
        COPY_TEXT(asked->top.club, club != NULL ? club->name.key : "");
        COPY_TEXT(asked->room, club != NULL ? club->name.shown : "");
    }
    request_await(request->player, (struct job *)asked);
    return true;
}

/* ---- rating ---- */

struct rating_request {
    struct rating_job history;
    struct name name;
};

static void send_graph(struct player *player, const struct rating_job *history)
{
    const struct rating_step *const oldest = &history->steps[history->step_count - 1];
    unsigned values[GRAPH_POINTS] = { (unsigned)((int)oldest->rating - oldest->change) };
    char lines[GRAPH_ROWS][GRAPH_LINE_SIZE];
    for (size_t i = 0; i < history->step_count; i++)
        values[history->step_count - i] = history->steps[i].rating;
    graph_draw(lines, values, history->step_count + 1);
    for (size_t i = 0; i < GRAPH_ROWS; i++)
        reply_paragraph(player, "{line}", FIELDS(NUM("pre", 1), STR("line", lines[i])));
}

static void send_steps(struct player *player, const struct rating_job *history)
{
    enum { STEPS_READ_OUT = 5 };
    const size_t most = player->style.machine ? RATING_HISTORY : STEPS_READ_OUT;
    for (size_t i = history->step_count < most ? history->step_count : most; i-- > 0;) {
        const struct rating_step *const step = &history->steps[i];
        char day[DAY_TEXT_SIZE];
        reply(player, ROW_STEP,
              FIELDS(STR("day", day_text((int32_t)(step->at / DAY_SECONDS), day)),
                     NUM("rating", step->rating), CHANGE_FIELD(step->change)));
    }
}

static void history_loaded(struct core *core, struct job *job, struct player *player)
{
    (void)core;
    const struct rating_request *const asked = (struct rating_request *)job;
    const struct rating *const rating = &asked->history.rating;
    if (!listing_ready(player, job))
        return;
    if (player->style.machine || player->style.brief)
        send_steps(player, &asked->history);
    else if (asked->history.step_count > 0)
        send_graph(player, &asked->history);
    reply(player, OK_RATING,
          FIELDS(STR("name", asked->name.shown), RATING_FIELDS(rating), NUM("rated", rating->races),
                 LACKS_FIELDS(rating)));
}

static void command_rating(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_RATING,
                                          .done = history_loaded };
    const bool own = *request->rest == '\0' || word_is(request->rest, "me");
    struct name name = request->player->who.name;
    if (own && refuse_guest(request->player))
        return;
    const uint64_t account =
        own ? request->player->who.account : read_account(request, request->rest, &name);
    if (account == 0)
        return;
    struct rating_request *const asked = job_new(&type, sizeof *asked);
    if (asked != NULL) {
        asked->name = name;
        asked->history.account = account;
        asked->history.now = env_wall_seconds(request->core);
    }
    request_await(request->player, (struct job *)asked);
}

/* ---- versus ---- */

struct versus_request {
    struct versus_job versus;
    struct name name;
};

#define RECORD_FIELDS(r) NUM("won", (r).won), NUM("lost", (r).lost), NUM("drawn", (r).drawn)

static void versus_loaded(struct core *core, struct job *job, struct player *player)
{
    static const char *const meetings[MEETING_COUNT] = { [MET_IN_RACE] = N_("races"),
                                                         [MET_AT_DAILY] = N_("dailies"),
                                                         [MET_BY_CHALLENGE] = N_("challenges") };
    (void)core;
    const struct versus_request *const asked = (struct versus_request *)job;
    struct head_to_head all = { 0 };
    if (!listing_ready(player, job))
        return;
    for (size_t i = 0; i < MEETING_COUNT; i++) {
        const struct head_to_head record = asked->versus.records[i];
        all.won += record.won;
        all.lost += record.lost;
        all.drawn += record.drawn;
        reply(player, ROW_VERSUS, FIELDS(STR("at", meetings[i]), RECORD_FIELDS(record)));
    }
    reply(player, OK_VERSUS,
          FIELDS(STR("name", asked->name.shown), RECORD_FIELDS(all),
                 NUM("rating", asked->versus.own.value),
                 NUM("theirs", asked->versus.rivals.value)));
}

static void command_versus(struct request *request)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_VERSUS,
                                          .done = versus_loaded };
    struct name name;
    const uint64_t rival = rivals_read(request, request->rest, &name);
    if (rival == 0)
        return;
    struct versus_request *const asked = job_new(&type, sizeof *asked);
    if (asked != NULL) {
        asked->name = name;
        asked->versus.account = request->player->who.account;
        asked->versus.rival = rival;
        asked->versus.now = env_wall_seconds(request->core);
    }
    request_await(request->player, (struct job *)asked);
}

handler *const rivals_handlers[COMMAND_COUNT] = {
    [COMMAND_rating] = command_rating,
    [COMMAND_versus] = command_versus,
};
