#!/usr/bin/env python3
"""Fetch a GPT-2, Llama or T5 model from Hugging Face and convert it to a GGUF file for llama.cpp.

The weights are f32, or have 8 bits if the name ends with :q8_0.

Prints the file's path, and nothing else, on standard output. A model that is already in the cache
needs no network.
"""

import argparse
import os
import sys
from pathlib import Path

from convert.checkpoint import Checkpoint, ModelError
from convert.writer import write_gguf

KNOWN_MODELS = (
    "openai-community/gpt2",
    "distilbert/distilgpt2",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "google-t5/t5-small",
    "google-t5/t5-large",
    "google/flan-t5-small",
    "google/flan-t5-base",
)
SHORT_NAMES = {name.partition("/")[2].lower(): name for name in KNOWN_MODELS}


def default_cache_dir() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "decant"


def fetch(name: str, cache_dir: Path) -> Path:
    """Return the model's GGUF file in the cache, making it first if it is not there."""
    name, colon, weights = name.partition(":")
    if colon and weights.lower() != "q8_0":
        raise ModelError("only q8_0 may follow the colon")
    name = SHORT_NAMES.get(name.lower(), name)
    path = cache_dir.resolve() / f"{name.replace('/', '--')}{'.q8_0' if colon else ''}.gguf"
    if not path.is_file():
        print(f"Fetching {name}", file=sys.stderr)
        write_gguf(Checkpoint(name), path, eight_bits=bool(colon))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help=f"OWNER/NAME on Hugging Face, or one of: {', '.join(SHORT_NAMES)}")
    parser.add_argument(
        "--cache-dir", type=Path, default=default_cache_dir(), help="where GGUF files are kept (default: %(default)s)"
    )
    arguments = parser.parse_args()
    try:
        print(fetch(arguments.model, arguments.cache_dir))
    except (ModelError, OSError) as error:
        sys.exit(f"{parser.prog}: {arguments.model}: {error}")


if __name__ == "__main__":
    main()
