"""Said means stored: results across kills, and play while the database is out of order."""

import os
import random
import resource
import signal
import sqlite3
import threading
from contextlib import closing

import pytest

from harness import RINGRACECTL, RINGRACED, run, wait_until

KILLS = int(os.environ.get("RINGRACE_KILLS", 4))
HANOI_3 = "move AC AB CB AC BA BC AC"


def database(daemon):
    return daemon.data / "ringrace.db"


def finish(player):
    player.ok("play hanoi-3")
    return player.ok(HANOI_3, solved=1)


def register(daemon, name):
    player = daemon.machine(name)
    return player, player.ok("register")["key"]


def test_all_192_stars_outlive_a_kill(daemon):
    ann, key = register(daemon, "ann")
    for level in range(1, 65):
        ann.ok(f"play rings/level/{level}")
        assert ann.solve(f"rings/level/{level}").has(stars=3, total=3 * level)
    daemon.kill()
    daemon.start()

    ann = daemon.machine()
    ann.ok(f"login ann {key}", stars=192)
    shelf = ann.ok("campaign", stars=192, of=192)
    assert [row["stars"] for row in shelf.rows] == ["3"] * 64
    assert len(ann.ok("replays me").rows) == 64


def play_until_killed(daemon, players, delay):
    """Keeps a result in flight for every player, and returns the runs that were acknowledged."""
    acknowledged = set()
    killer = threading.Timer(delay, daemon.signal, [signal.SIGKILL])
    for player in players:
        player.connection.write(f"play hanoi-3\n{HANOI_3}\n".encode() * 400)
    first = players[0]
    while "run" not in (line := first.reply()):
        assert line.kind == "ok" and "saved" not in line, line.raw
    acknowledged.add(line.number("run"))
    killer.start()
    killer.join()
    for player in players:
        for line in player.connection.wait_closed().split("\r\n")[:-1]:
            acknowledged.update(int(word[4:]) for word in line.split() if word.startswith("run="))
        player.close()
    daemon.kill()
    return acknowledged


def test_kills_under_load_lose_no_acknowledged_result(daemon):
    moments = random.Random(1)
    keys = {name: register(daemon, name)[1] for name in ("ann", "bob", "cyd", "dan")}
    acknowledged = set()
    for _ in range(KILLS):
        players = [daemon.machine() for _ in range(2 * len(keys))]
        for player, (name, key) in zip(players, keys.items()):
            player.ok(f"login {name} {key}")
        acknowledged |= play_until_killed(daemon, players, moments.uniform(0, 0.05))
        # The daemon goes first, so that it is the one to recover the log.
        daemon.start()
        with closing(sqlite3.connect(f"file:{database(daemon)}?mode=ro", uri=True)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = {number for number, in db.execute("SELECT id FROM runs")}
            assert db.execute("SELECT sum(runs) FROM tallies").fetchone() == (len(stored),)
        assert acknowledged <= stored
    print(f"{KILLS} kills, {len(acknowledged)} results acknowledged, {len(stored)} stored")


def check_play_goes_on_and_saving_recovers(daemon, key, mend):
    ann, bob = daemon.machine(), daemon.machine("bob")
    ann.ok(f"login ann {key}")
    for player in (ann, bob):
        player.ok("join friends hanoi-3")
    for player in (ann, bob):
        player.ok("ready")
    for place, player in enumerate((ann, bob), 1):
        player.event("go")
        assert "run" not in player.ok(HANOI_3, solved=1, saved=0, place=place)
    ann.event("end")
    bob.err("register", "store_failed")
    assert ann.ok("top hanoi-3 apart").rows == []
    daemon.wait_for_log("store_failing")

    mend()
    bob.ok("leave")
    assert "run" in finish(bob)
    daemon.wait_for_log("store_recovered")
    # A result that was announced as unsaved is still written, at the latest on the way out.
    daemon.restart()
    assert [row["name"] for row in daemon.machine().ok("replays ann").rows] == ["ann"]


def test_locked_database_stops_no_race_and_saving_resumes(daemon):
    _, key = register(daemon, "ann")
    with closing(sqlite3.connect(database(daemon), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        check_play_goes_on_and_saving_recovers(daemon, key, other.rollback)
    daemon.wait_for_log("database is locked")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs prlimit")
def test_full_disk_stops_no_race_and_saving_resumes(daemon):
    _, key = register(daemon, "ann")
    before = resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE)
    written = (daemon.data / "ringrace.db-wal").stat().st_size
    resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, (written, before[1]))
    check_play_goes_on_and_saving_recovers(
        daemon, key, lambda: resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, before))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs prlimit")
def test_a_stop_on_a_full_disk_promises_no_seat(daemon):
    ann, _ = register(daemon, "ann")
    ann.ok("join friends")
    written = (daemon.data / "ringrace.db-wal").stat().st_size
    resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, (written, written))
    daemon.stop()
    assert "token" not in ann.event("bye", reason="shutdown", saved=0)


