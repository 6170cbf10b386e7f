"""One call of transformers' `generate`: its model, its cache, and the tokens so far."""

import inspect
import sys
from dataclasses import dataclass, field
from typing import Any

import torch
from transformers import GenerationMixin
from transformers.generation.utils import ALL_CACHE_NAMES

from decant._transformers.errors import unsupported


def _arguments_of_generate() -> dict[str, Any]:
    """transformers passes on neither the streamer, which would wait for ever, nor which processors are the user's."""
    code = inspect.unwrap(GenerationMixin.generate).__code__
    frame: Any = sys._getframe()
    while frame is not None and frame.f_code is not code:
        frame = frame.f_back
    names = ("streamer", "logits_processor", "stopping_criteria", "assistant_model", "synced_gpus")
    return {} if frame is None else {name: frame.f_locals.get(name) for name in names}


def _without_padding(ids: Any, mask: Any) -> list[list[int]]:
    """Each row from its first real token to its last."""
    if mask is None or mask.shape != ids.shape or ids.numel() == 0:
        return list(ids.tolist())
    real = (mask != 0).int()
    starts, ends = real.argmax(1).tolist(), (real.shape[1] - real.flip(1).argmax(1)).tolist()
    return [row[start:end] for row, start, end in zip(ids.tolist(), starts, ends, strict=True)]


@dataclass
class Call:
    model: Any
    ids: Any  # A row for each beam or completion, as transformers has expanded them.
    processors: Any
    criteria: Any
    config: Any
    inputs: Any  # What the user gave, with one row for each prompt.
    model_kwargs: dict[str, Any]
    given: dict[str, Any] = field(default_factory=_arguments_of_generate)
    passes: int = 0

    @property
    def has_encoder(self) -> bool:
        return bool(self.model.config.is_encoder_decoder)

    @property
    def copies(self) -> int:
        return int(max(self.config.num_beams, self.config.num_return_sequences))

    @property
    def cache_key(self) -> str:
        return next((key for key in ALL_CACHE_NAMES if key in self.model_kwargs), "cache")

    def prompts(self) -> list[list[int]]:
        """For each prompt, what the decoder starts from."""
        mask = self.model_kwargs.get("decoder_attention_mask" if self.has_encoder else "attention_mask")
        return _without_padding(self.ids, mask)[:: self.copies]

    def sources(self) -> list[list[int]]:
        """Without an encoder the mask grows with the output, so only its start is the source's."""
        mask = self.model_kwargs.get("attention_mask")
        return _without_padding(self.inputs, None if mask is None else mask[:: self.copies, : self.inputs.shape[1]])

    def forward(self) -> Any:
        """The logits that follow each row of `ids`."""
        model, kwargs = self.model, self.model_kwargs
        if self.passes == 0:
            outputs = model._prefill(self.ids, self.config, kwargs)
        else:
            fresh = 1 if kwargs["use_cache"] else None
            inputs = model.prepare_inputs_for_generation(self.ids, next_sequence_length=fresh, **kwargs)
            compiles = self.config.num_beams == 1 and model._valid_auto_compile_criteria(kwargs, self.config)
            run = model.get_compiled_call(self.config.compile_config) if compiles else model
            outputs = run(**inputs, return_dict=True)
        self.passes += 1
        self.model_kwargs = model._update_model_kwargs_for_generation(outputs, kwargs, self.has_encoder)
        logits = outputs.logits[:, -1]
        return (logits if logits.device.type == "cuda" else logits.cpu()).contiguous()

    def extend(self, tokens: Any) -> None:
        self.ids = torch.cat([self.ids, tokens.to(self.ids)[:, None]], dim=1)

    def reorder(self, parents: Any) -> None:
        parents = parents.to(self.ids)
        self.ids = self.ids[parents]
        if (cache := self.model_kwargs.get(self.cache_key)) is None:
            return
        if hasattr(self.model, "_reorder_cache"):
            self.model_kwargs[self.cache_key] = self.model._reorder_cache(cache, parents)
        elif hasattr(cache, "reorder_cache"):
            cache.reorder_cache(parents)
        else:
            raise unsupported("beams with a cache that cannot be reordered; pass use_cache=False")
