"""The two decoding loops: one token for each row at a time, and beams."""

from collections.abc import Mapping
from typing import Any

import torch
import transformers as hf

from decant._core import Batch, BeamSearch, Completion, Request, Status
from decant._transformers.call import Call
from decant._transformers.errors import error, unsupported
from decant._transformers.settings import Settings


def _refuse_unsupported(call: Call) -> None:
    config = call.config
    mode = config.get_generation_mode(call.given.get("assistant_model")).value
    if mode not in ("greedy_search", "sample", "beam_search"):
        raise unsupported(f"transformers' mode {mode}")
    # Under FSDP and ZeRO-3, transformers turns this on by itself.
    if call.model._extract_generation_mode_kwargs(None, {}, call.given.get("synced_gpus"), None, None)["synced_gpus"]:
        raise unsupported("synced_gpus")
    if config.return_dict_in_generate and (config.output_attentions or config.output_hidden_states):
        raise unsupported("output_attentions or output_hidden_states")
    for criterion in call.given.get("stopping_criteria") or ():
        if type(criterion) in (hf.MaxLengthCriteria, hf.EosTokenCriteria):
            raise unsupported(f"a {type(criterion).__name__} of your own; pass max_length or eos_token_id")
    for criterion in call.criteria if config.num_beams > 1 else ():
        if type(criterion) not in (hf.MaxLengthCriteria, hf.EosTokenCriteria):
            raise unsupported(f"{type(criterion).__name__} with beams")


def decode(call: Call, seed: int | None, options: Mapping[str, object]) -> Any:
    _refuse_unsupported(call)
    config = call.config
    record = _Record(call)
    extras = (_search if config.num_beams > 1 else _draw)(call, Settings.of(call), seed, options, record)
    if not config.return_dict_in_generate:
        return call.ids
    kind = f"Generate{'Beam' * (config.num_beams > 1)}{'EncoderDecoder' if call.has_encoder else 'DecoderOnly'}Output"
    cache = call.model_kwargs.get(call.cache_key)
    return getattr(hf.generation, kind)(call.ids, scores=record.scores, logits=record.logits, cache=cache, **extras)


def _reads_source(request: Request) -> bool:
    return bool((request.source_boost != 1 or request.no_source_ngram != 0) and not request.source)


class _Record:
    """Each step's `logits` and `scores`, if the call asks for them. transformers' processors make the scores."""

    def __init__(self, call: Call) -> None:
        self._call = call
        wanted = call.config.return_dict_in_generate
        self.logits: tuple[Any, ...] | None = () if wanted and call.config.output_logits else None
        self.scores: tuple[Any, ...] | None = () if wanted and call.config.output_scores else None

    def add(self, logits: Any, scores: Any, remaining: list[Any]) -> None:
        if self.logits is not None:
            self.logits += (logits.to(torch.float32, copy=True),)
        if self.scores is not None:
            self.scores += (hf.LogitsProcessorList(remaining)(self._call.ids, scores.to(torch.float32, copy=True)),)


