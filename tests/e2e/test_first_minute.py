"""A newcomer, who knows only what the screen says, through real clients."""

import re

from harness import RINGRACE, need, solution


def test_a_newcomer_wins_a_first_race_in_telnet(daemon, terminal):
    window = terminal(need("telnet"), daemon.host, daemon.port)
    window.wait_for("screen")
    window.line("screen")
    window.wait_for("Race now")
    window.keys("Enter")
    assert "never on a smaller disc" in window.wait_for("Your name:")
    window.line("ann")
    window.wait_for("Press Enter when you are ready.")
    window.keys("Enter")
    window.wait_for("give up")
    window.type("".join(solution("hanoi-3")).lower())
    results = window.wait_for(re.compile(r"Results.*\n.*1 ann.*7 moves.*\n.*bot-easy.*\d left"))
    assert "rings-4" in results and "lowest-numbered" in results


def test_the_lobby_takes_one_word_for_a_name_and_a_command_for_a_command(daemon):
    ann, bob = daemon.text(), daemon.text()
    ann.ask("join attic", "What should the others call you?")
    ann.ask("Аня", "You are Аня. Type ready to race.")
    ann.ask("Анна", "There is no command")
    assert "Here: Аня." in bob.ask("join attic", "What should the others call you?")
    bob.ask("ready", "You are ready.")
    bob.ask("bob", "There is no command")


def test_the_local_game_invites_nobody_and_keeps_the_daily_for_later(terminal):
    window = terminal(RINGRACE)
    window.wait_for("Race a bot.")
    window.keys("Enter")
    lobby = window.wait_for("bot-easy")
    assert "hanoi-3" in lobby and "join open" not in lobby
    window.keys("Enter")
    window.wait_for("give up")
    window.type("".join(solution("hanoi-3")).lower())
    window.wait_for("Results")
    window.line("/share")
    assert "localhost" not in window.wait_for("start ringrace")
    window.line("/today")
    assert window.wait_for("Today's puzzles").count("not played") >= 3
    window.line("/quit")
    assert window.wait_exit() == 0
