"""A model's files on Hugging Face."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

Json = dict[str, Any]
Tensor = NDArray[np.float32]


class ModelError(Exception):
    """The model cannot be fetched or converted. The message is meant for the user."""


class Checkpoint:
    """Downloads each file when it is first needed, so that an unsupported model is refused before its weights."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.config = self.read_json("config.json")

    def read_json(self, filename: str) -> Json:
        try:
            content: Json = json.loads(self._download(filename).read_bytes())
        except ValueError as error:
            raise ModelError(f"{filename} is not valid JSON: {error}") from error
        return content

    def read_weights(self) -> dict[str, Tensor]:
        # safetensors.numpy refuses bf16, which numpy lacks, so take the raw bytes.
        content = self._download("model.safetensors").read_bytes()
        stored = safetensors.deserialize(content)  # type: ignore[no-untyped-call, unused-ignore]
        return {name: _widen(raw["data"], raw["dtype"]).reshape(raw["shape"]) for name, raw in stored}

    def require(self, key: str, *supported: object) -> None:
        """Refuse a setting that the GGUF file would silently lose. An absent or null one is accepted."""
        value = self.config.get(key)
        if value is not None and value not in supported:
            raise ModelError(f"config.json sets {key} to {value!r}, which is not supported")

    def _download(self, filename: str) -> Path:
        try:
            return Path(hf_hub_download(self.name, filename))
        except Exception as error:  # The types differ between releases of the client, with its HTTP library.
            reason = str(error).strip().partition("\n")[0]
            raise ModelError(f"cannot fetch {filename} from Hugging Face: {reason}") from error


def _widen(data: bytes, dtype: str) -> Tensor:
    match dtype:
        case "F32":
            return np.frombuffer(data, "<f4")
        case "F16":
            return np.frombuffer(data, "<f2").astype(np.float32)
        case "BF16":
            return (np.frombuffer(data, "<u2").astype(np.uint32) << 16).view(np.float32)
        case _:
            raise ModelError(f"weights of type {dtype} are not supported, only F32, F16 and BF16")
