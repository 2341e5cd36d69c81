#include "protocol/input/grammar.h"
#include "tests/unit/runner.h"

TEST(every_family_has_a_whole_grammar)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct grammar *const grammar = grammars[family];
        ck_assert(grammar && grammar->a_move && grammar->not_a_move);
        ck_assert(grammar->read_short && grammar->read && grammar->shows_board && grammar->holds);
    }
}

TEST(a_familys_own_words_add_to_the_vocabulary_for_it_alone)
{
    static const struct meaning own[] = { { .word = "marble*", .kind = TOKEN_PIECE },
                                          { .word = "" } };
    struct scanner scanner;
    scanner_start(&scanner, own, "Marbles from marble");
    ck_assert(scanner.token.kind == TOKEN_PIECE && scanner.next.kind == TOKEN_FROM);
    ck_assert(scanner_peek(&scanner).kind == TOKEN_PIECE);
    scanner_start(&scanner, NULL, "marble");
    ck_assert(scanner.token.kind == TOKEN_UNKNOWN);
}
