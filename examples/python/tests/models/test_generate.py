"""`decant.generate` against transformers' own loops."""

import decant
import pytest
import torch
import transformers as hf

TEXTS = {
    "gpt2": ["The capital of France is", "In a shocking finding, scientists discovered a herd of"],
    "smollm2": ["Say hello.", "Name three colours of the rainbow, and nothing else."],
    "t5": [
        "translate English to German: Good morning.",
        "summarize: The cat sat on the mat, and then it slept all day.",
    ],
}


def inputs_of(name, tokenizer):
    texts = TEXTS[name]
    if name == "smollm2":
        turns = [[{"role": "user", "content": text}] for text in texts]
        texts = tokenizer.apply_chat_template(turns, add_generation_prompt=True, tokenize=False)
    return dict(tokenizer(texts, padding=True, return_tensors="pt"))


def check_same(model, inputs, **settings):
    ours = model.generate(**inputs, **settings, custom_generate=decant.generate)
    theirs = model.generate(**inputs, **settings)
    if not settings.get("return_dict_in_generate"):
        assert ours.tolist() == theirs.tolist()
    return ours, theirs


def tiny(config, kind):
    """A model with random weights, for an architecture whose real ones are large."""
    torch.manual_seed(0)
    sizes = {"vocab_size": 24, "d_model": 16, "encoder_layers": 1, "decoder_layers": 1, "init_std": 0.6}
    heads = {"encoder_attention_heads": 2, "decoder_attention_heads": 2, "encoder_ffn_dim": 16, "decoder_ffn_dim": 16}
    return kind(config(**sizes, **heads, pad_token_id=23, eos_token_id=2, decoder_start_token_id=23)).eval()


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"max_new_tokens": 12, "repetition_penalty": 1.3, "no_repeat_ngram_size": 2, "min_new_tokens": 11},
        {"max_new_tokens": 12, "num_beams": 3},
        {"max_new_tokens": 10, "num_beams": 4, "num_return_sequences": 2, "length_penalty": 2.0, "early_stopping": True}
        | {"repetition_penalty": 1.2, "suppress_tokens": [13], "renormalize_logits": True},
        {"max_new_tokens": 4, "use_cache": False, "sequence_bias": [[[262], 4.0]], "forced_eos_token_id": 1},
    ],
    ids=["defaults", "edits", "beams", "edited beams", "no cache"],
)
def test_greedy_and_beam_outputs_equal_transformers(load, name, settings):
    model, tokenizer = load(name)
    check_same(model, inputs_of(name, tokenizer), **settings)


@pytest.mark.parametrize("beams", [1, 3])
def test_the_edits_that_read_the_source_equal_transformers(load, beams):
    model, tokenizer = load("t5")
    inputs = inputs_of("t5", tokenizer)
    plain = model.generate(**inputs, num_beams=beams, max_new_tokens=14).tolist()
    for settings in ({"encoder_no_repeat_ngram_size": 2}, {"encoder_repetition_penalty": 0.05}):
        assert check_same(model, inputs, num_beams=beams, max_new_tokens=14, **settings)[0].tolist() != plain


@pytest.mark.parametrize(
    ("model", "settings"),
    [
        (
            tiny(hf.MarianConfig, hf.MarianMTModel),
            {"num_beams": 4, "bad_words_ids": [[23], [5], [7]], "renormalize_logits": True, "max_length": 12},
        ),
        (
            tiny(hf.BlenderbotConfig, hf.BlenderbotForConditionalGeneration),
            {"num_beams": 10, "length_penalty": 0.65, "min_length": 6, "max_length": 12, "no_repeat_ngram_size": 3}
            | {"encoder_no_repeat_ngram_size": 2, "encoder_repetition_penalty": 1.5},
        ),
    ],
    ids=["Marian", "Blenderbot"],
)
def test_the_settings_of_translation_and_dialogue_models_equal_transformers(model, settings):
    sources = torch.randint(3, 23, (12, 9), generator=torch.Generator().manual_seed(1))
    check_same(model, {"input_ids": sources}, forced_eos_token_id=2, **settings)


@pytest.mark.parametrize("beams", [1, 3])
def test_a_dict_of_results_has_transformers_figures(load, beams):
    model, tokenizer = load("t5")
    settings = {"return_dict_in_generate": True, "output_scores": True, "output_logits": True, "max_new_tokens": 8}
    ours, theirs = check_same(model, inputs_of("t5", tokenizer), num_beams=beams, repetition_penalty=1.2, **settings)
    assert type(ours) is type(theirs)
    assert ours.sequences.tolist() == theirs.sequences.tolist()
    figures = [model.compute_transition_scores(r.sequences, r.scores, r.get("beam_indices")) for r in (ours, theirs)]
    torch.testing.assert_close(*figures, atol=1e-4, rtol=0)
    torch.testing.assert_close(ours.logits[0], theirs.logits[0])
    torch.testing.assert_close(ours.get("sequences_scores"), theirs.get("sequences_scores"))


