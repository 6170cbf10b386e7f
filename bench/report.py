"""Print the JSON that decant_bench writes as tables. docs/performance.md quotes the main ones."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

Result = dict[str, Any]
Column = tuple[str, str]

USUAL_ROWS = "/128256/f32"
TIME: Column = ("µs", "us")
READS: Column = ("Reads", "reads")
LLAMA: Column = ("Speed over llama.cpp", "llama_x")


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.0f}" if value >= 30 else f"{value:.1f}"


def cell(result: Result, key: str) -> str:
    """A key `cost_of_PEER` is decant's time over that peer's."""
    if key.startswith("cost_of_"):
        speed = result.get(key.removeprefix("cost_of_") + "_x")
        return "" if speed is None else f"{1 / speed:.2f}x"
    if key not in result:
        return ""
    if key in ("one_x", "read_gain", "f32_x"):
        return f"{result[key]:.2f}x"
    if key == "acceptance":
        return f"{result[key]:.0%}"
    return number(result[key]) + ("x" if key.endswith("_x") else "")


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    body = list(rows)
    if not body:
        return
    print(f"### {title}\n")
    for row in (header, ["---"] + ["---:"] * (len(header) - 1), *body):
        print("| " + " | ".join(row) + " |")
    print()


def print_list(title: str, results: dict[str, Result], prefix: str, columns: Sequence[Column]) -> None:
    rows = (
        [name.removeprefix(prefix).removesuffix(USUAL_ROWS).replace("/", ", ")] + [cell(result, k) for _, k in columns]
        for name, result in results.items()
        if name.startswith(prefix)
    )
    print_table(title, ["Case"] + [heading for heading, _ in columns], rows)


def print_grid(title: str, results: dict[str, Result], keys: Sequence[str]) -> None:
    """One line for each kind of row, and one column for each decoding."""
    grid: dict[str, dict[str, str]] = {}
    for name, result in results.items():
        if name.startswith("sample/") and keys[0] in result:
            _, case, rows = name.split("/", 2)
            label = rows.removesuffix(USUAL_ROWS).removesuffix("/f32").replace("/128256", "").replace("/", ", ")
            label = label.replace(", real", ", own vocabulary")
            grid.setdefault(label, {})[case] = " / ".join(cell(result, key) for key in keys)
    cases = list(dict.fromkeys(case for line in grid.values() for case in line))
    print_table(title, ["Rows", *cases], ([label] + [line.get(c, "") for c in cases] for label, line in grid.items()))


def load(path: Path) -> tuple[Result, dict[str, Result]]:
    """The run's context, and its results by name."""
    report = json.loads(path.read_text(encoding="utf-8"))
    results = {result["name"].split("/iterations")[0]: result for result in report["benchmarks"]}
    for name, result in results.items():
        if result.get("error_occurred"):
            raise SystemExit(f"{name}: {result['error_message']}")
    return report["context"], results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    context, results = load(parser.parse_args().results)

    print(f"Path: {context['isa']}. Compiler: {context['compiler']}.\n")
    print_grid("Reads of the row", results, ["reads"])
    print_grid("Mean / 99th percentile, µs", results, ["us", "p99_us"])
    print_grid("Speed over the same rows in f32", results, ["f32_x"])
    print_grid("Speed over llama.cpp", results, ["llama_x"])
    print_grid("Speed over a softmax with std::sort", results, ["plain_x"])
    print_list("Other cuts", results, "cut/", [TIME, READS, LLAMA])
    print_list("Served requests", results, "served/", [TIME, READS, LLAMA])
    growth = ("Cost over a history of 4,096", "cost_of_short")
    print_list("A history of 1,048,576 tokens", results, "history/", [TIME, READS, growth])
    print_list("Cliffs", results, "cliff/", [TIME, ("Cost over its plain neighbour", "cost_of_plain")])
    gains = [("Gain from the second thread", "one_x"), ("Gain of a bare read", "read_gain")]
    print_list("Two threads", results, "threads/", [TIME, *gains])
    print_list("Beam search", results, "beam/", [TIME, READS, ("Speed over std::partial_sort", "plain_x")])
    verify = [TIME, READS, ("Cost over plain sampling", "cost_of_sample"), ("Drafts accepted", "acceptance")]
    print_list("Verification", results, "verify/", verify)


if __name__ == "__main__":
    main()
