"""Draw the README's chart from the JSON that decant_bench writes. Needs matplotlib, and llama.cpp among the peers."""

from __future__ import annotations

import argparse
from pathlib import Path

import matplotlib.pyplot as plt
from report import load, number

CASES = {
    "greedy": "Greedy",
    "api-default": "No option set",
    "top-p": "Top-p 0.9",
    "top-k": "Top-k 20, top-p 0.8",
    "presence-32k": "The same, with a presence\npenalty after 32,768 tokens",
    "repetition-128k": "The same, with a repetition\npenalty after 131,072 tokens",
    "frequency-4k": "Top-p 0.9, with a frequency\npenalty after 4,096 tokens",
}
SERIES = (
    ("read_us", "one bare read of the row", "#b8b8b8"),
    ("us", "decant", "#9c2145"),
    ("llama_us", "llama.cpp", "#4c78a8"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("chart", type=Path, help="the file to write, such as docs/speed.svg")
    options = parser.parse_args()
    context, results = load(options.results)
    cases = [results.get(f"served/{case}", {}) for case in CASES]
    if any("llama_us" not in case for case in cases):
        raise SystemExit(f"{options.results} lacks the served requests' times beside llama.cpp")

    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "decant", "font.size": 10})
    figure, axes = plt.subplots(figsize=(7.5, 4.8), layout="constrained")
    for offset, (key, label, colour) in enumerate(SERIES):
        times = [case[key] for case in cases]
        bars = axes.barh([i + (offset - 1) * 0.27 for i in range(len(cases))], times, 0.25, label=label, color=colour)
        axes.bar_label(bars, [number(time) for time in times], padding=3, fontsize=9)
    axes.set_yticks(range(len(cases)), list(CASES.values()))
    axes.invert_yaxis()
    axes.margins(x=0.08)
    isa = context["isa"].upper().replace("512", "-512")
    axes.set_xlabel(f"µs a token, from 128,256 f32 logits, on one core with {isa}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper right")
    figure.savefig(options.chart, metadata={"Date": None, "Creator": None} if options.chart.suffix == ".svg" else None)


if __name__ == "__main__":
    main()
