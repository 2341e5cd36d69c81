"""What an operator does to a running server: ringracectl, metrics and health."""

import http.client
import json
import re
import resource
import socket
import sqlite3
from contextlib import closing

import pytest
from harness import PATIENCE, RINGRACE, RINGRACECTL, RINGRACED, run
from harness.operator import ctl, ctl_json


def logged(daemon, action):
    daemon.wait_for_log(f"level=info event={action}")


def finish_a_run(player):
    player.ok("play rings-2")
    return player.solve("rings-2")["run"]


def test_status_who_and_links_show_the_present(daemon):
    assert ctl(daemon, "who") == "Nobody is here.\n"
    ann = daemon.machine("ann")
    ann.ok("register")
    ann.ok("join attic rings-3")
    ann.ok("start")
    ann.event("go")
    daemon.machine("Боря", tls=True)
    assert re.search(r"connections: 2 \(1 over TLS\)\nplayers: +2 .*\nrooms: +1 \(1 racing\)",
                     ctl(daemon, "status"))
    who = ctl(daemon, "who")
    assert re.search(r"^ann {18}account racing +attic +\w+ +127\.0\.0\.1$", who, re.M)
    assert re.search(r"^Боря {17}guest +home +- ", who, re.M)
    assert f"nc 127.0.0.1 {daemon.port}\n" in ctl(daemon, "links")


def test_an_announcement_reaches_the_admitted_as_plain_text(start_daemon):
    daemon = start_daemon(settings={"server.password": "x"})
    ann, visitor = daemon.machine(), daemon.machine()
    ann.ok("pass x")
    assert ctl(daemon, "announce", "Back", "at\nsix\x1b[2J") == "Announced to 1 player.\n"
    assert ann.event("notice").text == "Back at six"
    assert visitor.drain() == []
    logged(daemon, "announce")


def test_a_kicked_player_hears_why_and_may_return(daemon):
    ann = daemon.machine("ann")
    ctl(daemon, "kick", "ANN", "calm down")
    assert ann.event("notice").text == "calm down"
    ann.event("bye", reason="kicked")
    ann.connection.wait_closed()
    logged(daemon, 'kick target=ANN reason="calm down"')
    assert "Nobody here is called ann" in ctl(daemon, "kick", "ann", status=1)
    daemon.machine("ann")


def test_a_mute_stops_chat_until_it_is_lifted(daemon):
    ann = daemon.machine("ann")
    ann.ok("register")
    ann.ok("join attic")
    ctl(daemon, "mute", "ann", "1h")
    ann.err("say hello", "muted")
    assert " muted\n" in ctl(daemon, "who")
    ctl(daemon, "unmute", "ann")
    ann.ok("say a secret plan")
    logged(daemon, "unmute")
    assert "secret plan" not in daemon.log()


def test_a_ban_on_a_range_survives_a_restart(daemon):
    ann = daemon.machine("ann")
    ctl(daemon, "ban", "127.0.0.0/8", "2d", "flooding", "the", "chat")
    ann.event("bye", reason="banned")
    logged(daemon, "ban")
    daemon.kill()
    daemon.start()
    assert re.search(r"127\.0\.0\.0/8.*flooding the chat", ctl(daemon, "bans"))
    assert daemon.text().wait_closed().startswith("ev bye reason=banned :")
    ctl(daemon, "unban", "127.0.0.0/8")
    daemon.machine("ann")


def test_a_ban_on_an_account_stops_its_login(daemon):
    key = daemon.machine("ann").ok("register")["key"]
    ctl(daemon, "ban", "ann")
    daemon.restart()
    visitor = daemon.text()
    visitor.ask(f"login ann {key}", "banned")
    ctl(daemon, "unban", "ann")
    daemon.machine().ok(f"login ann {key}")


def test_invitations_admit_as_often_as_asked_until_revoked(start_daemon):
    daemon = start_daemon(settings={"server.invite_only": "yes"})
    once, many = (re.search(r"pass (\S+)", ctl(daemon, "invite", *words))[1]
                  for words in ([], ["2h", "unlimited"]))
    assert many not in ctl(daemon, "invitations")
    for invitation in (once, many, many):
        daemon.machine().ok(f"pass {invitation}")
    ctl(daemon, "revoke", many)
    for invitation in (once, many):
        daemon.machine().err(f"pass {invitation}", "bad_login")
    logged(daemon, "revoke")
    assert once not in daemon.log() and many not in daemon.log()


def test_a_reset_replaces_a_lost_key(daemon):
    old = daemon.machine("ann").ok("register")["key"]
    new = re.search(r"login ann (\S+)", ctl(daemon, "reset", "ann"))[1]
    daemon.machine().err(f"login ann {old}", "bad_login")
    daemon.machine().ok(f"login ann {new}")
    logged(daemon, "reset_key")
    assert new not in daemon.log()


