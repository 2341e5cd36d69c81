#include "protocol/input/reader.h"

#include <stdlib.h>
#include <string.h>

#include "protocol/base/buffer.h"
#include "tests/unit/runner.h"

static const struct shape three_pegs = { .family = FAMILY_HANOI, .size = 5, .pegs = 3 };
static const struct shape four_pegs = { .family = FAMILY_HANOI, .size = 14, .pegs = 4 };
static const struct shape eight_pegs = { .family = FAMILY_HANOI, .size = 5, .pegs = 8 };
static const struct shape nine_rings = { .family = FAMILY_RINGS, .size = 9, .pegs = 2 };
static const struct shape many_rings = { .family = FAMILY_RINGS, .size = 20, .pegs = 2 };

/* `read` has each move with its disc or direction (2AB, -1), and each other line's verdict. */
struct example {
    const char *lines;
    const char *read;
};

static void describe_line(struct buffer *out, struct reader *reader, const struct shape *shape,
                          const char *line)
{
    struct claim *claims = calloc(reader_most_moves(line), sizeof *claims);
    struct problem why;
    size_t count = 0;
    const enum reading reading = reader_line(reader, shape, line, claims, &count, &why);
    ck_assert_uint_le(count, reader_most_moves(line));
    for (size_t i = 0; i < count; i++) {
        static const char *const signs[] = { "", "+", "-" };
        char move[MOVE_TEXT_SIZE];
        buffer_printf(out, " %s%.0d%s", signs[claims[i].direction], claims[i].disc,
                      move_text(shape, claims[i].move, move));
    }
    if (reading == READ_BAD)
        buffer_printf(out, " !%s", why.reason);
    buffer_text(out, reading == READ_SKIPPED ? " skipped" : reading == READ_OTHER ? " other" : "");
    free(claims);
}

static void check(const struct shape *shape, const struct example *examples, size_t count)
{
    struct buffer wrong = { 0 };
    for (size_t i = 0; i < count; i++) {
        struct reader reader = { 0 };
        struct buffer read = { 0 };
        char *lines = strdup(examples[i].lines);
        for (char *rest = lines; rest != NULL;)
            describe_line(&read, &reader, shape, strsep(&rest, "\n"));
        buffer_text(&read, reader_unfinished(&reader) ? " ..." : "");
        const char *got = buffer_string(&read) + (read.length > 0);
        if (strcmp(got, examples[i].read) != 0)
            buffer_printf(&wrong, "\n%s => %s, not %s", examples[i].lines, got, examples[i].read);
        buffer_free(&read);
        free(lines);
    }
    ck_assert_msg(wrong.length == 0, "%s", buffer_string(&wrong));
}

#define READS(shape, ...)                                         \
    do {                                                          \
        static const struct example examples[] = { __VA_ARGS__ }; \
        check(&(shape), examples, COUNT(examples));               \
    } while (0)

/* clang-format off */
TEST(two_pegs_are_a_move_in_any_case_and_with_any_separator)
{
    READS(three_pegs,
          { "AC", "AC" }, { "a c", "AC" }, { "A-C", "AC" }, { "A->C", "AC" }, { "A→C", "AC" },
          { "a, c", "AC" }, { "A to C", "AC" }, { "A --> C", "AC" }, { "A => C", "AC" },
          { "A>C", "AC" }, { "A – C", "AC" }, { "A/C", "AC" }, { "A:C", "AC" }, { " \tac ", "AC" },
          { "C <- A", "AC" }, { "13", "AC" }, { "1 3", "AC" }, { "1 -> 3", "AC" }, { "1-3", "AC" },
          { "1,3", "AC" }, { "1:3", "AC" }, { "1 to 3", "AC" }, { "move AC", "AC" },
          { "MOVE 1 3", "AC" }, { "move 13", "AC" }, { "move a to c", "AC" }, { "AA", "AA" },
          { "`AC`.", "AC" }, { "- A -> C", "AC" }, { "AC # the smallest", "AC" });
}

