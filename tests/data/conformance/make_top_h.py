#!/usr/bin/env python3
"""Write top_h.jsonl, taking every kept set from transformers. README.md describes it.

python make_top_h.py
"""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from functools import partial
from itertools import product

import torch
import transformers as hf
from make_cases import CUT_TYPES, Json, Step, Tokens, first_suitable, require, require_clear_cut
from toy_rows import SEED, toy_row, write_cases

CONSIDERED = 100  # Top-h looks at no more than so many tokens.
FRACTIONS = (0.05, 0.2, 0.4, 0.5, 0.6, 0.75, 0.9, 0.97, 0.995)
SCALES = {"flat": 1 / 32, "broad": 1 / 4, "ordinary": 1.0, "peaked": 4.0}

# (vocabulary, spacing of the finite logits)
SIZES = ((2, 1), (7, 1), (33, 1), (99, 1), (100, 1), (101, 1), (257, 1), (1000, 1), (50257, 1))
HOLED_SIZES = ((9, 9), (64, 3), (300, 7), (4099, 5))

NEIGHBOURS: dict[str, tuple[float, ...]] = {
    "temperature": (0.3, 0.7, 1.5, 3.0),
    "top_k": (5, 20, 50),
    "top_p": (0.5, 0.8, 0.95),
    "min_p": (0.05, 0.2),
}


def require_clear_top_h(fraction: float, scores: torch.Tensor) -> None:
    """Reject a cut that a tie or a rounding error of float32 could move."""
    ranked = scores[scores.isfinite()].double().sort(descending=True).values
    log_p = ranked[:CONSIDERED].log_softmax(0)
    sums = (-log_p.exp() * log_p).cumsum(0)
    limit = fraction * sums[-1]
    require(((sums[1:] - limit).abs() > 1e-6 + 1e-5 * limit).all())  # The first token stays in any case.
    count = max(int((sums <= limit).sum()), 1)
    require(count == len(ranked) or ranked[count - 1] > ranked[count])


def kept_by(processors: list[hf.LogitsProcessor], logits: torch.Tensor) -> Tokens:
    scores = logits[None]
    for processor in processors:
        before, scores = scores, processor(torch.tensor([[0]]), scores)
        if isinstance(processor, hf.TopHLogitsWarper):
            require_clear_top_h(processor.top_h, before[0])
        elif isinstance(processor, CUT_TYPES):
            require_clear_cut(processor, before[0], scores[0])
    return [int(token) for token in scores[0].isfinite().nonzero()]


def top_h_case(rng: random.Random, size: tuple[int, int], scale: float, others: tuple[str, ...] = ()) -> Json:
    vocab, spacing = size
    row = {"seed": rng.getrandbits(31), "vocab_size": vocab, "scale": scale}
    logits = toy_row(row)
    logits[torch.arange(vocab) % spacing != 0] = -math.inf
    options = {"top_k": 0, "top_h": rng.choice(FRACTIONS), **{name: rng.choice(NEIGHBOURS[name]) for name in others}}
    processors = Step(logits.tolist(), [0], [], options).processors()
    kept = kept_by(processors, logits)

    # Among other options, the case must fail if top-h changes places with a neighbour.
    place = [type(processor) for processor in processors].index(hf.TopHLogitsWarper)
    for neighbour in {place - 1, place + 1} & set(range(len(processors))):
        swapped = list(processors)
        swapped[place], swapped[neighbour] = processors[neighbour], processors[place]
        require(kept_by(swapped, logits) != kept)
    return {"row": row, "spacing": spacing, "options": options, "kept": kept}


def top_h_cases() -> Iterator[Json]:
    for size, shape, lap in product(SIZES + HOLED_SIZES, SCALES, range(2)):
        name = f"top_h/{shape}/{size[0]}_by_{size[1]}/{lap}"
        yield first_suitable(SEED, name, partial(top_h_case, size=size, scale=SCALES[shape]))
    mixes = [*((name,) for name in NEIGHBOURS), ("temperature", "top_k", "top_p"), tuple(NEIGHBOURS)]
    for others, size, scale in product(mixes, ((64, 1), (1000, 1), (4099, 5)), (1 / 2, 1.0)):
        name = f"top_h/with_{'+'.join(others)}/{size[0]}_by_{size[1]}/{scale}"
        yield first_suitable(SEED, name, partial(top_h_case, size=size, scale=scale, others=others))


if __name__ == "__main__":
    write_cases("top_h.jsonl", top_h_cases())
