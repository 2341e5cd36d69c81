"""Full-screen mode as real clients show it in a real terminal."""

import re

import pytest

from harness import RINGRACE, need, run, solution

CLIENTS = {
    "telnet": lambda d: [need("telnet"), d.host, d.port],
    "busybox": lambda d: [need("busybox"), "telnet", d.host, d.port],
    "plink": lambda d: [need("plink"), "-telnet", "-P", d.port, d.host],
    "ringrace": lambda d: [RINGRACE, "--plain", f"{d.host}:{d.port}"],
}
MODES = ("alternate_on", "cursor_flag", "mouse_any_flag", "wrap_flag")
RESTORED = ["0", "1", "0", "1"]


def full_screen(terminal, daemon, client="telnet", **size):
    window = terminal(*CLIENTS[client](daemon), **size)
    if client != "ringrace":
        window.wait_for("screen")
        window.line("screen")
    window.wait_for("Race friends")
    return window


def modes(window):
    return [window.state(name) for name in MODES]


def counters(moves, left):
    return re.compile(rf"moves {moves} +left {left} |minimum +time\n +{moves} +{left} ")


def click(window, text):
    lines = window.wait_for(text).splitlines()
    row = next(number for number, line in enumerate(lines) if text in line)
    place = f"{lines[row].index(text) + 1};{row + 1}"
    window.type(f"\x1b[<0;{place}M\x1b[<0;{place}m")


@pytest.mark.parametrize("client", CLIENTS)
def test_a_race_and_a_resize_through_a_real_client(daemon, terminal, client):
    rival = daemon.machine("美玲")
    rival.ok("join friends hanoi-3")
    rival.ok("ready")
    window = full_screen(terminal, daemon, client)
    assert modes(window) == ["1", "0", "1", "0"]
    window.line("/name ann")
    window.wait_for("You are ann.")
    window.keys("Down", "Enter")
    window.line("friends")
    window.wait_for(re.compile(r"美玲 host +✓ ready.*\n.*► ann +○ not ready"))
    window.keys("Enter")
    window.wait_for(counters(0, 7))

    moves = solution("hanoi-3")
    window.type("".join(moves[:3]).lower())
    rival.ok(f"move {moves[0]}")
    window.wait_for(counters(3, 4))
    window.wait_for(re.compile(r"美玲 +━+●·+⚑ +6 +1\n.*ann +━+●·+⚑ +4 +3\n"))

    # busybox tells its size only once.
    if client != "busybox":
        window.resize(40, 20)
        window.wait_for(re.compile(r"^ *美玲 +━+●·+⚑ +6\n.*ann +━+●·+⚑ +4\n(.*\n)*.*\? keys", re.M))
        window.wait_for(counters(3, 4))

    window.type("".join(str(ord(peg) - ord("A") + 1) for peg in "".join(moves[3:])))
    rival.event("finish", name="ann", place=1, moves=7)
    rival.ok("giveup")
    # How fast these keys arrived decides whether the run is marked as a program's.
    window.wait_for(re.compile(r"Results.*\n.*1 ann( listed apart)? +7.*\n.*美玲.*gave up"))

    window.line("/quit")
    window.wait_exit()
    assert "Goodbye" in window.screen()
    assert modes(window) == RESTORED


def test_f_leaves_and_enters_the_full_screen_with_the_game_kept(daemon, terminal):
    window = full_screen(terminal, daemon)
    window.line("/play rings-4")
    window.type("21")
    window.wait_for(counters(2, 8))
    window.type("а")  # where F is on a Russian keyboard
    window.wait_for(lambda screen: window.state("alternate_on") == "0")
    assert modes(window) == RESTORED
    window.line("4")
    window.line("f")
    window.wait_for(counters(3, 7))


def test_a_server_that_stops_restores_the_terminal(daemon, terminal):
    window = full_screen(terminal, daemon)
    daemon.stop()
    window.wait_exit()
    assert modes(window) == RESTORED


