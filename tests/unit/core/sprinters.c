#include "tests/unit/core/sprinters.h"

struct client *ann, *bob;

const char *wrong_move(const struct client *client)
{
    struct board_view board;
    struct move moves[PUZZLE_MAX_CHOICES];
    char text[MOVE_TEXT_SIZE];
    ck_assert(view_board(client->player, &board));
    size_t i = puzzle_choices(&board.puzzle->shape, board.position, moves);
    while (!sprint_judge(board.puzzle, board.position, moves[--i]).slip)
        ck_assert_uint_gt(i, 0);
    return text_of("%s", move_text(&board.puzzle->shape, moves[i], text));
}

void clear(struct client *client, unsigned puzzles)
{
    for (; puzzles > 0; puzzles--) {
        world_advance(world, SECOND);
        ASK(client, best_moves(client, SIZE_MAX), "ok move cleared=1");
    }
}

void slip(struct client *client)
{
    ASK(client, wrong_move(client), "err slip");
    world_advance(world, LOCK);
}

void sprint_together(const char *code)
{
    ann = account("ann", NULL);
    bob = account("bob", NULL);
    ASK(ann, text_of("join attic %s", code), "ok join seconds=90");
    ASK(bob, "join attic", "ok join");
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
}

const char *sprint_to_the_end(struct client *client, const char *code, unsigned clears)
{
    ASK(client, text_of("play %s", code), "ok play");
    clear(client, clears);
    world_advance(world, LENGTH);
    return HEARS(client, "ev score");
}
