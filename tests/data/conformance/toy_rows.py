"""What make_top_h.py and make_whisper.py share: rows that a few numbers describe, and the writing of a file."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

import torch
import transformers as hf
from make_cases import Json, Toy

SEED = 1


def toy_row(row: Json) -> torch.Tensor:
    """The toy model's logits after the token 0. The scale is a power of two, so they stay exact."""
    return Toy(row["seed"], row["vocab_size"], [], 0, 0).logits(torch.tensor([[0]]), jitter=0)[0] * row["scale"]


def write_cases(name: str, cases: Iterable[Json]) -> None:
    torch.set_num_threads(1)
    hf.logging.set_verbosity_error()
    lines = [json.dumps(case, separators=(",", ":"), allow_nan=False) for case in cases]
    Path(__file__).with_name(name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{name}: {len(lines)} cases from transformers {hf.__version__}, torch {torch.__version__}")