@pytest.mark.parametrize("emptied", [False, True])
def test_an_unlocked_room_opens_to_all_and_stays_so(daemon, emptied):
    eve = daemon.machine("eve")
    eve.ok("join friends")
    eve.ok("room password mine now")
    if emptied:
        eve.ok("leave")
    assert "has no password now" in ctl(daemon, "unlock", "Friends")
    logged(daemon, "unlock")
    if not emptied:
        assert "password" not in eve.event("room", changed="password")
        eve.ok("leave")
    assert "No room named friends" in ctl(daemon, "unlock", "friends", status=1)
    daemon.restart()
    daemon.machine("ann").ok("join friends")


def test_a_struck_run_leaves_the_board(daemon):
    ann = daemon.machine("ann")
    ann.ok("register")
    struck = finish_a_run(ann)

    def listed():
        return [row["run"] for row in ann.ok("top rings-2").rows + ann.ok("top rings-2 apart").rows]
    assert listed() == [struck]
    ctl(daemon, "strike", struck)
    assert listed() == []
    logged(daemon, "strike")


def test_a_backup_in_mid_race_restores_whole(daemon, scratch):
    ann, bob = daemon.machine("ann"), daemon.machine("bob")
    key = ann.ok("register")["key"]
    for player in (ann, bob):
        player.ok("join attic rings-3")
        player.ok("ready")
    ann.event("go")
    won = ann.solve("rings-3")["run"]
    replay = [row.text for row in ann.ok(f"export {won}").rows]
    ctl(daemon, "ban", "192.0.2.1")

    backup = scratch / "my backup"
    assert str(backup) in ctl(daemon, "backup", "my backup")
    bob.solve("rings-3")
    assert "replaces nothing" in ctl(daemon, "backup", backup, status=1)
    assert list(daemon.data.glob("snapshot*")) == []
    assert [path for path in [backup, *backup.rglob("*")] if path.stat().st_mode & 0o077] == []

    fingerprint = daemon.listening["tls"].split()[-1]
    daemon.stop()
    daemon.data.rename(scratch / "lost")
    backup.rename(daemon.data)
    daemon.start()
    ann = daemon.machine(tls=True)
    ann.ok(f"login ann {key}")
    assert [row.text for row in ann.ok(f"export {won}").rows] == replay  # its signature too
    assert run(RINGRACE, "verify", "--replay", "-", input="\n".join(replay)).returncode == 0
    assert daemon.listening["tls"].split()[-1] == fingerprint
    assert "192.0.2.1" in ctl(daemon, "bans")
    with closing(sqlite3.connect(daemon.data / "ringrace.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_backup_that_runs_out_of_room_leaves_nothing(daemon, scratch):
    done = run(RINGRACECTL, "--data", daemon.data, "backup", "copy",
               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
    assert done.returncode == 1 and "No backup was made" in done.stderr
    assert not (scratch / "copy").exists()


def test_mistakes_change_nothing_and_say_what_to_do(daemon):
    for words, status, advice in [
        (["stauts"], 2, "Did you mean status?"),
        (["kick"], 2, "kick NAME [REASON]"),
        (["announce", "x" * 5000], 2, "4095 bytes"),
        (["ban", "192.0.2.1", "2", "days"], 1, "30m, 12h"),
        (["ban", "nobody-at-all"], 1, "nobody-at-all"),
        (["invite", "0"], 1, "invite 30 2h"),
        (["unlock", "a/b"], 1, "not a room's name"),
        (["strike", "first"], 1, "not a run's number"),
    ]:
        assert advice in ctl(daemon, *words, status=status)
    assert "192.0.2.1" not in ctl(daemon, "bans")
    daemon.kill()
    assert "No ringraced is running" in ctl(daemon, "status", status=3)


def test_the_socket_bounds_its_callers_and_their_lines(daemon, cleanup):
    def call():
        caller = cleanup.enter_context(socket.socket(socket.AF_UNIX))
        caller.settimeout(PATIENCE)
        caller.connect(str(daemon.data / "control.sock"))
        return caller
    silent = [call() for _ in range(16)]
    assert "Too many commands" in ctl(daemon, "status", status=1)
    silent[0].sendall(b"x" * 5000)
    silent[0].shutdown(socket.SHUT_WR)
    with silent[0].makefile("rb") as answer:
        assert answer.read() == b"err 25\nThe command is too long.\n"
    ctl(daemon, "status")


def test_the_operator_gets_in_when_descriptors_have_run_out(start_daemon):
    daemon = start_daemon(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64)))
    for _ in range(64):
        daemon.text()
    for _ in range(3):
        assert "players:" in ctl(daemon, "status")


@pytest.fixture
def observed(start_daemon):
    daemon = start_daemon(settings={"metrics.listen": 0})
    address = re.search(r"listening metrics (127\.0\.0\.1:\d+)", ctl(daemon, "status"))[1]

    def get(path):
        with closing(http.client.HTTPConnection(address, timeout=PATIENCE)) as web:
            web.request("GET", path)
            response = web.getresponse()
            return response.status, response.read().decode()
    return daemon, get


def test_metrics_count_what_happened(observed):
    daemon, get = observed
    ann = daemon.machine("ann")
    finish_a_run(ann)
    ann.ok("join attic")
    ann.err("nonsense", "unknown_command")
    status, page = get("/metrics")
    samples = dict(line.split(" ") for line in page.splitlines() if not line.startswith("#"))
    assert status == 200 and samples.items() >= {
        "ringrace_connections": "1", "ringrace_rooms": "1", "ringrace_moves_total": "2",
        "ringrace_refusals_total": "1", "ringrace_finishes_total": "1",
        'ringrace_queue_depth{queue="hash"}': "0"}.items()
    assert 0 <= float(samples["ringrace_loop_delay_seconds"]) < PATIENCE
    for name in samples:
        assert f"# TYPE {name.split('{')[0]} " in page
    assert get("/")[0] == 404


def test_health_follows_the_store(observed):
    daemon, get = observed
    assert get("/health") == (200, "ok\n")
    before = resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    daemon.machine("ann").ask("register")
    assert get("/health") == (503, "the store is failing\n")
    assert "FAILING" in ctl(daemon, "status")
    resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, before)
    daemon.machine("bob").ok("register")
    assert get("/health")[0] == 200


