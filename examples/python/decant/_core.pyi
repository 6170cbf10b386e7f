import enum
import os
from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, type_check_only

__version__: str
built_with_cuda: bool

@type_check_only
class _Array(Protocol):
    @property
    def __dlpack__(self) -> Callable[..., object]: ...

# An array of the logits' library and device: NumPy's on the host, unless the logits are PyTorch's.
_Result: TypeAlias = Any
_Ints: TypeAlias = Sequence[SupportsIndex] | _Array
_Lists: TypeAlias = Sequence[_Ints] | _Array
_Mode: TypeAlias = Literal["ratio", "match"]

class Error(ValueError):
    """What decant raises. Its `code` names the kind of cause, such as "invalid_shape"."""

    code: str

class Status(enum.IntEnum):
    ok = 0
    invalid_logit = 1
    no_candidate = 2
    idle = 3
    invalid_argument = 4
    invalid_draft = 5
    constraint_failed = 6
    model_failed = 7

class StopReason(enum.IntEnum):
    none = 0
    eos = 1
    sequence = 2
    length = 3
    error = 4
    cancelled = 5
    string = 6

class Request:
    """All that decides a prompt's output. It cannot be changed, and `str` gives its line."""

    def __init__(self, base: Request | str | None = None, **options: object) -> None:
        """From a line or another request, with any keys of the text form as keywords: `Request(seed=1, top_p=0.9)`."""

    def __getattr__(self, key: str, /) -> Any: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...

class Step:
    """The results of a step, with a row for each sequence. An array that no request asks for is an AttributeError."""

    @property
    def tokens(self) -> _Result: ...
    @property
    def statuses(self) -> _Result: ...
    @property
    def stops(self) -> _Result: ...
    @property
    def logprobs(self) -> _Result: ...
    @property
    def ranks(self) -> _Result: ...
    @property
    def entropies(self) -> _Result: ...
    @property
    def top_tokens(self) -> _Result: ...
    @property
    def top_logprobs(self) -> _Result: ...
    @property
    def named_logprobs(self) -> _Result: ...
    @property
    def processed_logprobs(self) -> _Result: ...
    @property
    def kept_counts(self) -> _Result: ...
    @property
    def kept_masks(self) -> _Result: ...

class Round(Step):
    """The results of `verify`. A sequence has gamma + 1 tokens and reports, of which the first `counts` are new."""

    @property
    def counts(self) -> _Result: ...
    @property
    def accepted(self) -> _Result: ...
    @property
    def drafted(self) -> _Result: ...
    @property
    def nodes(self) -> _Result: ...

def sample(
    logits: _Array,
    request: Request | str,
    position: SupportsIndex | _Ints,
    *,
    prompt: _Ints | _Lists | None = None,
    output: _Ints | _Lists | None = None,
    mask: _Array | None = None,
    statuses: _Array | None = None,
    stream: int | None = None,
) -> _Result:
    """Picks the token that takes the index `position`. One row on the host gives an int, and a batch an array."""

def score(
    logits: _Array,
    request: Request | str,
    prompt: _Ints,
    output: _Ints,
    *,
    mask: _Array | None = None,
    stream: int | None = None,
) -> Step:
    """Reports on each token of `output`. Row i of the logits is the one before `output[i]`."""

class Progress:
    @property
    def length(self) -> int: ...
    @property
    def stop(self) -> StopReason: ...
    @property
    def status(self) -> Status: ...

