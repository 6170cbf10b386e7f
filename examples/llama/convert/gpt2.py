"""GPT-2."""

from collections.abc import Iterator

from gguf import GGUFWriter

from .checkpoint import Checkpoint, Tensor
from .vocabulary import add_byte_pair_vocabulary

BLOCK_LAYERS = {
    "attn_norm": "ln_1",
    "attn_qkv": "attn.c_attn",
    "attn_output": "attn.c_proj",
    "ffn_norm": "ln_2",
    "ffn_up": "mlp.c_fc",
    "ffn_down": "mlp.c_proj",
}


def add_metadata(writer: GGUFWriter, checkpoint: Checkpoint) -> None:
    checkpoint.require("activation_function", "gelu_new", "gelu_pytorch_tanh")
    checkpoint.require("scale_attn_weights", True)
    checkpoint.require("scale_attn_by_inverse_layer_idx", False)
    checkpoint.require("tie_word_embeddings", True)
    config = checkpoint.config
    writer.add_block_count(config["n_layer"])
    writer.add_context_length(config["n_positions"])
    writer.add_embedding_length(config["n_embd"])
    writer.add_feed_forward_length(config.get("n_inner") or 4 * config["n_embd"])
    writer.add_head_count(config["n_head"])
    writer.add_layer_norm_eps(config["layer_norm_epsilon"])
    add_byte_pair_vocabulary(writer, checkpoint)


def tensors(checkpoint: Checkpoint) -> Iterator[tuple[str, Tensor]]:
    weights = {name.removeprefix("transformer."): tensor for name, tensor in checkpoint.read_weights().items()}
    yield "token_embd.weight", weights["wte.weight"]
    yield "position_embd.weight", weights["wpe.weight"]
    for block in range(checkpoint.config["n_layer"]):
        for target, source in BLOCK_LAYERS.items():
            # GPT-2 stores its matrices input-major, unlike a linear layer.
            yield f"blk.{block}.{target}.weight", weights[f"h.{block}.{source}.weight"].T
            yield f"blk.{block}.{target}.bias", weights[f"h.{block}.{source}.bias"]
    yield "output_norm.weight", weights["ln_f.weight"]
    yield "output_norm.bias", weights["ln_f.bias"]
