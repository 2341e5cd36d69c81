/* Starting a demo or a replay, and its controls. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/modes/sandbox.h"
#include "daemon/core/modes/tv.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/play/runs.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/race/racer.h"
#include "daemon/core/room/room.h"
#include "daemon/core/show/show.h"
#include "daemon/core/solo/solo.h"

#include <string.h>
#include <strings.h>

enum { FASTEST = 100000, MOST_STEPS_AT_ONCE = 100, PERCENT = 100 };

/* A decimal such as 2, 0.5 or 1,5, in hundredths. Moves `*text` past it. */
static bool read_hundredths(const char **text, uint64_t *hundredths)
{
    const char *at = *text;
    uint64_t value = 0;
    for (; *at >= '0' && *at <= '9' && value < UINT32_MAX; at++)
        value = 10 * value + (uint64_t)(*at - '0');
    value *= SPEED_ONE;
    if (at == *text)
        return false;
    if (*at == '.' || *at == ',') {
        for (uint64_t worth = SPEED_ONE / 10; *++at >= '0' && *at <= '9'; worth /= 10)
            value += worth * (uint64_t)(*at - '0');
    }
    *text = at;
    *hundredths = value;
    return true;
}

static bool read_speed(struct player *player, const char *text, unsigned *speed)
{
    uint64_t hundredths = 0;
    if (word_is(text, "max")) {
        *speed = SPEED_MAX;
        return true;
    }
    if (read_hundredths(&text, &hundredths) && (*text == '\0' || word_is(text, "x")) &&
        hundredths > 0 && hundredths <= (uint64_t)FASTEST * SPEED_ONE) {
        *speed = (unsigned)hundredths;
        return true;
    }
    reply_words(player, ERR_USAGE, N_("A speed is a number from 0.01 to {n}, or max."),
                FIELDS(STR("command", player_command(player)), NUM("n", FASTEST)));
    return false;
}

/* Takes `speed=N` out of the words, wherever it stands, and leaves the others in `what`. */
static bool read_what_and_speed(struct request *request, char what[WORD_SIZE], unsigned *speed)
{
    static const char label[] = "speed=";
    char word[WORD_SIZE];
    what[0] = '\0';
    while (request_word(request, word)) {
        const bool spaced = word_is(word, "speed") && request_word(request, word);
        if (spaced || strncasecmp(word, label, strlen(label)) == 0) {
            if (!read_speed(request->player, spaced ? word : word + strlen(label), speed))
                return false;
            continue;
        }
        size_t length = strlen(what);
        if (length > 0 && length + 1 < WORD_SIZE)
            what[length++] = ' ';
        copy_text(what + length, WORD_SIZE - length, word);
    }
    return true;
}

/* The host's show is the room's, unless it would give an open daily away. */
static bool is_for_the_room(const struct player *player, const struct puzzle *puzzle)
{
    const struct room *const room = player->where.room;
    return room_is_host(player) && room->state == ROOM_WAITING &&
           room_players(room) + room->watcher_count > 1 &&
           dailies_find(player->core, puzzle) == NULL;
}

static void begin(struct player *player, struct show *show, enum message_id id, bool shared,
                  bool assisted)
{
    if (show == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return;
    }
    if (!show->demo)
        pace_charge_steps(player, show->of);
    if (shared || tv_is_on(player))
        activity_end_all(player);
    struct solo *const solo = solo_of(player);
    if (solo != NULL && puzzle_same(&solo->puzzle, &show->puzzle))
        solo->play.hinted = true;
    show_begin(show, player, id, shared, assisted);
}

static void demo_own_game(struct request *request, const struct play *play, unsigned speed)
{
    bool assisted = false;
    if (fair_assist(request, play->puzzle, &assisted))
        begin(request->player,
              show_new_demo(request->core, play->puzzle,
                            play->over ? &play->puzzle->start : &play->position, speed),
              OK_DEMO, false, assisted);
}

