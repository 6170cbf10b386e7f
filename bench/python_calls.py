"""Time the Python module on one core: what a call adds, and a draw beside transformers' processors."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import decant
import numpy as np
import torch
import transformers

VOCAB = 128_256
ROUNDS = 9

Call = Callable[[int], object]


def microseconds(calls: dict[str, tuple[Call, int]]) -> dict[str, float]:
    """The calls take turns, each so many times in a round. A figure is the mean of the median round."""
    means: dict[str, list[float]] = {name: [] for name in calls}
    for turn in range(ROUNDS):
        for name, (call, count) in calls.items():
            start = time.perf_counter()
            for i in range(turn * count, (turn + 1) * count):
                call(i)
            means[name].append(1e6 * (time.perf_counter() - start) / count)
    return {name: statistics.median(times) for name, times in means.items()}


def calls_on(convert: Callable[[Any], Any]) -> dict[str, tuple[Call, int]]:
    """With rows of 32 logits, a call is little but its overhead. The C++ time is still in these figures."""
    row, rows = convert(np.arange(32, dtype=np.float32)), convert(np.ones((1, 32), np.float32))
    mask = convert(np.full((1, 1), -1, np.int32))
    request, batch = decant.Request(max_new_tokens=1 << 20), decant.Batch(1, 32)
    batch.admit(request, [0])
    return {
        "`sample`, one row": (lambda i: decant.sample(row, request, i), 5000),
        "`sample`, a batch": (lambda i: decant.sample(rows, request, i), 5000),
        "`Batch.step`, and its `tokens`": (lambda _: batch.step(rows).tokens, 5000),
        "The same with a mask": (lambda _: batch.step(rows, mask=mask).tokens, 5000),
    }


def draws_on(rows: Any) -> dict[str, tuple[Call, int]]:
    request, ids = decant.Request(seed=1, top_p=0.9), torch.zeros(1, 1, dtype=torch.long)
    processors: Any = transformers.LogitsProcessorList([transformers.TopPLogitsWarper(0.9)])
    singles, batches = list(rows), list(rows[:, None])
    return {
        "decant": (lambda i: decant.sample(singles[i % len(rows)], request, i), 2000),
        "peer": (lambda i: torch.multinomial(processors(ids, batches[i % len(rows)]).softmax(-1), 1), 8),
        "read": (lambda i: singles[i % len(rows)].max(), 2000),
    }


def main() -> None:
    torch.set_num_threads(1)
    print(f"transformers {transformers.__version__}, torch {torch.__version__}, numpy {np.__version__}\n")
    print("| A call on 32 logits | NumPy, µs | PyTorch, µs |\n| --- | ---: | ---: |")
    plain, tensors = (microseconds(calls_on(convert)) for convert in (np.asarray, torch.from_numpy))
    for name in plain:
        print(f"| {name} | {plain[name]:.1f} | {tensors[name]:.1f} |")

    print("\n| Top-p 0.9 | decant, µs | `torch.max`, µs | transformers, µs | Speed over transformers |")
    print("| --- | ---: | ---: | ---: | ---: |")
    bell = 2.3 * torch.randn(16, VOCAB, generator=torch.Generator().manual_seed(1))
    ranks = 1 + bell.argsort(-1).argsort(-1).flip(-1)  # A place for each token in a head that follows Zipf's law.
    for name, rows in (("With a head", torch.maximum(bell, 20 - 1.5 * ranks.log())), ("Flat", bell)):
        ours, peer, read = microseconds(draws_on(rows)).values()
        print(f"| {name} | {ours:.0f} | {read:.0f} | {peer:,.0f} | {peer / ours:.0f}x |")


if __name__ == "__main__":
    main()