TEST(look_alike_letters_are_the_latin_ones)
{
    READS(three_pegs,
          { "АС", "AC" }, { "ас", "AC" }, { "а с", "AC" }, { "а в с в", "AB CB" }, { "в с", "BC" },
          { "с в а с", "CB AC" }, { "move с а", "CA" }, { "ＡＣ", "AC" }, { "１　３", "AC" },
          { "А на Б", "!no_such_peg" });
    READS(nine_rings, { "３", "3" }, { "１２１", "1 2 1" });
}

TEST(several_moves_on_a_line_come_in_order)
{
    READS(three_pegs,
          { "AC AB CB", "AC AB CB" }, { "ac;ab;cb", "AC AB CB" }, { "a c a b c b", "AC AB CB" },
          { "13 12 32", "AC AB CB" }, { "13,12,32", "AC AB CB" }, { "1 3 1 2 3 2", "AC AB CB" },
          { "1 3, 1 2", "AC AB" }, { "A->C, A->B C->B", "AC AB CB" }, { "A-C A-B", "AC AB" },
          { "1->3 1->2", "AC AB" }, { "AC 12 c->b", "AC AB CB" }, { "a c a->b", "AC AB" },
          { "1. AC 2. AB 3. CB", "AC AB CB" }, { "[\"AC\", \"AB\"]", "AC AB" },
          { "A to C, then A to B", "AC AB" }, { "Moves: AC AB", "AC AB" },
          { "Move disc 1 from A to C Move disc 2 from A to B", "1AC 2AB" },
          { "disk 1: A -> C, disk 2: A -> B", "1AC 2AB" });
    READS(nine_rings,
          { "1 2 1", "1 2 1" }, { "1,2,1", "1 2 1" }, { "121", "1 2 1" }, { "1-2-1", "1 2 1" },
          { "move 1 2 1", "1 2 1" }, { "[1, 3, 1]", "1 3 1" }, { "12 13", "1 2 1 3" },
          { "moves = [1,\n2]", "1 2" });
    READS(many_rings, { "12", "12" }, { "1 12 1", "1 12 1" }, { "121", "!no_such_ring" });
}

TEST(a_programs_sentence_is_read_by_its_sense)
{
    READS(three_pegs,
          { "Move disc 1 from A to C", "1AC" }, { "Move disk 2 from Peg 1 to Peg 3", "2AC" },
          { "Step 4: move disk 3 from rod A to rod C.", "3AC" }, { "to C from A", "AC" },
          { "Move disk 2 to C from A", "2AC" }, { "Move 3 to 3 from 1", "3AC" },
          { "disk 1: A -> C", "1AC" }, { "A -> C (disk 2)", "2AC" },
          { "Tower 1 -> Tower 3", "AC" }, { "Move disk 1 from source A to destination B", "1AB" },
          { "Move disk 1 from source to auxiliary", "1AB" }, { "Source -> Destination", "AC" },
          { "source to target", "AC" }, { "target=B source=C", "CB" },
          { "Move the top disk from the left peg to the middle peg", "AB" },
          { "right left", "CA" }, { "Move a disk from B to C", "BC" },
          { "Move 1 disk from B to C", "BC" }, { "Move the 2nd disk from B to C", "2BC" },
          { "from the first peg to the third", "AC" }, { "Move disk #2 from 'A' to 'B'", "2AB" },
          { "Take disk 1 off A and put it on C", "1AC" },
          { "Move disk1 from peg1 to peg2", "1AB" }, { "Move disk 1 from A to C using B", "1AC" },
          { "move(2, 'A', 'B')", "2AB" }, { "Disk 1 moves from A to C", "1AC" },
          { "Ann moves disk 1 from A to C", "1AC" },
          { "Move disk two from peg one to peg two", "2AB" },
          { "Move one disk from B to C", "BC" }, { "from A (source) to B (auxiliary)", "AB" },
          { "Move disk 2 on peg A to peg B", "2AB" },
          { "The monks heave golden disk 3 from A to B", "3AB" },
          { "\x1b[32mMove disk 1\x1b[0m from A to C", "1AC" },
          { "Enter the number of disks: Move disk 1 from A to C", "1AC" },
          { "{\"disk\": 2, \"to\": \"B\", \"from\": \"A\"}", "2AB" });
}

