"""decant as the decoding loop of transformers. Importing this imports neither it nor PyTorch."""

from collections.abc import Mapping
from typing import Any


def generate(
    model: Any,
    input_ids: Any,
    logits_processor: Any,
    stopping_criteria: Any,
    generation_config: Any,
    inputs_tensor: Any = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    **model_kwargs: Any,
) -> Any:
    """Runs `model.generate(..., custom_generate=decant.generate, seed=42)`.

    `options` are keywords of a `Request`, for what transformers lacks, such as `{"dry_multiplier": 0.8}`.
    """
    from decant._transformers.call import Call
    from decant._transformers.loops import decode

    call = Call(model, input_ids, logits_processor, stopping_criteria, generation_config, inputs_tensor, model_kwargs)
    return decode(call, seed, options or {})
