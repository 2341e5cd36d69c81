/* For a teacher: `class` while a race runs, and `results` after it. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/listing.h"
#include "daemon/core/play/lane.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/race/onlooker.h"
#include "daemon/core/room/room.h"
#include "daemon/core/season/sheet.h"

#include <string.h>

enum { ROWS_PER_CHARGE = 20, PUPILS_FOR_PEOPLE = 16 };

static void command_class(struct request *request)
{
    struct player *const player = request->player;
    struct lane_view lanes[MAX_LANES];
    struct listing listing;
    size_t count = 0, idle = 0, stuck = 0, finished = 0;
    if (!listing_read(request, &listing))
        return;
    if (!player->style.machine)
        listing.page =
            (struct page){ (listing.number - 1) * PUPILS_FOR_PEOPLE, PUPILS_FOR_PEOPLE, false };
    const size_t all = onlooker_lanes(player, false, lanes);
    lane_rank_by_need(lanes, all);
    for (const struct lane_view *lane = lanes; lane < lanes + all; lane++) {
        if (lane->ghost)
            continue;
        idle += lane->idle;
        stuck += lane->stuck;
        finished += lane->state == LANE_FINISHED;
        if (listing_has(listing.page, count++))
            reply(player, ROW_PUPIL,
                  FIELDS(STR("name", lane->name), STR("state", lane_state_name(lane->state)),
                         LANE_FIELDS(lane, lane->state >= LANE_RACING), NEED_FIELDS(lane),
                         MARKS_FIELDS(lane), FLAG("away", lane->away)));
    }
    pace_charge(player, count / ROWS_PER_CHARGE);
    reply(player, OK_CLASS,
          FIELDS(STR("room", player->where.room->name.shown), NUM("count", count),
                 NUM("idle", idle), NUM("stuck", stuck), NUM("finished", finished),
                 NUM("page", listing.number),
                 FLAG("more", listing.page.skip + listing.page.size < count)));
}

/* `back` is as in struct sheet_job. NULL once refused, or to run again. */
static const struct sheet_job *request_sheet(struct request *request, uint64_t back)
{
    /* A race's end does not wait for its sheet, so the reader must. */
    static const struct job_type waiting = { .queue = QUEUE_WRITE,
                                             .query = QUERY_NOTHING,
                                             .fetched = true };
    static const struct job_type loading = {
        .queue = QUEUE_READ, .query = QUERY_LOAD_SHEET, .release = sheet_release, .fetched = true
    };
    struct sheet_job *sheet = request_fetched(request, &loading);
    if (sheet != NULL)
        return listing_ready(request->player, &sheet->job) ? sheet : NULL;
    if (request_fetched(request, &waiting) == NULL) {
        request_fetch(request, job_new(&waiting, sizeof(struct job)));
        return NULL;
    }
    sheet = sheet_job_new(request->core, &loading, sizeof *sheet,
                          request->player->where.room->name.key);
    if (sheet != NULL)
        sheet->back = back;
    request_fetch(request, (struct job *)sheet);
    return NULL;
}

static void send_file(struct player *player, const struct sheet_job *sheet, bool semicolons)
{
    struct buffer file = { 0 };
    sheet_write_csv(&file, player->core, sheet, semicolons);
    for (char *line = file.data, *end; !file.failed && (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        *end = '\0';
        reply_send(player, &(struct message){ .id = ROW_FILE, .text = line });
    }
    if (file.failed)
        reply(player, ERR_BUSY, NO_FIELDS);
    else
        reply(player, OK_RESULTS,
              FIELDS(STR("room", player->where.room->name.shown),
                     NUM("lines", sheet->row_count + 1)));
    buffer_free(&file);
}

static void send_race(struct player *player, const struct sheet_job *sheet)
{
    const struct sheet_row *const first = sheet->rows;
    for (size_t i = 0; i < sheet->row_count; i++) {
        const struct sheet_row *const row = &sheet->rows[i];
        const bool raced = row->state > LANE_RACING;
        const bool sprint = row->minimum == 0;
        reply(player, ROW_SHEET,
              FIELDS(STR("name", row->name.shown),
                     STR("state", sheet_state(player->core, sheet, row)),
                     WHEN(row->place > 0, NUM("place", row->place)),
                     WHEN(raced, NUM(sprint ? "tally" : "moves", row->moves)),
                     WHEN(raced && row->left > 0, NUM("left", row->left)),
                     WHEN(raced, NUM("ms", row->ms)), FLAG("apart", row->apart)));
    }
    reply(player, OK_RESULTS,
          FIELDS(STR("room", player->where.room->name.shown),
                 WHEN(first != NULL, NUM("race", first->race)),
                 WHEN(first != NULL, NUM("number", first->number)),
                 WHEN(first != NULL, STR("puzzle", first->code)), NUM("page", sheet->back),
                 FLAG("more", sheet->more)));
}

static void command_results(struct request *request)
{
    struct player *const player = request->player;
    struct listing listing;
    if (!listing_read(request, &listing))
        return;
    const bool semicolons = word_is(listing.subject, "csv semicolons");
    const bool csv = semicolons || word_is(listing.subject, "csv");
    if (!csv && listing.subject[0] != '\0') {
        refuse_usage(player);
        return;
    }
    if (!player->where.room->club) {
        listing_refuse_no_club(player);
        return;
    }
    const struct sheet_job *const sheet = request_sheet(request, csv ? 0 : listing.number);
    if (sheet == NULL)
        return;
    pace_charge(player, sheet->row_count / ROWS_PER_CHARGE);
    if (csv)
        send_file(player, sheet, semicolons);
    else
        send_race(player, sheet);
}

handler *const class_handlers[COMMAND_COUNT] = {
    [COMMAND_class] = command_class,
    [COMMAND_results] = command_results,
};
