"""Llama, as SmolLM uses it."""

from collections.abc import Iterator

from gguf import GGUFWriter

from .checkpoint import Checkpoint, Json, ModelError, Tensor
from .vocabulary import add_byte_pair_vocabulary

BLOCK_LAYERS = {
    "attn_norm": "input_layernorm",
    "attn_q": "self_attn.q_proj",
    "attn_k": "self_attn.k_proj",
    "attn_v": "self_attn.v_proj",
    "attn_output": "self_attn.o_proj",
    "ffn_norm": "post_attention_layernorm",
    "ffn_gate": "mlp.gate_proj",
    "ffn_up": "mlp.up_proj",
    "ffn_down": "mlp.down_proj",
}
ROTATED_LAYERS = ("attn_q", "attn_k")


def add_metadata(writer: GGUFWriter, checkpoint: Checkpoint) -> None:
    checkpoint.require("hidden_act", "silu")
    checkpoint.require("attention_bias", False)
    checkpoint.require("mlp_bias", False)
    checkpoint.require("rope_scaling")
    config = checkpoint.config
    rope = config.get("rope_parameters") or config  # transformers 5 nests these settings.
    if rope.get("rope_type", "default") != "default":
        raise ModelError(f"config.json sets rope_type to {rope['rope_type']!r}, which is not supported")

    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config.get("num_key_value_heads") or config["num_attention_heads"])
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(rope.get("rope_theta", 10000.0))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    add_byte_pair_vocabulary(writer, checkpoint)
    if isinstance(template := checkpoint.read_json("tokenizer_config.json").get("chat_template"), str):
        writer.add_chat_template(template)


def tensors(checkpoint: Checkpoint) -> Iterator[tuple[str, Tensor]]:
    config, weights = checkpoint.config, checkpoint.read_weights()
    yield "token_embd.weight", weights["model.embed_tokens.weight"]
    for block in range(config["num_hidden_layers"]):
        for target, source in BLOCK_LAYERS.items():
            tensor = weights[f"model.layers.{block}.{source}.weight"]
            if target in ROTATED_LAYERS:
                tensor = _interleave_halves(tensor, _head_size(config))
            yield f"blk.{block}.{target}.weight", tensor
    yield "output_norm.weight", weights["model.norm.weight"]
    if not config.get("tie_word_embeddings", False):
        yield "output.weight", weights["lm_head.weight"]


def _head_size(config: Json) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _interleave_halves(projection: Tensor, head_size: int) -> Tensor:
    """transformers rotates a head's dimension i with i + head_size / 2; llama.cpp rotates neighbours."""
    return projection.reshape(-1, 2, head_size // 2, projection.shape[1]).swapaxes(1, 2).reshape(projection.shape)