TEST(other_languages_are_read_too)
{
    READS(three_pegs,
          { "Переместить диск 1 с А на С", "1AC" }, { "Перенести диск 2 из A в B", "2AB" },
          { "диск 1 с С на В", "1CB" }, { "с с на в", "CB" }, { "из В в С", "BC" },
          { "Переложить диск 3 со стержня 1 на стержень 2", "3AB" },
          { "Шаг 2: диск 2 с 1 на 2", "2AB" }, { "с левого стержня на правый", "AC" },
          { "На B с A", "AB" }, { "с первого на третий", "AC" },
          { "Перенос диска 1 с A на C", "1AC" }, { "将第1个盘子从A移动到C", "1AC" },
          { "把2号盘从A柱移到B柱", "2AB" }, { "第3步：将盘子1从C移到B", "1CB" },
          { "第1次移动：1号圆盘，A-->C", "1AC" }, { "Bewege Scheibe 1 von A nach C", "1AC" },
          { "Mover disco 1 de A a C", "1AC" }, { "Déplacer le disque 2 de A vers B", "2AB" });
    READS(eight_pegs, { "с А на Н", "AH" }, { "HA", "HA" }, { "de ab", "DE AB" });
}

TEST(a_leading_number_is_the_step_or_else_the_disc)
{
    READS(three_pegs,
          { "4. A -> C", "AC" }, { "4) 1 3", "AC" }, { "[4] A to C", "AC" }, { "13: 13", "AC" },
          { "Move 4: A to C", "AC" }, { "Move #4: disk 1 A->C", "1AC" }, { "#4: A -> C", "AC" },
          { "Step 1/7: A to C", "AC" }, { "1 - A -> C", "AC" },
          { "31 Move disk 1 from A to C", "1AC" }, { "1 A C\n2 A B\n3 C B\n4 A C", "AC AB CB AC" },
          { "1 A C\n2 A B\n1 C B\n3 A C", "AC AB 1CB 3AC" },
          { "1 1 3\n2 1 2\n1 3 2", "AC AB 1CB" },
          { "1\t1\tA\tC\n2\t2\tA\tB\n3\t1\tC\tB", "1AC 2AB 1CB" }, { "(3/7) A to B", "AB" },
          { "[12:00:01] A to B", "AB" }, { "3rd move: A to B", "AB" }, { "A to B (move 3)", "AB" },
          { "Move 3 from A to C", "3AC" }, { "1;1;A;C\n2;2;A;B", "1AC 2AB" },
          { "1,1,1,3\n2,2,1,2\n3,1,3,2\n1 3 2 1", "1AC 2AB 1CB AC BA" },
          { "1 1 3; 2 1 2", "AC AB" });
    READS(four_pegs, { "1 A C\n12 A B", "AC 12AB" }, { "1 1 3\n12 1 2", "AC 12AB" });
}

TEST(lists_of_triples_count_pegs_from_zero)
{
    READS(three_pegs,
          { "moves = [[1,0,2],[2,0,1],[1,2,1]]", "1AC 2AB 1CB" },
          { "moves = [\n  [1, 0, 2],\n  [2, 0, 1]\n]", "1AC 2AB" }, { "[1,2,1]", "1CB" },
          { "[\n[\n1,\n0,\n2\n],\n[\n2,\n0,\n1\n]\n]", "1AC 2AB" },
          { "[[1,0,\n2],[2,0,1]]", "1AC 2AB" },
          { "{\n\"from\": \"A\",\n\"to\": \"C\",\n\"disk\": 1\n}", "1AC" },
          { "{\"plan\": [[1, 0, 2]]}", "1AC" }, { "(1, 'A', 'C')", "1AC" },
          { "('A', 'C', 1)", "1AC" }, { "[(1,3),(1,2)]", "AC AB" }, { "[[1,0,", "..." },
          { "[[1,0,2]]\n1 2", "1AC AB" });
    READS(four_pegs, { "[[12,0,3]]", "12AD" });
}

