"""The manual's samples that need a model."""

import decant


def test_chat(load):
    model, tokenizer = load("smollm2")
    # doc: py_generate
    chat = [{"role": "user", "content": "What is the capital of France?"}]
    inputs = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
    output = model.generate(
        **inputs, do_sample=True, top_p=0.9, max_new_tokens=12, custom_generate=decant.generate, seed=42
    )
    # doc: end
    assert "Paris" in tokenizer.decode(output[0])
