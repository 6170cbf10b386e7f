"""`Batch`: steps, and rounds of speculation."""

import gc
from concurrent.futures import ThreadPoolExecutor

import decant
import numpy as np
import pytest
from decant import Request, Status, StopReason
from reference import draw, f32, i32, log_softmax, random_rows


def peaks(tokens, vocab=8):
    return 30 * np.eye(vocab, dtype=np.float32)[tokens]


def test_each_slot_has_its_own_request_history_and_stop_rules(place):
    batch = decant.Batch(3, 40, device=place.device)
    sampled = batch.admit("sampled(seed=5) stop(max_new_tokens=2)", np.array([1, 2, 3]))
    greedy = batch.admit(Request(no_repeat_ngram=1), (0,))
    batch.arrange([greedy, sampled])
    rows = np.stack([-np.arange(40, dtype=np.float32), random_rows(40)])
    steps = [batch.step(place.put(rows)) for _ in range(3)]

    assert batch.output(greedy) == [1, 2, 3] == [place.get(step.tokens)[0] for step in steps]
    assert batch.output(sampled) == [draw(rows[1], 5, position) for position in (3, 4)]
    assert [place.get(step.stops)[1] for step in steps] == [StopReason.none, StopReason.length, StopReason.length]
    assert place.get(steps[2].statuses).tolist() == [Status.ok, Status.idle]
    assert (len(batch), batch.capacity, sampled in batch, 2 in batch) == (2, 3, True, False)


def test_a_slot_is_forked_changed_extended_and_rewound(place):
    batch = decant.Batch(2, 40, device=place.device)
    row = random_rows(1, 40)
    first = batch.admit("sampled(seed=5) logprobs(kind=raw)", [1], [2])
    second = batch.fork(first, stream=1)
    batch.arrange([first, second], rows=[0, 0])
    assert place.get(batch.step(place.put(row)).tokens).tolist() == [draw(row[0], 5, 2, stream) for stream in (0, 1)]
    batch.release(first)
    batch.rewind(second, 2)
    assert place.get(batch.step(place.put(row)).logprobs)[1] < 0
    batch.update(second, "stop(eos=[39])")
    batch.rewind(second, 1)
    progress = batch.append(second, [4, 39, 5])
    assert (progress.length, progress.stop, batch.progress(second).status) == (2, StopReason.eos, Status.ok)
    with pytest.raises(decant.Error, match="slot 0 is released"):
        batch.output(first)


def test_a_step_has_the_arrays_that_its_requests_ask_for(place):
    batch = decant.Batch(2, 40, device=place.device)
    rows = random_rows(2, 40)
    batch.admit("greedy", [0])
    plain = batch.step(place.put(rows))
    with pytest.raises(AttributeError, match=r"logprobs\(kind=raw\)"):
        _ = plain.logprobs

    batch.admit("sampled(seed=1, top_k=3) logprobs(kind=both, top=2, kept=true)", [0])
    with pytest.raises(decant.Error, match="out has no room"):
        batch.step(place.put(rows), out=plain)
    step = batch.step(place.put(rows))
    token, best = place.get(step.tokens)[1], np.argsort(-rows[1])[:3]
    assert place.get(step.logprobs)[1] == pytest.approx(log_softmax(rows[1])[token], abs=1e-5)
    assert place.get(step.processed_logprobs)[1] == pytest.approx(
        log_softmax(rows[1, best])[best == token][0], abs=1e-5
    )
    assert place.get(step.top_tokens).tolist() == [[-1, -1], best[:2].tolist()]
    assert place.get(step.kept_counts).tolist() == [0, 3]
    bits = np.unpackbits(place.get(step.kept_masks)[1].copy().view(np.uint8), bitorder="little")
    assert set(bits.nonzero()[0]) == set(best)


def test_results_are_written_again_with_out_and_outlive_their_batch(place):
    batch = decant.Batch(1, 8, device=place.device)
    batch.admit("greedy", [0])
    step = batch.step(place.put(peaks([3])))
    tokens, apart = step.tokens, batch.step(place.put(peaks([4]))).tokens
    batch.step(place.put(peaks([5])), out=step)
    with pytest.raises(decant.Error, match="another shape"):
        batch.step(place.put(peaks([5, 5])), out=step)
    del batch, step
    gc.collect()
    assert (place.get(tokens)[0], place.get(apart)[0]) == (5, 4)


def test_a_call_that_raises_changes_nothing(place):
    batch = decant.Batch(1, 8, device=place.device)
    with pytest.raises(decant.Error, match="prompt holds the token 8"):
        batch.admit("greedy", [8])
    with pytest.raises(TypeError, match="prompt has two dimensions"):
        batch.admit("greedy", np.array([[1, 2]]))
    slot = batch.admit("greedy", [0])
    with pytest.raises(decant.Error, match="logits has 9 tokens in a row; the batch has 8"):
        batch.step(place.put(peaks([1], 9)))
    assert (len(batch), batch.output(slot)) == (1, [])
    with pytest.raises(decant.Error, match="it must be cpu, cuda, or cuda:N"):
        decant.Batch(1, 8, device="gpu")
    if place.device == "cuda":
        with pytest.raises(decant.Error, match="logits lies on cpu, and this object was made with device='cuda:0'"):
            batch.step(peaks([1]))


