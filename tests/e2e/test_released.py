"""The two promises to users of a release: their programs keep working, and what it stored opens.

Each folder of data/ was recorded from one release by record.py, and is never recorded again.
"""

import hashlib
import re
import shutil
import ssl
import time
from pathlib import Path

import pytest
from harness import (RINGRACE, RINGRACECTL, RINGRACED, SOURCE, Connection, Daemon, Line, Machine,
                     run)
from harness.transcript import Playback, line_fits, match, open_stored, read_steps, today

RELEASES = sorted(path.parent for path in SOURCE.glob("tests/e2e/data/*/names.txt"))
TRANSCRIPTS = [path for release in RELEASES for path in sorted(release.glob("transcripts/*.txt"))]
KEPT = Path(".local/share/ringrace")
BOM = "\ufeff"

# Machine mode never sends these...
FOR_PEOPLE = {"ok screen", "err confirm", "err needs_secret", "ev welcome", "ev paste_dropped",
              "ev no_screen"}
# ...and these need a server that is out of memory or has lost its disk.
FAULTS = {"err busy", "err store_failed"}

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.fixture
def new_daemon(scratch, cleanup):
    """A Daemon that has not started yet."""
    def make(name="server"):
        (scratch / name).mkdir()
        daemon = Daemon(scratch / name)
        cleanup.callback(daemon.close)
        return daemon
    return make


def plain_settings(release):
    lines = (release / "config/plain.conf").read_text().splitlines()
    return dict(line.split("=", 1) for line in lines)


def succeed(*argv, **options):
    done = run(*argv, **options)
    assert done.returncode == 0, f"{argv}: {done.stderr}"
    return done.stdout


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_transcript_plays_as_it_was_recorded(new_daemon, path):
    day = today()
    try:
        Playback(new_daemon()).play(path)
    except AssertionError:
        if today() == day:
            raise
        Playback(new_daemon("after-midnight")).play(path)


@each_release
def test_every_command_reply_error_event_and_setting_is_covered(release):
    steps = [step for path in release.glob("transcripts/*.txt") for step in read_steps(path)]
    seen = {f"command {step.words.split()[0]}" for step in steps if step.who != "!"}
    seen |= {f"{line.kind} {line.name}"
             for step in steps for lines in step.lines.values() for line in lines}
    seen |= {f"setting {name}" for name in plain_settings(release)}
    assert set((release / "names.txt").read_text().splitlines()) - seen == FOR_PEOPLE | FAULTS


@each_release
def test_a_data_directory_opens_whole_with_its_race(new_daemon, release):
    daemon = new_daemon()
    Playback(daemon, open_stored(release, daemon.data)).play(release / "opening.txt")
    assert re.search(r"192\.0\.2\.0/24 .*flooding",
                     succeed(RINGRACECTL, "--data", daemon.data, "bans"))


@each_release
def test_a_servers_own_certificate_is_kept_until_it_expires(new_daemon, release):
    daemon = new_daemon()
    open_stored(release, daemon.data)
    stored = daemon.certificate.read_text()
    daemon.start()
    # The second time in a certificate is the end of its validity.
    end = re.findall(rb"\x17\x0d(\d{12})Z", ssl.PEM_cert_to_DER_cert(stored))[1].decode()
    expired = "20" + end < time.strftime("%Y%m%d%H%M%S", time.gmtime())
    assert (daemon.certificate.read_text() != stored) == expired
    daemon.machine(tls=True)


def install_client_files(release, tls_port=0, port=0):
    for path in [*release.glob("stored/keys/*"), *release.glob("stored/pins/*")]:
        name = path.name.replace("@TLS", f":{tls_port}").replace("@PORT", f":{port}")
        (KEPT / path.parent.name).mkdir(mode=0o700, parents=True, exist_ok=True)
        shutil.copyfile(path, KEPT / path.parent.name / name)


def client_stats(*words):
    said = succeed(RINGRACE, *words, input="proto 1\nstats\n")
    return Line.parse(re.findall(r"^ok stats[^\r\n]*", said, re.M)[0])


