"""Language models of Qwen2.5's sizes with random weights, which take as long to run as real ones."""

import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

VOCABULARY = 151_936
KEY_HEADS = 2
TOKENIZER = Path(__file__).parents[2] / "inference/src/test/resources/reference/qwen2-chat"


@dataclass(frozen=True)
class Size:
    width: int
    depth: int
    heads: int
    mlp_width: int


SIZES = {"0.5B": Size(896, 24, 14, 4864), "1.5B": Size(1536, 28, 12, 8960)}


def tensors(size: Size) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each weight's name in transformers, and its shape."""
    key_width = KEY_HEADS * size.width // size.heads
    yield "model.embed_tokens.weight", (VOCABULARY, size.width)
    yield "model.norm.weight", (size.width,)
    for layer in (f"model.layers.{number}" for number in range(size.depth)):
        for name, outputs in (("q", size.width), ("k", key_width), ("v", key_width)):
            yield f"{layer}.self_attn.{name}_proj.weight", (outputs, size.width)
            yield f"{layer}.self_attn.{name}_proj.bias", (outputs,)
        yield f"{layer}.self_attn.o_proj.weight", (size.width, size.width)
        yield f"{layer}.mlp.gate_proj.weight", (size.mlp_width, size.width)
        yield f"{layer}.mlp.up_proj.weight", (size.mlp_width, size.width)
        yield f"{layer}.mlp.down_proj.weight", (size.width, size.mlp_width)
        yield f"{layer}.input_layernorm.weight", (size.width,)
        yield f"{layer}.post_attention_layernorm.weight", (size.width,)


def weights_folder(inputs: Path, name: str) -> Path:
    """As huggingface.co has it, in bfloat16, but with a tokenizer of single bytes."""
    folder = inputs / f"random-qwen-{name}"
    if not (folder / "config.json").exists():
        make(write_folder, folder, SIZES[name])
    return folder


def gguf_file(inputs: Path, name: str) -> Path:
    """The same weights in llama.cpp's Q8_0."""
    file = inputs / f"random-qwen-{name}.gguf"
    if not file.exists():
        make(write_gguf, file, SIZES[name], weights_folder(inputs, name))
    return file


def make(writer: Callable[..., None], *arguments: object) -> None:
    """In a process of its own, since a contender inherits this one's record of peak memory."""
    with ProcessPoolExecutor(1) as pool:
        pool.submit(writer, *arguments).result()


def write_folder(folder: Path, size: Size) -> None:
    import torch
    from safetensors.torch import save_file
    from transformers import Qwen2Config

    torch.manual_seed(0)
    folder.mkdir(exist_ok=True)
    weights = {
        name: (torch.ones(shape) if "norm" in name else 0.02 * torch.randn(shape)).bfloat16()
        for name, shape in tensors(size)
    }
    save_file(weights, str(folder / "model.safetensors"), {"format": "pt"})
    for file in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(TOKENIZER / file, folder)
    Qwen2Config(
        vocab_size=VOCABULARY,
        hidden_size=size.width,
        intermediate_size=size.mlp_width,
        num_hidden_layers=size.depth,
        num_attention_heads=size.heads,
        num_key_value_heads=KEY_HEADS,
        rope_theta=1e6,
        tie_word_embeddings=True,
        eos_token_id=1,
    ).save_pretrained(folder)


def write_gguf(file: Path, size: Size, source: Path) -> None:
    import gguf
    from safetensors.torch import load_file

    unfinished = file.with_suffix(".part")
    writer = gguf.GGUFWriter(unfinished, "qwen2")
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(VOCABULARY)
    writer.add_context_length(32_768)
    writer.add_embedding_length(size.width)
    writer.add_feed_forward_length(size.mlp_width)
    writer.add_block_count(size.depth)
    writer.add_head_count(size.heads)
    writer.add_head_count_kv(KEY_HEADS)
    writer.add_layer_norm_rms_eps(1e-6)
    writer.add_rope_freq_base(1e6)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.QWEN2, size.depth)
    for name, weight in load_file(source / "model.safetensors").items():
        kind = gguf.GGMLQuantizationType["Q8_0" if weight.dim() == 2 else "F32"]
        values = gguf.quantize(weight.float().numpy(), kind)
        writer.add_tensor(str(names.get_name(name, (".weight", ".bias"))), values, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.rename(file)
