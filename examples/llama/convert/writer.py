"""Writes a checkpoint as a GGUF file."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import numpy as np
from gguf import GGMLQuantizationType, GGUFWriter, LlamaFileType, quantize

from . import gpt2, llama, t5
from .checkpoint import Checkpoint, ModelError, Tensor


class Architecture(Protocol):
    """What the module of each architecture provides."""

    def add_metadata(self, writer: GGUFWriter, checkpoint: Checkpoint) -> None:
        """Add the hyperparameters and the vocabulary, or raise ModelError."""

    def tensors(self, checkpoint: Checkpoint) -> Iterator[tuple[str, Tensor]]:
        """Yield the weights under llama.cpp's names and in its layout."""


# transformers and llama.cpp agree on these three names.
ARCHITECTURES: dict[str, Architecture] = {"gpt2": gpt2, "llama": llama, "t5": t5}


def write_gguf(checkpoint: Checkpoint, path: Path, *, eight_bits: bool = False) -> None:
    """Convert to f32 or Q8_0. The file appears whole or not at all, so an interrupted run cannot spoil a cache."""
    kind = checkpoint.config.get("model_type")
    if kind not in ARCHITECTURES:
        raise ModelError(f"models of type {kind!r} are not supported, only {', '.join(ARCHITECTURES)}")

    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        partial = Path(folder) / path.name
        writer = GGUFWriter(partial, kind)
        _add_model(writer, ARCHITECTURES[kind], checkpoint, eight_bits=eight_bits)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file(progress=True)
        writer.close()
        partial.replace(path)


def _add_model(writer: GGUFWriter, architecture: Architecture, checkpoint: Checkpoint, *, eight_bits: bool) -> None:
    writer.add_name(checkpoint.name)
    writer.add_file_type(LlamaFileType.MOSTLY_Q8_0 if eight_bits else LlamaFileType.ALL_F32)
    try:
        architecture.add_metadata(writer, checkpoint)
        for name, tensor in architecture.tensors(checkpoint):
            values = np.ascontiguousarray(tensor)
            if eight_bits and _is_weight_matrix(name, values):
                kind = GGMLQuantizationType.Q8_0
                writer.add_tensor(name, quantize(values, kind), raw_dtype=kind)
            else:
                writer.add_tensor(name, values)
    except KeyError as error:
        raise ModelError(f"its files lack the setting or tensor {error}") from error


def _is_weight_matrix(name: str, tensor: Tensor) -> bool:
    """Q8_0 packs runs of 32 values. The tables of positions stay in f32, as in llama.cpp's own files."""
    return tensor.ndim == 2 and tensor.shape[1] % 32 == 0 and "attn_rel_b" not in name and "position_embd" not in name