def test_who_came_from_where_is_logged(start_daemon):
    daemon = start_daemon(settings={"log.level": "debug"})
    key = daemon.machine("ann", source="127.0.0.2").ok("register")["key"]
    daemon.machine(source="127.0.0.3").ok(f"login ann {key}")
    logged(daemon, "register name=ann address=127.0.0.2\n")
    logged(daemon, "login name=ann address=127.0.0.3\n")
    daemon.wait_for_log("level=debug event=connect address=127.0.0.3 listener=plain\n")


def test_a_person_is_asked_before_a_ban_throws_out_others(daemon, spawn):
    bob, cat = daemon.machine("bob"), daemon.machine("cat")
    for answer, status, words in (("no", 1, "Nothing was changed"), ("yes", 0, "disconnected: 2")):
        cat.ok("rooms")
        operator = spawn(RINGRACECTL, "--data", daemon.data, "ban", "bob", pty=True)
        assert "throws out 1 other player: cat." in operator.expect("Go ahead? (yes/no)")
        operator.ask(answer, words)
        assert operator.wait() == status
    bob.event("bye", reason="banned")
    ctl(daemon, "unban", "bob")
    daemon.machine("bob")


def test_a_script_is_told_and_goes_ahead(daemon, spawn):
    daemon.machine("eve", source="127.0.0.2")
    script = spawn("sh", "-c", f"{RINGRACECTL} -d {daemon.data} ban 127.0.0.2; exit", pty=True)
    assert "throws out 1 player: eve" in script.expect("is banned")
    daemon.machine("ann").ok("register")
    daemon.machine("cat")
    done = run(RINGRACECTL, "--data", daemon.data, "ban", "ann", "--address", "1d")
    assert "1 other player: cat" in done.stderr
    assert re.match(r"ann and 127\.0\.0\.1 are banned until .* disconnected: 2", done.stdout)
    assert "goes with ban" in ctl(daemon, "--address", "kick", "ann", status=2)


def test_what_a_moderator_does_is_on_the_record(daemon):
    key = ctl_json(daemon, "create", "ann")["key"]
    ctl(daemon, "promote", "ann")
    ann, bob = daemon.text(), daemon.text()
    bob.ask("name bob", "You are bob")
    ann.ask(f"login ann {key}", "You are a moderator")
    ann.ask("mod announce Five more minutes", "heard it: 2")
    bob.expect("From the moderator ann: Five more minutes")
    ann.ask("mod mute bob 10m rude", "It lasts 10 minutes")
    ann.ask("mod unmute bob", "lifted")
    ann.ask("mod kick bob", "bob is disconnected")
    bob.expect("A moderator has disconnected you")
    for line in ("promote name=ann", 'announce players=2 by=ann text="Five more minutes"',
                 "mute target=bob seconds=600 reason=rude name=bob by=ann",
                 "unmute target=bob by=ann", 'kick target=bob reason="" by=ann'):
        logged(daemon, line + "\n")


