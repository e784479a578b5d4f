"""Writes the fixture that holds Whisper to transformers: a tiny random one, with a window of two seconds."""

import json
from pathlib import Path

import torch
import transformers
from safetensors.torch import save_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

FOLDER = Path(__file__).parent.parent / "resources" / "reference" / "whisper"
POSITIONS = 100
CONTROLS = "endoftext startoftranscript en de translate transcribe startofprev nocaptions notimestamps".split()
END, START, ENGLISH, GERMAN, TRANSLATE, TRANSCRIBE, PREVIOUS, NO_SPEECH, NO_TIMESTAMPS = range(256, 265)
PROMPT = [PREVIOUS, 70, 71, 72]
OPENING = [START, ENGLISH, TRANSCRIBE]


def write_tokenizer() -> None:
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({letter: index for index, letter in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens([f"<|{name}|>" for name in CONTROLS])
    tokenizer.save(str(FOLDER / "tokenizer.json"), pretty=False)


def network() -> transformers.WhisperForConditionalGeneration:
    ends = {"bos_token_id": END, "eos_token_id": END, "pad_token_id": END, "decoder_start_token_id": START}
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 24}
    config = transformers.WhisperConfig(
        vocab_size=NO_TIMESTAMPS + POSITIONS + 2,
        num_mel_bins=20,
        d_model=16,
        max_source_positions=POSITIONS,
        max_target_positions=64,
        begin_suppress_tokens=None,
        **{f"{half}_{name}": size for half in ("encoder", "decoder") for name, size in sizes.items()},
        **ends,
    )
    model = transformers.WhisperForConditionalGeneration(config).eval()
    for name, weight in model.named_parameters():
        weight.data = torch.randn_like(weight) * (1.0 if "embed" in name else 0.3) + ("norm.weight" in name)
    # Long position vectors make each step unlike the last, so that text and timestamps take turns.
    model.model.decoder.embed_positions.weight.data *= 4
    model.generation_config = transformers.GenerationConfig(
        is_multilingual=True,
        lang_to_id={"<|en|>": ENGLISH, "<|de|>": GERMAN},
        task_to_id={"translate": TRANSLATE, "transcribe": TRANSCRIBE},
        prev_sot_token_id=PREVIOUS,
        no_timestamps_token_id=NO_TIMESTAMPS,
        max_initial_timestamp_index=10,
        suppress_tokens=[*range(0, 256, 3), *range(START, NO_TIMESTAMPS)],
        **ends,
    )
    return model


@torch.no_grad()
def main() -> None:
    torch.manual_seed(0)
    model = network()
    model.save_pretrained(FOLDER)
    write_tokenizer()
    time = torch.arange(12_000) / 16_000
    samples = 0.3 * torch.sin(2 * torch.pi * (200 + 3000 * time) * time) + 0.02 * torch.randn_like(time)
    extractor = transformers.WhisperFeatureExtractor(feature_size=20, chunk_length=2)
    features = extractor(samples.numpy(), sampling_rate=16_000, return_tensors="pt").input_features
    written = model.generate(
        features,
        prompt_ids=torch.tensor(PROMPT),
        language="en",
        task="transcribe",
        return_timestamps=True,
        force_unique_generate_call=True,
        max_new_tokens=24,
    )[0, len(PROMPT + OPENING) :]
    logits = model(features, decoder_input_ids=torch.tensor([PROMPT + OPENING + written[:3].tolist()])).logits[0]
    unprompted = model(features, decoder_input_ids=torch.tensor([[START]])).logits[0, 0]
    expected = {
        "samples": samples,
        "spectrogram": features[0].T.contiguous(),
        "logits": logits[-4:].contiguous(),
        "no_speech": unprompted.log_softmax(-1)[NO_SPEECH].reshape(1),
        "written": written.float(),
    }
    save_file(expected, FOLDER / "expected.safetensors")
    print(json.dumps(written.tolist()))


if __name__ == "__main__":
    main()
