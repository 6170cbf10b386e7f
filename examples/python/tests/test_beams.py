import itertools

import decant
import numpy as np
import pytest
from reference import f32, i32, log_softmax, random_rows


def test_a_wide_search_finds_the_best_of_all_outputs(place):
    after = random_rows(3, 3)  # The row that follows each token.
    request = decant.Request(width=9, results=2, length_penalty=0, max_new_tokens=3)
    search = decant.BeamSearch(request, [[0], [1, 2]], 3, device=place.device)
    last = np.repeat([0, 2], 9)
    while not search.done:
        step = search.step(place.put(after[last]))
        last = place.get(step.tokens)
        assert (place.get(step.parents) // 9 == np.repeat([0, 1], 9)).all()
    assert place.get(step.live).tolist() == [0, 0]

    for prompt, start in enumerate([0, 2]):
        sums = {
            output: sum(log_softmax(after)[pair] for pair in itertools.pairwise((start, *output)))
            for output in itertools.product(range(3), repeat=3)
        }
        found = search.results(prompt)
        assert [result.score for result in found] == pytest.approx(sorted(sums.values())[:-3:-1], abs=1e-5)
        assert [sums[tuple(result.tokens)] for result in found] == pytest.approx([r.logprob for r in found], abs=1e-5)
        assert found[0].stop == decant.StopReason.length
        assert found[0].tokens[: len(search.settled(prompt))] == search.settled(prompt)


def test_a_search_takes_masks_attention_and_each_prompts_source(place):
    request = decant.Request(width=1, coverage=2, no_source_ngram=1, max_new_tokens=1)
    search = decant.BeamSearch(request, [[0], [0]], 3, sources=[[0], [2]], source_length=2, device=place.device)
    logits, mask = place.put(f32([[2, 1, 0]] * 2)), place.put(i32([[7], [6]]))
    with pytest.raises(decant.Error, match="first dimension must be 2, one for each row"):
        search.step(logits, attention=place.put(f32([[0.5, 0.5, 1, 0]])))
    search.step(logits, mask=mask, attention=place.put(f32([[0.5, 0.5], [1, 0]])))
    first, second = (search.results(prompt)[0] for prompt in range(2))
    assert first.tokens == second.tokens == [1]
    assert (first.score - first.logprob, second.score - second.logprob) == pytest.approx((4 * np.log(0.5), 0))


def test_a_search_that_fails_says_so(place):
    search = decant.BeamSearch("beam(width=1)", [[0]], 2, device=place.device)
    search.step(place.put(f32([[np.nan, 0]])))
    with pytest.raises(decant.Error, match=r"prompt 0 has no result: .*NaN"):
        search.results()
    with pytest.raises(decant.Error, match="needs a request whose decoding is a Beam"):
        decant.BeamSearch("greedy", [[0]], 2)