def test_sampling_applies_each_setting_once_and_follows_the_seed(load):
    model, tokenizer = load("gpt2")
    inputs = inputs_of("gpt2", tokenizer)
    settings = {"do_sample": True, "temperature": 0.6, "top_p": 0.8, "repetition_penalty": 1.4, "max_new_tokens": 8}
    settings |= {"custom_generate": decant.generate, "return_dict_in_generate": True, "output_logits": True}
    result = model.generate(**inputs, **settings, num_return_sequences=2, seed=42, options={"min_p": 0.1})
    for row, sequence in enumerate(result.sequences.tolist()):
        request = f"sampled(seed=42, stream={row}, temperature=0.6, top_k=50, top_p=0.8, min_p=0.1)"
        request += " edits(repetition_penalty=1.4)"
        history = tokenizer(TEXTS["gpt2"][row // 2]).input_ids
        for logits, token in zip(result.logits, sequence[-8:], strict=True):
            assert token == decant.sample(logits[row], request, len(history), prompt=history)
            history.append(token)
    assert len({tuple(row) for row in result.sequences.tolist()}) == 4
    with pytest.raises(decant.Error, match="needs a seed"):
        model.generate(**inputs, **settings)


@pytest.mark.parametrize("beams", [1, 3])
def test_the_users_processors_keep_their_turn(load, beams):
    model, tokenizer = load("gpt2")
    inputs = inputs_of("gpt2", tokenizer)
    settings = {"num_beams": beams, "max_new_tokens": 6, "repetition_penalty": 1.5, "suppress_tokens": [11]}
    check_same(model, inputs, **settings, prefix_allowed_tokens_fn=lambda *_: list(range(5, 400)))
    # This one takes the place of the setting.
    check_same(model, inputs, **settings, logits_processor=[hf.SuppressTokensLogitsProcessor([262])])

    shifts = [lambda ids, scores: scores - torch.arange(scores.shape[1]) % 3]
    if beams == 1:
        check_same(model, inputs, **settings, logits_processor=shifts)
    else:
        with pytest.raises(decant.Error, match="more than ban"):
            model.generate(**inputs, **settings, logits_processor=shifts, custom_generate=decant.generate)


def test_padding_is_no_part_of_a_prompt_or_a_source():
    torch.manual_seed(0)
    model = hf.GPT2LMHeadModel(
        hf.GPT2Config(vocab_size=8, n_embd=8, n_layer=1, n_head=1, bos_token_id=None, eos_token_id=None)
    )
    settings = {
        "sequence_bias": [[[0], 50.0]],
        "max_new_tokens": 1,
        "pad_token_id": 0,
        "custom_generate": decant.generate,
    }
    for ban in ("no_repeat_ngram_size", "encoder_no_repeat_ngram_size"):
        ids, mask = torch.tensor([[0, 0, 3], [0, 2, 3]]), torch.tensor([[0, 0, 1], [1, 1, 1]])
        padded, real = model.eval().generate(ids, attention_mask=mask, **settings, **{ban: 1})[:, -1].tolist()
        assert padded == 0 != real


def test_rarer_models_and_settings_equal_transformers():
    sources = torch.randint(3, 23, (8, 5), generator=torch.Generator().manual_seed(1))
    bart = tiny(hf.BartConfig, hf.BartForConditionalGeneration)
    for beams in (1, 3):
        settings = {"forced_bos_token_id": 4, "begin_suppress_tokens": list(range(12)), "max_new_tokens": 4}
        check_same(bart, {"input_ids": sources}, num_beams=beams, **settings)

    # Its cache has another name, and cannot be reordered.
    rwkv = hf.RwkvForCausalLM(hf.RwkvConfig(vocab_size=24, hidden_size=8, num_hidden_layers=2)).eval()
    with pytest.raises(decant.Error, match="cannot be reordered"):
        rwkv.generate(sources, num_beams=2, max_new_tokens=3, custom_generate=decant.generate)


def test_a_streamer_and_a_stopping_criterion_work(load):
    model, tokenizer = load("gpt2")
    inputs = dict(tokenizer(TEXTS["gpt2"][0], return_tensors="pt"))
    settings = {"max_new_tokens": 30, "stopping_criteria": [hf.StopStringCriteria(tokenizer, ",")]}
    output, _ = check_same(model, inputs, **settings)
    streamer = hf.TextIteratorStreamer(tokenizer, timeout=5)
    model.generate(**inputs, **settings, streamer=streamer, custom_generate=decant.generate)
    assert "".join(streamer) == tokenizer.decode(output[0])
    assert tokenizer.decode(output[0]).endswith(",")


def test_what_decant_cannot_do_is_refused(load):
    model, tokenizer = load("gpt2")
    inputs = dict(tokenizer(TEXTS["gpt2"][0], return_tensors="pt"))
    for settings in (
        {"do_sample": True, "num_beams": 2},
        {"assistant_model": model},
        {"num_beams": 2, "max_time": 9.0},
    ):
        with pytest.raises(decant.Error, match="does not support"):
            model.generate(**inputs, **settings, seed=1, custom_generate=decant.generate)
    for settings, cause in (
        ({"stopping_criteria": [hf.MaxLengthCriteria(8)]}, "pass max_length"),
        ({"options": {"max_new_tokens": 9}}, "give generate max_new_tokens"),
        ({"options": {"top_n_sigma": 1}}, "needs do_sample"),
    ):
        with pytest.raises(decant.Error, match=cause):
            model.generate(**inputs, **settings, seed=1, custom_generate=decant.generate)
