"""What each stage of a run does. None depends on another's success, except on that of its own build."""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import tables
from processes import Command, Process, in_turn
from results import Outcome, Results, Schedule, State
from timing import Timing
from torch_peer import Sampler


class Mode(Enum):
    CARD = auto()
    ESTIMATE = auto()
    REHEARSAL = auto()


# What each mode times, unless the command line says otherwise.
CHOICES = {
    Mode.CARD: "",
    Mode.ESTIMATE: "--cases read,greedy,top-k-top-p,top-p,rollout,json-string,repetition-128k,beam,match:top-k-top-p "
    "--elements f32 --l2 clean --launch direct --positions 1 --draws 64",
    Mode.REHEARSAL: "--vocab 1000 --rows 2 --positions 1",
}
SORT_CHOICES = "--positions 8"  # Sort takes milliseconds where Select takes microseconds.
SANITIZER_CHOICES = "--vocab 4099 --rows 4 --positions 1 --l2 warm --launch direct"
SANITIZER_TOOLS = {
    "memcheck": "--track-stream-ordered-races all",  # decant frees its memory in the order of the stream.
    "racecheck": "",
    "synccheck": "",
    "initcheck": "",
}

# Each of these starts a cold nvcc build of its own, which would take all the tests' time.
TESTS_THAT_BUILD = "packaging|examples"

# A timing program that prints nothing for this share of the run's time has hung.
MOST_SILENCE = 0.05

CUT_SHORT = "Cut short"


@dataclass(frozen=True)
class Settings:
    root: Path
    build: Path
    mode: Mode
    architecture: str
    emulator: str  # Empty on a card.
    jobs: int
    stages: list[str]
    choices: list[str]
    test_target: str
    test_filter: str


def outcome_of(status: int | None, log: str) -> Outcome:
    if status == 0:
        return Outcome(State.PASSED)
    return Outcome(State.CUT if status is None else State.FAILED, f"See {log}.log.")


def outcome_of_parts(verdicts: dict[str, str], log: str) -> Outcome:
    """A part that was skipped counts as failed: it found no GPU or no compiler, and the run needs both."""
    kinds = sorted(set(verdicts.values()))
    note = " ".join(f"{kind}: {', '.join(part for part in verdicts if verdicts[part] == kind)}." for kind in kinds)
    if set(kinds) - {"Passed", CUT_SHORT}:
        return Outcome(State.FAILED, f"{note} See {log}.log.")
    return Outcome(State.CUT if CUT_SHORT in kinds else State.PASSED, note)


