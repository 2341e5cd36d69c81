"""The sandbox and the lessons."""

import re

import pytest

# By lesson and page, worked out by hand.
ANSWERS = {
    ("counting", 2): "21", ("counting", 3): "341", ("counting", 4): "511 moves",
    ("recursion", 3): "7", ("legend", 1): "31", ("legend", 2): "1,023",
    ("legend", 3): "584 554 049 253", ("pegs", 2): "17", ("history", 1): "512",
}


def words(reply):
    return [row.text for row in reply.rows]


def do_page(ann, opened):
    """Does what the page asks, and returns every row that it brought."""
    heading = opened.rows[0]
    if heading["asks"] == "moves":
        while "solved" not in (done := ann.ok(ann.ok("hint")["move"])):
            pass
        assert done["moves"] == opened["minimum"] and done.rows
        return opened.rows + done.rows
    if heading["asks"] == "answer":
        answer = ANSWERS[heading["lesson"], heading.number("page")]
        return opened.rows + ann.ok(answer, correct=1).rows
    return opened.rows


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_whole_course_can_be_done_and_earns_nothing(daemon, lang):
    ann = daemon.machine("ann")
    ann.ok(f"lang {lang}")
    listed = [row["lesson"] for row in ann.ok("learn").rows]
    visited = []
    opened = ann.ok("learn 1")
    while opened.rows:
        visited.append(opened["lesson"])
        for row in do_page(ann, opened):
            assert "{" not in row.text and (lang == "ru" or row.text.isascii())
            assert len(row.text) < 40 if "pre" in row else "  " not in row.text
        opened = ann.ok("next")
    assert list(dict.fromkeys(visited)) == listed and len(visited) == 28
    ann.ok("campaign", stars=0)
    ann.ok("campaign hanoi", stars=0)


def test_a_wrong_answer_leaves_the_question_open_and_next_tells_it(daemon):
    ann = daemon.machine("ann")
    assert not any("341" in row.raw for row in ann.ok("learn counting 3").rows)
    ann.ok("340", correct=0)
    ann.err("34.1", "usage", reason="not_a_number")
    ann.err("answer 99999999999999999999999", "usage")
    assert "170 + 2 x 85 + 1 = 341." in words(ann.ok("next"))[0]
    ann.err("answer 341", "not_allowed")
    assert ann.ok("next").rows[0].has(page=4)


def test_the_call_tree_unfolds_with_the_moves(daemon):
    ann = daemon.machine("ann")
    ann.ok("learn recursion 2")
    assert words(ann.ok("AC AB CB AC"))[1:] == [
        "shift 3 discs, A to C",
        "|- shift 2 discs, A to B",
        "|  |- disc 1, A to C",
        "|  |- disc 2, A to B",
        "|  `- disc 1, C to B",
        "|- disc 3, A to C",
        "`- shift 2 discs, B to C",
        "   |- disc 1, B to A  <- type BA",
    ]
    assert "never comes here" in words(ann.ok("BC"))[-1]
    assert words(ann.ok("undo"))[-1].endswith("type BA")


def test_a_long_solution_is_told_the_minimum_and_may_try_again(daemon):
    ann = daemon.machine("ann")
    ann.ok("learn rule")
    assert words(ann.ok("1 1 2 1"))[0].startswith("Solved in 4 moves. It can be done in 2")
    ann.ok("restart", moves=0)
    assert words(ann.ok("2 1"))[0] == "Solved, in the fewest moves!"


def test_a_lesson_ends_when_something_else_begins(daemon):
    ann = daemon.machine("ann")
    ann.err("learn 8", "usage", reason="no_such_lesson")
    ann.err("learn 1 5", "usage", reason="no_such_page")
    ann.ok("learn counting 2")
    ann.ok("play rings-2")
    assert not ann.ok("2 1", solved=1).rows


def test_a_design_is_measured_played_and_kept(daemon):
    ann = daemon.machine("ann")
    ann.err("play sandbox", "bad_puzzle", reason="no_design")
    ann.ok("sandbox", puzzle="hanoi-4", goal="any", minimum=15)
    ann.ok("size 5", minimum=31)
    ann.ok("pegs 4", puzzle="hanoi4-5", minimum=13, exact=1)
    ann.ok("place BBBDC")
    code = ann.ok("goal BBCBC", puzzle="hanoi4:BBBDC:BBCBC", minimum=7)["puzzle"]
    ann.err("place 6 A", "bad_design")
    ann.ok("play sandbox", puzzle=code, practice=1)
    ann.err("size 3", "not_allowed", reason="no_sandbox")
    assert ann.solve(code).has(moves=7, practice=1)
    ann.ok("sandbox", puzzle=code)
    ann.ok("demo sandbox speed=max", puzzle=code)
    ann.event("end")


def test_a_design_at_its_goal_cannot_be_played(daemon):
    ann = daemon.machine("ann")
    ann.ok("sandbox rings/hard/42", puzzle="rings:010010011", minimum=284)
    assert "puzzle" not in ann.ok("place all off", minimum=0)
    ann.err("play sandbox", "bad_puzzle", reason="solved")
    ann.ok("goal 9 on", puzzle="rings:000000000:000000001", minimum=511)


def test_a_design_can_be_raced(daemon):
    ann, bob = daemon.machine("ann"), daemon.machine("bob")
    ann.ok("sandbox hanoi:CCA:AAC")
    ann.ok("join attic sandbox")
    bob.ok("join attic")
    ann.ok("ready")
    bob.ok("ready")
    bob.event("go", puzzle="hanoi:CCA:AAC", minimum=5)
    ann.ok("move AB", left=4)


def test_the_comparison_says_which_minimums_are_proved(daemon):
    ann = daemon.machine("ann")
    rows = [row for row in ann.ok("compare 8").rows if "pegs" in row]
    assert [(row.number("minimum"), row.number("proved")) for row in rows] == [
        (255, 1), (33, 1), (23, 1), (21, 1), (19, 0), (17, 0)]
    assert ann.ok("compare 64").rows[1].has(pegs=3, minimum=2 ** 64 - 1)
    ann.err("compare 65", "usage")


def test_a_screen_reader_gets_sentences_for_drawings(daemon):
    ann = daemon.text()
    ann.send("brief")
    ann.ask("learn recursion 3", re.compile(r"if n is zero,\s+do nothing"))