class Batch:
    """Requests that come and go, each in a slot with its history and stop state."""

    def __init__(self, slots: int, vocab: int, *, device: object = "cpu", stream: int | None = None) -> None: ...
    def admit(self, request: Request | str, prompt: _Ints, output: _Ints | None = None) -> int:
        """Takes the lowest free slot, and gives its number."""

    def fork(self, slot: int, stream: int | None = None) -> int:
        """Copies a slot. Without a stream of random numbers of its own, the copy draws the same tokens."""

    def update(self, slot: int, request: Request | str) -> None: ...
    def append(self, slot: int, tokens: _Ints) -> Progress: ...
    def rewind(self, slot: int, count: int) -> None: ...
    def release(self, slot: int) -> None: ...
    def arrange(self, slots: _Ints, rows: _Ints | None = None) -> None:
        """Gives sequence i of later steps to `slots[i]`. Until it is called, sequence i belongs to slot i."""

    def step(self, logits: _Array, *, mask: _Array | None = None, out: Step | None = None) -> Step:
        """Picks and appends a token for each sequence. A row that fails has the stop reason `error`."""

    def draft(
        self,
        logits: _Array,
        drafts: _Array,
        counts: _Array,
        index: int,
        *,
        mode: _Mode = "ratio",
        mask: _Array | None = None,
    ) -> None:
        """Draws column `index` of `drafts` from the drafter's logits, and writes `counts`. Both are int32."""

    def verify(
        self,
        logits: _Array,
        drafts: _Array,
        counts: _Array | None = None,
        *,
        draft_logits: _Array | None = None,
        mode: _Mode = "ratio",
        mask: _Array | None = None,
        ends: _Array | None = None,
        gamma: int | None = None,
        first_children: _Array | None = None,
        next_siblings: _Array | None = None,
        out: Round | None = None,
    ) -> Round:
        """Decides a round and appends its tokens. The logits are the target's, gamma + 1 rows a sequence."""

    def progress(self, slot: int) -> Progress: ...
    def output(self, slot: int) -> list[int]: ...
    @property
    def capacity(self) -> int: ...
    def __len__(self) -> int: ...
    def __contains__(self, slot: int, /) -> bool: ...

class BeamStep:
    @property
    def tokens(self) -> _Result: ...
    @property
    def parents(self) -> _Result: ...
    @property
    def live(self) -> _Result: ...

class Completion:
    @property
    def tokens(self) -> list[int]: ...
    @property
    def stop(self) -> StopReason: ...
    @property
    def logprobs(self) -> list[float]: ...
    @property
    def logprob(self) -> float: ...
    @property
    def score(self) -> float: ...

class BeamSearch:
    """The searches of some prompts. Beam b of prompt i is row `i * width + b`."""

    def __init__(
        self,
        request: Request | str,
        prompts: _Lists,
        vocab: int,
        *,
        sources: _Lists | None = None,
        source_length: int = 0,
        device: object = "cpu",
        stream: int | None = None,
    ) -> None: ...
    def step(
        self,
        logits: _Array,
        *,
        mask: _Array | None = None,
        attention: _Array | None = None,
        rows: _Array | None = None,
        out: BeamStep | None = None,
    ) -> BeamStep:
        """Extends each live beam. Reorder the model's cache by the parents, and then feed it the tokens."""

    @property
    def done(self) -> bool: ...
    def results(self, prompt: int = 0) -> list[Completion]: ...
    def settled(self, prompt: int = 0) -> list[int]: ...

class TextStream:
    """An output's text, cut at the request's stop strings. `spell` gives a token's bytes."""

    def __init__(self, request: Request | str, spell: Callable[[int], bytes]) -> None: ...
    def add(self, token: int) -> str:
        """Gives the text that has become final."""

    def finish(self) -> str:
        """Gives what is still held back."""

    @property
    def text(self) -> str: ...
    @property
    def stopped(self) -> bool: ...

class TimestampSettings:
    @property
    def no_timestamps(self) -> int: ...
    @property
    def max_initial_index(self) -> int: ...

class GenerationConfig:
    @property
    def request(self) -> Request: ...
    @property
    def completions(self) -> int: ...
    @property
    def use_cache(self) -> bool: ...
    @property
    def bos(self) -> int | None: ...
    @property
    def pad(self) -> int | None: ...
    @property
    def decoder_start(self) -> int | None: ...
    @property
    def decoder_prefix(self) -> list[int]: ...
    @property
    def prefix_choices(self) -> list[int]: ...
    @property
    def timestamps(self) -> TimestampSettings | None: ...
    @property
    def passed_over(self) -> list[str]: ...

def load_generation_config(
    path: str | os.PathLike[str],
    *,
    seed: int | None = None,
    prompt_length: int | None = None,
    max_new_tokens: int | None = None,
    ignore: Sequence[str] = (),
    vocab: int | None = None,
    group: str | None = None,
    language: str | None = None,
    task: str | None = None,
    return_timestamps: bool | None = None,
) -> GenerationConfig:
    """Reads a generation_config.json, or a model's folder."""

def parse_generation_config(
    text: str,
    *,
    seed: int | None = None,
    prompt_length: int | None = None,
    max_new_tokens: int | None = None,
    ignore: Sequence[str] = (),
    vocab: int | None = None,
    group: str | None = None,
    language: str | None = None,
    task: str | None = None,
    return_timestamps: bool | None = None,
) -> GenerationConfig: ...
