"""The coverage penalty on T5's cross-attention."""

import decant
import pytest
import torch

WIDTH, ALPHA = 4, 0.6
TEXTS = [
    "translate English to German: The old man walked slowly along the river, and looked at the boats.",
    "summarize: The storm closed the roads on Monday. Schools stayed shut, and thousands of homes lost their power.",
]


def attention_of(outputs):
    """The last layer's, as the mean of its heads: [rows, positions, source]."""
    return outputs.cross_attentions[-1].mean(1)


def search_with(model, inputs, beta):
    request = decant.Request(width=WIDTH, results=WIDTH, length_penalty=ALPHA, length_form="gnmt", coverage=beta)
    request = decant.Request(request, eos=1, max_new_tokens=30)
    sources, mask = (inputs[key].repeat_interleave(WIDTH, 0) for key in ("input_ids", "attention_mask"))
    fixed = {"encoder_outputs": model.encoder(sources, mask), "attention_mask": mask, "output_attentions": True}
    search = decant.BeamSearch(request, [[0]] * len(TEXTS), model.config.vocab_size, source_length=mask.shape[1])
    tokens, cache = torch.zeros(len(sources), dtype=torch.long), None
    while not search.done:
        outputs = model(**fixed, decoder_input_ids=tokens[:, None], cache=cache, use_cache=True)
        step = search.step(outputs.logits[:, -1], attention=attention_of(outputs)[:, -1].contiguous())
        tokens, cache = step.tokens.long(), outputs.cache
        cache.reorder_cache(step.parents.long())
    return [search.results(prompt) for prompt in range(len(TEXTS))]


def gnmt_score(model, source, output, beta):
    """Equation 14 of Wu et al. (2016), from one pass over the whole output, with no cache and no padding."""
    decoder_ids = torch.tensor([[0, *output[:-1]]])
    outputs = model(torch.tensor([source]), decoder_input_ids=decoder_ids, output_attentions=True)
    logprob = outputs.logits[0].double().log_softmax(-1)[range(len(output)), output].sum()
    received = attention_of(outputs)[0].double().sum(0)
    return float(logprob / ((5 + len(output)) / 6) ** ALPHA + beta * received.clamp(max=1).log().sum())


def test_scores_with_coverage_equal_an_independent_computation(load):
    model, tokenizer = load("t5")
    inputs = tokenizer(TEXTS, padding=True, return_tensors="pt")
    orders = []
    for beta in (0, 0.4):
        found = search_with(model, inputs, beta)
        for text, results in zip(TEXTS, found, strict=True):
            expected = [gnmt_score(model, tokenizer(text).input_ids, result.tokens, beta) for result in results]
            assert len(results) == WIDTH
            assert [result.score for result in results] == pytest.approx(expected, abs=1e-3)
            assert expected == sorted(expected, reverse=True)
        orders.append([[result.tokens for result in results] for results in found])
    assert orders[0] != orders[1]
