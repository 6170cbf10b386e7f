#!/usr/bin/env python3
"""Dump real next-token logits for the benchmarks. Needs torch and transformers.

Each model gets one file, <name>.f32: 32 rows of raw little-endian f32 with no header, so the
vocabulary's size is the file's size divided by 128.
"""

import argparse
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

MODELS = ("openai-community/gpt2", "HuggingFaceTB/SmolLM2-135M-Instruct")
ROWS = 32

# The cost of a nucleus depends on how peaked the row is, so these range from rote to open-ended.
PROMPTS = (
    "The ferry left at dawn, and by the time the fog lifted we could no longer see the harbour or the",
    "Water boils at a lower temperature on a mountain because the pressure of the air above it is",
    "def mean(values):\n    if not values:\n        raise ValueError('empty')\n    return sum(values) / len(",
    "Question: A train covers 120 miles in two hours. How fast does it go?\nAnswer: It goes at 60 miles per",
    "The city council voted on Tuesday to close the old bridge, citing a report by engineers who found",
    "Melt the butter in a wide pan, add the onions and a pinch of salt, and cook them slowly until they are",
    '"I never said that," she whispered. He put down his cup and looked out of the window. "Then who',
    "The days of the week are Monday, Tuesday, Wednesday, Thursday, Friday, Saturday and Sunday. My favourite is",
)
ROWS_PER_PROMPT = ROWS // len(PROMPTS)


def real_logits(name: str) -> torch.Tensor:
    """Return ROWS rows, from evenly spaced positions of each prompt."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    rows = []
    for prompt in PROMPTS:
        with torch.inference_mode():
            logits = model(**tokenizer(prompt, return_tensors="pt")).logits[0]
        rows += [logits[len(logits) * (i + 1) // ROWS_PER_PROMPT - 1] for i in range(ROWS_PER_PROMPT)]
    return torch.stack(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the files; created if missing")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name in MODELS:
        rows = real_logits(name)
        path = folder / f"{name.rpartition('/')[2]}.f32"
        path.write_bytes(rows.numpy().astype("<f4").tobytes())
        print(f"{path}: {rows.shape[0]} rows of {rows.shape[1]} logits")


if __name__ == "__main__":
    main()
