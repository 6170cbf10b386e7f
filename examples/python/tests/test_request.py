"""Requests from lines, keywords and files."""

import copy
import gc
import json
import pickle
import weakref

import decant
import numpy as np
import pytest
from decant import Request


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({}, "greedy"),
        ({"top_k": None, "seed": None, "stop": None}, "greedy"),
        ({"top_p": np.float32(0.9), "seed": np.uint64(2**64 - 1)}, "sampled(seed=18446744073709551615, top_p=0.9)"),
        ({"seed": 1, "top_k": 40.0, "temperature_last": True}, "sampled(seed=1, top_k=40, temperature_last=true)"),
        ({"width": 2, "early_stopping": "never"}, "beam(width=2, early_stopping=never)"),
        ({"token_biases": {5: -np.inf, "6": 1}}, "edits(token_biases=[5: -inf, 6: 1])"),
        ({"sequence_biases": {(1, 2): 0.5}}, "edits(sequence_biases=[[1, 2]: 0.5])"),
        ({"bad_words": [(1, 2), [3]], "suppress": np.arange(2)}, "edits(bad_words=[[1, 2], [3]], suppress=[0, 1])"),
        ({"eos": 2, "strings": ['é"\n', "x)"]}, r'stop(eos=[2], strings=["é\"\n", "x)"])'),
        ({"eos": 2, "stop": {"max_new_tokens": 5}}, "stop(eos=[2], max_new_tokens=5)"),
        ({"temperature": 0, "top_p": 0.9}, "greedy"),
        ({"logprobs": {"kind": "raw", "top": 5}}, "logprobs(kind=raw, top=5)"),
        ({"thinking": {"start": [4], "end": [5], "budget": 0}}, "thinking(start=[4], end=[5], budget=0)"),
    ],
)
def test_keywords_give_the_request_of_the_line(options, line):
    request = Request(**options)
    assert request == Request(line) == Request(str(request)) == eval(repr(request))
    assert hash(request) == hash(Request(line))
    assert pickle.loads(pickle.dumps(request)) == copy.deepcopy(request) == request


def test_keywords_change_a_copy_of_another_request():
    first = Request("sampled(seed=1, top_p=0.9) stop(eos=[2])")
    second = Request(first, top_p=None, eos=[3], repetition_penalty=1.1)
    assert str(second) == "sampled(seed=1) edits(repetition_penalty=1.1) stop(eos=[3])"
    assert first != second
    assert first != str(first)


def test_options_are_read_as_attributes():
    request = Request(seed=7, top_p=0.9, token_biases={5: -1.5}, bad_words=[[1, 2]], kind="raw", strings="a")
    assert (request.seed, request.top_p, request.top_k, request.max_new_tokens) == (7, 0.9, None, 4096)
    assert (request.token_biases, request.bad_words) == ({5: -1.5}, ((1, 2),))
    assert (request.kind, request.strings) == ("raw", ("a",))
    assert not hasattr(request, "width")
    with pytest.raises(AttributeError):
        request.top_p = 0.5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"top_p": 0.9}, "needs a seed"),
        ({"seed": -1}, "pick one"),
        ({"seed": 1, "top_p": 95}, "top_p is 95"),
        ({"seed": 1, "top_k": 2.5}, "top_k=2.5"),
        ({"seed": 1, "temperature": "0.7"}, "temperature='0.7': it takes numbers"),
        ({"seed": 1, "width": 2}, "either samples or searches"),
        ({"temprature": 1}, "unknown key 'temprature'"),
        ({"max_tokens": 5}, "use max_new_tokens"),
        ({"stop": ["\n"]}, "stop takes a dict"),
        ({"stop": {"top": 1}}, "stop has no key 'top'"),
        ({"bad_words": [1, 2]}, "brackets around each phrase"),
        ({"token_biases": {"1: 2, 3": 4}}, "token_biases="),
        ({"suppress": [[[[1]]]]}, "nested too deeply"),
    ],
)
def test_a_wrong_keyword_is_named(options, cause):
    with pytest.raises(decant.Error, match=cause):
        Request(**options)


def test_an_error_is_a_value_error_with_a_code():
    with pytest.raises(ValueError, match="decimal comma") as raised:
        Request("sampled(seed=1, temperature=0,8)")
    assert raised.value.code == "invalid_text"
    assert pickle.loads(pickle.dumps(raised.value)).code == "invalid_text"


def test_a_models_file_gives_its_request(tmp_path):
    file = {"do_sample": True, "top_k": 5, "eos_token_id": [1, 2], "pad_token_id": 0, "temprature": 2}
    (tmp_path / "generation_config.json").write_text(json.dumps(file), encoding="utf-8-sig")
    config = decant.load_generation_config(tmp_path, seed=2**64 - 1, max_new_tokens=9)
    assert config.request == Request(seed=2**64 - 1, top_k=5, eos=[1, 2], max_new_tokens=9)
    assert (config.pad, config.bos, config.passed_over, config.timestamps) == (0, None, ["temprature"], None)
    with pytest.raises(decant.Error, match="needs a seed; give the keyword seed"):
        decant.load_generation_config(str(tmp_path))


def test_a_text_stream_holds_back_and_cuts_at_a_stop_string():
    pieces = [b"The red \xc3", b"\xa9 bar", b"n door"]
    stream = decant.TextStream(Request(strings="arn"), pieces.__getitem__)
    assert [(stream.add(token), stream.stopped) for token in range(3)] == [
        ("The red ", False),
        ("é b", False),
        ("", True),
    ]
    assert (stream.finish(), stream.text) == ("", "The red é b")
    with pytest.raises(TypeError, match="spell returns"):
        decant.TextStream("greedy", lambda token: token).add(0)


def test_a_text_stream_whose_speller_refers_to_its_owner_is_collected():
    class Owner:
        def __init__(self):
            self.stream = decant.TextStream("greedy", lambda token: self and b"a")

    owner = weakref.ref(Owner())
    gc.collect()
    assert owner() is None
