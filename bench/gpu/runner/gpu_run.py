"""On a GPU: times decant, then runs the device's tests and compute-sanitizer. It needs no network.

Without one, it estimates some of the times under the launcher that DECANT_CUDA_EMULATOR names.
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import processes
from results import Results, Schedule
from stages import Mode, Settings, Stages

ROOT = Path(__file__).resolve().parents[3]
STAGES = ("select", "pytorch", "sort", "tests", "module", "sanitizer")
SECONDS_ON_A_CARD = 520
SECONDS_UNDER_AN_EMULATOR = 7200


def stage_list(text: str) -> list[str]:
    if unknown := [name for name in text.split(",") if name not in STAGES]:
        raise argparse.ArgumentTypeError(f"there is no stage '{unknown[0]}'; the stages are {','.join(STAGES)}")
    return text.split(",")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bench/gpu/run",
        description=__doc__,
        epilog="Other flags, such as --cases, --rows and --vocab, choose what is timed: see docs/gpu-benchmark.md.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--out", type=Path, help="the folder for the results (default: results/ in the build folder)")
    add("--stages", type=stage_list, help=f"some of {','.join(STAGES)} (default: all, or for estimates, select)")
    add("--seconds", type=float, help=f"the time for the whole run (default on a GPU: {SECONDS_ON_A_CARD})")
    add("--rehearse", action="store_true", help="do under the emulator what a GPU would, at a small size")
    add("--test-target", default="decant_cuda_tests", help="what Ninja builds for the tests")
    add("--test-filter", default="", help="a regular expression for the names of the tests to run")
    return parser


def gpu_architecture() -> str | None:
    """As CMake spells it, such as 90."""
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    try:
        return subprocess.check_output(query, text=True, timeout=60).split()[0].replace(".", "")
    except (OSError, subprocess.SubprocessError, IndexError):
        return None


def main() -> int:
    parser = make_parser()
    arguments, choices = parser.parse_known_args()
    if missing := [tool for tool in ("cmake", "ninja", "nvcc", "taskset") if not shutil.which(tool)]:
        parser.error(f"these programs are not on the PATH: {', '.join(missing)}")

    schedule = Schedule()
    architecture = None if arguments.rehearse else gpu_architecture()
    emulator = os.environ.get("DECANT_CUDA_EMULATOR", "")
    if not architecture and not emulator:
        cause = "a rehearsal needs an emulator" if arguments.rehearse else "nvidia-smi finds no GPU"
        parser.error(f"{cause}, and DECANT_CUDA_EMULATOR is not set")
    mode = Mode.CARD if architecture else Mode.REHEARSAL if arguments.rehearse else Mode.ESTIMATE
    schedule.seconds = arguments.seconds or (SECONDS_ON_A_CARD if architecture else SECONDS_UNDER_AN_EMULATOR)

    build = Path(os.environ.get("DECANT_BUILD_DIR", ROOT / "build")).resolve() / "gpu"
    settings = Settings(
        root=ROOT,
        build=build,
        mode=mode,
        architecture=architecture or "90",
        emulator="" if architecture else emulator,
        jobs=int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0))),
        stages=arguments.stages or (["select"] if mode is Mode.ESTIMATE else list(STAGES)),
        choices=choices,
        test_target=arguments.test_target,
        test_filter=arguments.test_filter,
    )
    results = Results(arguments.out or build / "results", schedule)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        Stages(settings, schedule, results).run()
    finally:
        processes.stop_all()
        print(f"\n{results.summary()}\nThe results are in {results.folder}.")
    return 0 if results.all_well() else 1


if __name__ == "__main__":
    sys.exit(main())
