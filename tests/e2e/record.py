"""Records a release from the programs in RINGRACE_BUILD, for test_released.py.

    record.py store FOLDER                   makes stored/ by playing storing.txt
    record.py transcripts FOLDER [FILE...]   records those, or all the others

A transcript is played, and written anew with all that arrives. So a new command needs no lines
below it, except a late event to wait for (`ann< ev end`), or a placeholder that later commands use
(`ann< ok join token={seat}`).
"""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from harness import RINGRACE, RINGRACECTL, SOURCE, Daemon, Line, run
from harness.transcript import CLOSING, PLACEHOLDER, Playback, Step, line_fits, match, open_stored

TIMES = ("ms", "age", "length")
DRAWN = ("run", "race", "token", "key")


class Recording(Playback):
    def record(self, path: Path) -> None:
        self.named = set(re.findall(r"=\{(\w+)\}", path.read_text(encoding="utf-8")))
        self.new: list[str] = []
        self.varying: tuple[str, ...] = TIMES
        self.play(path)
        path.write_text("".join(f"{line}\n" for line in self.new), encoding="utf-8")

    def act(self, action: str, *words: str) -> None:
        if action == "vary":
            self.varying = words
        super().act(action, *words)

    def receive(self, step: Step) -> None:
        pairs: dict[str, list[tuple[Line | None, Line]]] = {}
        if step.who != "!" and all(old.kind not in CLOSING for old in step.lines.get(step.who, [])):
            pairs[step.who] = [(None, line) for line in self.answer(step.who)]
        for who, olds in step.lines.items():
            pairs.setdefault(who, []).extend(match(olds, self.arriving(who), self.fits))
        for who in list(self.connections):
            lines = pairs.setdefault(who, [])
            if step.words == f"knock {who}" or self.has_ended([line for _, line in lines]):
                self.connections.pop(who).close()
            else:
                lines += [(None, line) for line in self.unread(who)]

        self.new += [*step.heading, f"{step.who}{'' if step.who == '!' else '>'} {step.words}"]
        for who, lines in pairs.items():
            is_file = any(line.name == "export" for _, line in lines)
            for old, line in lines:
                text = f"{who}< {self.write(old, line, is_file)}"
                if is_file or line.kind != "row" or text != self.new[-1]:  # rows alike count as one
                    self.new.append(text)

    def answer(self, who: str) -> Iterator[Line]:
        for line in self.arriving(who):
            yield line
            if line.kind in CLOSING:
                return

    def unread(self, who: str) -> list[Line]:
        self.send(who, "proto 1")
        return list(self.answer(who))[:-1]

    def fits(self, old: Line, line: Line) -> bool:
        """Only the placeholders must fit: all else is what is being recorded."""
        fields = {key: value for key, value in old.fields.items() if PLACEHOLDER.search(value)}
        text = old.text if PLACEHOLDER.search(old.text) else ""
        return line_fits(replace(old, fields=fields, text=text), line, self.values)

    def write(self, old: Line | None, line: Line, is_file: bool) -> str:
        def value(key: str, was: str, now: str) -> str:
            return was if PLACEHOLDER.search(was) else self.mask(key, now)

        words = [line.kind, line.name] if line.name else [line.kind]
        words += [f"{key}={value(key, old.fields.get(key, '') if old else '', now)}"
                  for key, now in line.fields.items()]
        if line.text and (line.name in ("say", "notice") or (is_file and line.kind == "row")):
            words.append(":" + value("", old.text if old else "", line.text))
        return " ".join(words)

    def mask(self, key: str, value: str) -> str:
        if key in self.varying:
            return "#" if value.isdigit() else "*"
        if key in DRAWN and value not in self.values.values():
            names = (f"{key}{number}" for number in count(1))
            self.values[next(n for n in names if n not in {*self.values, *self.named})] = value
        for name, known in self.values.items():
            if value.endswith(known) and len(known) > 8:  # a short one may fit by chance
                return f"{value.removesuffix(known)}{{{name}}}"
        return re.sub(r"^guest\d+$", "guest#", value)