def test_a_forgotten_arrange_is_an_error():
    batch = decant.Batch(3, 8)
    slots = [batch.admit("greedy", [0]) for _ in range(2)]
    batch.release(slots.pop(0))
    slots.append(batch.admit("greedy", [0]))
    with pytest.raises(decant.Error, match="slot 0 holds a new request; call arrange"):
        batch.step(peaks([1, 2]))
    batch.arrange(slots)
    batch.step(peaks([1, 2]))
    slots.append(batch.admit("greedy", [0]))
    with pytest.raises(decant.Error, match="rows for 3 sequences, and arrange listed 2"):
        batch.step(peaks([1, 2, 3]))
    assert [batch.output(slot) for slot in slots] == [[1], [2], []]


def test_a_device_that_is_not_there_is_an_error():
    with pytest.raises(decant.Error, match="CUDA"):
        decant.Batch(1, 8, device="cuda:99", stream=0)


def test_threads_take_turns_at_one_batch():
    batch, rows = decant.Batch(1, 5000), random_rows(1, 5000)
    slot = batch.admit("sampled(seed=1)", [0])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: batch.step(rows), range(400)))
    assert batch.output(slot) == [decant.sample(rows[0], "sampled(seed=1)", position) for position in range(1, 401)]


@pytest.mark.parametrize("mode", ["ratio", "match"])
def test_a_drafter_that_equals_the_target_has_every_draft_accepted(place, mode):
    batch, rows = decant.Batch(2, 40, device=place.device), random_rows(2, 4, 40)
    for seed in (1, 2):
        batch.admit(Request(seed=seed, kind="raw"), [0])
    drafts, counts = place.put(np.zeros((2, 3), np.int32)), place.put(i32([0, 0]))
    for i in range(3):
        batch.draft(place.put(rows[:, i]), drafts, counts, i, mode=mode)
    own = place.put(rows[:, :3].copy()) if mode == "ratio" else None
    result = batch.verify(place.put(rows), drafts, counts, draft_logits=own, mode=mode)

    tokens = place.get(result.tokens)
    assert [place.get(each).tolist() for each in (result.drafted, result.accepted, result.counts)] == [
        [3, 3],
        [3, 3],
        [4, 4],
    ]
    assert (tokens[:, :3] == place.get(drafts)).all()
    assert batch.output(1) == tokens[1].tolist()
    assert place.get(result.logprobs)[0] == pytest.approx(log_softmax(rows[0])[range(4), tokens[0]], abs=1e-5)
    if mode == "match":
        assert batch.output(1) == [draw(rows[1, i], 2, 1 + i) for i in range(4)]


def test_ragged_rounds_and_trees_are_verified(place):
    batch = decant.Batch(3, 8, device=place.device)
    for _ in range(3):
        batch.admit("stop(eos=[4])", [3])
    ends = place.put(i32([2, 2, 3]))
    result = batch.verify(place.put(peaks([1, 2, 3, 4, 5, 6])), place.put(i32([1, 2, -1])), ends=ends, gamma=2)
    assert place.get(result.tokens).tolist() == [[1, 2, 3], [4, -1, -1], [5, -1, -1]]
    assert place.get(result.stops).tolist() == [StopReason.none, StopReason.eos, StopReason.none]

    links = {"first_children": place.put(i32([[1, -1, 3, -1]])), "next_siblings": place.put(i32([[-1, 2, -1, -1]]))}
    result = batch.verify(place.put(peaks([6, 0, 7, 1])), place.put(i32([[3, 5, 6, 7]])), mode="match", **links)
    assert place.get(result.tokens).tolist() == [[6, 7, 1, -1]]
    assert place.get(result.nodes).tolist() == [[0, 2, 3, -1]]


@pytest.mark.parametrize(
    ("logits", "drafts", "arguments", "cause"),
    [
        (peaks([1, 2]), np.array([[1]]), {}, "drafts has the type int64; it must be int32"),
        (peaks([1, 2]), i32([1]), {}, "drafts must have 2 dimensions"),
        (peaks([1]), i32([[1]]), {}, "each sequence needs 2"),
        (peaks([[1], [2]]), i32([[1]]), {}, "1 rows for each sequence; it needs 2"),
        (peaks([[1, 2, 3]] * 2)[:, 1:], i32([[1], [1]]), {}, "unevenly spaced"),
        (peaks([[1, 2, 3]]), i32([[1, 2]]), {"draft_logits": peaks([[1], [2]])}, "first dimension must be 1"),
        (peaks([[1, 2]]), i32([[1]]), {"mask": i32([[[1]], [[1]]])}, r"mask has the shape \(2, 1, 1\)"),
        (peaks([1, 2]), i32([1]), {"ends": i32([1])}, "both ends and gamma"),
        (peaks([1, 2]), i32([[1]]), {"mode": "exact"}, "ratio or match"),
        (peaks([1, 2]), i32([[1]]), {"draft_logits": f32([[0] * 8] * 2)}, "must have 1"),
    ],
)
def test_a_round_of_the_wrong_shape_is_refused(logits, drafts, arguments, cause):
    batch = decant.Batch(2, 8)
    batch.admit("greedy", [0])
    with pytest.raises(decant.Error, match=cause):
        batch.verify(logits, drafts, **arguments)
