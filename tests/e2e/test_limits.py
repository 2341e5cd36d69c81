"""The default limits fit real use: a whole class, a fast typist, and a long paste."""

import pytest

from harness import RINGRACE, run
from harness.programs import solution


@pytest.fixture
def daemon(start_daemon):
    """Every limit is at its default."""
    return start_daemon(settings={"limits.commands_per_second": None})


def test_a_class_of_thirty_behind_one_address_registers_chats_and_races(daemon):
    teacher = daemon.machine("teacher")
    for command in ("join class hanoi-4", "room manual", "room out"):
        teacher.ok(command)
    pupils = [daemon.machine(f"pupil{number}", tls=number % 2 == 0) for number in range(30)]
    for number, pupil in enumerate(pupils):
        key = pupil.ok("register")["key"]
        pupil.ok("logout")
        for typo in (key[:-1], key[1:]):
            pupil.err(f"login pupil{number} {typo}", "bad_login")
        for command in (f"login pupil{number} {key}", "join class", "say hello", "ready"):
            pupil.ok(command)
    teacher.ok("start")
    teacher.event("go", racers=30)
    for move in solution("hanoi-4"):
        for pupil in pupils:
            pupil.send(move)
    finishes = [[pupil.reply() for _ in range(15)][-1] for pupil in pupils]
    assert all("run" in finish for finish in finishes)
    assert sorted(finish.number("place") for finish in finishes) == list(range(1, 31))
    teacher.event("end")


def test_a_solution_of_1023_moves_can_be_pasted_a_move_a_line(daemon):
    player = daemon.text()
    player.ask("play hanoi-10", "1,023")
    player.write(run(RINGRACE, "solve", "hanoi-10").stdout.encode() + b"proto 1\nboard\nquit\n")
    heard = player.wait_closed()
    assert "limits." not in heard and " moves=1023 left=0 " in heard


def test_a_solution_of_1023_moves_can_be_pasted_on_one_line_in_a_race(daemon):
    ann, bob = daemon.machine("ann"), daemon.machine("bob")
    for command in ("join attic hanoi-10", "ready"):
        ann.ok(command)
        bob.ok(command)
    ann.event("go")
    assert ann.solve("hanoi-10").has(moves=1023, place=1)
    bob.event("finish", name="ann")
    assert sum(event.name == "progress" for event in bob.events) == 1023


def test_a_person_is_told_why_a_result_or_a_lock_is_not_saved(start_daemon):
    daemon = start_daemon(settings={"limits.stored_megabytes_per_address": 1})
    filler = daemon.machine()
    filler.connection.write(b"play rings-1\n1\n" * 1600)
    assert [filler.reply() for _ in range(3200)][-1].has(saved=0)
    daemon.wait_for_log("storage_used_up")
    ann = daemon.text()
    ann.ask("play rings-1", "rings-1")
    ann.ask("1", "limits.stored_megabytes_per_address")
    ann.ask("join attic password=x", "could not save the room's settings")
