"""What only PyTorch's tensors have: gradients, bfloat16, and on a GPU streams and graphs."""

import decant
import pytest
from places import Torch
from reference import draw, random_rows

torch = pytest.importorskip("torch")


@pytest.fixture
def device(place):
    if not isinstance(place, Torch):
        pytest.skip("it is for PyTorch")
    return place.device


@pytest.fixture
def side_stream(device):
    if device != "cuda":
        pytest.skip("it needs a GPU")
    return torch.cuda.Stream()


def test_bfloat16_logits_with_a_gradient_are_taken(device):
    logits = torch.from_numpy(random_rows(2, 300)).to(device).requires_grad_().bfloat16()
    expected = [draw(row, 1, 3, i) for i, row in enumerate(logits.float().tolist())]
    assert decant.sample(logits, "sampled(seed=1)", torch.tensor(3)).tolist() == expected


def test_a_call_runs_on_the_current_stream(side_stream):
    logits, statuses = torch.zeros(1, 100, device="cuda"), torch.zeros(1, dtype=torch.int32, device="cuda")
    elsewhere = decant.Batch(1, 100, device="cuda")
    torch.cuda.synchronize()
    with torch.cuda.stream(side_stream):
        torch.cuda._sleep(200_000_000)  # On any other stream, the draw would come before the write.
        logits[0, 77] += 1
        assert decant.sample(logits, "greedy", 0, statuses=statuses).tolist() == [77]
        with pytest.raises(decant.Error, match="under one stream"):
            elsewhere.step(logits)


def test_a_graph_replays_a_step(side_stream):
    rows, graph = random_rows(3, 300), torch.cuda.CUDAGraph()
    with torch.cuda.stream(side_stream):
        logits, batch = torch.from_numpy(rows[:1]).cuda(), decant.Batch(1, 300, device="cuda")
        slot = batch.admit("sampled(seed=1)", [0])
        step = batch.step(logits)
        with torch.cuda.graph(graph, stream=side_stream):
            batch.step(logits, out=step)
        for row in rows[1:]:
            logits.copy_(torch.from_numpy(row))
            graph.replay()
        assert batch.output(slot) == [draw(row, 1, 1 + i) for i, row in enumerate(rows)]
        assert step.tokens.tolist() == batch.output(slot)[-1:]