TEST(a_peg_that_only_one_count_has_settles_the_count)
{
    READS(three_pegs,
          { "[(1,1,2),(2,1,3)]", "1AB 2AC" }, { "(1,1,3)\n(2,1,2)", "1AC 2AB" },
          { "[(0,2),(2,1)]", "AC CB" }, { "0 -> 2\n2 -> 1\n2 1", "AC CB BA" },
          { "Move disk 1 from 0 to 2\nMove disk 1 from 2 to 1", "1AC 1CB" },
          { "1 -> 2\n0 -> 2", "AB !ambiguous" }, { "[[1,0,3]]", "!no_such_peg" },
          { "10", "!no_such_peg" }, { "0 2", "!no_such_peg" });
}

TEST(a_ring_may_come_with_its_direction)
{
    READS(nine_rings,
          { "off 1", "-1" }, { "on 1", "+1" }, { "-1 +1", "-1 +1" }, { "-1-3+1", "-1 -3 +1" },
          { "下1 下3 上1", "-1 -3 +1" }, { "Take ring 1 off", "-1" }, { "Put ring 1 on", "+1" },
          { "1 off 3 off 1 on", "-1 -3 +1" }, { "off 1 off 3 on 1", "-1 -3 +1" },
          { "Take ring 1 off, put on ring 2", "-1 +2" }, { "1- 2+", "-1 +2" },
          { "Step 2: remove ring 3 from the sword.", "-3" }, { "12. Take ring 1 off", "-1" },
          { "2) 3", "3" }, { "Ring 4: ON", "+4" }, { "Снять кольцо 1 с меча", "-1" },
          { "надеть кольцо 2 на меч", "+2" }, { "第3环下", "-3" },
          { "put ring 1 on the bar", "+1" }, { "5 Take ring 3 off", "-3" },
          { "5 ring 3 off", "-3" }, { "ring 3 off (move 5)", "-3" },
          { "remove ring 1 on", "!ambiguous" });
}

TEST(what_could_mean_two_things_is_refused)
{
    READS(three_pegs,
          { "A -> B -> C", "!ambiguous" }, { "A-B-C-A", "!ambiguous" }, { "A 3", "!ambiguous" },
          { "1 2 1", "!ambiguous" }, { "13 AB", "!ambiguous" }, { "1 3 A B", "!ambiguous" },
          { "[1,3,1,2,3,2]", "!ambiguous" }, { "to,from", "!ambiguous" },
          { "A <-> C", "!not_a_move" }, { "Do not move disk 1 from A to C", "!not_a_move" },
          { "Undo: move disk 1 from A to C", "!not_a_move" }, { "A to B or C", "!not_a_move" });
    READS(four_pegs, { "left to middle", "!ambiguous" }, { "source to target", "AD" });
    READS(nine_rings, { "1. 2. 1.", "!not_a_move" });
}

TEST(a_line_with_something_that_is_no_move_gives_none)
{
    READS(three_pegs,
          { "AC xyz", "!not_a_move" }, { "xyz AC AB", "!not_a_move" },
          { "AC done", "!not_a_move" }, { "move banana", "!not_a_move" },
          { "move", "!not_a_move" }, { "AD", "!no_such_peg" }, { "d a", "!no_such_peg" },
          { "14", "!no_such_peg" }, { "A", "!incomplete" }, { "3", "!incomplete" },
          { "AC A", "!incomplete" }, { "ABC", "!not_a_move" }, { "AC 1", "!incomplete" },
          { "A to", "!incomplete" }, { "A Z", "!not_a_move" },
          { "Move disk 1 to C", "!incomplete" }, { "Move disk 9 from A to C", "!no_such_disc" },
          { "[0,2,1]", "!no_such_disc" }, { "from X to C", "!no_such_peg" },
          { "Move disc 1 from A to C banana", "!not_a_move" },
          { "Take ring 1 off", "!incomplete" }, { "257 259", "!not_a_move" },
          { "4294967297 -> 3", "!no_such_peg" });
    READS(nine_rings,
          { "1 2 x", "!not_a_move" }, { "1 x 2", "!not_a_move" }, { "ring 12", "!no_such_ring" },
          { "off 12", "!no_such_ring" }, { "0", "!no_such_ring" }, { "10", "!no_such_ring" },
          { "AC", "!not_a_move" }, { "1 2 1 done", "!not_a_move" }, { "1 off off", "!incomplete" },
          { "Move disc 1 from 1 to 3", "!not_a_move" }, { "move", "!not_a_move" });
    READS(many_rings, { "4294967297", "!no_such_ring" });
}

