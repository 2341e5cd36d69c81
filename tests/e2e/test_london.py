"""The Tower of London, wherever a family is played, shown or stored."""

from harness import RINGRACE, run

SMALL = "london321:0-31-2:123-0-0"


def test_a_game_has_hints_refusals_typed_sentences_and_a_review(daemon):
    ann = daemon.machine("ann")
    ann.ok(f"play {SMALL}", start="0-31-2", goal="123-0-0", minimum=3, exact=1)
    ann.err("CB", "illegal_move", reason="full_peg")
    assert "top ball on B is 1, not 3" in ann.ask("move ball 3 from B to A").text
    ann.ok("hint", move="BA")
    ann.ok("CA", position="2-31-0", left=4)
    ann.ok("Переложить шар 2 с A на C", position="0-31-2", left=3)
    ann.ok("21 31 21", solved=1, moves=5)
    assert ann.ok("review", mistakes=1).rows[0].has(at=1, move="CA", better="BA")


def test_a_stored_run_is_replayed_raced_and_checked_offline(daemon, tmp_path):
    ann = daemon.machine("ann")
    code = ann.ok("random london hard", band="hard", goal="123-456-0")["puzzle"]
    number = ann.solve(code)["run"]
    path = tmp_path / "run.replay"
    path.write_text("".join(row.text + "\n" for row in ann.ok(f"export {number}").rows))
    assert "board london333\n" in path.read_text()
    assert run(RINGRACE, "verify", "--replay", path).returncode == 0
    ann.ok(f"replay {number} speed=max", puzzle=code)
    ann.event("end")
    ann.ok(f"ghost {number}", puzzle=code)
    ann.event("ghost", name="ann", solved=1)
    ann.ok(f"demo {SMALL} speed=max")
    assert [ann.event("move", name="solver")["move"] for _ in range(3)] == ["BA", "CA", "BA"]


def test_a_bot_finishes_a_race(daemon):
    ann = daemon.machine("ann")
    ann.ok("join attic london321:12-3-0:123-0-0")
    ann.ok("bot hard")
    ann.ok("ready")
    ann.event("go", start="12-3-0", goal="123-0-0", minimum=1)
    ann.event("finish", name="bot-hard", place=1)
    ann.ok("BA", solved=1, place=2)


def test_what_the_solver_prints_is_verified():
    assert run(RINGRACE, "solve", SMALL).stdout == (
        "Move ball 1 from B to A\nMove ball 2 from C to A\nMove ball 3 from B to A\n")
    moves = run(RINGRACE, "solve", "london/in19/x").stdout
    assert "19 moves: the minimum" in run(RINGRACE, "verify", "london/in19/x", input=moves).stdout
    refused = run(RINGRACE, "verify", SMALL, input="CB")
    assert refused.returncode != 0 and "Peg B is full" in refused.stdout


def test_what_london_lacks_is_refused_with_a_way_out(daemon):
    ann = daemon.machine("ann")
    assert "london/easy" in ann.err("play london", "bad_puzzle").text
    assert "random london" in ann.err("london", "unknown_command").text
    assert "random london" in ann.err("campaign london", "usage", reason="no_campaign").text
    assert "4,194,304" in ann.err("play london555-9", "bad_puzzle", reason="too_large").text
    assert "learn planning" in ann.ok("help london").rows[0].text


def test_a_design_is_measured_and_played(daemon):
    ann = daemon.machine("ann")
    ann.ok("sandbox london", puzzle="london-4", minimum=5)
    ann.ok("pegs 321", size=3)
    ann.ok("place 0-31-2")
    ann.ok("goal 123-0-0", puzzle=SMALL, minimum=3)
    ann.ok("play sandbox", puzzle=SMALL, practice=1)
    assert ann.solve(SMALL).has(moves=3)


def test_text_shows_the_goal_at_every_move_and_brief_tells_it(daemon):
    ann = daemon.text()
    ann.ask(f"play {SMALL}", "any other peg that has room")
    ann.ask("BA", "(*1*)  ( 3 )  ( 2 )   ::  (*1*)    |      |")
    ann.send("brief")
    ann.ask("board", "A holds 3, B holds 2, C holds 1.")
    ann.ask("CA", "A: 2 on 1. B: 3. C: empty. In place: 1, 2.")