def _draw(
    call: Call, settings: Settings, seed: int | None, options: Mapping[str, object], record: _Record
) -> dict[str, Any]:
    prompts, streamer = call.prompts(), call.given.get("streamer")
    logits = call.forward()
    rows, vocab = logits.shape
    request = settings.request(settings.tail, vocab, seed, options)
    sources = call.sources() if _reads_source(request) else None
    batch = Batch(rows, vocab, device=logits.device)
    for row in range(rows):
        own: dict[str, Any] = {"stream": request.stream + row} if hasattr(request, "seed") else {}
        if sources:
            own["source"] = sources[row // call.copies]
        batch.admit(Request(request, **own), prompts[row // call.copies])

    head = hf.LogitsProcessorList(settings.head)
    pad = None if call.config._eos_token_tensor is None else call.config._pad_token_tensor
    running = torch.ones(rows, dtype=torch.bool, device=call.ids.device)
    while True:
        scores = (
            head(call.ids, logits.to(call.ids.device, torch.float32, copy=True)).to(logits.device) if head else logits
        )
        record.add(logits, scores, settings.tail)
        step = batch.step(scores.contiguous())
        statuses = step.statuses.to(running.device)
        if (failed := (running & (statuses != Status.ok.value)).nonzero()).numel():
            status = Status(int(statuses[failed[0]]))
            raise error(status.name, f"row {int(failed[0])} has failed with the status {status.name}")
        # Without an EOS, a row that a criterion has stopped draws on, as in transformers.
        tokens = step.tokens.to(call.ids)
        call.extend(tokens if pad is None else torch.where(running, tokens, pad.to(tokens)))
        if streamer is not None:
            streamer.put(call.ids[:, -1].cpu())
        running &= ~call.criteria(call.ids, record.scores) & (step.stops.to(running.device) == 0)
        if not running.any():
            break
        logits = call.forward()
    if streamer is not None:
        streamer.end()
    return {}


def _search(
    call: Call, settings: Settings, seed: int | None, options: Mapping[str, object], record: _Record
) -> dict[str, Any]:
    prompts, opening = call.prompts(), call.ids[:: call.copies]
    logits = call.forward()
    vocab = logits.shape[1]
    own = [processor for processor in call.processors if not settings.is_foreign(processor)]
    request = settings.request(own, vocab, seed, options)
    sources = call.sources() if _reads_source(request) else None
    search = BeamSearch(request, prompts, vocab, sources=sources, device=logits.device)

    rows: list[dict[tuple[int, ...], int]] = []  # For each step, the first row that has each output.
    while True:
        mask = None
        if settings.head or call.config.return_dict_in_generate:
            scores, mask = _bans_of_head(call, settings, logits)
            record.add(logits, scores, settings.tail)
        if call.config.return_dict_in_generate:
            outputs = call.ids[:, opening.shape[1] :].tolist()
            rows.append({(row // call.copies, *outputs[row]): row for row in reversed(range(len(outputs)))})
        step = search.step(logits, mask=mask)
        call.reorder(step.parents)
        if not step.live.any():
            break
        call.extend(step.tokens)
        logits = call.forward()
    return _gather(call, opening, [search.results(prompt) for prompt in range(len(prompts))], rows)


def _bans_of_head(call: Call, settings: Settings, logits: Any) -> tuple[Any, Any]:
    """The log-probabilities after the head, and what its foreign processors ban. A search can take no other change."""
    scores = logits.to(call.ids.device, torch.float32).log_softmax(-1)
    banned = torch.zeros_like(scores, dtype=torch.bool)
    for processor in settings.head:
        before, scores = scores, processor(call.ids, scores.clone())
        if settings.is_foreign(processor):
            gone = scores <= torch.finfo(scores.dtype).min
            if ((scores != before) & ~gone).any():
                raise unsupported(f"{type(processor).__name__} with beams, since it does more than ban tokens")
            banned |= gone & (scores != before)
    if not settings.head:
        return scores, None
    bits = torch.nn.functional.pad(~banned, (0, -banned.shape[1] % 32)).unflatten(1, (-1, 32))
    words = (bits.int() << torch.arange(32, dtype=torch.int32, device=bits.device)).sum(-1, dtype=torch.int32)
    return scores, words.to(logits.device)


def _gather(
    call: Call, opening: Any, results: list[list[Completion]], rows: list[dict[tuple[int, ...], int]]
) -> dict[str, Any]:
    """Leaves the results in `call.ids`, padded as transformers pads them."""
    config, wanted = call.config, call.config.num_return_sequences
    if short := [prompt for prompt, found in enumerate(results) if len(found) < wanted]:
        raise error("no_candidate", f"prompt {short[0]} has fewer than {wanted} possible outputs")
    flat = [(prompt, result.tokens) for prompt, found in enumerate(results) for result in found]
    longest = max(len(tokens) for _, tokens in flat)
    eos = config._eos_token_tensor
    fill = -1 if eos is None else int(config._pad_token_tensor or eos[0])
    outputs = opening.new_tensor([tokens + [fill] * (longest - len(tokens)) for _, tokens in flat])
    call.ids = torch.cat([opening.repeat_interleave(wanted, 0), outputs], dim=1)
    if not config.return_dict_in_generate:
        return {}
    paths = [
        [rows[i][(prompt, *tokens[:i])] if i < len(tokens) else -1 for i in range(longest)] for prompt, tokens in flat
    ]
    scores = torch.tensor([result.score for found in results for result in found], device=opening.device)
    return {
        "sequences_scores": scores if config.output_scores else None,
        "beam_indices": opening.new_tensor(paths, dtype=torch.int32),
    }
