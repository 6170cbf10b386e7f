"""`sample` and `score`, and the arrays that they take."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import decant
import numpy as np
import pytest
from places import Disguised
from reference import draw, f32, i32, log_softmax, random_rows


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_a_seed_gives_the_tokens_of_the_definition(place, dtype):
    rows, seed = random_rows(4, 300).astype(dtype), 2**63 + 5
    tokens = place.get(decant.sample(place.put(rows), decant.Request(seed=seed, stream=2), 2**33))
    assert tokens.dtype == np.int32
    assert tokens.tolist() == [draw(row, seed, 2**33, 2 + i) for i, row in enumerate(rows)]


def test_one_row_gives_an_int_on_the_host_and_stays_on_a_device(place):
    row = random_rows(300)
    token = decant.sample(place.put(row), "sampled(seed=42)", np.int64(7))
    if place.device == "cpu":
        assert type(token) is int
    else:
        assert place.get(token).shape == ()
        token = int(place.get(token))
    assert token == draw(row, 42, 7)


def test_bfloat16_is_read_from_any_library():
    bits = (random_rows(300).view(np.uint32) >> 16).astype(np.uint16)
    row = (bits.astype(np.uint32) << 16).view(np.float32)
    assert decant.sample(Disguised(bits, code=4), "sampled(seed=1)", 3) == draw(row, 1, 3)


def test_views_with_gaps_are_read_in_place(place):
    logits = place.put(f32([[1, 2, 0, 9], [0, 1, 5, 9]])[:, :3])
    mask = place.put(i32([[7], [1], [3], [1]])[::2])
    assert place.get(decant.sample(logits, "greedy", 0)).tolist() == [1, 2]
    assert place.get(decant.sample(logits, "greedy", 0, mask=mask)).tolist() == [1, 1]
    last = place.put(f32([[[9, 0], [0, 1]], [[0, 9], [1, 0]]])[:, -1])
    assert place.get(decant.sample(last, "greedy", 0)).tolist() == [1, 0]


def test_a_read_only_array_is_taken():
    row = f32([0, 2, 1])
    row.flags.writeable = False
    assert decant.sample(row, "greedy", 0) == 1


def test_each_row_may_have_its_own_position(place):
    rows = random_rows(3, 40)
    tokens = place.get(decant.sample(place.put(rows), "sampled(seed=9)", [5, 0, 70]))
    assert tokens.tolist() == [draw(rows[i], 9, position, i) for i, position in enumerate([5, 0, 70])]


def test_edits_read_each_rows_prompt_and_output(place):
    logits = place.put(f32([[3, 2.5, 0], [3, 2.5, 0]]))
    request = decant.Request(presence_penalty=1)
    assert place.get(decant.sample(logits, request, 2, prompt=[[0], [2]], output=[[2], [0]])).tolist() == [0, 1]
    assert place.get(decant.sample(logits, "edits(suppress=[0])", 2)).tolist() == [1, 1]
    with pytest.raises(decant.Error, match="read the history; pass prompt="):
        decant.sample(logits, request, 2)
    with pytest.raises(decant.Error, match="output holds the token 3"):
        decant.sample(logits, request, 2, output=[[3], []])


def test_a_bad_row_raises_unless_the_caller_takes_the_statuses(place):
    logits = place.put(f32([[0, 1], [np.nan, 0], [-np.inf, -1e9]]))
    with pytest.raises(decant.Error, match=r"row 1: .*NaN") as raised:
        decant.sample(logits, "greedy", 0)
    assert raised.value.code == "invalid_logit"
    statuses = place.put(i32([9, 9, 9]))
    assert place.get(decant.sample(logits, "greedy", 0, statuses=statuses)).tolist() == [1, 0, 0]
    assert place.get(statuses).tolist() == [decant.Status.ok, decant.Status.invalid_logit, decant.Status.no_candidate]


ROWS = np.zeros((2, 40), np.float32)


@pytest.mark.parametrize(
    ("logits", "arguments", "kind", "cause"),
    [
        ([1.0, 2.0], {}, TypeError, "logits has the type list; it must be an array"),
        (None, {}, TypeError, "logits has the type NoneType"),
        (ROWS.astype(np.int64), {}, decant.Error, "has the type int64; it must be float32"),
        (ROWS.astype(">f4"), {}, decant.Error, "could not be exported"),
        (ROWS[None], {}, decant.Error, r"shape \(1, 2, 40\).*\[:, -1\]"),
        (np.zeros((), np.float32), {}, decant.Error, r"shape \(\)"),
        (ROWS[:0], {}, decant.Error, "rows is 0"),
        (ROWS[:, :0], {}, decant.Error, "vocab is 0"),
        (ROWS[:, ::2], {}, decant.Error, "not contiguous along its last dimension"),
        (ROWS.T, {}, decant.Error, "not contiguous along its last dimension"),
        (ROWS[::-1], {}, decant.Error, "run backwards"),
        (np.broadcast_to(ROWS[0], (2, 40)), {}, decant.Error, "overlap"),
        (Disguised(ROWS, device=10), {}, decant.Error, "must be a CPU or a CUDA GPU"),
        (
            ROWS,
            {"mask": Disguised(i32([[1, 1]] * 2), device=2)},
            decant.Error,
            "mask lies on cuda:0, and logits on cpu",
        ),
        (ROWS, {"mask": ROWS > 0}, decant.Error, "mask has the type bool; it must be int32"),
        (ROWS, {"mask": i32([[1], [1]])}, decant.Error, "40 tokens need 2"),
        (ROWS, {"mask": i32([1, 1])}, decant.Error, "mask has 1 rows; it must have 2"),
        (ROWS, {"statuses": i32([0])}, decant.Error, "statuses"),
        (ROWS, {"statuses": np.broadcast_to(i32(0), 2)}, decant.Error, "writable"),
        (ROWS, {"position": -1}, decant.Error, "position"),
        (ROWS, {"position": 1.0}, TypeError, "position has the type float; it must be an int"),
        (ROWS, {"position": 2**70}, decant.Error, "64 bits"),
        (ROWS, {"position": [1]}, decant.Error, "position has 1 items, for 2 rows"),
        (ROWS, {"prompt": [1, 2]}, TypeError, "each item of prompt has the type int"),
        (ROWS[0], {"prompt": "hello"}, TypeError, "prompt has the type str"),
        (ROWS[0], {"prompt": [2**32 + 1]}, decant.Error, "32 bits"),
        (ROWS, {"request": {"top_p": 0.9}}, TypeError, "request has the type dict"),
        (ROWS, {"request": "sampled(top_p=0.9)"}, decant.Error, "needs a seed"),
        (ROWS, {"request": "beam"}, decant.Error, "(?i)beam"),
    ],
)
def test_a_wrong_argument_is_named(logits, arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        decant.sample(logits, **{"request": "greedy", "position": 0, **arguments})


def test_score_reports_on_the_given_tokens(place):
    rows, output = random_rows(3, 50), [4, 0, 49]
    step = decant.score(place.put(rows), "logprobs(kind=raw, top=2, tokens=[7], entropy=true)", [1], output)
    expected = log_softmax(rows)
    assert place.get(step.tokens).tolist() == output
    assert place.get(step.logprobs) == pytest.approx(expected[range(3), output], abs=1e-5)
    assert place.get(step.ranks).tolist() == [
        (row >= row[token]).sum() for row, token in zip(rows, output, strict=True)
    ]
    assert place.get(step.entropies) == pytest.approx(-(np.exp(expected) * expected).sum(1), abs=1e-4)
    assert (place.get(step.top_tokens) == np.argsort(-rows)[:, :2]).all()
    assert place.get(step.top_logprobs) == pytest.approx(-np.sort(-expected)[:, :2], abs=1e-5)
    assert place.get(step.named_logprobs) == pytest.approx(expected[:, 7:8], abs=1e-5)
    with pytest.raises(decant.Error, match="one before each of the output's 2 tokens"):
        decant.score(place.put(rows), "greedy", [1], [4, 0])
    with pytest.raises(decant.Error, match="row 0"):
        decant.score(place.put(f32([[np.nan, 0]])), "greedy", [1], [1])


def test_other_threads_run_during_a_call():
    # With this interval, only a call that gives up the GIL lets the waiting thread go on.
    rows, go, ran = np.zeros((64, 1 << 16), np.float32), threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: go.wait() and ran.set())
    thread.start()
    request, interval = decant.Request(seed=1, top_p=0.9), sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(decant.sample(rows, request, 0) is not None and ran.is_set() for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_threads_may_sample_at_once():
    rows = random_rows(8, 5000)

    def tokens(position):
        return decant.sample(rows, "sampled(seed=1, top_p=0.9)", position).tolist()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tokens, range(200))) == list(map(tokens, range(200)))


def test_the_module_imports_no_other_package_and_exits_quietly(tmp_path):
    code = "import decant, sys; decant.Batch(1, 2); assert not {'torch', 'transformers'} & set(sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