@each_release
def test_the_client_still_has_its_keys_and_pins(new_daemon, release):
    daemon = new_daemon()
    open_stored(release, daemon.data)
    # Named in the settings, the pinned certificate is served even once it has expired.
    daemon.settings |= {"tls.certificate": daemon.certificate,
                        "tls.key": daemon.data / "tls/key.pem"}
    daemon.start()
    install_client_files(release, daemon.tls_port, daemon.port)
    server = f"localhost:{daemon.tls_port}"
    assert client_stats(server)["name"] == "Вася"
    assert client_stats("--plain", f"localhost:{daemon.port}")["name"] == "pat"
    succeed(RINGRACE, "--forget", server)
    assert run(RINGRACE, server).returncode == 1


@each_release
def test_local_play_still_has_its_account_and_stars(release):
    install_client_files(release)
    open_stored(release, KEPT / "local/data")
    assert client_stats().has(name="alone", hanoi_stars=3)


@each_release
def test_an_exported_replay_verifies_and_plays(release):
    path = release / "stored/run.replay"
    text = path.read_text()
    key = re.findall(r"^key (\w+)", text, re.M)[0]
    assert "moves=4 minimum=3" in succeed(RINGRACE, "verify", "--replay", "--key", key, path)
    assert re.findall(r"the start|from [A-C] to [A-C]",
                      succeed(RINGRACE, "replay", "--speed", "max", path)) \
        == ["from A to C", "the start", "from A to B", "from A to C", "from B to C"]
    forged = run(RINGRACE, "verify", "--replay", "-", input=text.replace("name Ann", "name Eve"))
    assert forged.returncode == 1 and "signature" in forged.stdout + forged.stderr


@each_release
@pytest.mark.parametrize("encoding, mark, ending", [
    ("utf-8", "", "\n"), ("utf-8", "", "\r"), ("utf-8", BOM, "\r\n"), ("utf-16-le", BOM, "\r\n"),
    ("utf-16-be", BOM, "\n"), ("utf-32-le", BOM, "\r\n"), ("utf-32-be", BOM, "\n")])
def test_a_config_file_means_what_it_did(spawn, scratch, release, encoding, mark, ending):
    open_stored(release, scratch / "stored/data")
    (scratch / "config").mkdir()
    config = scratch / "config/ringraced.conf"
    for name in ("ringraced.conf", "motd.txt"):
        text = mark + (release / "config" / name).read_text()
        (scratch / "config" / name).write_bytes(text.replace("\n", ending).encode(encoding))
    daemon = spawn(RINGRACED, "--config", config)
    port = int(daemon.expect(re.compile(r"listening tls 127.0.0.1:\d+ ")).split(":")[-1])

    # A reload names each setting that differs.
    shutil.copyfile(release / "config/plain.conf", config)
    assert succeed(RINGRACECTL, "--data", "stored/data", "reload").endswith("changed: none.\n")

    pin = (release / "stored/pins/localhost@TLS").read_text().strip()
    said = succeed(RINGRACE, f"ringrace://localhost:{port}#sha256={pin}",
                   input=f"pass {plain_settings(release)['server.password']}\n")
    assert "Pizza at six." in said
    daemon.popen.terminate()
    assert daemon.wait() == 0


# The command lines of 0.1.0. Add those of later releases.

@pytest.mark.parametrize("program", [RINGRACED, RINGRACE, RINGRACECTL], ids=lambda path: path.name)
def test_each_program_gives_its_help_and_version(program):
    for flag in ("--help", "-h"):
        assert succeed(program, flag).lower().startswith(f"usage: {program.name}")
    for flag in ("--version", "-V"):
        assert re.fullmatch(rf"{program.name} \d+\.\d+\.\d+\n", succeed(program, flag))


def test_the_daemons_flags(spawn, scratch):
    Path("r.conf").write_text("[race]\ngrace = 7\n")
    succeed(RINGRACED, "--config", "r.conf", "--check")
    succeed(RINGRACED, "-c", "r.conf", "-n")
    assert run(RINGRACED, "-n", "--set", "race.grace=soon").returncode == 1
    daemon = spawn(RINGRACED, "--listen", "127.0.0.1:0", "--tls-listen=127.0.0.1:0", "--data", "d",
                   "--public", "play.example.org", "-c", "r.conf", "--set", "race.time_limit=8")
    said = daemon.expect("ringrace://play.example.org:")
    port = re.findall(r"^listening plain 127.0.0.1:(\d+)\nlistening tls 127.0.0.1:\d+", said, re.M)
    ann = Machine(Connection("127.0.0.1", int(port[0])))
    ann.ok("join attic", grace=7, timelimit=8)
    ann.close()
    succeed(RINGRACECTL, "-d", "d", "status")
    daemon.popen.terminate()
    assert daemon.wait() == 0


