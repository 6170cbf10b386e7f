"""JSON under a schema, with XGrammar's masks as it writes them."""

import json

import decant
import pytest
import torch

xgr = pytest.importorskip("xgrammar")

SCHEMA = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "maxLength": 12},
        "age": {"type": "integer", "minimum": 0, "maximum": 120},
        "pet": {"enum": ["cat", "dog"]},
    },
    "required": ["name", "age", "pet"],
    "additionalProperties": False,
}


class Model:
    """Keeps a KV cache, which it cuts back to what it shares with the tokens that it is given."""

    def __init__(self, model):
        self.model, self.cache, self.seen = model, None, []

    def rows(self, tokens, count):
        shared = next((i for i, (a, b) in enumerate(zip(self.seen, tokens, strict=False)) if a != b), len(self.seen))
        kept = min(shared, len(tokens) - count)
        if kept < len(self.seen):
            self.cache.crop(kept - len(self.seen))
        outputs = self.model(torch.tensor([tokens[kept:]]), cache=self.cache, use_cache=True, logits_to_keep=count)
        self.cache, self.seen = outputs.cache, list(tokens)
        return outputs.logits[0]


@pytest.fixture
def setting(load):
    model, tokenizer = load("smollm2")
    info = xgr.TokenizerInfo.from_huggingface(tokenizer, vocab_size=model.config.vocab_size)
    grammar = xgr.GrammarCompiler(info).compile_json_schema(SCHEMA, any_whitespace=False)
    turn = [{"role": "user", "content": "Describe a person in JSON."}]
    return Model(model), tokenizer, grammar, tokenizer.apply_chat_template(turn, add_generation_prompt=True).input_ids


def request_of(seed, tokenizer):
    return decant.Request(seed=seed, temperature=1.5, top_k=100, eos=tokenizer.eos_token_id, max_new_tokens=80)


def check_json(tokenizer, output):
    assert output[-1] == tokenizer.eos_token_id
    person = json.loads(tokenizer.decode(output[:-1]))
    assert list(person) == SCHEMA["required"]
    assert len(person["name"]) <= 12
    assert 0 <= person["age"] <= 120
    assert person["pet"] in ("cat", "dog")


def plain(model, grammar, prompt, request, vocab):
    # doc: py_json
    batch = decant.Batch(1, vocab)
    slot = batch.admit(request, prompt)
    matcher, mask = xgr.GrammarMatcher(grammar), xgr.allocate_token_bitmask(1, vocab)
    while batch.progress(slot).stop == decant.StopReason.none:
        matcher.fill_next_token_bitmask(mask)
        step = batch.step(model.rows(prompt + batch.output(slot), 1), mask=mask)
        matcher.accept_token(int(step.tokens[0]))
    # doc: end
    return batch.output(slot)


def speculated(model, grammar, prompt, request, vocab, mode, gamma=3):
    """The drafter is the target, with noise on its logits."""
    batch, noise = decant.Batch(1, vocab), torch.Generator().manual_seed(0)
    slot = batch.admit(request, prompt)
    matcher, masks = xgr.GrammarMatcher(grammar), xgr.allocate_token_bitmask(gamma + 1, vocab)
    drafts, counts = torch.zeros(1, gamma, dtype=torch.int32), torch.zeros(1, dtype=torch.int32)
    drafted = accepted = 0
    while batch.progress(slot).stop == decant.StopReason.none:
        history, own, ahead = prompt + batch.output(slot), torch.zeros(gamma, vocab), 0
        matcher.fill_next_token_bitmask(masks, 0)
        for i in range(gamma):
            own[i] = model.rows(history + drafts[0, :i].tolist(), 1)[0] + 3 * torch.randn(vocab, generator=noise)
            batch.draft(own[i], drafts, counts, i, mode=mode, mask=masks[i])
            if i < counts[0] and not matcher.is_terminated():
                assert matcher.accept_token(int(drafts[0, i]))
                ahead += 1
            if not matcher.is_terminated():
                matcher.fill_next_token_bitmask(masks, i + 1)
        logits = model.rows(history + drafts[0].tolist(), gamma + 1)
        own = own if mode == "ratio" else None
        result = batch.verify(logits, drafts, counts, draft_logits=own, mode=mode, mask=masks)
        matcher.rollback(ahead)
        for token in result.tokens[0, : result.counts[0]].tolist():
            assert matcher.accept_token(token)
        drafted, accepted = drafted + int(result.drafted), accepted + int(result.accepted)
    assert 0 < accepted < drafted
    return batch.output(slot)


@pytest.mark.parametrize("seed", range(4))
def test_every_output_parses_also_under_speculation(setting, seed):
    model, tokenizer, grammar, prompt = setting
    arguments = model, grammar, prompt, request_of(seed, tokenizer), model.model.config.vocab_size
    output = plain(*arguments)
    check_json(tokenizer, output)
    check_json(tokenizer, speculated(*arguments, "ratio"))
    assert speculated(*arguments, "match") == output


def test_xgrammars_vocabulary_spells_tokens_for_a_text_stream(load):
    _, tokenizer = load("gpt2")
    tokens, shown = tokenizer("hi 😀 日本語\nUser: more").input_ids, []
    send = shown.append
    # doc: py_text
    pieces = xgr.TokenizerInfo.from_huggingface(tokenizer).decoded_vocab  # Each token's bytes, from XGrammar.
    text = decant.TextStream(decant.Request(strings=["\nUser:"]), pieces.__getitem__)
    for token in tokens:
        send(text.add(token))
        if text.stopped:
            break
    send(text.finish())
    # doc: end
    assert "".join(shown) == "hi 😀 日本語"
