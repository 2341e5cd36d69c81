#include "daemon/core/commands/moves.h"

#include "daemon/core/commands/handlers.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/play/illegal.h"
#include "daemon/core/play/results.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/puzzles/traits.h"
#include "daemon/core/race/racer.h"
#include "daemon/core/room/room.h"
#include "daemon/core/show/show.h"
#include "daemon/core/solo/solo.h"
#include "daemon/core/view/view.h"

#include <stdlib.h>
#include <string.h>

/* One loop turn's share for a line of moves: so many moves, or so many deliveries of them. */
enum { MOVES_PER_TURN = 256, DELIVERIES_PER_TURN = 4096 };

/* What is left of a line too long for one turn. */
struct batch {
    uint64_t play;
    struct tally tally;
    size_t next;
    size_t count;
    struct claim claims[];
};

/* The game that moves would go to, even if it is over. */
static struct play *game_in_hand(const struct player *player)
{
    struct racer *const racer = racer_of(player);
    return racer != NULL ? &racer->play : activity_play(player);
}

static void refuse_idle(struct player *player, const struct play *play)
{
    const struct room *const room = player->where.room;
    const enum activity_kind doing =
        player->activity != NULL ? player->activity->type->kind : ACTIVITY_HOME;
    const char *reason = NULL;
    const char *words = NULL;
    if (doing == ACTIVITY_SHOW) {
        reason = "show";
        words = N_("You are watching. Type stop first.");
    } else if (play != NULL) {
        reason = "solved";
        words = N_("That one is solved. Type restart to go again, or next.");
    } else if (doing == ACTIVITY_LESSON) {
        reason = "lesson";
        words = N_("This page has no puzzle. Type next to go on.");
    } else if (doing == ACTIVITY_SANDBOX) {
        reason = "sandbox";
        words = N_("To play your design, type: play sandbox");
    } else if (racer_is_entered(player)) {
        reason = "countdown";
        words = N_("Not yet: wait for the go.");
    } else if (room != NULL && room->alone) {
        reason = "ended";
        words = N_("The sprint is over. Type review, or next for another.");
    } else if (room != NULL && player->where.seat == NULL) {
        reason = "watching";
        words = N_("You are watching. To race, join the room.");
    } else if (room != NULL && room->state == ROOM_RACING) {
        reason = "out";
        words = N_("You are not in this race now. Type follow to watch it.");
    } else if (room != NULL) {
        reason = "waiting";
        words = N_("The race has not started. Type ready, or warmup to try a tiny puzzle.");
    }
    reply_words(player, ERR_NOT_PLAYING, words,
                FIELDS(WHEN(reason != NULL, STR("reason", reason))));
}

/* The game in hand, or NULL once refused. */
static struct play *game_to_play(struct player *player, bool solved_will_do)
{
    show_drop_if_ended(player);
    struct play *const play = game_in_hand(player);
    if (play != NULL && show_own(player) == NULL && (solved_will_do || !play->over))
        return play;
    refuse_idle(player, play);
    return NULL;
}

static void answer(struct player *player, struct play *play, enum message_id id, struct tally tally)
{
    if (play->over) {
        results_finish(player, play, id, tally);
        return;
    }
    activity_moved(player);
    reply(player, id,
          FIELDS(PLAY_FIELDS(play),
                 WHEN(id == OK_MOVE && tally.applied != 1, NUM("applied", tally.applied)),
                 WHEN(tally.lost > 0, NUM("lost", tally.lost))));
}

/* False once refused. */
static bool take_step(struct player *player, struct play *play, struct step step,
                      struct tally *tally)
{
    struct core *const core = player->core;
    const uint64_t before = play->left;
    if (play->trail.count >= core->settings->limits_moves) {
        reply(player, ERR_TOO_MANY_MOVES,
              FIELDS(STR("setting", "limits.moves"), NUM("limit", core->settings->limits_moves),
                     NUM("applied", tally->applied)));
        return false;
    }
    if (!play_step(play, step, core->now)) {
        reply(player, ERR_BUSY, FIELDS(NUM("applied", tally->applied)));
        return false;
    }
    core->counts.moves++;
    tally->applied++;
    tally->lost += play->left >= before && !step.restart;
    play->contest->stepped(play, step);
    return true;
}