def test_an_invited_person_is_led_to_an_account(start_daemon):
    daemon = start_daemon(settings={"server.invite_only": "yes", "accounts.registration": "no"})
    fay = daemon.text()
    fay.ask("pass " + ctl_json(daemon, "invite")["invitation"], "good for an account")
    fay.ask("name fay", "Type register")
    fay.ask("quit", "Your invitation is used")
    login = re.search(r"login fay \S+", fay.ask("register", re.compile(r"login fay \S+\s")))[0]
    fay.ask("quit", "Goodbye")
    daemon.text().ask(login, "Welcome back, fay")


def test_every_command_answers_in_json(daemon):
    ann = daemon.machine("Аня")
    ann.ok("register")
    struck = finish_a_run(ann)
    ann.ok("join attic rings-2")
    ann.ok("room password x")
    commands = ["status", "who", "rooms", "settings", "links", 'announce "so\\', "mute Аня 1h why",
                "affects 127.0.0.1", "ban 192.0.2.1", "bans", "unmute Аня", "unban 192.0.2.1",
                "invite 2 1h", "invitations", "revoke 1", "create bob", "promote bob", "accounts",
                "demote bob", "reset bob", "delete bob", "unlock attic", "results attic",
                f"strike {struck}", "close attic", "kick Аня", "backup copy", "reload"]
    said = {line.split()[0]: ctl_json(daemon, *line.split()) for line in commands}
    assert set(said) == set(re.findall(r"^  ([a-z]+) ", ctl(daemon, "--help"), re.M))
    assert all(each["ok"] and each["daemon"] == str(daemon.data) for each in said.values())
    assert said["status"]["pid"] == daemon.pid and said["status"]["warnings"] == []
    assert said["who"]["players"][0].items() >= {"name": "Аня", "account": True, "room": "attic",
                                                 "address": "127.0.0.1", "muted": False}.items()
    assert said["rooms"]["rooms"][0].items() >= {"name": "attic", "locked": True}.items()
    assert said["settings"]["race.grace"] == 120 and said["affects"]["others"] == 1
    assert [(each["kind"], each["target"]) for each in said["bans"]["sanctions"]] == \
        [("mute", "Аня"), ("ban", "192.0.2.1")]
    assert [each["moderator"] for each in said["accounts"]["accounts"]] == [False, True]
    assert ctl_json(daemon, "invitations")["invitations"] == []
    assert "Nobody here" in ctl_json(daemon, "kick", "zed", status=1)["text"]
    assert not ctl_json(daemon, "stauts", status=2)["ok"]
    daemon.kill()
    assert "No ringraced" in ctl_json(daemon, "status", status=3)["text"]


def test_accounts_come_a_thousand_to_a_page(daemon):
    daemon.stop()
    with closing(sqlite3.connect(daemon.data / "ringrace.db")) as database, database:
        database.executemany("INSERT INTO accounts (key, name, verifier, created, lang, brief,"
                             " ascii, mono) VALUES (?1, ?1, '', 0, 'en', 0, 0, 0)",
                             [(f"p{n}",) for n in range(1001)])
    daemon.start()
    assert ctl(daemon, "accounts").endswith("p999                 1970-01-01 00:00 UTC\n"
                                            "For more: ringracectl accounts 2\n")
    last = ctl_json(daemon, "accounts", 2)
    assert [each["name"] for each in last["accounts"]] == ["p1000"] and not last["more"]


def test_the_printed_settings_are_those_in_force_and_read_back(start_daemon, scratch):
    config = scratch / "r.conf"
    config.write_text('[server]\nname = "Room ; #5"\npassword = hunter2\n[race]\ngrace = 7\n')
    daemon = start_daemon("--config", config)
    printed = ctl(daemon, "settings")
    assert "\nrace.grace = 7\n" in printed and "\nrace.countdown = 0\n" in printed
    assert "hunter2" not in printed + json.dumps(ctl_json(daemon, "settings"))
    config.write_text(printed)
    said = ctl(daemon, "reload")
    assert "now open to all" in said and said.endswith("changed: server.password.\n")
    daemon.wait_for_log("level=warning event=opened_to_all")
    assert "open to all" not in ctl(daemon, "reload")


def test_it_says_which_daemon_it_found(spawn, scratch):
    spawn(RINGRACED, "--listen", "127.0.0.1:0", "--tls-listen", "off").expect("Data is kept")
    done = run(RINGRACECTL, "who")
    assert done.stdout == "Nobody is here.\n"
    assert done.stderr.startswith(f"Reached the ringraced in {scratch}/.local/state/ringrace/")