def test_the_operators_commands(daemon):
    ann = daemon.machine("ann")
    ann.ok("register")
    ann.ok("join attic hanoi-1")
    ann.ok("room password sesame")
    ann.ok("start")
    ann.event("go")
    for command in ("status", "who", "links", "announce back soon", "mute ann 30m shouting",
                    "unmute ann", "ban 192.0.2.0/24 2w", "bans", "unban 192.0.2.0/24",
                    "invite unlimited 12h", "invitations", "revoke 1", "unlock attic",
                    f"strike {ann.ok('AC')['run']}", "backup copy", "reload", "kick ann bedtime",
                    "reset ann"):
        succeed(RINGRACECTL, "--data", daemon.data, *command.split())


def test_the_clients_flags(daemon):
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(daemon.certificate.read_text()))
    for words in (["--ca", daemon.certificate, "--text", f"localhost:{daemon.tls_port}"],
                  ["--plain", "--kiosk", "localhost", daemon.port],
                  ["--guest", f"ringrace://localhost:{daemon.tls_port}/room/attic"
                              f"#sha256={fingerprint.hexdigest()}"]):
        assert client_stats(*words).has(guest=1)


@pytest.mark.parametrize("words, given, status, ending", [
    ("solve hanoi-2", "", 0, "Move disc 2 from A to C\nMove disc 1 from B to C\n"),
    ("solve rings-2", "", 0, "Take ring 2 off\nTake ring 1 off\n"),
    ("solve --compact hanoi-2", "", 0, "AB AC BC\n"),
    ("solve -c rings-3", "", 0, "1 3 1 2 1\n"),
    ("solve --count rings-9", "", 0, "341\n"),
    ("solve -n hanoi4-8", "", 0, "33\n"),
    ("verify hanoi-2", "AB AC BC", 0, "moves=3 minimum=3 left=0 exact=1\n"),
    ("verify hanoi-2 -", "AB", 1, "moves=1 minimum=3 left=2 exact=1\n"),
    ("verify --pegs-from 0 hanoi-1", "0 2", 0, "moves=1 minimum=1 left=0 exact=1\n"),
    ("verify --pegs-from 1 hanoi-1", "[1,1,2]", 0, "moves=1 minimum=1 left=0 exact=1\n"),
])
def test_the_tools_flags_and_output(words, given, status, ending):
    done = run(RINGRACE, *words.split(), input=given)
    assert done.returncode == status and done.stdout.endswith(ending)


# The rule by which transcripts are compared.

RECORDED = ["ev go race={race}", "row name=ann ms=#", "row :run {race}", "ok who count=1",
            "ev say name=ann :hello"]
SENT = ["ev go race=7", "row name=ann ms=12", "row :run 7", "ok who count=1",
        "ev say name=ann :hello"]


def check(sent):
    values = {}
    match(map(Line.parse, RECORDED), map(Line.parse, sent), lambda a, b: line_fits(a, b, values))
    return values


def test_added_keys_rows_events_and_words_are_no_break():
    assert check(["ev new", "ev go seconds=3 race=7", "row kind=title", "row ms=1 name=ann :Ann",
                  "row :run 7", "ok who count=1 page=1", "ev say name=ann :hello"]) == {"race": "7"}


@pytest.mark.parametrize("start, end, instead", [
    pytest.param(1, 2, ["row name=ann"], id="dropped key"),
    pytest.param(3, 4, ["ok who count=11"], id="changed value"),
    pytest.param(1, 2, ["row name=ann ms=1.5"], id="changed form of a masked value"),
    pytest.param(2, 3, ["row :run 8"], id="value not carried forward"),
    pytest.param(0, 1, [], id="missing event"),
    pytest.param(4, 5, [], id="missing last line"),
    pytest.param(1, 3, [SENT[2], SENT[1]], id="reordered rows"),
    pytest.param(3, 3, ["err busy"], id="second answer"),
    pytest.param(3, 4, ["ok players count=1"], id="renamed reply"),
    pytest.param(2, 3, ["row kind=file :run 7"], id="key on a line of a file"),
    pytest.param(4, 5, ["ev say name=ann :Hello"], id="changed chat"),
])
def test_a_break_is_noticed(start, end, instead):
    check(SENT)
    with pytest.raises(AssertionError, match="missing: "):
        check(SENT[:start] + instead + SENT[end:])