TEST(headings_and_totals_are_skipped_and_never_played)
{
    READS(three_pegs,
          { "Total moves: 31", "skipped" }, { "Moves: 13", "skipped" }, { "31 moves", "skipped" },
          { "Tower of Hanoi", "skipped" }, { "Solution for 3 disks:", "skipped" },
          { "Move 3 disks from A to C", "skipped" },
          { "Hanoi with 3 disks: from A to C", "skipped" },
          { "Enter number of disks: 3", "skipped" }, { "Solved in 1,023 moves!", "skipped" },
          { "Minimum: 2^5 - 1 = 31", "skipped" }, { "Всего ходов: 31", "skipped" },
          { "总共移动了31次", "skipped" }, { "--------", "skipped" },
          { "A: [3, 2, 1]", "skipped" }, { "[[3, 2, 1], [], []]", "skipped" },
          { "step,disk,from,to", "skipped" }, { "source,target", "skipped" },
          { "Step 3:", "skipped" }, { "", "" }, { "  # AC", "" }, { "#13", "" }, { "#1 -> 3", "" },
          { "// AC", "" }, { "moves = [", "" }, { "]", "" });
    READS(nine_rings,
          { "Total moves: 7", "skipped" }, { "341 moves", "skipped" }, { "Moves: 121", "skipped" },
          { "Solution for 9 rings", "skipped" }, { "#1 2 1", "" });
}

TEST(a_steps_number_is_never_taken_for_a_disc_or_a_peg)
{
    READS(three_pegs,
          { "step=3 disk=1 src=C dst=B", "1CB" }, { "step: 3, from: 3, to: 2", "CB" },
          { "{\"move\": 3, \"disk\": 1, \"from\": 3, \"to\": 2}", "1CB" },
          { "disc 1 from A to C (move 1 of 7)", "1AC" }, { "Move 3/7: C -> B", "CB" },
          { "Step 3 of 7: 3 -> 2", "CB" }, { "move number 3: C to B", "CB" },
          { "Iteration 2: 1 -> 2", "AB" }, { "Step: 3", "skipped" }, { "move: 1 -> 3", "AC" },
          { "step: 1, 3", "AC" }, { "move 1/3", "AC" }, { "3/7 C -> B", "CB" });
    READS(nine_rings,
          { "step=2 ring=3 action=off", "-3" }, { "3: down", "-3" }, { "3: down 1", "-1" });
}

TEST(the_disc_may_be_abbreviated_or_follow_the_pegs)
{
    READS(three_pegs,
          { "D1 A->C", "1AC" }, { "d2: 1 -> 2", "2AB" }, { "B -> C (2)", "2BC" },
          { "A C 1\nA B 2\nC B 1", "AC AB 1CB" }, { "A->C 1\nA->B 2\nC->B 3", "AC AB CB" },
          { "1,A,C,1\n2,A,B,2\n3,C,B,1", "1AC 2AB 1CB" }, { "1 -> 3 2", "!incomplete" },
          { "A -> C 12", "AC AB" }, { "{fromPeg: B, toPeg: A, diskId: 2}", "2BA" },
          { "disc <2> from <A> to <B><br>", "2AB" }, { "move d1 d2 peg3", "!not_a_move" },
          { "disc 1 from peg 1 onto disc 2", "!not_a_move" });
}

TEST(a_disc_zero_shows_that_discs_count_from_zero)
{
    READS(three_pegs,
          { "disc 0 from A to C\ndisc 1 from A to B", "1AC 2AB" },
          { "0 A C\n1 A B\n0 C B\n2 A C", "AC AB 1CB 3AC" },
          { "0 A C\n1 A B\n2 C B", "AC AB CB" },
          { "disc 0 from A to C\ndisc 5 from A to B", "1AC !no_such_disc" });
}

