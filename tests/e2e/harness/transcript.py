"""Transcripts of machine mode, and playing one against a daemon.

    ann> play hanoi-2            ann sends a command, connecting first if need be
    ann< ok play minimum=3       ann receives this line
    ! set race.grace=5           a setting for the daemon's next start
    ! ctl ban bob                ringracectl, which must succeed; `! ctl invite` sets {invitation}
    ! drop ann                   ann's line drops
    ! knock ann                  ann connects, to be turned away
    ! crowd 9 join hall          nine more connections send that, unrecorded
    ! stop, ! kill               the daemon ends; it starts again when it is next needed
    ! vary ms age                the keys that a recording masks from here on

Every recorded line must arrive, in order, with every recorded key and value. Further keys, events
and rows may come too. The text after " :" is recorded only where it is data.

In a value, # is any number and * is anything. {name} takes the value that it first meets and then
stands for it, in commands too. {today} is the date, and {solve CODE} a puzzle's shortest solution.
"""

import json
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from .daemon import Daemon
from .machine import Line
from .programs import RINGRACECTL, run, solution
from .streams import Connection

Values = dict[str, str]

PLACEHOLDER = re.compile(r"([#*]|\{\w+\})")
CLOSING = ("ok", "err")


@dataclass
class Step:
    """A command or an action, and the lines that follow from it on each connection."""

    heading: list[str]  # the comments and blank lines above it
    number: int
    who: str  # "!" for an action
    words: str
    lines: dict[str, list[Line]] = field(default_factory=dict)


def read_steps(path: Path) -> list[Step]:
    steps: list[Step] = []
    heading: list[str] = []
    for number, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        mark, _, words = text.partition(" ")
        if mark in ("", "#"):
            heading.append(text)
        elif mark.endswith("<"):
            steps[-1].lines.setdefault(mark[:-1], []).append(Line.parse(words))
        else:
            assert mark == "!" or mark.endswith(">"), f"{path}:{number}: cannot be read"
            steps.append(Step(heading, number, mark.removesuffix(">"), words))
            heading = []
    return steps


def open_stored(release: Path, data: Path) -> Values:
    """Copies a release's data directory to `data`. Returns the keys, tokens and runs in it."""
    shutil.copytree(release / "stored/data", data, copy_function=shutil.copyfile)
    for path in [data, *data.rglob("*")]:
        path.chmod(0o700 if path.is_dir() else 0o600)
    with closing(sqlite3.connect(data / "ringrace.db")) as database:
        database.executescript((release / "refresh.sql").read_text())
    return json.loads((release / "stored/values.json").read_text())


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


def value_fits(recorded: str, value: str, values: Values) -> bool:
    def expression(part: str) -> str:
        if not PLACEHOLDER.fullmatch(part):
            return re.escape(part)
        if part in "#*":
            return r"\d+" if part == "#" else ".+"
        name = part[1:-1]
        return re.escape(values[name]) if name in values else f"(?P<{name}>.+)"

    found = re.fullmatch("".join(map(expression, PLACEHOLDER.split(recorded))), value)
    values.update(found.groupdict() if found else {})
    return found is not None


def line_fits(recorded: Line, line: Line, values: Values) -> bool:
    """Adds to `values` only if it fits."""
    if (line.kind, line.name) != (recorded.kind, recorded.name):
        return False
    # People cut an exported file out of its rows, so these may gain no key.
    if recorded.kind == "row" and recorded.text and line.fields:
        return False
    found = dict(values)
    fits = all(key in line and value_fits(value, line[key], found)
               for key, value in recorded.fields.items())
    fits = fits and (not recorded.text or value_fits(recorded.text, line.text, found))
    values.update(found if fits else {})
    return fits


def match(recorded: Iterable[Line], arriving: Iterator[Line],
          fits: Callable[[Line, Line], bool]) -> list[tuple[Line | None, Line]]:
    """Reads as far as the last recorded line. Returns what it read, each beside its record."""
    pairs: list[tuple[Line | None, Line]] = []
    for wanted in recorded:
        try:
            while not fits(wanted, line := next(arriving)):
                pairs.append((None, line))
                assert line.kind not in CLOSING, "the command was answered without it"
        except (AssertionError, StopIteration) as cause:
            came = "".join(f"\n  {line.raw}" for _, line in pairs[-30:])
            raise AssertionError(f"missing: {wanted.raw}\ncame:{came}\n{cause}") from None
        pairs.append((wanted, line))
    return pairs


class Playback:
    """Starts and stops the daemon as the transcript says."""

    def __init__(self, daemon: Daemon, values: Values | None = None) -> None:
        self.daemon = daemon
        self.values = {**(values or {}), "today": today()}
        self.connections: dict[str, Connection] = {}

    def play(self, path: Path) -> None:
        for step in read_steps(path):
            try:
                if step.who == "!":
                    self.act(*step.words.split())
                else:
                    self.send(step.who, step.words)
                self.receive(step)
            except AssertionError as cause:
                raise AssertionError(f"{path}:{step.number}: {step.words}\n{cause}") from None
            for who in list(self.connections):
                if self.has_ended(step.lines.get(who, [])):
                    self.connections.pop(who).wait_closed()

    def has_ended(self, lines: list[Line]) -> bool:
        return self.daemon.process is None or any(line.name in ("quit", "bye") for line in lines)

    def fill(self, words: str) -> str:
        words = re.sub(r"\{(\w+)\}", lambda found: self.values[found[1]], words)
        return re.sub(r"\{solve (\S+)\}", lambda found: " ".join(solution(found[1])), words)

    def running(self) -> Daemon:
        if self.daemon.process is None:
            self.daemon.start()
        return self.daemon

    def send(self, who: str, command: str) -> None:
        if who not in self.connections:
            self.connections[who] = self.running().machine().connection
        # \xff stands for that byte, which is no UTF-8.
        self.connections[who].write(self.fill(command).encode().replace(rb"\xff", b"\xff") + b"\n")

    def act(self, action: str, *words: str) -> None:
        if action == "set":
            for word in words:
                key, _, value = word.partition("=")
                self.daemon.settings[key] = value
        elif action == "ctl":
            done = run(RINGRACECTL, "--data", self.running().data, *map(self.fill, words))
            assert done.returncode == 0, done.stderr
            if words[0] == "invite":
                self.values["invitation"] = re.findall(r"\b\w{4}(?:-\w{4})+\b", done.stdout)[0]
        elif action == "drop":
            self.connections.pop(words[0]).close()
        elif action == "knock":
            self.connections[words[0]] = self.running().text()
        elif action == "crowd":
            for _ in range(int(words[0])):
                self.running().machine().ok(" ".join(words[1:]))
        elif action == "stop":
            self.daemon.stop()
        elif action == "kill":
            self.daemon.kill()
        else:
            assert action == "vary", "no such action"

    def arriving(self, who: str) -> Iterator[Line]:
        while True:
            yield Line.parse(self.connections[who].expect("\r\n")[:-2])

    def receive(self, step: Step) -> None:
        for who, recorded in step.lines.items():
            match(recorded, self.arriving(who), lambda a, b: line_fits(a, b, self.values))
