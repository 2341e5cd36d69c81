/* The commands that begin a game alone. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/modes/sandbox.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/room/room.h"
#include "daemon/core/solo/solo.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static void play_code(struct request *request, const char *code, enum message_id id)
{
    struct recipe recipe;
    if (!recipes_read(request, code, &recipe))
        return;
    if (word_is(code, "sandbox") || id == OK_WARMUP ? solo_practise(request, &recipe)
                                                    : solo_play(request, &recipe, false))
        solo_announce(request->player, id, NO_FIELDS);
}

static void command_play(struct request *request)
{
    const bool designed = *request->rest == '\0' && sandbox_puzzle(request->player) != NULL;
    play_code(request, designed ? "sandbox" : request->rest, OK_PLAY);
}

static void command_daily(struct request *request)
{
    char word[WORD_SIZE];
    char code[2 * WORD_SIZE];
    const char *const all = request->rest;
    request_word(request, word);
    if (strncasecmp(word, "rings", strlen("rings")) == 0 ||
        strncasecmp(word, "hanoi", strlen("hanoi")) == 0)
        (void)snprintf(code, sizeof code, "%s daily %.32s", word, request->rest);
    else
        (void)snprintf(code, sizeof code, "daily %.32s", all);
    play_code(request, code, OK_DAILY);
}

static void command_random(struct request *request)
{
    char family[WORD_SIZE] = "rings";
    char band[WORD_SIZE] = "easy";
    char word[WORD_SIZE];
    char code[2 * WORD_SIZE + 1];
    while (request_word(request, word)) {
        bool is_band = false;
        for (enum band each = BAND_EASY; each <= BAND_EXPERT; each++)
            is_band |= word_is(word, band_name(each));
        copy_text(is_band ? band : family, WORD_SIZE, word);
    }
    (void)snprintf(code, sizeof code, "%s/%s", family, band);
    play_code(request, code, OK_RANDOM);
}

static void command_warmup(struct request *request)
{
    const struct room *const room = request->player->where.room;
    const struct shape *const shape = room != NULL ? &room->next.shape : NULL;
    const char *code = "rings-3";
    if (shape != NULL && shape->family == FAMILY_HANOI)
        code = shape->pegs == PUZZLE_MIN_PEGS ? "hanoi-3" : "hanoi4-3";
    play_code(request, code, OK_WARMUP);
}

handler *const alone_handlers[COMMAND_COUNT] = {
    [COMMAND_play] = command_play,
    [COMMAND_daily] = command_daily,
    [COMMAND_random] = command_random,
    [COMMAND_warmup] = command_warmup,
};