/* Applies one turn's share. Returns how many it took, or SIZE_MAX once the line is dealt with. */
static size_t apply_share(struct player *player, struct play *play, const struct claim *claims,
                          size_t count, struct tally *so_far)
{
    const size_t audience = play->contest->audience != NULL ? play->contest->audience(play) : 1;
    const size_t fair = 1 + DELIVERIES_PER_TURN / audience;
    const size_t share = fair < MOVES_PER_TURN ? fair : MOVES_PER_TURN;
    struct tally tally = *so_far;
    size_t taken = 0;
    for (; taken < count && !play->over; taken++) {
        struct problem why;
        if (taken == share || (taken > 0 && player->pace.held_until > player->core->now)) {
            *so_far = tally;
            return taken;
        }
        if (!claim_holds(&play->puzzle->shape, &play->position, claims[taken], &why)) {
            illegal_refuse(player, play, claims[taken].move, &why, tally.applied);
            return SIZE_MAX;
        }
        /* The dispatcher charged for the line, which covers its first move. */
        if (tally.applied > 0) {
            pace_charge(player, 1);
            pace_serve(player->core, player);
        }
        if (!take_step(player, play, (struct step){ .move = claims[taken].move }, &tally))
            return SIZE_MAX;
    }
    answer(player, play, OK_MOVE, tally);
    return SIZE_MAX;
}

static void on_next_share(struct timer *timer);

static void wait_for_next_share(struct player *player)
{
    struct core *const core = player->core;
    timer_set(&core->timers, &player->pending.timer,
              player->pace.held_until > core->now ? player->pace.held_until : core->now,
              on_next_share);
}

static void on_next_share(struct timer *timer)
{
    struct player *const player = CONTAINER_OF(timer, struct player, pending.timer);
    struct batch *const batch = player->pending.batch;
    struct play *const play = game_in_hand(player);
    if (play == NULL || play->serial != batch->play) {
        reply_words(player, ERR_NOT_PLAYING,
                    N_("The game ended before all of that line was played."),
                    FIELDS(STR("reason", "ended"), NUM("applied", batch->tally.applied)));
        return;
    }
    pace_serve(player->core, player);
    const size_t taken = apply_share(player, play, batch->claims + batch->next,
                                     batch->count - batch->next, &batch->tally);
    if (taken != SIZE_MAX) {
        batch->next += taken;
        wait_for_next_share(player);
    }
}

static void apply(struct player *player, struct play *play, const struct claim *claims,
                  size_t count)
{
    struct tally tally = { 0 };
    const size_t taken = apply_share(player, play, claims, count, &tally);
    if (taken == SIZE_MAX)
        return;
    const size_t bytes = (count - taken) * sizeof *claims;
    player->pending.batch = malloc(sizeof *player->pending.batch + bytes);
    if (player->pending.batch == NULL) {
        reply(player, ERR_BUSY, FIELDS(NUM("applied", tally.applied)));
        return;
    }
    *player->pending.batch =
        (struct batch){ .play = play->serial, .tally = tally, .count = count - taken };
    memcpy(player->pending.batch->claims, claims + taken, bytes);
    wait_for_next_share(player);
}

static bool reserve_claims(struct core *core, const char *line)
{
    const size_t needed = reader_most_moves(line);
    if (needed > core->claim_capacity) {
        struct claim *const claims = realloc(core->claims, needed * sizeof *claims);
        if (claims == NULL)
            return false;
        core->claims = claims;
        core->claim_capacity = needed;
    }
    return true;
}

/* Reads into the core's scratch space. Without memory for that, no line is a move. */
static enum reading read_line(struct core *core, struct reader *reader, const struct shape *shape,
                              const char *line, size_t *count, struct problem *why)
{
    return reserve_claims(core, line) ? reader_line(reader, shape, line, core->claims, count, why)
                                      : READ_OTHER;
}

bool moves_line_reads(const struct player *player, const char *line)
{
    const struct play *const play = game_in_hand(player);
    if (play == NULL || show_own(player) != NULL)
        return false;
    struct reader reader = play->reader;
    size_t count = 0;
    return read_line(player->core, &reader, &play->puzzle->shape, line, &count, NULL) == READ_MOVES;
}

/* The claims have been reserved. */
static bool reads_on_some_board(const struct core *core, const char *line)
{
    struct shape shapes[FAMILY_COUNT * TRAITS_BOARDS];
    size_t count = 0;
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct shape *const boards = traits_of(family)->boards;
        for (size_t i = 0; i < TRAITS_BOARDS && boards[i].size > 0; i++)
            shapes[count++] = boards[i];
    }
    return reader_fits_any(shapes, count, line, core->claims);
}

/* `says_move` is set if the line began with `move`. Otherwise returns false, having sent nothing,
 * for a line that is more likely a mistyped command. */