static void command_demo(struct request *request)
{
    struct player *const player = request->player;
    char code[WORD_SIZE];
    unsigned speed = DEMO_SPEED;
    struct recipe recipe;
    struct puzzle puzzle;
    bool assisted = false;
    if (!read_what_and_speed(request, code, &speed))
        return;
    const struct solo *const solo = solo_of(player);
    if (code[0] == '\0' && solo != NULL) {
        demo_own_game(request, &solo->play, speed);
        return;
    }
    if (code[0] == '\0' && sandbox_puzzle(player) == NULL) {
        reply_words(player, ERR_NOT_PLAYING,
                    N_("Name a puzzle for the solver, such as: demo hanoi-4"), NO_FIELDS);
        return;
    }
    if (!recipes_read_single(request, code[0] != '\0' ? code : "sandbox", &recipe) ||
        !tables_request(request, &recipe, &puzzle))
        return;
    if (fair_assist(request, &puzzle, &assisted))
        begin(player, show_new_demo(request->core, &puzzle, &puzzle.start, speed), OK_DEMO,
              code[0] != '\0' && is_for_the_room(player, &puzzle), assisted);
    tables_let_go(request->core, &puzzle);
}

static void command_replay(struct request *request)
{
    struct player *const player = request->player;
    char word[WORD_SIZE];
    unsigned speed = SPEED_ONE;
    struct found_runs found;
    struct puzzle puzzle;
    bool assisted = false;
    if (!read_what_and_speed(request, word, &speed) ||
        !runs_request(request, word, &found, &puzzle))
        return;
    if (fair_assist(request, &puzzle, &assisted)) {
        struct show *const show =
            show_new_replay(request->core, &puzzle, found.runs, found.count, speed);
        if (show != NULL && found.may_know_race)
            show->race = found.runs->race;
        begin(player, show, OK_REPLAY, word[0] != '\0' && is_for_the_room(player, &puzzle),
              assisted);
    }
    tables_let_go(request->core, &puzzle);
}

/* ---- Controls ---- */

static void report(struct player *player, const struct show *show, enum message_id id)
{
    const struct board_view board = show_board(show, show_followed(show));
    const struct fields fields =
        FIELDS(NUM("paused", show->paused), NUM("speed", show->speed), NUM("at", show->at),
               NUM("of", show->of), NUM("ms", show_clock(show)),
               WHEN(!show->demo, NUM("length", show->length)), STR("name", board.name),
               STR("position", POSITION_TEXT(board.puzzle, board.position)),
               NUM("moves", board.moves), STANDING_FIELDS(board.left, &board.sprint.score));
    reply(player, id, fields);
    show_tell(show, player, EV_CONTROL, fields);
}

static void command_pause(struct request *request)
{
    struct show *const show = show_of(request->player);
    if (show->ended && !show->demo)
        show_seek(show, 0, 0);
    show_set_pace(show, !show->paused, show->speed);
    report(request->player, show, OK_PAUSE);
}

static void command_speed(struct request *request)
{
    struct show *const show = show_of(request->player);
    unsigned speed = 0;
    if (!read_speed(request->player, request->rest, &speed))
        return;
    show_set_pace(show, false, speed);
    report(request->player, show, OK_SPEED);
}

static bool read_count(struct request *request, uint64_t most, uint64_t *count)
{
    *count = 1;
    if (*request->rest == '\0' || (parse_number(request->rest, count) && *count <= most))
        return true;
    reply_words(request->player, ERR_USAGE, N_("Give a number of moves, up to {n}."),
                FIELDS(STR("command", player_command(request->player)), NUM("n", most)));
    return false;
}

static void command_step(struct request *request)
{
    struct show *const show = show_of(request->player);
    uint64_t count = 0;
    if (!read_count(request, MOST_STEPS_AT_ONCE, &count))
        return;
    show_set_pace(show, true, show->speed);
    pace_charge(request->player, count);
    const bool more = show_advance(show, count);
    report(request->player, show, OK_STEP);
    if (!more)
        show_end(show);
}

static bool refuse_for_demo(struct player *player, const struct show *show)
{
    if (show->demo)
        refuse_because(player, "demo", N_("The solver only goes forward. That is for replays."));
    return show->demo;
}

