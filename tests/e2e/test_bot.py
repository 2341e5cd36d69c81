"""The example bot in contrib/bot."""

import itertools
import runpy
import sys

from harness import RINGRACE, SOURCE, run

BOT = SOURCE / "contrib/bot/bot.py"


def test_it_solves_any_position():
    bot = runpy.run_path(str(BOT))
    for start, goal in itertools.product(["CAB", "DDA", "BCD"], ["AAC", "DBD"]):
        moves = " ".join(bot["solve_hanoi"](start, goal))
        assert run(RINGRACE, "verify", f"hanoi4:{start}:{goal}", input=moves).returncode == 0
    moves = " ".join(bot["solve_rings"]("110100101"))
    assert "the minimum" in run(RINGRACE, "verify", "rings:110100101", input=moves).stdout
    for board in "london", "london432":
        moves = " ".join(bot["solve"](f"{board}/easy/x", "54-3-12", "435-0-21"))
        checked = run(RINGRACE, "verify", f"{board}:54-3-12:435-0-21", input=moves)
        assert "the minimum" in checked.stdout


def test_it_races_both_families_as_a_declared_bot(daemon, spawn):
    ann = daemon.machine("Ann")
    ann.ok("join den rings-2")
    bot = spawn(sys.executable, BOT, "localhost", daemon.tls_port, "den", "--pace", 0.06,
                "--races", 2, "--ca", daemon.certificate)
    ann.event("join", name="example-bot")
    ann.ok("ready")
    ann.event("finish", name="example-bot", place=1, moves=2)
    ann.ok("giveup")
    ann.event("end")
    ann.ok("rematch hanoi-2")
    ann.ask("ready")
    ann.event("finish", name="example-bot", place=1, moves=3)
    ann.ok("giveup")
    assert bot.wait() == 0
    # At a pace that a person could keep, so only its own word sets its runs apart.
    assert [row["bot"] for row in ann.ok("replays").rows] == ["1", "1"]


def test_it_says_why_it_was_turned_away(start_daemon):
    daemon = start_daemon(settings={"limits.connections": 1})
    daemon.machine()
    done = run(sys.executable, BOT, daemon.host, daemon.port, "den")
    assert done.returncode == 1 and "limits.connections = 1" in done.stderr
