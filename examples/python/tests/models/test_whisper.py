"""whisper-tiny, with the settings of its own file, on speech from espeak-ng."""

import io
import shutil
import subprocess
import wave
from types import SimpleNamespace

import decant
import numpy as np
import pytest
import torch
import transformers as hf
from huggingface_hub import hf_hub_download

NAME = "openai/whisper-tiny"
SPEECH = {"en-us": "Hello, how are you today? I would like a cup of tea.", "de": "Guten Morgen, wie geht es dir heute?"}

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="it needs espeak-ng")


@pytest.fixture(scope="module")
def model():
    with torch.no_grad():
        yield hf.WhisperForConditionalGeneration.from_pretrained(NAME)


def features_of(voice):
    command = ["espeak-ng", "-v", voice, "-s", "140", "--stdout", SPEECH[voice]]
    with wave.open(io.BytesIO(subprocess.check_output(command))) as sound:
        samples, rate = np.frombuffer(sound.readframes(1 << 24), np.int16) / 2**15, sound.getframerate()
    samples = np.interp(np.arange(0, len(samples), rate / 16000), np.arange(len(samples)), samples)
    extractor = hf.WhisperFeatureExtractor.from_pretrained(NAME)
    return extractor(samples, sampling_rate=16000, return_tensors="pt").input_features


def transcribe(model, features, config):
    """The decoder's tokens, by nothing but what decant reads from the file."""
    encoded, history = model.get_encoder()(features), [config.decoder_start]

    def logits():
        return model(encoder_outputs=encoded, decoder_input_ids=torch.tensor([history])).logits[:, -1]

    for token in config.decoder_prefix:
        choice = decant.Request(allowed_tokens=config.prefix_choices)
        history.append(token if token >= 0 else decant.sample(logits()[0], choice, len(history)))

    rules = hf.LogitsProcessorList()
    if config.timestamps:
        settings = SimpleNamespace(
            no_timestamps_token_id=config.timestamps.no_timestamps,
            max_initial_timestamp_index=config.timestamps.max_initial_index,
            eos_token_id=config.request.eos[0],
        )
        rules.append(hf.WhisperTimeStampLogitsProcessor(settings, begin_index=len(history)))
    batch = decant.Batch(1, model.config.vocab_size)
    slot = batch.admit(config.request, history)
    while batch.progress(slot).stop == decant.StopReason.none:
        history += batch.step(rules(torch.tensor([history]), logits())).tokens.tolist()
    return history


@pytest.mark.parametrize(
    ("voice", "options"),
    [
        ("en-us", {}),
        ("de", {}),
        ("de", {"language": "German", "task": "translate"}),
        ("en-us", {"language": "en", "return_timestamps": True}),
    ],
)
def test_whispers_own_file_gives_transformers_tokens(model, voice, options):
    features = features_of(voice)
    config = decant.load_generation_config(hf_hub_download(NAME, "generation_config.json"), **options)
    ours = transcribe(model, features, config)
    theirs = model.generate(features, **options, return_dict_in_generate=True, force_unique_generate_call=True)
    assert ours == theirs.sequences[0].tolist()
    text = hf.WhisperTokenizer.from_pretrained(NAME).decode(ours)
    assert ("<|en|>" in text) == (voice == "en-us")
    assert voice != "en-us" or "how are you" in text.lower()


@pytest.mark.parametrize("settings", [{}, {"return_timestamps": True}, {"num_beams": 3, "return_timestamps": True}])
def test_whisper_runs_through_decant_generate(model, settings):
    features = torch.cat([features_of(voice) for voice in SPEECH])
    ours = model.generate(features, **settings, custom_generate=decant.generate)
    assert ours.tolist() == model.generate(features, **settings).tolist()
