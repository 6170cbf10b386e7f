#!/usr/bin/env python3
"""Write whisper_steps.jsonl and whisper_searches.jsonl, taking every result from transformers.

python make_whisper.py

README.md describes them.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import partial
from itertools import product

import torch
import transformers as hf
from make_cases import MARGIN, Json, Search, Tokens, Toy, first_suitable, require
from toy_rows import SEED, toy_row, write_cases


@dataclass(frozen=True)
class Rules:
    """Text lies below `eos`, special tokens from there to `no_timestamps`, and timestamps above it."""

    eos: int
    no_timestamps: int
    max_initial: int | None

    @property
    def first_timestamp(self) -> int:
        return self.no_timestamps + 1

    def processor(self, prompt: Tokens, weighs: bool = True) -> hf.LogitsProcessor:
        """Without `weighs`, it leaves out the rule on the timestamps' summed probability."""
        config = hf.GenerationConfig(
            eos_token_id=self.eos,
            no_timestamps_token_id=self.no_timestamps,
            max_initial_timestamp_index=self.max_initial,
        )
        return hf.WhisperTimeStampLogitsProcessor(config, len(prompt), _detect_timestamp_from_logprob=weighs)


def random_rules(rng: random.Random, vocab: int) -> Rules:
    if vocab == 51865:
        return Rules(50257, 50363, 50)  # Those of the multilingual Whisper models.
    eos = rng.randint(vocab // 4, vocab * 3 // 4)
    return Rules(eos, eos + rng.randint(1, 3), rng.choice((None, 0, 1, 4, 7, vocab)))


def runs_of(scores: torch.Tensor) -> list[Tokens]:
    """The finite scores, as ranges of ids that include their first and not their last."""
    finite = torch.nn.functional.pad(scores.isfinite().int(), (1, 1))
    edges = [int(edge) for edge in finite.diff().nonzero()]
    return [edges[i : i + 2] for i in range(0, len(edges), 2)]


def step_case(rng: random.Random, vocab: int, pattern: str, contest: str) -> Json:
    """`pattern` spells the output: T is a timestamp, E the last one that exists, w a word and s a special token."""
    rules = random_rules(rng, vocab)
    first = rules.first_timestamp
    times = sorted(rng.choices(range(first, vocab), k=len(pattern)), reverse=rng.random() < 0.15)
    output = [
        {"T": time, "E": vocab - 1, "w": rng.randrange(rules.eos), "s": rules.no_timestamps - 1}[kind]
        for kind, time in zip(pattern, times, strict=True)
    ]
    prompt = rng.choices(range(vocab), k=rng.randint(1, 3))
    if rng.random() < 0.5:
        prompt.append(rng.randrange(first, vocab))  # As when the text so far is the prompt.
    row = {"seed": rng.getrandbits(31), "vocab_size": vocab, "scale": rng.choice((1 / 4, 1 / 2, 1.0, 4.0))}
    logits = toy_row(row)[None]
    context = torch.tensor([prompt + output])

    def banning(suppress: Tokens, weighs: bool = True) -> torch.Tensor:
        return rules.processor(prompt, weighs)(context, hf.SuppressTokensLogitsProcessor(suppress)(context, logits))[0]

    suppress = []
    if contest == "suppressed":
        suppress = [int(rng.choice((logits[0, :first].argmax(), first + logits[0, first:].argmax())))]
        require(banning(suppress).isfinite().sum() != banning([]).isfinite().sum() - 1)
        require(banning([])[suppress[0]].isfinite())

    before = banning(suppress, weighs=False).double()
    text, timestamp, timestamps = before[:first].max(), before[first:].max(), before[first:].logsumexp(0)
    require((timestamps - text).abs() > MARGIN)
    if contest == "text_wins":
        require(text > timestamps)
    elif contest == "sum_wins":
        require(timestamps > text > timestamp)
    case = {"rules": asdict(rules), "row": row, "suppress": suppress, "prompt": prompt, "output": output}
    return {**case, "allowed": runs_of(banning(suppress))}


def step_cases() -> Iterator[Json]:
    # After the first group of outputs, only text or only timestamps are left. After the second they compete.
    decided = ("", "", "", "T", "TT", "TwTT", "TwwTTT", "Ew", "TwEE")
    contested = ("w", "Tw", "Ts", "wT", "TwT", "TwwTTw", "TwTTwwT", "TwTTwTTwww")
    plan = [*product((*decided, "TwE"), ("any",)), *product(contested, ("text_wins", "sum_wins", "suppressed"))]
    for index, (vocab, (pattern, contest)) in enumerate(product((24, 70, 600, 51865), plan)):
        name = f"whisper/{index:03}/{vocab}/{pattern or 'first'}/{contest}"
        yield first_suitable(SEED, name, partial(step_case, vocab=vocab, pattern=pattern, contest=contest))


def search_case(rng: random.Random, beams: int, has_encoder: bool) -> Json:
    vocab = rng.choice((60, 128, 300))
    rules = random_rules(rng, vocab)
    options: Json = {"num_beams": beams, "max_new_tokens": rng.choice((12, 20)), "eos_token_id": rules.eos}
    if beams > 1:
        options |= {"num_return_sequences": rng.randint(1, beams), "length_penalty": rng.choice((0.6, 1.0, 2.0))}
    source: Tokens = []
    prompt = rng.choices(range(vocab), k=3)
    if has_encoder:
        source, prompt = prompt, [rules.eos + 1]
        options["decoder_start_token_id"] = prompt[0]
    toy = Toy(rng.getrandbits(31), vocab, [rules.eos], 2, rng.randint(4, 12))
    if rng.random() < 0.5:
        options["suppress_tokens"] = toy.favourites()[:2]
    search = Search(toy, source, prompt, options)

    def run(jitter: int = 0, weighs: bool = True) -> Json:
        return search.using(logits_processor=hf.LogitsProcessorList([rules.processor(prompt, weighs)])).run(jitter)

    expected = run()
    tokens = expected["sequences"]
    require(sum(token >= rules.first_timestamp for token in tokens[0]) >= 4)
    require(run(weighs=False)["sequences"] != tokens)
    require(all(run(jitter)["sequences"] == tokens for jitter in (1, -1, 2, -2)))
    return {"rules": asdict(rules), **asdict(search), "expected": expected}


def search_cases() -> Iterator[Json]:
    for index, (beams, has_encoder, _) in enumerate(product((1, 1, 1, 2, 3, 5), (False, True), range(3))):
        name = f"whisper/{index:03}/{beams}_beams"
        yield first_suitable(SEED, name, partial(search_case, beams=beams, has_encoder=has_encoder))


if __name__ == "__main__":
    write_cases("whisper_steps.jsonl", step_cases())
    write_cases("whisper_searches.jsonl", search_cases())
