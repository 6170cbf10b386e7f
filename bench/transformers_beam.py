"""Time a step of transformers' beam search, on one core, with a model that costs nothing."""

from __future__ import annotations

import time
from typing import Any

import torch
import transformers
from transformers.modeling_outputs import CausalLMOutput

VOCAB = 128_256
EOS = 0


class FreeConfig(transformers.PretrainedConfig):  # type: ignore[misc,no-untyped-call,unused-ignore]
    model_type = "free"


class FreeModel(transformers.PreTrainedModel, transformers.GenerationMixin):  # type: ignore[misc,no-untyped-call,unused-ignore]
    """Returns the same logits at every step, and notes when it is called."""

    config_class = FreeConfig

    def __init__(self, width: int) -> None:
        super().__init__(FreeConfig(vocab_size=VOCAB))  # type: ignore[call-arg,unused-ignore]
        self.anchor = torch.nn.Parameter(torch.zeros(1))  # Gives the model a device and a dtype.
        self.logits = 2.3 * torch.randn(width, 1, VOCAB, generator=torch.Generator().manual_seed(1))
        self.logits[..., EOS] = -100
        self.calls: list[float] = []

    def forward(self, input_ids: torch.Tensor, **_: Any) -> Any:
        self.calls.append(time.perf_counter())
        logits: Any = self.logits
        return CausalLMOutput(logits=logits)


def step_microseconds(width: int, steps: int) -> float:
    model: Any = FreeModel(width)
    model.generate(
        torch.tensor([[1]]), num_beams=width, max_new_tokens=steps, eos_token_id=EOS, pad_token_id=EOS, use_cache=False
    )
    return 1e6 * float(torch.tensor(model.calls, dtype=torch.float64).diff().median())


def main() -> None:
    torch.set_num_threads(1)
    print(f"transformers {transformers.__version__}, torch {torch.__version__}")
    for width, steps in ((4, 40), (16, 20), (256, 6)):
        print(f"width {width}: {step_microseconds(width, steps):,.0f} µs a step")


if __name__ == "__main__":
    main()
