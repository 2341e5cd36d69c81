"""Cups and a class's results, through the real daemon."""

import csv
import functools
import io
import re

from harness import RINGRACECTL, run, solution

FIELD = 200
plan = functools.cache(solution)


def skip_to(player, opening):
    """The next line that begins so. A field of 200 makes too many events to parse them all."""
    return player.connection.expect(re.compile(rf"^{opening}[^\n]*\n", re.M)).splitlines()[-1]


def value(line, key):
    return re.search(rf" {key}=(\S+)", line)[1]


def clear_one(players):
    for player in players:
        player.send("move " + " ".join(plan(value(skip_to(player, "ev puzzle"), "puzzle"))))
        assert "cleared=1" in skip_to(player, "(ok|err)")


def end_round(players, host):
    """Everybody gives up, which keeps their tally. Returns each name's points, from the places."""
    for player in players:
        player.send("giveup")
    results = [host.event("result") for _ in players]
    assert len({line["name"] for line in results}) == FIELD
    return {line["name"]: (200 * (FIELD - line.number("place") + 1) + FIELD) // (2 * FIELD)
            for line in results}


def table_after(host, number):
    rows = [host.event("table", round=number) for _ in range(FIELD)]
    host.events.clear()
    return {row["name"]: row.number("points") for row in rows}


def come_back(daemon, tokens):
    daemon.start()
    host, *players = everybody = [daemon.machine() for _ in tokens]
    for player, token in zip(everybody, tokens):
        player.send(f"resume {token}")
        assert skip_to(player, "(ok|err)").startswith("ok resume")
    return host, players


def test_a_cup_of_200_outlasts_a_stop_and_a_kill_with_no_point_lost_or_doubled(start_daemon):
    daemon = start_daemon(settings={"race.cup_pause": 0, "race.sprint_seconds": 600,
                                    "limits.connections_per_address": 0})
    host = daemon.machine("host")
    tokens = [host.ok("join friday sprint")["token"]]
    host.ok("room out")
    players = [daemon.machine(f"p{n}") for n in range(FIELD)]
    for n, player in enumerate(players):
        if n % 2:
            player.ok("register")
        tokens.append(player.ok("join friday")["token"])
    host.ok("cup 3", rounds=3)
    totals = dict.fromkeys((f"p{n}" for n in range(FIELD)), 0)

    def finish_round(number):
        for name, points in end_round(players, host).items():
            totals[name] += points
        assert table_after(host, number) == totals

    clear_one(players[:FIELD // 2])
    daemon.stop()
    host, players = come_back(daemon, tokens)
    clear_one(players[FIELD // 2:])
    finish_round(1)

    for player in players:
        skip_to(player, "ev go")
    clear_one(players)
    daemon.kill()
    host, players = come_back(daemon, tokens)
    for number in 2, 3:
        for player in players:
            assert value(skip_to(player, "ev go"), "cup_round") == str(number)
        clear_one(reversed(players))
        finish_round(number)

    assert host.event("champion").number("points") == max(totals.values())
    assert len(host.ok("league champions").rows) >= 1
    host.ok("stats p1", runs=3, rated=3)
    states = [row["state"] for row in read_csv(host)]
    assert (states.count("gaveup"), states.count("lost")) == (3 * FIELD, FIELD)


def file_of(player):
    return "".join(f"{row.text}\n" for row in player.ok("results csv").rows)


def read_csv(player):
    return list(csv.DictReader(io.StringIO(file_of(player).encode().decode("utf-8-sig"))))


def test_the_operator_prints_the_same_file_as_the_teacher_gets(daemon):
    teacher, anya, minus = daemon.machine("teacher"), daemon.machine("Аня"), daemon.machine("-1-1")
    teacher.ok("join 7б hanoi-2")
    teacher.ok("room out")
    for pupil in anya, minus:
        pupil.ok("join 7Б")
    for pupil in anya, minus:
        pupil.ok("ready")
    anya.event("go")
    anya.solve("hanoi-2")
    teacher.ok("end")
    assert [(row["name"], row["state"], row["place"], row["moves"]) for row in read_csv(teacher)] \
        == [("Аня", "finished", "1", "3"), ("'-1-1", "stopped", "", "0")]
    assert run(RINGRACECTL, "--data", daemon.data, "results", "7Б").stdout == file_of(teacher)
    refused = run(RINGRACECTL, "--data", daemon.data, "results", "nowhere")
    assert refused.returncode == 1 and "No room" in refused.stderr
