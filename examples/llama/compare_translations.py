#!/usr/bin/env python3
"""Translate with decant over llama.cpp and with transformers, and compare the tokens.

examples/llama/check_translations runs this. The exit status is 1 if any tokens differ.
"""

import argparse
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

MAX_NEW_TOKENS = 64
WIDTHS = (1, 4)


@dataclass
class Translation:
    source: list[int]
    output: list[int]
    score: float | None  # Of a beam search.


def with_decant(program: Path, gguf: Path, sentence: str, width: int) -> Translation:
    line = f"beam(width={width})" if width > 1 else "greedy"
    flags = [f"--model={gguf}", f"--prompt={sentence}", f"--decoding={line}", f"--max-new-tokens={MAX_NEW_TOKENS}"]
    run = subprocess.run([program, *flags, "--ids", "--threads=1"], capture_output=True, text=True, check=False)
    source = re.search(r"^prompt:(.*)$", run.stderr, re.MULTILINE)
    if run.returncode != 0 or source is None:
        sys.exit(run.stderr)
    score = re.search(r"score (\S+),", run.stderr)
    return Translation(ids_in(source[1]), ids_in(run.stdout), float(score[1]) if score else None)


def ids_in(text: str) -> list[int]:
    return [int(word) for word in text.split()]


class Reference:
    def __init__(self, name: str) -> None:
        self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
        self.model: Any = AutoModelForSeq2SeqLM.from_pretrained(name)

    def translate(self, sentence: str, width: int) -> Translation:
        inputs = self.tokenizer(sentence, return_tensors="pt")
        result = self.model.generate(
            **inputs, num_beams=width, max_new_tokens=MAX_NEW_TOKENS, return_dict_in_generate=True, output_scores=True
        )
        score = float(result.sequences_scores[0]) if width > 1 else None
        return Translation(inputs.input_ids[0].tolist(), result.sequences[0, 1:].tolist(), score)

    def describe(self, translation: Translation) -> str:
        """The text, and how likely transformers finds it: a near tie points to rounding in the logits."""
        source, output = torch.tensor([translation.source]), torch.tensor([translation.output])
        with torch.no_grad():
            mean = -float(self.model(input_ids=source, labels=output).loss)
        return f"{self.tokenizer.decode(translation.output)!r}, mean log-probability {mean:.5f}"


def compare(program: Path, gguf: Path, reference: Reference, sentences: list[str], width: int) -> bool:
    equal, tokens, gap = 0, 0, 0.0
    for sentence in sentences:
        ours, theirs = with_decant(program, gguf, sentence, width), reference.translate(sentence, width)
        tokens += len(theirs.output)
        if (ours.source, ours.output) != (theirs.source, theirs.output):
            print(f"{sentence}\n  decant: {reference.describe(ours)}\n  transformers: {reference.describe(theirs)}")
            continue
        equal += 1
        if ours.score is not None and theirs.score is not None:
            gap = max(gap, abs(ours.score - theirs.score))
    name, scores = (f"beam(width={width})", f"; scores differ by at most {gap:.4f}") if width > 1 else ("greedy", "")
    print(f"{name}: {equal} of {len(sentences)} sentences have equal tokens, of {tokens} in all{scores}", flush=True)
    return equal == len(sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the built llama.cpp example")
    parser.add_argument("name", help="the model on Hugging Face")
    parser.add_argument("gguf", type=Path, help="the same model, converted")
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    sentences = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines()
    reference = Reference(arguments.name)
    outcomes = [compare(arguments.program, arguments.gguf, reference, sentences, width) for width in WIDTHS]
    sys.exit(0 if all(outcomes) else 1)


if __name__ == "__main__":
    main()
