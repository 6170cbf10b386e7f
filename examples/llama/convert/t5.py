"""T5 and Flan-T5."""

from collections.abc import Iterator

import numpy as np
from gguf import GGUFWriter

from .checkpoint import Checkpoint, Json, Tensor
from .vocabulary import add_unigram_vocabulary

# The parts of a block, in order: each maps llama.cpp's names to transformers'.
SELF_ATTENTION = {"attn_norm": "layer_norm"} | {f"attn_{x}": f"SelfAttention.{x}" for x in "qkvo"}
CROSS_ATTENTION = {"cross_attn_norm": "layer_norm"} | {f"cross_attn_{x}": f"EncDecAttention.{x}" for x in "qkvo"}
FEED_FORWARD = {"ffn_norm": "layer_norm", "ffn_up": "DenseReluDense.wi", "ffn_down": "DenseReluDense.wo"}
GATED_FEED_FORWARD = FEED_FORWARD | {"ffn_gate": "DenseReluDense.wi_0", "ffn_up": "DenseReluDense.wi_1"}


def add_metadata(writer: GGUFWriter, checkpoint: Checkpoint) -> None:
    checkpoint.require("feed_forward_proj", "relu", "gated-gelu")
    checkpoint.require("relative_attention_max_distance", 128)  # A constant in llama.cpp.
    config = checkpoint.config
    writer.add_block_count(config["num_layers"])
    writer.add_decoder_block_count(_decoder_blocks(config))
    writer.add_context_length(config.get("n_positions", 512))
    writer.add_embedding_length(config["d_model"])
    writer.add_feed_forward_length(config["d_ff"])
    writer.add_head_count(config["num_heads"])
    writer.add_key_length(config["d_kv"])
    writer.add_value_length(config["d_kv"])
    writer.add_layer_norm_rms_eps(config["layer_norm_epsilon"])
    writer.add_relative_attn_buckets_count(config["relative_attention_num_buckets"])
    writer.add_decoder_start_token_id(config["decoder_start_token_id"])
    add_unigram_vocabulary(writer, checkpoint)


def tensors(checkpoint: Checkpoint) -> Iterator[tuple[str, Tensor]]:
    config, weights = checkpoint.config, checkpoint.read_weights()
    feed_forward = GATED_FEED_FORWARD if config.get("feed_forward_proj") == "gated-gelu" else FEED_FORWARD
    yield "token_embd.weight", weights["shared.weight"]
    yield from _stack(weights, "enc", "encoder", config["num_layers"], [SELF_ATTENTION, feed_forward])
    yield from _stack(
        weights, "dec", "decoder", _decoder_blocks(config), [SELF_ATTENTION, CROSS_ATTENTION, feed_forward]
    )
    if config.get("tie_word_embeddings", True):
        # T5 scales the input of a tied output layer and llama.cpp does not. Without this, greedy decoding
        # still agrees, but every logit is sqrt(d_model) times too large.
        yield "output.weight", weights["shared.weight"] * np.float32(config["d_model"] ** -0.5)
    else:
        yield "output.weight", weights["lm_head.weight"]


def _decoder_blocks(config: Json) -> int:
    return int(config.get("num_decoder_layers") or config["num_layers"])


def _stack(
    weights: dict[str, Tensor], target: str, source: str, blocks: int, parts: list[dict[str, str]]
) -> Iterator[tuple[str, Tensor]]:
    # Every block shares the first one's position bias.
    position_bias = weights[f"{source}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
    yield f"{target}.blk.0.attn_rel_b.weight", position_bias
    for block in range(blocks):
        for index, part in enumerate(parts):
            for name, layer in part.items():
                tensor = weights[f"{source}.block.{block}.layer.{index}.{layer}.weight"]
                yield f"{target}.blk.{block}.{name}.weight", tensor
    yield f"{target}.output_norm.weight", weights[f"{source}.final_layer_norm.weight"]
