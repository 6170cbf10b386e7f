"""Prints the GPU's table for docs/performance.md.

Usage: table.py RESULTS [MORE...], all in Google Benchmark's JSON with times in microseconds.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

# Select's targets on an H100 with a cold L2, by the number of rows.
SHORT_LIST = {1: 12, 32: 18, 128: 40}
WHOLE_ROW = {1: 24, 32: 36, 128: 80}
TARGETS = {"greedy": SHORT_LIST, "top-k 50, top-p 0.9": SHORT_LIST, "top-p 0.9": WHOLE_ROW, "T 0.8": WHOLE_ROW}

Column = tuple[str, int]  # The state of the cache, and the number of rows.


def line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def caption(context: dict[str, str]) -> str:
    if context["device"] == "emulator":
        return "An emulator ran this. It shows that the suite works, and none of its numbers is a GPU's time."
    return (
        f"Mean microseconds on {context['device']}, CUDA {context['cuda']}, for broad rows of "
        f"{int(context['vocab']):,} f32 logits, by `bench/gpu/run`. Times on the device lie between two CUDA events, "
        "and so include about what the empty kernel takes."
    )


def main(paths: list[str]) -> None:
    reports = [json.loads(Path(path).read_text()) for path in paths]
    times: dict[str, dict[str, dict[Column, list[float]]]] = defaultdict(lambda: defaultdict(dict))
    for run in (run for report in reports for run in report["benchmarks"] if run.get("run_type") != "aggregate"):
        way, decoding, cache, rows = run["name"].split("/")[:4]
        times[decoding][way].setdefault((cache, int(rows)), []).append(run["real_time"])
    columns = sorted({column for ways in times.values() for cells in ways.values() for column in cells})

    print(caption(reports[0]["context"]), end="\n\n")
    print(line(["Decoding", "Way", *(f"{rows} {'row' if rows == 1 else 'rows'}, {cache}" for cache, rows in columns)]))
    print(line(["---", "---", *("---:" for _ in columns)]))
    for decoding, ways in times.items():
        for way, cells in ways.items():
            print(line([decoding, way, *(f"{median(cells[c]):.1f}" if c in cells else "" for c in columns)]))
        if decoding in TARGETS and "H100" in reports[0]["context"]["device"]:
            limits = (str(TARGETS[decoding].get(rows, "")) if cache == "cold" else "" for cache, rows in columns)
            print(line([decoding, "Select's target", *limits]))


if __name__ == "__main__":
    main(sys.argv[1:])
