"""The sprint through real clients, and many at once."""

import re

import pytest
from harness import need, solution


def first_plan(daemon, code):
    scout = daemon.machine()
    scout.ok(f"play {code}")
    return solution(scout.event("puzzle")["puzzle"])


@pytest.mark.parametrize("family", ["hanoi", "london"])
def test_a_sprint_in_telnet_from_the_go_to_the_retry(daemon, terminal, family):
    code = f"sprint/{family}/x"
    plan = first_plan(daemon, code)
    window = terminal(need("telnet"), daemon.host, daemon.port)
    window.wait_for("screen")
    window.line("screen")
    window.wait_for("Race now")
    window.line(f"/play {code}")
    assert "Goal" in window.wait_for("Exactly 3 moves.")
    window.type("".join(plan).lower())
    assert re.search(r"tally 3 +puzzle 2 +moves 0/4", window.wait_for("4 moves."))
    window.type("n")
    window.wait_for("Skipped. Best was")
    window.type("gy")
    window.wait_for("You scored 3. Cleared: 1. Slips: 1.")
    window.type("v")
    assert "Goal" in window.wait_for("Puzzle 2, move 1 of 4: skipped.")
    window.keys("Enter")
    window.wait_for(re.compile(r"minimum\s+4|minimum.*\n +0 +4 +4"))


def test_in_text_the_next_board_comes_with_the_clear_and_the_rivals_tallies(daemon):
    plan = first_plan(daemon, "sprint/london/x")
    ann, bob = daemon.text(), daemon.machine("bob")
    bob.ok("join attic sprint/london/x")
    bob.ok("ready")
    ann.ask("join attic", "What should the others call you?")
    assert "One wrong move loses the puzzle" in ann.ask("ready", "Tallies: ")
    seen = ann.ask(" ".join(plan), "Tallies: you 3, bob 0.")
    assert re.search(r"Cleared! \+3.*Puzzle 2: exactly 4 moves.*Goal.*Tally 3\.", seen, re.DOTALL)
    bob.ok("end")
    assert re.search(r"Place +Name +Tally", ann.expect("race again: sprint/london"))


def test_200_sprints_on_their_own_seeds_fit_the_default_limits(start_daemon):
    daemon = start_daemon(settings={"race.slip_seconds": 0})
    players = [daemon.machine(source=f"127.0.0.{1 + n % 3}") for n in range(200)]
    for n, player in enumerate(players):
        player.ok(f"play sprint/{'london' if n % 4 == 0 else 'hanoi'}/{n}")
    for number in range(1, 16):
        for player in players:
            assert player.event("puzzle")["number"] == str(number)
            player.ok("skip")
    assert len({player.event("puzzle")["puzzle"] for player in players}) == len(players)