/* Seeking retraces the replay from its start, and is charged for that. */
static void seek(struct player *player, struct show *show, uint64_t at, uint64_t ms,
                 enum message_id id)
{
    show_seek(show, at, ms);
    pace_charge_steps(player, show->at);
    report(player, show, id);
}

static void command_back(struct request *request)
{
    struct show *const show = show_of(request->player);
    uint64_t count = 0;
    if (refuse_for_demo(request->player, show) || !read_count(request, UINT32_MAX, &count))
        return;
    show->paused = true;
    seek(request->player, show, show->at > count ? show->at - count : 0, NEVER, OK_BACK);
}

static void command_seek(struct request *request)
{
    struct player *const player = request->player;
    struct show *const show = show_of(player);
    const char *unit = request->rest;
    uint64_t hundredths = 0;
    if (refuse_for_demo(player, show))
        return;
    const bool has_number = read_hundredths(&unit, &hundredths);
    unit += strspn(unit, " ");
    if (has_number && *unit == '\0')
        seek(player, show, hundredths / SPEED_ONE, NEVER, OK_SEEK);
    else if (has_number && word_is(unit, "s"))
        seek(player, show, NEVER, hundredths * (SECOND_MS / SPEED_ONE), OK_SEEK);
    else if (has_number && word_is(unit, "%") && hundredths <= (uint64_t)PERCENT * SPEED_ONE)
        seek(player, show, NEVER, show->length * hundredths / SPEED_ONE / PERCENT, OK_SEEK);
    else
        refuse_usage(player);
}

/* Ends only the show if there is one, so one `stop` leads back to the game and two to the room. */
static void command_stop(struct request *request)
{
    struct player *const player = request->player;
    struct show *const show = show_of(player);
    if (show != NULL && show->room != NULL && !room_is_host(player)) {
        room_refuse_not_host(player);
        return;
    }
    if (show != NULL && !tv_is_on(player))
        show_stop(show);
    else if (racer_of(player) != NULL && player->where.room->alone)
        racer_retire(racer_of(player), LANE_GAVE_UP);
    else
        activity_end_all(player);
    reply(player, OK_STOP, NO_FIELDS);
}

static void command_takeover(struct request *request)
{
    struct player *const player = request->player;
    struct show *const show = show_of(player);
    struct name name = { 0 };
    struct problem why;
    char word[WORD_SIZE];
    if (show == NULL) {
        reply(player, ERR_NO_SHOW, NO_FIELDS);
        return;
    }
    if (refuse_for_demo(player, show))
        return;
    const struct track *track = show_followed(show);
    if (request_word(request, word)) {
        name_parse(word, 1, &name, &why);
        track = show_find_track(show, name.key);
    }
    if (track == NULL) {
        reply(player, ERR_NO_SUCH_PLAYER, FIELDS(STR("name", word)));
        return;
    }
    const struct board_view board = show_look_at(show, track);
    struct trail made = { .steps = track->trail.steps, .count = track->next };
    if (show->puzzle.sprint)
        made = stage_moves(&track->stage, &track->trail, track->next);
    if (board.left == 0)
        refuse_because(player, "solved",
                       N_("That run is at its goal. Go back first, with back or seek."));
    else if (solo_begin_from(player, board.puzzle, &made, made.count))
        solo_announce(player, OK_TAKEOVER, NO_FIELDS);
}

static void command_tv(struct request *request)
{
    if (*request->rest != '\0' && !word_is(request->rest, "all"))
        refuse_usage(request->player);
    else
        tv_turn_on(request->player, *request->rest != '\0');
}

handler *const playback_handlers[COMMAND_COUNT] = {
    [COMMAND_demo] = command_demo,         [COMMAND_replay] = command_replay,
    [COMMAND_pause] = command_pause,       [COMMAND_speed] = command_speed,
    [COMMAND_step] = command_step,         [COMMAND_back] = command_back,
    [COMMAND_seek] = command_seek,         [COMMAND_stop] = command_stop,
    [COMMAND_takeover] = command_takeover, [COMMAND_tv] = command_tv,
};
