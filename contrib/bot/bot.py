#!/usr/bin/env python3
"""A ringrace bot, as a model for your own: it joins a room and races whatever comes up.

    contrib/bot/bot.py localhost 3410 friends

It speaks machine mode, which docs/protocol.md describes.
"""

import argparse
import socket
import ssl
import sys
import time
from collections import deque
from collections.abc import Iterator
from itertools import permutations, takewhile
from typing import NamedTuple


class Line(NamedTuple):
    kind: str  # ok, err, row or ev
    name: str
    fields: dict[str, str]
    text: str


class Server:
    """Every command gets one closing line. Events can come at any time, so they are queued."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.lines = connection.makefile("r", encoding="utf-8")
        self.events: deque[Line] = deque()
        connection.sendall(b"proto 1\n")
        while (line := self.read())[:2] != ("ok", "proto"):  # past the welcome, which is for people
            if line.kind == "err" or line[:2] == ("ev", "bye"):
                raise ConnectionError(line.text)

    def read(self) -> Line:
        line = self.lines.readline()
        if not line:
            raise ConnectionError("the server closed the connection")
        head, _, text = line.rstrip("\n").partition(" :")
        kind, name, *pairs = head.split() + ["", ""]
        return Line(kind, name, dict(pair.split("=", 1) for pair in pairs if "=" in pair), text)

    def ask(self, command: str) -> Line:
        self.connection.sendall(command.encode() + b"\n")
        while (line := self.read()).kind not in ("ok", "err"):
            if line.kind == "ev":
                self.events.append(line)
        return line

    def insist(self, command: str) -> None:
        if (reply := self.ask(command)).kind == "err":
            raise ConnectionError(reply.text)

    def wait_for(self, *names: str) -> Line:
        while True:
            line = self.events.popleft() if self.events else self.read()
            if line.kind == "ev" and line.name in names:
                return line


def solve_rings(start: str) -> Iterator[str]:
    """A position is a Gray code for its distance, so count down and see which bit changes."""
    distance, code = 0, int(start[::-1], 2)
    while code:
        distance, code = distance ^ code, code >> 1
    for left in range(distance, 0, -1):
        yield str((left & -left).bit_length())


def solve_hanoi(start: str, goal: str) -> Iterator[str]:
    """Places the discs from the largest down. Always right; shortest for a tower on three pegs."""
    pegs = list(start)

    def shift(disc: int, target: str) -> Iterator[str]:
        source = pegs[disc]
        if source != target:
            spare = next(peg for peg in "ABC" if peg not in (source, target))
            for smaller in reversed(range(disc)):
                yield from shift(smaller, spare)
            pegs[disc] = target
            yield source + target

    for disc in reversed(range(len(pegs))):
        yield from shift(disc, "C" if goal == "any" else goal[disc])


def solve_london(code: str, start: str, goal: str) -> Iterator[str]:
    """Searches breadth first, since no rule of thumb gives the next move."""
    heights = [int(c) for c in takewhile(str.isdigit, code.removeprefix("london"))] or [3, 3, 3]
    first, last = (tuple(text.replace("0", "").split("-")) for text in (start, goal))
    routes, queue = {first: ""}, [first]
    for here in queue:
        if here == last:
            break
        for source, target in permutations(range(len(heights)), 2):
            if here[source] and len(here[target]) < heights[target]:
                pegs = list(here)
                pegs[source], pegs[target] = here[source][:-1], here[target] + here[source][-1]
                if (there := tuple(pegs)) not in routes:
                    routes[there] = f"{routes[here]} {'ABCDEFGH'[source]}{'ABCDEFGH'[target]}"
                    queue.append(there)
    yield from routes[last].split()


def solve(code: str, start: str, goal: str) -> Iterator[str]:
    if code.startswith("london"):
        return solve_london(code, start, goal)
    return solve_rings(start) if start.isdigit() else solve_hanoi(start, goal)


def race(server: Server, go: dict[str, str], pace: float) -> None:
    for move in solve(go["puzzle"], go["start"], go["goal"]):
        time.sleep(pace)
        reply = server.ask(f"move {move}")
        if reply.kind == "err":  # most likely the race ended without us
            server.ask("giveup")
            return
        if "solved" in reply.fields:
            print(f"{go['puzzle']}: solved in {reply.fields['moves']} moves", flush=True)
            return


def main() -> None:
    parser = argparse.ArgumentParser(description="Races in a ringrace room.")
    parser.add_argument("host")
    parser.add_argument("port", type=int)
    parser.add_argument("room")
    parser.add_argument("--name", default="example-bot")
    parser.add_argument("--pace", type=float, default=1, help="seconds a move")
    parser.add_argument("--races", type=int, default=sys.maxsize, help="leave after so many")
    parser.add_argument("--tls", action="store_true")
    parser.add_argument("--ca", help="the server's self-made certificate; implies --tls")
    options = parser.parse_args()

    connection = socket.create_connection((options.host, options.port))
    if options.tls or options.ca:
        context = ssl.create_default_context(cafile=options.ca)
        connection = context.wrap_socket(connection, server_hostname=options.host)
    server = Server(connection)
    server.insist("robot")  # so that its runs are listed apart from people's
    server.insist(f"name {options.name}")
    server.insist(f"join {options.room}")
    for _ in range(options.races):
        server.insist("ready")
        while "racing" not in (go := server.wait_for("go")).fields:
            pass  # a race that began without us
        race(server, go.fields, options.pace)
        server.wait_for("end")
    server.ask("quit")


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"bot: {error}")
    except KeyboardInterrupt:
        pass