def test_the_mouse_alone_clears_a_level_on_a_phone(daemon, terminal):
    window = full_screen(terminal, daemon, width=40, height=20)
    click(window, "Campaign")
    click(window, "1☆☆☆")
    window.wait_for(counters(0, 1))
    click(window, "▄▀▄")
    window.wait_for("★  ★  ★")
    click(window, "levels")
    window.wait_for(re.compile(r"1★★★ +2☆☆☆ +3···"))


def test_stray_keys_leave_a_ranked_attempt_as_it_was(daemon, terminal):
    window = full_screen(terminal, daemon)
    window.line("/name ann")
    window.line("/register")
    window.wait_for("Write this key down")
    window.line("/daily")
    window.wait_for("ranked")
    first, *rest = solution("daily")
    window.type(first + "hhhhddddrrrrhdhdrhdrx")
    window.line("/" + " ".join(rest))
    window.wait_for("Perfect!")
    # A pasted solution is too fast for the main board, but it must not count as assisted.
    (run,) = daemon.machine().ok("top daily apart").rows
    assert run.has(name="ann", moves=1 + len(rest)) and "assisted" not in run


def test_a_watcher_follows_a_racer_and_then_steps_through_the_replay(daemon, terminal):
    ann, bob = daemon.machine("ann"), daemon.machine("bob")
    for racer in (ann, bob):
        racer.ok("join friends hanoi-3")
        racer.ok("ready")
    ann.ok("move AC AB")
    window = full_screen(terminal, daemon)
    click(window, "Rooms")
    window.wait_for(re.compile(r"friends +2 +racing"))
    window.type("w")
    window.wait_for("Watching ann")
    window.wait_for(counters(2, 5))
    click(window, "bob")
    window.wait_for("Watching bob")
    bob.solve("hanoi-3")
    ann.ok("giveup")
    window.wait_for("Results")
    window.type("l")
    window.wait_for("Replay of bob")
    window.keys("End")
    window.wait_for(counters(7, 0))
    window.keys("Left")
    window.wait_for(counters(6, 1))


def test_a_lesson_takes_its_answer_and_the_sandbox_its_design(daemon, terminal):
    window = full_screen(terminal, daemon)
    window.line("/learn 2 2")
    window.wait_for("0-9 answer")
    window.line("20")
    window.wait_for("It is more than that. Try again, or press Enter")
    window.line("21")
    window.wait_for("Right!")
    window.line("/sandbox hanoi:AA:CC")
    window.type("12")
    window.wait_for("hanoi:BA:CC")
    window.type("p1323")
    window.wait_for("Practice earns no record.")


def test_logging_in_from_the_menu_never_shows_the_password(daemon, terminal):
    daemon.machine("ann").ok("register open-sesame-42")
    window = full_screen(terminal, daemon)
    click(window, "Name and settings")
    click(window, "Log in")
    window.line("ann")
    window.wait_for("Secret:")
    window.type("open-sesame-42")
    assert "sesame" not in window.wait_for("*" * len("open-sesame-42"))
    window.type("\r")
    window.wait_for("Log out")


def test_a_lesson_keeps_its_words_and_its_moves_from_one_mode_to_the_other(daemon, terminal):
    window = terminal(*CLIENTS["telnet"](daemon))
    window.wait_for("screen")
    window.line("learn 1")
    window.line("2")
    window.line("screen")
    window.wait_for(counters(1, 1))
    window.wait_for("Which ring must go first?")
    window.type("1")
    window.wait_for("Press Enter to go on.")
    window.keys("Enter")
    window.wait_for("(2/4)")
    window.type("f")
    window.wait_for(lambda screen: window.state("alternate_on") == "0" and "(2/4)" in screen)


@pytest.mark.parametrize("client", ["telnet", "ringrace"])
def test_what_solve_prints_can_be_pasted_into_the_full_screen(daemon, terminal, client):
    window = full_screen(terminal, daemon, client)
    window.line("/play hanoi-4")
    window.wait_for(counters(0, 15))
    window.tmux("set-buffer", run(RINGRACE, "solve", "hanoi-4").stdout)
    window.tmux("paste-buffer", "-p")
    window.wait_for("Perfect! 15 moves")
