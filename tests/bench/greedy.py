"""How bystanders fare beside a greedy guest (habits.py), on the default limits.

The driver races a class from one address, first in peace and then beside the guest. All the while
a newcomer from another address runs errands: joining, playing, saving and reviewing.
"""

import itertools
import os
import re
import sqlite3
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import habits
from habits import CLUB, HABITS, Caller, Habit
from servers import BenchError, Figures, Rig, Site, parse_figures

NEWCOMER_ADDRESS = "127.0.0.3"
MEMBER_ADDRESS = "127.0.1.{}"
RUNS_PER_MEMBER = 50
ERRAND_PAUSE_SECONDS = 0.2
SAMPLE_SECONDS = 0.05
MEGABYTE = 1e6

# Each is a figure's name, a command, and what its answer must match.
ERRANDS = [
    ("join_ms", "join errand{}", "ok join"),
    ("leave_ms", "leave", "ok leave"),
    ("play_ms", "play hanoi4-5", "ok play"),
    ("save_ms", "AC AB CB AD AC DC AD CA CD AD BA BD AD", "ok move .* run="),
    ("review_ms", "review", "ok review"),
]


def demand(caller: Caller, command: str, wanted: str = "ok ") -> None:
    answer, = caller.ask(command)
    if not re.match(wanted, answer):
        raise BenchError(f"a bystander's `{command}` got: {answer}")


def fill_club(port: int, runs: int) -> None:
    """By many members, each from an address of their own, so that no limit is near."""
    for member in range(1, runs // RUNS_PER_MEMBER + 1):
        with closing(Caller(MEMBER_ADDRESS.format(member), port)) as caller:
            demand(caller, "proto 1")
            demand(caller, f"join {CLUB} rings-1")
            for _ in range(RUNS_PER_MEMBER):
                demand(caller, "start")
                demand(caller, "1", "ok move .* run=")
            demand(caller, "leave")


def run_errands(port: int, over: threading.Event) -> Figures:
    """The slowest of each. The last round begins after `over`, to meet all that the guest left."""
    slowest: Figures = {}
    for number in itertools.count():
        last = over.wait(ERRAND_PAUSE_SECONDS)
        began = time.monotonic()  # connecting counts towards the first
        with closing(Caller(NEWCOMER_ADDRESS, port)) as caller:
            demand(caller, "proto 1")
            for key, command, wanted in ERRANDS:
                demand(caller, command.format(number), wanted)
                ended = time.monotonic()
                slowest[key] = max(slowest.get(key, 0), (ended - began) * 1e3)
                began = ended
        if last:
            break
    return slowest


def loop_seconds(pid: int) -> float:
    """The CPU time of the daemon's first thread."""
    fields = Path(f"/proc/{pid}/task/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def stored_bytes(site: Site) -> int:
    """Unlike the file's size, this includes the pages that are as yet only in the log."""
    with closing(sqlite3.connect(f"{site.database.as_uri()}?mode=ro", uri=True)) as database:
        return int(database.execute("SELECT page_count * page_size"
                                    " FROM pragma_page_count, pragma_page_size").fetchone()[0])


@contextmanager
def started(*command: object) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen([str(word) for word in command], text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def figures_of(process: "subprocess.Popen[str]") -> Figures:
    """Closes its input and waits for its end."""
    output, errors = process.communicate()
    if process.returncode != 0:
        raise BenchError(errors.strip() or f"a program ended with {process.returncode}")
    return parse_figures(output)


def let_guest_in(site: Site, name: str, connections: int, seconds: float) -> Figures:
    stored, loop, began = stored_bytes(site), loop_seconds(site.pid), time.monotonic()
    log_peak = 0
    with started(sys.executable, habits.__file__, name, connections, site.port, seconds) as guest:
        while guest.poll() is None:
            time.sleep(SAMPLE_SECONDS)
            log_peak = max(log_peak, os.path.getsize(f"{site.database}-wal"))
        return {**figures_of(guest), "wal_peak_mb": log_peak / MEGABYTE,
                "loop_busy": (loop_seconds(site.pid) - loop) / (time.monotonic() - began),
                "growth_mb": (stored_bytes(site) - stored) / MEGABYTE}


def race_beside_guest(rig: Rig, site: Site, name: str, habit: Habit, connections: int) -> Figures:
    with started(rig.build / "tests/bench/driver", "bystand", "rooms=4", "rate=10",
                 f"seconds={rig.seconds}", f"pid={site.pid}", f"port={site.port}") as driver:
        assert driver.stdout is not None
        quiet = parse_figures("".join(itertools.takewhile(str.strip, driver.stdout)))
        guest = let_guest_in(site, name, connections, max(rig.seconds, habit.seconds))
        race = figures_of(driver)
    return {**quiet, **{key: value for key, value in race.items() if key.startswith("racers_")},
            "times_quiet": race["racers_p99_us"] / quiet["quiet_p99_us"], **guest,
            "others_busy": max(0, race["others_busy"] - guest["guest_busy"])}


def observe(rig: Rig, site: Site, name: str, habit: Habit, connections: int) -> Figures:
    figures: Figures = {}
    over = threading.Event()
    try:
        fill_club(site.port, habit.club_runs)
        with ThreadPoolExecutor(1) as newcomer:
            errands = newcomer.submit(run_errands, site.port, over)
            try:
                figures = race_beside_guest(rig, site, name, habit, connections)
            finally:
                over.set()
        return {**figures, **errands.result()}
    except (BenchError, OSError) as error:
        measured = "".join(f" {key}={value:.2f}" for key, value in figures.items())
        raise BenchError(f"{error}\n   {measured}".rstrip()) from None


def measure(name: str, connections: int, rig: Rig) -> Figures:
    cores = os.sched_getaffinity(0)
    with rig.serve("default limits") as site:
        os.sched_setaffinity(0, {min(cores)})  # for all that is started from here on
        try:
            return observe(rig, site, name, HABITS[name], connections)
        finally:
            os.sched_setaffinity(0, cores)