TEST(a_logs_prefix_is_passed_over)
{
    READS(three_pegs,
          { "2031-05-06 07:08:09,123 INFO disc 2 from A to B", "2AB" },
          { "2031/05/06 01:02:03 1 -> 3", "AC" }, { "01:02:03 AC", "AC" },
          { "[2031-05-06T07:08:09+02:00] [WARN] hanoi: B -> C", "BC" },
          { "Dec  6 07:08:09 box solver[77]: C to A", "CA" }, { "07:08:09 [1, 0, 2]", "1AC" },
          { "07:08:09 ERROR disc 1 from A to C", "!not_a_move" },
          { "07:08:09 P -> Q", "!no_such_peg" }, { "07:08:09 Total moves: 7", "skipped" });
    READS(nine_rings, { "2031-05-06 01:02:03 INFO ring 1 off", "-1" });
}

TEST(pictures_and_remarks_are_never_played)
{
    READS(three_pegs,
          { "[5, 4] [3, 2] [1]", "skipped" }, { "{'A': [5, 4], 'B': [3], 'C': [2, 1]}", "skipped" },
          { "Now in state: [5, 4, 3, 2] [] [1]", "skipped" }, { "Peg 1: [3, 2]", "skipped" },
          { "Peg 3: 1", "skipped" }, { "spare: 2 1", "skipped" }, { "B| 2 1", "skipped" },
          { "rod A -> [3, 2]", "skipped" }, { "  A    B    C", "skipped" },
          { "a b c", "!incomplete" }, { "[1,3] [1,2] [3,2]", "AC AB CB" },
          { "A -> C  [[5, 4], [3, 2], [1]]", "AC" }, { "A -> C  A=[5,4,3,2] B=[] C=[1]", "AC" },
          { "disc 1 from A to C. Moves left: 6", "1AC" }, { "A -> C, count = 3", "AC" },
          { "A -> C done, 1 2", "!not_a_move" },
          { "{\n\"source\": 1,\n\"target\": 3\n}", "AC" });
    READS(nine_rings,
          { "111111111", "skipped" }, { "011111111", "skipped" },
          { "[1, 1, 1, 1, 1, 1, 1, 1, 1]", "skipped" }, { "11", "1 1" });
}

TEST(a_closing_bracket_alone_can_end_several_moves)
{
    READS(three_pegs, { "[\nA,\nC,\nA,\nB\n]", "AC AB" });
}

TEST(three_pegs_may_have_other_names_whose_order_is_plain)
{
    READS(three_pegs,
          { "X-->Z", "AC" }, { "z -> y", "CB" }, { "Move a disk from 'x' to 'z'", "AC" },
          { "move disk 2 from z to x", "2CA" }, { "将2号盘从X移到Y", "2AB" }, { "(Y, Z)", "BC" },
          { "from l to r", "AC" }, { "3. M -> L", "BA" }, { "Peg III to Peg II", "CB" },
          { "disc 1 from I to III", "1AC" }, { "X->Z X->Y Z->Y", "AC AB CB" },
          { "krążek 1 z A na C", "1AC" });
}

TEST(pegs_with_any_other_names_are_refused_by_name)
{
    READS(three_pegs,
          { "P-->Q", "!no_such_peg" }, { "disc 1 from S to D", "!no_such_peg" },
          { "Б -> В", "!no_such_peg" }, { "A -> Z", "!no_such_peg" }, { "X -> R", "!no_such_peg" },
          { "X->Z A->B", "!no_such_peg" }, { "L -> C", "!no_such_peg" }, { "Z A C", "other" },
          { "I think I lost", "other" });
    READS(four_pegs, { "X -> Z", "!no_such_peg" });
}

