"""record.py FOLDER [TRANSCRIPT...]: records a release, from the programs in RINGRACE_BUILD.

FOLDER starts as a copy of the last release's. Its transcripts are played and written anew with all
that arrives. A new command needs no lines below it, but for an event that comes late, which is
named to be waited for, and for a value that needs a placeholder of its own.
"""

import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from harness import SOURCE, Daemon, Line
from harness.transcript import CLOSING, PLACEHOLDER, Playback, Step, line_fits, match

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
            value = value.replace(known, f"{{{name}}}") if len(known) > 8 else value
        return re.sub(r"^guest\d+$", "guest#", value)


@contextmanager
def new_daemon() -> Iterator[Daemon]:
    with tempfile.TemporaryDirectory() as folder, closing(Daemon(Path(folder))) as daemon:
        yield daemon


def record_tables(folder: Path) -> None:
    """The names that the transcripts must cover."""
    tables = "".join(path.read_text() for path in sorted(SOURCE.glob("protocol/wire/tables/*.def")))
    commands = re.findall(r'^COMMAND\((\w+), "(.*?)"', tables, re.M)
    messages = re.findall(r'^(OK|ERR|EV)\(\w+, "(\w+)"', tables, re.M)
    names = {f"command {word}" for row in commands for word in " ".join(row).split()}
    names |= {f"{kind.lower()} {name}" for kind, name in messages}
    (folder / "names.txt").write_text("".join(f"{name}\n" for name in sorted(names)))


def main(folder: Path, transcripts: list[Path]) -> None:
    record_tables(folder)
    for path in transcripts or sorted(folder.glob("transcripts/*.txt")):
        with new_daemon() as daemon:
            Recording(daemon).record(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]])
