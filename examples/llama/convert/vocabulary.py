"""Writes a checkpoint's tokenizer.json as GGUF metadata."""

import base64

from gguf import GGUFWriter, TokenType

from .checkpoint import Checkpoint, Json, ModelError

# llama.cpp knows pre-tokenisers by name. These are keyed by the types of their steps in tokenizer.json.
PRE_TOKENIZERS: dict[tuple[str, ...], str] = {("ByteLevel",): "gpt-2", ("Digits", "ByteLevel"): "smollm"}


def add_byte_pair_vocabulary(writer: GGUFWriter, checkpoint: Checkpoint) -> None:
    """The byte-level BPE of GPT-2 and SmolLM."""
    tokenizer = checkpoint.read_json("tokenizer.json")
    model = tokenizer["model"]
    steps = tuple(step["type"] for step in _steps(tokenizer["pre_tokenizer"], "pretokenizers"))
    if "merges" not in model or tokenizer["normalizer"] or steps not in PRE_TOKENIZERS:
        raise ModelError("its tokeniser is not supported, only the byte-level BPE of GPT-2 and SmolLM")

    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[steps])
    _add_tokens(writer, checkpoint, tokenizer, {token: text for text, token in model["vocab"].items()})
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in model["merges"]])
    writer.add_add_bos_token(False)


def add_unigram_vocabulary(writer: GGUFWriter, checkpoint: Checkpoint) -> None:
    """The SentencePiece unigram model of T5."""
    tokenizer = checkpoint.read_json("tokenizer.json")
    model = tokenizer["model"]
    if not isinstance(model["vocab"], list):
        raise ModelError("its tokeniser is not supported, only the unigram model of T5")

    writer.add_tokenizer_model("t5")
    writer.add_tokenizer_pre("default")
    texts, scores = zip(*model["vocab"], strict=True)
    _add_tokens(writer, checkpoint, tokenizer, dict(enumerate(texts)))
    writer.add_token_scores([*map(float, scores), *[0.0] * (checkpoint.config["vocab_size"] - len(scores))])
    writer.add_unk_token_id(model["unk_id"])
    for step in _steps(tokenizer["normalizer"], "normalizers"):
        if step["type"] == "Precompiled":
            writer.add_precompiled_charsmap(base64.b64decode(step["precompiled_charsmap"]))
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    writer.add_add_bos_token(False)
    writer.add_add_eos_token(True)


def _steps(stage: Json | None, key: str) -> list[Json]:
    """A stage of tokenizer.json is null, one step, or a sequence of steps under `key`."""
    return [] if stage is None else list(stage.get(key, [stage]))


def _add_tokens(writer: GGUFWriter, checkpoint: Checkpoint, tokenizer: Json, texts: dict[int, str]) -> None:
    entries = {token: (text, TokenType.NORMAL) for token, text in texts.items()}
    for added in tokenizer["added_tokens"]:
        entries[added["id"]] = (added["content"], TokenType.CONTROL if added["special"] else TokenType.USER_DEFINED)

    # llama.cpp takes the number of logits from this list, and T5 has more logits than tokens.
    config = checkpoint.config
    padded = [entries.get(token, (f"[PAD{token}]", TokenType.UNUSED)) for token in range(config["vocab_size"])]
    writer.add_token_list([text for text, _ in padded])
    writer.add_token_types([kind for _, kind in padded])

    for key, add in (
        ("bos_token_id", writer.add_bos_token_id),
        ("eos_token_id", writer.add_eos_token_id),
        ("pad_token_id", writer.add_pad_token_id),
    ):
        token = config.get(key)
        if token is not None:
            add(token[0] if isinstance(token, list) else token)