TEST(a_number_on_an_arrow_between_letters_counts_as_one_before_the_move)
{
    READS(three_pegs,
          { "A --3--> C", "3AC" }, { "A -(2)-> B", "2AB" }, { "x-[3]->y", "3AB" },
          { "A --1--> C\nA --2--> B\nC --1--> B", "AC AB 1CB" }, { "1 --2--> 3", "!ambiguous" },
          { "A --B--> C", "!ambiguous" }, { "A --9--> C", "!no_such_disc" });
}

TEST(small_words_are_told_from_pegs_and_from_each_other)
{
    READS(three_pegs,
          { "disco de destino a auxiliar", "CB" }, { "from target a to source b", "AB" },
          { "disco 2 do pino B para A", "2BA" }, { "krążek 2 z B do A", "2BA" },
          { "schijf 1 van C naar B", "1CB" }, { "cakram 1 dari C ke B", "1CB" },
          { "円盤2をBからAへ", "2BA" }, { "원반 2를 B에서 A로", "2BA" },
          { "AへBから", "!incomplete" }, { "disco 1 da torre B para a torre C", "1BC" },
          { "from a peg to c peg", "AC" }, { "de 1 a 3", "AC" },
          { "Move disc 1 from A to CMove disc 2 from A to B", "1AC 2AB" });
}

TEST(commands_and_talk_are_left_alone)
{
    READS(four_pegs,
          { "d a", "DA" }, { "d", "other" }, { "h", "other" }, { "u", "other" }, { "r", "other" },
          { "q", "other" }, { "f", "other" }, { "jion friends", "other" },
          { "d hanoi-5", "other" }, { "h moves", "other" }, { "h rings", "other" },
          { "s 3", "other" }, { "Hanoi 5", "other" }, { "hello there", "other" },
          { "привет", "other" }, { "!!!", "other" }, { "bad", "other" },
          { "d hanoi:CCA:AAC", "other" }, { "paly hanoi-3", "other" });
    READS(nine_rings,
          { "d", "other" }, { "d rings-9", "other" }, { "rings 9", "other" },
          { "rings-9", "other" }, { "jion 5", "other" }, { "s 3", "other" },
          { "paly rings-3", "other" });
}
/* clang-format on */

TEST(the_count_of_pegs_can_be_settled_beforehand)
{
    struct reader reader = { 0 };
    struct buffer read = { 0 };
    reader_count_from(&reader, 0);
    describe_line(&read, &reader, &three_pegs, "0 2");
    reader_count_from(&reader, 1);
    describe_line(&read, &reader, &three_pegs, "[1,1,2]");
    ck_assert_str_eq(buffer_string(&read), " AC 1AB");
    buffer_free(&read);
}

TEST(a_named_disc_must_be_the_one_on_top)
{
    const struct position tower = { 0 };
    struct problem why;
    ck_assert(claim_holds(&three_pegs, &tower, (struct claim){ { 0, 2 }, 1, 0 }, &why));
    ck_assert(!claim_holds(&three_pegs, &tower, (struct claim){ { 0, 2 }, 2, 0 }, &why));
    ck_assert_str_eq(why.reason, "wrong_disc");
    ck_assert_uint_eq(why.m, 1);
    ck_assert_ptr_null(strstr(why.phrase, "largest"));
    ck_assert(!claim_holds(&three_pegs, &tower, (struct claim){ { 0, 2 }, 5, 0 }, &why));
    ck_assert_ptr_nonnull(strstr(why.phrase, "largest"));
    ck_assert(!claim_holds(&three_pegs, &tower, (struct claim){ { 0, 0 }, 0, 0 }, NULL));
}

TEST(a_rings_direction_must_be_the_way_it_can_go)
{
    const struct position first_on = { { 1 } };
    struct problem why;
    ck_assert(
        claim_holds(&nine_rings, &first_on, (struct claim){ { 0, 0 }, 0, DIRECTION_OFF }, &why));
    ck_assert(
        claim_holds(&nine_rings, &first_on, (struct claim){ { 1, 1 }, 0, DIRECTION_ON }, &why));
    ck_assert(
        !claim_holds(&nine_rings, &first_on, (struct claim){ { 0, 0 }, 0, DIRECTION_ON }, &why));
    ck_assert_str_eq(why.reason, "wrong_direction");
}