class Stages:
    def __init__(self, settings: Settings, schedule: Schedule, results: Results) -> None:
        self._settings = settings
        self._schedule = schedule
        self._results = results
        self._choices = [*CHOICES[settings.mode].split(), *settings.choices]
        self._bench = settings.build / "bench"
        self._tests = settings.build / "tests"
        self._plan: list[tables.Record] = []
        self._built = False
        self._has_pytorch = settings.mode is Mode.CARD and importlib.util.find_spec("torch") is not None
        self._test_build: Process | None = None
        self._module_build: Process | None = None

        # The tests build on the last three quarters of the processors, which leaves the others to the timing.
        processors = sorted(os.sched_getaffinity(0))
        self._background = ",".join(map(str, processors[len(processors) // 4 :]))

    def run(self) -> None:
        wanted = set(self._settings.stages)
        if wanted & {"select", "pytorch", "sort", "sanitizer"}:
            wanted.add("build")
        if wanted & {"tests", "sanitizer"}:
            wanted.add("test build")
        steps: dict[str, Callable[[float], Outcome]] = {
            "build": self._build,
            "select": lambda deadline: self._time_decant("select", deadline),
            "pytorch": self._time_pytorch,
            "sort": lambda deadline: self._time_decant("sort", deadline),
            "test build": self._finish_test_build,
            "tests": self._test,
            "module": self._test_module,
            "sanitizer": self._sanitize,
        }
        steps = {name: step for name, step in steps.items() if name in wanted}
        for name in steps:
            self._results.set(name, Outcome(State.WAITING))
        if "test build" in steps:
            self._start_test_build()
        if "module" in steps and self._has_pytorch:
            self._start_module_build()
        if "pytorch" in steps and self._has_pytorch:
            # From a cold disk this can take longer than PyTorch's whole turn, so its files are read during the build.
            Process(
                [sys.executable, "-c", "import torch; print('PyTorch', torch.__version__)"],
                self._results.logs["timing"],
            )
        for name, step in steps.items():
            self._results.set(name, Outcome(State.RUNNING))
            try:
                outcome = step(self._schedule.deadline(name))
            except Exception as error:
                traceback.print_exc()
                outcome = Outcome(State.FAILED, repr(error))
            self._results.set(name, outcome)

    def _ninja(self, folder: Path, target: str) -> Command:
        return ["ninja", "-C", folder, f"-j{self._settings.jobs}", "-k0", target]

    def _build(self, deadline: float) -> Outcome:
        settings, log = self._settings, self._results.logs["build"]
        describe = ["sh", "-c", "nvidia-smi; nvcc --version; c++ --version; cmake --version; lscpu"]
        Process(describe, log).wait(deadline, 10)

        # The plan comes first, so that a mistyped flag ends the run within seconds.
        configure: Command = [
            *("cmake", "-GNinja", "-S", settings.root / "bench/gpu/program", "-B", self._bench),
            f"-DCMAKE_CUDA_ARCHITECTURES={settings.architecture}",
        ]
        status = Process(in_turn(configure, self._ninja(self._bench, "decant_gpu_plan")), log).wait(deadline)
        if status != 0:
            return outcome_of(status, "build")
        self._make_plan()

        status = Process(self._ninja(self._bench, "decant_gpu_bench"), log).wait(deadline)
        self._built = status == 0
        return outcome_of(status, "build")

    def _make_plan(self) -> None:
        made = subprocess.run([self._bench / "decant_gpu_plan", *self._choices], capture_output=True, text=True)
        if made.returncode != 0:
            self._results.set("build", Outcome(State.FAILED, made.stderr.strip()))
            sys.exit(2)
        (self._bench / "plan.jsonl").write_text(made.stdout)
        self._plan = [json.loads(line) for line in made.stdout.splitlines()]

    def _time(self, way: str, command: Command, wants: Callable[[tables.Record], bool], deadline: float) -> Outcome:
        cases = [case for (case,) in tables.distinct(list(filter(wants, self._plan)), "case")]
        if not cases:
            return Outcome(State.NOT_RUN, "It has none of the chosen cases.")
        estimating = self._settings.mode is Mode.ESTIMATE
        environment = (
            {"PTXSIM_MODEL": os.environ.get("PTXSIM_MODEL", "1"), "PTXSIM_RACES": "0"}
            if estimating
            else {"PTXSIM_MODEL": "0"}
        )
        return Timing(self._results, way, cases).run(
            command, environment, deadline, MOST_SILENCE * self._schedule.seconds
        )

    def _time_decant(self, way: str, deadline: float) -> Outcome:
        if not self._built:
            return Outcome(State.NOT_RUN, "The benchmark was not built.")
        launcher = [self._settings.emulator] if self._settings.emulator else []
        defaults = SORT_CHOICES.split() if way == "sort" else []
        command: Command = [*launcher, self._bench / "decant_gpu_bench", *defaults, *self._choices, "--way", way]
        return self._time(way, command, lambda figure: way == "select" or not figure["bare"], deadline)

    def _time_pytorch(self, deadline: float) -> Outcome:
        if not self._has_pytorch:
            return Outcome(State.NOT_RUN, "It needs a GPU, and PyTorch.")
        if not self._plan:
            return Outcome(State.NOT_RUN, "The benchmark was not built.")
        save: Command = [self._bench / "decant_gpu_plan", *self._choices, "--save-rows", self._bench]
        if (status := Process(save, self._results.logs["timing"]).wait(deadline)) != 0:
            return outcome_of(status, "timing")
        command: Command = [sys.executable, Path(__file__).with_name("torch_peer.py"), self._bench]
        return self._time("pytorch", command, lambda figure: Sampler.parse(figure["line"]) is not None, deadline)

    def _start_test_build(self) -> None:
        settings = self._settings
        configure: Command = [
            *("cmake", "-GNinja", "-S", settings.root, "-B", self._tests),
            f"-DCMAKE_PREFIX_PATH={settings.root / 'build-offline/usr'}",
            f"-DDECANT_CUDA_EMULATOR={settings.emulator}",
            # One file holds the kernels of all the tests, and is compiled twice. On one thread each would take most of
            # the run's time.
            f"-DCMAKE_CUDA_FLAGS=--split-compile={settings.jobs}",
        ]
        self._test_build = self._build_aside(in_turn(configure, self._ninja(self._tests, settings.test_target)))

    def _build_aside(self, command: Command) -> Process:
        return Process(["nice", "taskset", "--cpu-list", self._background, *command], self._results.logs["test-build"])

    def _start_module_build(self) -> None:
        settings, offline = self._settings, self._settings.root / "build-offline"
        source, build, site = settings.root / "examples/python", settings.build / "module", settings.build / "site"
        configure: Command = [
            *("cmake", "-GNinja", "-S", source, "-B", build, "-DCMAKE_BUILD_TYPE=Release", "-DDECANT_PYTHON_CUDA=ON"),
            f"-DPython_EXECUTABLE={sys.executable}",
            f"-DCMAKE_PREFIX_PATH={offline / 'usr'};{offline / 'python'}",
            f"-DCMAKE_INSTALL_PREFIX={site}",
            f"-DCMAKE_CUDA_ARCHITECTURES={settings.architecture}",
        ]
        shutil.copytree(source / "decant", site / "decant", dirs_exist_ok=True)
        self._module_build = self._build_aside(in_turn(configure, self._ninja(build, "install")))

    def _test_module(self, deadline: float) -> Outcome:
        """The Python module, on PyTorch's CUDA tensors."""
        if self._module_build is None:
            return Outcome(State.NOT_RUN, "It needs a GPU, and PyTorch.")
        if (status := self._module_build.wait(deadline)) != 0:
            return outcome_of(status, "test-build")
        root = self._settings.root
        tests = root / "examples/python/tests"
        command: Command = [sys.executable, "-P", "-m", "pytest", "-q", tests, "--ignore", tests / "models"]
        path = f"{self._settings.build / 'site'}:{root / 'build-offline/python'}"
        environment = {"PYTHONPATH": path, "DECANT_TEST_PLACES": "torch-cuda"}
        return outcome_of(
            Process(command, self._results.logs["tests"], environment=environment).wait(deadline), "tests"
        )

    def _finish_test_build(self, deadline: float) -> Outcome:
        assert self._test_build
        return outcome_of(self._test_build.wait(deadline), "test-build")

    def _test(self, deadline: float) -> Outcome:
        """Whatever was built runs, even if the rest was not."""
        verdicts: dict[str, str] = {}

        def on_line(line: str) -> None:
            if started := re.fullmatch(r" *Start +\d+: (\S+)", line):
                verdicts[started[1]] = CUT_SHORT
            elif ended := re.match(r" *\d+/\d+ +Test +#\d+: (\S+) \.* *\**(Passed|Skipped|Not Run|\w+)", line):
                verdicts[ended[1]] = ended[2]

        command: Command = [
            *("ctest", "--test-dir", self._tests, "--parallel", str(self._settings.jobs), "--verbose"),
            *("--no-tests=error", "-L", "cuda", "-R", self._settings.test_filter or ".", "-E", TESTS_THAT_BUILD),
        ]
        status = Process(command, self._results.logs["tests"], on_line=on_line).wait(deadline)
        outcome = outcome_of_parts(verdicts, "tests")
        return outcome_of(status, "tests") if outcome.state is State.PASSED and status != 0 else outcome

    def _sanitize(self, deadline: float) -> Outcome:
        """Each tool runs the benchmark at a small size, and the tests that are tagged as small, all at once."""
        if self._settings.mode is not Mode.CARD or not shutil.which("compute-sanitizer"):
            return Outcome(State.NOT_RUN, "It needs a GPU, and compute-sanitizer on the PATH.")
        programs: dict[str, Command] = {
            "benchmark": [self._bench / "decant_gpu_bench", *SANITIZER_CHOICES.split()],
            "tests": [self._tests / "tests/cuda/decant_cuda_rig", "[small]"],
        }
        findings: set[str] = set()

        def start(run: str, tool: str, program: Command) -> Process:
            def on_line(line: str) -> None:
                if re.match(r"=+ +(at|Host Frame|Error:|Program hit)", line):
                    findings.add(run)

            flags = f"--tool {tool} {SANITIZER_TOOLS[tool]} --error-exitcode 1 --print-limit 20".split()
            return Process(
                ["compute-sanitizer", *flags, *program],
                self._results.logs["sanitizer"],
                label=f"{run}: ",
                environment={"DECANT_TEST_UNPOISONED": "1"},
                on_line=on_line,
            )

        verdicts = {f"the {name}": "Not built" for name, program in programs.items() if not Path(program[0]).exists()}
        runs = {
            f"{tool} of the {name}": start(f"{tool} of the {name}", tool, program)
            for name, program in programs.items()
            if f"the {name}" not in verdicts
            for tool in SANITIZER_TOOLS
        }
        for run, process in runs.items():
            status = process.wait(deadline)
            verdicts[run] = "Failed" if status or run in findings else "Passed" if status == 0 else CUT_SHORT
        return outcome_of_parts(verdicts, "sanitizer")
