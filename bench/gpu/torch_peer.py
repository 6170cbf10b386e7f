"""Times PyTorch's sort-and-multinomial on the suite's rows, and prints JSON in Google Benchmark's form.

Usage: torch_peer.py RESULTS ROWS, where RESULTS is the suite's JSON and ROWS its f32 logits.
"""

import importlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

ITERATIONS = 100
EVICTION_BYTES = 256 << 20
PAUSE_CYCLES = 2_000_000


def nucleus(logits: Any, top_k: int | None = None) -> Any:
    """Top-p 0.9 as transformers and vLLM spell it."""
    ranked, ids = logits.sort(descending=True)
    probabilities = ranked[:, :top_k].softmax(-1)
    past = probabilities.cumsum(-1) - probabilities >= 0.9
    return ids.gather(-1, probabilities.masked_fill(past, 0).multinomial(1))


DECODINGS: dict[str, Callable[[Any], Any]] = {
    "greedy": lambda logits: logits.argmax(-1),
    "top-k 50, top-p 0.9": lambda logits: nucleus(logits, 50),
    "top-p 0.9": nucleus,
    "T 0.8": lambda logits: (logits / 0.8).softmax(-1).multinomial(1),
}


def microseconds(torch: Any, draw: Callable[[Any], Any], logits: Any, eviction: Any | None) -> float:
    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    draw(logits)
    total = 0.0
    for _ in range(ITERATIONS):
        if eviction is not None:
            eviction.sum()
        # As in the suite, the device is busy while the host queues the work.
        torch.cuda._sleep(PAUSE_CYCLES)
        start.record()
        draw(logits)
        stop.record()
        stop.synchronize()
        total += start.elapsed_time(stop)
    return 1000 * total / ITERATIONS


def measure(results: Path, rows: Path) -> list[dict[str, Any]]:
    try:
        torch: Any = importlib.import_module("torch")
    except ImportError:
        torch = None
    suite = json.loads(results.read_text())
    if torch is None or suite["context"]["device"] == "emulator" or not torch.cuda.is_available():
        print("PyTorch with CUDA is not available, so it is not timed.", file=sys.stderr)
        return []

    logits = torch.frombuffer(bytearray(rows.read_bytes()), dtype=torch.float32)
    logits = logits.reshape(-1, int(suite["context"]["vocab"])).cuda()
    eviction = torch.zeros(EVICTION_BYTES // 4, device="cuda")
    counts = sorted({int(run["name"].split("/")[3]) for run in suite["benchmarks"]})
    return [
        {
            "name": f"PyTorch/{name}/{cache}/{count}",
            "real_time": microseconds(torch, draw, logits[:count], eviction if cache == "cold" else None),
        }
        for name, draw in DECODINGS.items()
        for cache in ("cold", "warm")
        for count in counts
    ]


if __name__ == "__main__":
    json.dump({"benchmarks": measure(Path(sys.argv[1]), Path(sys.argv[2]))}, sys.stdout)