static bool take_line(struct request *request, bool says_move)
{
    struct player *const player = request->player;
    struct play *play = game_in_hand(player);
    if (!reserve_claims(request->core, request->line)) {
        reply(player, ERR_BUSY, FIELDS(NUM("applied", 0)));
        return true;
    }
    if (!says_move && (play == NULL || show_own(player) != NULL) &&
        !reads_on_some_board(request->core, request->line))
        return false;
    if (says_move || play == NULL || show_own(player) != NULL)
        play = game_to_play(player, !says_move);
    if (play == NULL)
        return true;
    size_t count = 0;
    struct problem why = { .reason = "not_a_move" };
    const enum reading reading =
        read_line(request->core, &play->reader, &play->puzzle->shape, request->line, &count, &why);
    const bool empty = reading == READ_NOTHING || reading == READ_SKIPPED;
    if (!says_move && (reading == READ_OTHER || (empty && command_nearest(request->line) != NULL)))
        return false;
    if (empty && !says_move)
        reply(
            player, OK_MOVE,
            FIELDS(PLAY_FIELDS(play), NUM("applied", 0), FLAG("skipped", reading == READ_SKIPPED)));
    else if (play->over)
        refuse_idle(player, play);
    else if (reading == READ_MOVES && play->contest->take != NULL)
        play->contest->take(play, request->core->claims, count);
    else if (reading == READ_MOVES)
        apply(player, play, request->core->claims, count);
    else
        reply_words(player, ERR_BAD_MOVE, why.phrase,
                    FIELDS(NUM("applied", 0), PROBLEM_FIELDS(&why)));
    return true;
}

bool moves_offer(struct request *request)
{
    return take_line(request, false);
}

static void command_move(struct request *request)
{
    take_line(request, true);
}

/* ---- undo, restart, hint, why and board ---- */

/* True once refused. */
static bool refuse_in_sprint(struct player *player, const struct play *play)
{
    if (play != NULL && play->stage != NULL)
        refuse_because(
            player, "sprint",
            N_("A sprint has no undo, restart or hint. To give this puzzle up, type skip."));
    return play != NULL && play->stage != NULL;
}

static void command_undo(struct request *request)
{
    struct player *const player = request->player;
    struct play *const play = game_to_play(player, false);
    struct tally tally = { 0 };
    struct move move;
    if (play == NULL || refuse_in_sprint(player, play))
        return;
    if (!play_undo_move(play, &move)) {
        reply(player, ERR_NOTHING_TO_UNDO, FIELDS(PLAY_FIELDS(play)));
        return;
    }
    if (!play->counted) {
        play_take_back(play);
        solo_moved(solo_of(player));
    } else if (!take_step(player, play, (struct step){ .move = move, .undo = true }, &tally)) {
        return;
    }
    answer(player, play, OK_UNDO, tally);
}

static void command_restart(struct request *request)
{
    struct player *const player = request->player;
    struct play *const play = game_to_play(player, true);
    struct tally tally = { 0 };
    if (play == NULL || refuse_in_sprint(player, play))
        return;
    if (!play->counted || play->over)
        solo_start_over(solo_of(player));
    else if (!position_equal(&play->position, &play->puzzle->start) &&
             !take_step(player, play, (struct step){ .restart = true }, &tally))
        return;
    answer(player, play, OK_RESTART, tally);
}

static void command_hint(struct request *request)
{
    struct player *const player = request->player;
    struct move move;
    bool assisted = false;
    if (refuse_in_sprint(player, game_in_hand(player)))
        return;
    if (racer_is_entered(player)) {
        refuse_because(player, "racing",
                       N_("There are no hints in a race. Moves left shows a slip at once."));
        return;
    }
    struct play *const play = game_to_play(player, false);
    if (play == NULL || !fair_assist(request, play->puzzle, &assisted))
        return;
    puzzle_next(play->puzzle, &play->position, &move);
    play->hinted = true;
    reply(player, OK_HINT,
          FIELDS(STR("move", MOVE_TEXT(play->puzzle, move)), FLAG("assisted", assisted)));
}

static void command_why(struct request *request)
{
    struct player *const player = request->player;
    const struct extras *const extras = player->extras;
    if (extras == NULL || extras->refusal.phrase == NULL) {
        reply_paragraph(player,
                        N_("No move of yours has been refused. For the rules: help rings, help "
                           "hanoi or help london"),
                        NO_FIELDS);
        reply(player, OK_WHY, NO_FIELDS);
        return;
    }
    reply_paragraph(player, extras->refusal.phrase, FIELDS(PROBLEM_FIELDS(&extras->refusal)));
    reply(player, OK_WHY,
          FIELDS(STR("move", extras->refused_move), STR("reason", extras->refusal.reason)));
}

static void command_board(struct request *request)
{
    struct player *const player = request->player;
    struct board_view board;
    if (solo_of(player) != NULL)
        show_drop_if_ended(player);
    if (!view_board(player, &board) || board.puzzle->code[0] == '\0') {
        refuse_idle(player, NULL);
        return;
    }
    reply(player, OK_BOARD, FIELDS(BOARD_FIELDS(&board)));
}

handler *const moves_handlers[COMMAND_COUNT] = {
    [COMMAND_move] = command_move,       [COMMAND_undo] = command_undo,
    [COMMAND_restart] = command_restart, [COMMAND_hint] = command_hint,
    [COMMAND_why] = command_why,         [COMMAND_board] = command_board,
};
