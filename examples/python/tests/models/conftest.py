"""These tests download small models from Hugging Face."""

import functools

import pytest

torch = pytest.importorskip("torch")
hf = pytest.importorskip("transformers")

NAMES = {
    "gpt2": "openai-community/gpt2",
    "smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "t5": "google-t5/t5-small",
}


@functools.cache
def _load(name):
    kind = hf.AutoModelForSeq2SeqLM if name == "t5" else hf.AutoModelForCausalLM
    tokenizer = hf.AutoTokenizer.from_pretrained(NAMES[name], padding_side="right" if name == "t5" else "left")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return kind.from_pretrained(NAMES[name], dtype=torch.float32, attn_implementation="eager"), tokenizer


@pytest.fixture
def load():
    with torch.no_grad():
        yield _load
