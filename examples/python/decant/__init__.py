"""decant turns a language model's logits into tokens. A seed gives the same tokens on every CPU and GPU.

>>> import numpy as np
>>> sample(np.array([1.0, 3.5, 0.2, 3.0]), "greedy", 17)
1
"""

from decant._core import (
    Batch,
    BeamSearch,
    BeamStep,
    Completion,
    Error,
    GenerationConfig,
    Progress,
    Request,
    Round,
    Status,
    Step,
    StopReason,
    TextStream,
    TimestampSettings,
    __version__,
    built_with_cuda,
    load_generation_config,
    parse_generation_config,
    sample,
    score,
)
from decant._transformers import generate

__all__ = [
    "Batch",
    "BeamSearch",
    "BeamStep",
    "Completion",
    "Error",
    "GenerationConfig",
    "Progress",
    "Request",
    "Round",
    "Status",
    "Step",
    "StopReason",
    "TextStream",
    "TimestampSettings",
    "__version__",
    "built_with_cuda",
    "generate",
    "load_generation_config",
    "parse_generation_config",
    "sample",
    "score",
]
