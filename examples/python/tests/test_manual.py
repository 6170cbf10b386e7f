"""The manual's samples."""

import decant
import numpy as np
import pytest
from reference import draw, random_rows


def test_one_row():
    # doc: py_readme
    logits = np.array([1.0, 3.5, 0.2, 3.0])  # or a PyTorch tensor, on the CPU or a GPU
    token = decant.sample(logits, "sampled(seed=42, temperature=0.8, top_p=0.9)", position=17)
    # doc: end
    assert token == draw(np.where(logits > 2, logits / 0.8, -np.inf), 42, 17)


def test_requests():
    # doc: py_request
    request = decant.Request(seed=42, top_p=0.9, repetition_penalty=1.1, eos=[2], logprobs={"kind": "raw"})
    shorter = decant.Request(request, max_new_tokens=64)  # A changed copy.
    line = str(shorter)  # Log this. decant.Request(line) gives it back.
    # doc: end
    assert line == (
        "sampled(seed=42, top_p=0.9) edits(repetition_penalty=1.1) stop(eos=[2], max_new_tokens=64) logprobs(kind=raw)"
    )


def test_a_server_loop():
    vocab, sent = 40, []
    arrivals = [(decant.Request(seed=n, max_new_tokens=n), [1]) for n in (1, 3)]

    def run_model(slots):
        return random_rows(len(slots), vocab)

    def send(slot, token):
        sent.append((slot, token))

    # doc: py_batch
    batch = decant.Batch(slots=64, vocab=vocab)  # On a GPU, add device="cuda".
    running = [batch.admit(request, prompt) for request, prompt in arrivals]
    while running:
        batch.arrange(running)  # Row i of the logits belongs to running[i].
        step = batch.step(run_model(running))
        rows = zip(running, step.tokens.tolist(), step.statuses.tolist(), step.stops.tolist(), strict=True)
        for slot, token, status, stop in rows:
            if status == decant.Status.ok:
                send(slot, token)
            if stop != decant.StopReason.none:
                batch.release(slot)
        running = [slot for slot in running if slot in batch]
    # doc: end
    assert [slot for slot, _ in sent] == [0, 1, 1, 1]


def test_a_rollout():
    prompt, logits = [1, 2], random_rows(3, 40)
    # doc: py_rollout
    request = decant.Request(seed=7, top_p=0.97, logprobs={"kind": "both", "entropy": True, "kept": True})
    batch = decant.Batch(slots=1, vocab=40)
    slot = batch.admit(request, prompt)
    sampled = [batch.step(row).processed_logprobs[0] for row in logits]

    # The trainer gets the same figures from the same logits, bit for bit.
    scored = decant.score(logits, request, prompt, batch.output(slot))
    assert scored.processed_logprobs.tolist() == sampled
    # doc: end


def test_speculation():
    vocab, gamma = 40, 4
    rows = random_rows(1, gamma + 1, vocab)
    batch = decant.Batch(1, vocab)
    batch.admit("sampled(seed=1)", [0])

    def drafter(drafts):
        return rows[:, drafts.shape[1]]

    def target(drafts):
        return rows

    # doc: py_round
    drafts, counts = np.zeros((1, gamma), np.int32), np.zeros(1, np.int32)
    for i in range(gamma):
        batch.draft(drafter(drafts[:, :i]), drafts, counts, i, mode="match")
    result = batch.verify(target(drafts), drafts, counts, mode="match")  # [sequences, gamma + 1, vocab]
    new_tokens = result.tokens[0, : result.counts[0]]
    # doc: end
    assert new_tokens.tolist() == [draw(row, 1, 1 + i) for i, row in enumerate(rows[0])]


def test_beams():
    after = np.log([[0.1, 0.5, 0.4], [0.4, 0.3, 0.3], [0.9, 0.05, 0.05]])

    class Engine:
        last = np.zeros(4, int)

        def logits(self):
            return after[self.last]

        def reorder(self, parents):
            self.last = self.last[parents]

        def feed(self, tokens):
            self.last = tokens

    engine, prompt, vocab = Engine(), [0], 3
    # doc: py_beams
    search = decant.BeamSearch("beam(width=4) stop(eos=[0], max_new_tokens=2)", [prompt], vocab)
    while not search.done:
        step = search.step(engine.logits())
        engine.reorder(step.parents)
        engine.feed(step.tokens)
    best = search.results()[0]
    # doc: end
    assert (best.tokens, best.logprob) == ([2, 0], pytest.approx(np.log(0.36)))