@contextmanager
def new_daemon() -> Iterator[Daemon]:
    with tempfile.TemporaryDirectory() as folder, closing(Daemon(Path(folder))) as daemon:
        yield daemon


def run_client(home: Path, *words: object, lines: str) -> None:
    done = run(RINGRACE, *words, input=f"proto 1\n{lines}\n",
               env={**os.environ, "XDG_DATA_HOME": str(home), "USER": "alone"})
    assert done.returncode == 0 and "\nerr " not in done.stdout, done.stdout + done.stderr


def record_client(daemon: Daemon, stored: Path) -> None:
    """The data directory begins as the client's own, so that it serves for local play too."""
    home = daemon.data.parent
    run_client(home, lines="play hanoi/level/1\nAC")
    (home / "ringrace/local/data").rename(daemon.data)
    daemon.start()
    links = run(RINGRACECTL, "--data", daemon.data, "links").stdout
    fingerprint = re.findall(r"#sha256=\w+", links)[0]
    run_client(home, f"ringrace://localhost:{daemon.tls_port}{fingerprint}",
               lines="name Вася\nregister")
    run_client(home, "--plain", f"localhost:{daemon.port}", lines="name pat\nregister")
    daemon.stop()
    for path in [*home.glob("ringrace/keys/*"), *home.glob("ringrace/pins/*")]:
        name = path.name.replace(f":{daemon.tls_port}", "@TLS").replace(f":{daemon.port}", "@PORT")
        (stored / path.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, stored / path.parent.name / name)


def record_store(folder: Path) -> None:
    stored = folder / "stored"
    shutil.rmtree(stored, ignore_errors=True)
    with new_daemon() as daemon:
        record_client(daemon, stored)
        recording = Recording(daemon)
        recording.record(folder / "storing.txt")
        shutil.copytree(daemon.data, stored / "data")
        values = {"day": recording.values.pop("today"), **recording.values}
        (stored / "values.json").write_text(json.dumps(values, indent=1) + "\n")
        daemon.start()
        ann = daemon.machine()
        ann.ok(f"login Ann {values['ann_key']}")
        ann.ok("leave")
        rows = ann.ok(f"export {values['club_run']}").rows
        (stored / "run.replay").write_text("".join(f"{row.text}\n" for row in rows))


def record_names(folder: Path) -> None:
    """What the transcripts and the config file must cover."""
    tables = "".join(path.read_text() for path in SOURCE.glob("protocol/wire/tables/*.def"))
    commands = re.findall(r'^COMMAND\((\w+), "(.*?)"', tables, re.M)
    messages = re.findall(r'^(OK|ERR|EV)\(\w+, "(\w+)"', tables, re.M)
    settings = re.findall(r"^SETTING\((\w+), (\w+),",
                          (SOURCE / "daemon/config/settings.def").read_text(), re.M)
    names = {f"command {word}" for row in commands for word in " ".join(row).split()}
    names |= {f"{kind.lower()} {name}" for kind, name in messages}
    names |= {f"setting {section}.{key}" for section, key in settings}
    (folder / "names.txt").write_text("".join(f"{name}\n" for name in sorted(names)))


def record_transcripts(folder: Path, *paths: Path) -> None:
    record_names(folder)
    for path in paths or [*sorted(folder.glob("transcripts/*.txt")), folder / "opening.txt"]:
        with new_daemon() as daemon:
            values = open_stored(folder, daemon.data) if path.name == "opening.txt" else {}
            Recording(daemon, values).record(path)


if __name__ == "__main__":
    if len(sys.argv) == 3 and sys.argv[1] == "store":
        record_store(Path(sys.argv[2]))
    elif len(sys.argv) >= 3 and sys.argv[1] == "transcripts":
        record_transcripts(*map(Path, sys.argv[2:]))
    else:
        sys.exit(__doc__)
