"""What a greedy guest does again and again, all from one address.

    habits.py HABIT CONNECTIONS PORT SECONDS

keeps a habit up against 127.0.0.1, and prints key=value figures. greedy.py is the way to run it.
"""

import itertools
import os
import random
import re
import socket
import struct
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

GUEST_ADDRESS = "127.0.0.2"
PATIENCE_SECONDS = 90
CLUB = "club"


class Caller:
    """One connection. Closing resets it, as a lost line would."""

    def __init__(self, address: str, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS, (address, 0))
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.input = self.socket.makefile("rb")

    def ask(self, *commands: str) -> Iterator[str]:
        """Sends them in one write, and yields the closing line of each."""
        self.socket.sendall("".join(f"{command}\n" for command in commands).encode())
        for _ in commands:
            yield self.skip_to(b"ok ", b"err ")

    def skip_to(self, *starts: bytes) -> str:
        for line in self.input:
            if line.startswith(starts):
                return line.decode().rstrip()
        raise ConnectionError("the server closed the connection")

    def close(self) -> None:
        self.input.close()
        self.socket.close()


# One connection's life. It is given a number of its own, and yields whether each thing that it
# came for was accepted.
Visit = Callable[[Caller, int], Iterator[bool]]


def sending(script: Callable[[int], list[str]], accepted: str) -> Visit:
    def visit(caller: Caller, number: int) -> Iterator[bool]:
        for answer in caller.ask("proto 1", *script(number)):
            yield re.match(accepted, answer) is not None
    return visit


def watch_demo(caller: Caller, _: int) -> Iterator[bool]:
    """Agrees to the full screen as telnet does; then each read of the demo counts."""
    for words, answer in ((b"screen\r\n", b"\xff\xfb\x03"), (b"\xff\xfd\x03", b"\xff\xfb\x01"),
                          (b"\xff\xfd\x01", b"\x1b[?1049h"),
                          (b"/demo hanoi-64 speed=max\r\n", b"18446744073709551615")):
        caller.socket.sendall(words)
        seen = b""
        while answer not in seen:
            if not (more := caller.input.read1()):
                return
            seen += more
    while caller.input.read1():
        yield True


def big_table(number: int) -> str:
    """The largest come first, and the smaller ones fill what those leave."""
    discs = (11, 11, 11, 11, 11, 10, 9, 8)[number % 8]
    start, goal = ("".join(random.Random(2 * number + i).choices("ABCD", k=discs)) for i in (0, 1))
    return f"hanoi4:{start}:{goal}"


@dataclass(frozen=True)
class Habit:
    visits: Sequence[Visit]  # shared out among the connections
    seconds: float = 5  # the least that shows its harm
    club_runs: int = 0  # made in CLUB beforehand, by others


# A visit ends within a connection's burst, since a new connection is quicker than waiting.
STORE_RUNS = sending(lambda n: ["name ann", *["play rings-1", "1"] * 500], "ok move .* run=")

HABITS = {
    "bots": Habit([sending(lambda n: [f"join g{n} hanoi4-64", *["bot hard"] * 30, "start"],
                           "ok start")]),
    "rooms": Habit([sending(lambda n: [f"join g{n} hanoi4-64", "start"], "ok start")], seconds=8),
    "tables": Habit([sending(lambda n: [f"join g{n} {big_table(n)}"], "ok join")], seconds=20),
    "club": Habit([sending(lambda n: [f"join {CLUB}", *["room puzzle hanoi-2"] * 1000, "leave"],
                           "ok room")], club_runs=6000),
    "runs": Habit([STORE_RUNS]),
    "locks": Habit([sending(lambda n: [f"join g{n}-{i} password=x" for i in range(50)],
                            "ok join .*password=1")]),
    "ghosts": Habit([STORE_RUNS, sending(lambda n: [f"ghost {'ann ' * 8}on rings-1"] * 100,
                                         "ok ghost")], seconds=15),
    "demo": Habit([watch_demo]),
    "accents": Habit([sending(lambda n: ["play hanoi-5", *["é " * 5461] * 8],
                              "err (bad_move|unknown_command)")]),
}


def keep_up(habit: Habit, connections: int, port: int, seconds: float) -> None:
    """Goes on past `seconds` until each kind of visit has had something accepted."""
    numbers = itertools.count()
    accepted = [0] * connections
    kinds = len(habit.visits)

    def call_again_and_again(index: int) -> None:
        while True:
            with suppress(OSError), closing(Caller(GUEST_ADDRESS, port)) as caller:
                for success in habit.visits[index % kinds](caller, next(numbers)):
                    accepted[index] += success

    began = time.monotonic()
    for index in range(connections):
        threading.Thread(target=call_again_and_again, args=(index,), daemon=True).start()
    time.sleep(max(0, began + seconds - time.monotonic()))
    while not all(any(accepted[kind::kinds]) for kind in range(kinds)):
        if time.monotonic() > began + seconds + PATIENCE_SECONDS:
            sys.exit("the server accepted nothing of the guest's habit")
        time.sleep(0.01)
    print(f"accepted={sum(accepted)} guest_busy={time.process_time() / (time.monotonic() - began)}")


if __name__ == "__main__":
    # Confined to the bystanders' core, it may have only the time that they leave.
    if len(os.sched_getaffinity(0)) == 1:
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    keep_up(HABITS[sys.argv[1]], int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4]))