def test_a_locked_database_takes_no_lock_and_shows_no_daily(daemon):
    ann, _ = register(daemon, "ann")
    ann.ok("join friends")
    with closing(sqlite3.connect(database(daemon), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for command in ("room password pw", "room unlisted", "demo daily"):
            ann.err(command, "store_failed")
    assert "assisted" not in ann.ok("play daily", ranked=1)


def test_a_lock_outlasts_leaving_and_joining_in_one_write(daemon):
    ann, bob = daemon.machine("ann"), daemon.machine("bob")
    for number in range(20):
        room = f"room{number}"
        ann.ok(f"join {room}")
        ann.connection.write(f"room password pw\nleave\njoin {room}\nleave\n".encode())
        assert [ann.reply().name for _ in range(4)] == ["room", "leave", "bad_password", "leave"]
        bob.err(f"join {room}", "bad_password")


def test_an_account_is_in_no_file_once_it_is_unregistered(daemon):
    player = daemon.machine("zebedee")
    player.ok("register correct horse")
    player.ok("join friends hanoi-3")
    player.ok("start")
    player.ok(HANOI_3, solved=1)
    daemon.restart()
    player = daemon.machine()
    player.ok("login zebedee correct horse")
    finish(player)
    assert b"zebedee" in database(daemon).read_bytes()
    player.ok("unregister zebedee")
    for file in daemon.data.glob("ringrace.db*"):
        assert b"zebedee" not in file.read_bytes() and b"$argon2" not in file.read_bytes()


def test_read_only_database_stops_no_race_and_saving_resumes(start_daemon, scratch):
    daemon = start_daemon(tls=False)
    _, key = register(daemon, "ann")
    daemon.stop()
    if os.geteuid() == 0:  # whom modes do not bind
        daemon.settings["server.user"] = "nobody"
        for folder in (scratch, daemon.data.parent):
            folder.chmod(0o755)
        assert run("chown", "-R", "nobody", daemon.data).returncode == 0
    database(daemon).chmod(0o400)
    daemon.start()
    check_play_goes_on_and_saving_recovers(daemon, key, lambda: database(daemon).chmod(0o600))
    daemon.wait_for_log("readonly")


def scribble(path):
    with path.open("r+b") as file:
        file.seek(3 * 4096)
        file.write(b"\xa5" * 4096)


def upgrade(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 9999")


@pytest.mark.parametrize("harm, cause", [(scribble, "corrupt"), (upgrade, "newer")])
def test_database_that_cannot_be_trusted_is_refused_untouched(daemon, harm, cause):
    finish(daemon.machine())
    daemon.stop()
    harm(database(daemon))
    before = {path.name: path.read_bytes() for path in daemon.data.glob("ringrace.db*")}
    done = run(RINGRACED, "--data", daemon.data, "--listen", "127.0.0.1:0", "--tls-listen", "off")
    assert done.returncode == 1 and cause in done.stderr and "listening" not in done.stdout
    assert {path.name: path.read_bytes() for path in daemon.data.glob("ringrace.db*")} == before


def test_burst_of_logins_does_not_hold_up_a_race(daemon):
    daemon.machine("cyd").ok("register correct horse")
    ann, bob = daemon.machine("ann"), daemon.machine("bob")
    for player in (ann, bob):
        player.ok("join friends hanoi-3")
    for player in (ann, bob):
        player.ok("ready")
    ann.event("go")
    visitors = [daemon.machine() for _ in range(8)]
    for visitor in visitors:
        visitor.send("login cyd wrong horse")
    visitors[0].reply()  # so the others are waiting for their hashes

    assert "run" in ann.ok(HANOI_3, place=1)
    verdicts_by_then = daemon.log().count("wrong_secret")
    assert [visitor.reply().name for visitor in visitors[1:]] == ["bad_login"] * 7
    daemon.wait_for_log("wrong_secret", len(visitors))
    assert verdicts_by_then < daemon.log().count("wrong_secret") == len(visitors)


def test_no_secret_reaches_the_log_or_the_disk(start_daemon):
    daemon = start_daemon(settings={"server.password": "open sesame", "log.level": "debug"})
    invited = run(RINGRACECTL, "--data", daemon.data, "invite").stdout.split()[-1]
    ann, bob = daemon.machine(), daemon.machine()
    ann.err("pass wrong sesame", "bad_login")
    ann.ok("pass open sesame")
    bob.ok(f"pass {invited}")
    ann.ok("name ann")
    first_key = ann.ok("register")["key"]
    ann.ok("passwd correct horse")
    bob.err("login ann mistaken horse", "bad_login")
    bob.err(f"login {first_key} ann", "bad_login")
    bob.ok("login ann correct horse")
    reset_key = run(RINGRACECTL, "--data", daemon.data, "reset", "ann").stdout.split()[-1]
    daemon.machine().ok(f"login ann {reset_key}")

    written = daemon.log().encode()
    assert b"reset_key" in written
    written += b"".join(path.read_bytes() for path in daemon.data.glob("ringrace.db*"))
    for secret in ("sesame", "horse", invited, first_key, reset_key):
        assert secret.encode() not in written and secret.replace("-", "").encode() not in written


def test_log_is_folded_into_the_database_in_a_lull(daemon):
    ann = daemon.machine("ann")
    before = database(daemon).stat().st_size
    while (daemon.data / "ringrace.db-wal").stat().st_size < 4_200_000:
        if database(daemon).stat().st_size > before:
            return
        finish(ann)
    wait_until(lambda: database(daemon).stat().st_size > before, "a checkpoint")
