"""Shares a call's settings between decant and transformers' processors, so that each applies once and in its turn."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import transformers as hf

from decant._core import Request, parse_generation_config
from decant._transformers.call import Call
from decant._transformers.errors import error

# The processors that decant stands in for, and the keys that they are made from.
_KEYS = {
    hf.SequenceBiasLogitsProcessor: "sequence_bias",
    hf.EncoderRepetitionPenaltyLogitsProcessor: "encoder_repetition_penalty",
    hf.RepetitionPenaltyLogitsProcessor: "repetition_penalty",
    hf.NoRepeatNGramLogitsProcessor: "no_repeat_ngram_size",
    hf.EncoderNoRepeatNGramLogitsProcessor: "encoder_no_repeat_ngram_size",
    hf.NoBadWordsLogitsProcessor: "bad_words_ids",
    hf.MinLengthLogitsProcessor: "min_length",
    hf.MinNewTokensLengthLogitsProcessor: "min_new_tokens",
    hf.ForcedBOSTokenLogitsProcessor: "forced_bos_token_id",
    hf.ForcedEOSTokenLogitsProcessor: "forced_eos_token_id",
    hf.ExponentialDecayLengthPenalty: "exponential_decay_length_penalty",
    hf.SuppressTokensLogitsProcessor: "suppress_tokens",
    hf.SuppressTokensAtBeginLogitsProcessor: "begin_suppress_tokens",
    hf.TemperatureLogitsWarper: "temperature",
    hf.TopHLogitsWarper: "top_h",
    hf.TopKLogitsWarper: "top_k",
    hf.TopPLogitsWarper: "top_p",
    hf.MinPLogitsWarper: "min_p",
    hf.TypicalLogitsWarper: "typical_p",
    hf.EpsilonLogitsWarper: "epsilon_cutoff",
    hf.EtaLogitsWarper: "eta_cutoff",
    hf.LogitNormalization: "renormalize_logits",
}
_STRATEGY = ("do_sample", "num_beams", "num_return_sequences", "length_penalty", "early_stopping", "num_beam_groups")

# Keys of a request that `options` may not set, and what to give to transformers' `generate` instead.
_RESERVED = {
    "seed": "seed",
    "width": "num_beams",
    "results": "num_return_sequences",
    "max_new_tokens": "max_new_tokens",
    "eos": "eos_token_id",
    **dict.fromkeys(("stop", "strings"), "stopping_criteria"),
    **dict.fromkeys(("logprobs", "kind", "kept"), "output_scores or output_logits"),
}


@dataclass
class Settings:
    """transformers' list of processors is `head` and then `tail`. The head ends with the last that decant lacks."""

    call: Call
    length: int  # Of the padded prompts.
    head: list[Any]
    tail: list[Any]

    @classmethod
    def of(cls, call: Call) -> "Settings":
        settings = cls(call, call.ids.shape[1], [], [])
        for processor in call.processors:
            settings.tail.append(processor)
            if settings.is_foreign(processor):
                settings.head += settings.tail
                settings.tail = []
        return settings

    def is_foreign(self, processor: Any) -> bool:
        users = self.call.given.get("logits_processor") or ()
        # In these two cases transformers counts the output's first position in a way of its own.
        if type(processor) is hf.ForcedBOSTokenLogitsProcessor and self.length == 0:
            return True
        if type(processor) is hf.SuppressTokensAtBeginLogitsProcessor and processor.begin_index > self.length:
            return True
        return type(processor) not in _KEYS or any(processor is own for own in users)

    def request(self, processors: list[Any], vocab: int, seed: int | None, options: Mapping[str, object]) -> Request:
        """The request that does the work of these processors, with the length limit that transformers has resolved."""
        config, length = self.call.config, self.length
        file: dict[str, Any] = {key: getattr(config, key) for key in _STRATEGY} | {"top_k": 0}
        file |= {_KEYS[type(each)]: getattr(config, _KEYS[type(each)]) for each in processors}
        if isinstance(file.get("sequence_bias"), dict):
            file["sequence_bias"] = list(file["sequence_bias"].items())
        file["eos_token_id"] = config._eos_token_tensor
        text = json.dumps(file, default=lambda array: array.tolist())
        limit = config.max_length - length
        read = parse_generation_config(text, seed=seed, prompt_length=length, max_new_tokens=limit, vocab=vocab)
        return Request(read.request, **{"placeholders": True, **self._checked(options)})

    def _checked(self, options: Mapping[str, object]) -> Mapping[str, object]:
        if not isinstance(options, Mapping):
            raise TypeError(f"options has the type {type(options).__name__}; it must be a dict of a Request's keywords")
        samples = self.call.config.do_sample
        for key in options:
            if key in _RESERVED:
                raise error("invalid_option", f"options may not set {key}; give generate {_RESERVED[key]}")
            if not samples and hasattr(Request(seed=0), key) and not hasattr(Request(), key):
                raise error("invalid_option", f"the option {key} needs do_sample=True")
        return options
