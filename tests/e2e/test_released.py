"""The two promises to users of a release: their programs keep working, and what it stored opens.

Each folder of data/ was recorded from one release by record.py, and is never recorded again.
"""

import pytest
from harness import SOURCE, Daemon, Line
from harness.transcript import Playback, line_fits, match, read_steps, today

RELEASES = sorted(path.parent for path in SOURCE.glob("tests/e2e/data/*/names.txt"))
TRANSCRIPTS = [path for release in RELEASES for path in sorted(release.glob("transcripts/*.txt"))]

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
def test_the_transcripts_cover_every_command_reply_error_and_event(release):
    steps = [step for path in release.glob("transcripts/*.txt") for step in read_steps(path)]
    seen = {f"command {step.words.split()[0]}" for step in steps if step.who != "!"}
    seen |= {f"{line.kind} {line.name}"
             for step in steps for lines in step.lines.values() for line in lines}
    assert set((release / "names.txt").read_text().splitlines()) - seen == FOR_PEOPLE | FAULTS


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
