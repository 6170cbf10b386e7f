"""When each stage must end, and the folder that tells how it went. Its files are current at every moment."""

import json
import threading
import time
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

import tables
from processes import Log

# The most that each stage may take, as a share of the time that is left when it starts. So a slow stage shortens the
# later ones, and does not leave their time unused.
SHARES = {
    "build": 0.70,
    "select": 0.50,
    "pytorch": 0.20,
    "sort": 0.25,
    "test build": 0.50,
    "tests": 0.55,
    "module": 0.50,
    "sanitizer": 1.0,
}


@dataclass
class Schedule:
    seconds: float = 0
    start: float = field(default_factory=time.monotonic)

    def deadline(self, stage: str) -> float:
        """For a stage that starts now."""
        return time.monotonic() + SHARES[stage] * (self.seconds - self.elapsed())

    def elapsed(self) -> float:
        return time.monotonic() - self.start


class State(Enum):
    WAITING = "not reached"
    RUNNING = "unfinished"
    PASSED = "passed"
    FAILED = "FAILED"
    CUT = "CUT SHORT"
    NOT_RUN = "not run"


@dataclass(frozen=True)
class Outcome:
    state: State
    note: str = ""


class Results:
    """There are seven files, in one folder, because some machines send back no more than eight."""

    def __init__(self, folder: Path, schedule: Schedule) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.logs = {
            name: Log(folder / f"{name}.log") for name in ("build", "timing", "test-build", "tests", "sanitizer")
        }
        self.records: list[tables.Record] = []
        self._schedule = schedule
        self._stages: dict[str, tuple[Outcome, str]] = {}
        self._lock = threading.Lock()
        (folder / "times.jsonl").write_text("")

    def add(self, record: tables.Record) -> None:
        with self._lock, (self.folder / "times.jsonl").open("a") as file:
            self.records.append(record)
            file.write(f"{json.dumps(record)}\n")

    def set(self, stage: str, outcome: Outcome) -> None:
        now = f"{self._schedule.elapsed():.0f}"
        ended = outcome.state not in (State.WAITING, State.RUNNING)
        self._stages[stage] = (outcome, now if ended else "")
        if ended:
            print(f"[{now} s] {stage}: {outcome.state.value}. {outcome.note}", flush=True)
        self.save()

    def save(self) -> None:
        with self._lock:
            (self.folder / "summary.md").write_text(self.summary())

    def summary(self) -> str:
        """The stages come last, where the end of the output shows them."""
        stages = [[name, outcome.state.value, end, outcome.note] for name, (outcome, end) in self._stages.items()]
        parts = [
            tables.of_times(self.records),
            "\n".join(f"- FAILED: {line}" for line in tables.failures(self.records)),
            tables.table(["Stage", "Result", "Ended at, s", "Notes"], stages),
        ]
        return "\n\n".join(filter(None, parts)) + "\n"

    def all_well(self) -> bool:
        return all(outcome.state in (State.PASSED, State.NOT_RUN) for outcome, _ in self._stages.values())
