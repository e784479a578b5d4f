"""Writes the fixtures that hold the Java networks to PyTorch's outputs and gradients.

Each fixture is a tiny network with random weights. Published architectures come from timm,
transformers and PEFT; the others from papers.py. The tests only read the results, so Python is
needed only to change them:

    pip install -r requirements.txt && python make_fixtures.py
"""

from collections.abc import Callable
from pathlib import Path

import peft
import torch
import transformers
from safetensors.torch import save_file
from timm.models.convnext import ConvNeXt
from torch import Tensor, nn
from torch.nn import functional as F

import papers

FOLDER = Path(__file__).parent.parent / "resources" / "reference"

Named = dict[str, Tensor]


def save(name: str, tensors: Named) -> None:
    folder = FOLDER / name
    folder.mkdir(parents=True, exist_ok=True)
    plain = {key: value.detach().float().contiguous().clone() for key, value in tensors.items()}
    save_file(plain, str(folder / "model.safetensors"))


def record(name: str, weights: Named, inputs: Named, output: Tensor) -> None:
    """Saves the gradients of a random projection of the output, which involves all of it."""
    probe = torch.randn_like(output)
    gradients = torch.autograd.grad((output * probe).sum(), list(weights.values()))
    named = {f"gradient.{key}": value for key, value in zip(weights, gradients, strict=True)}
    save(name, weights | inputs | named | {"output": output, "probe": probe})


def scrambled(model: nn.Module) -> Named:
    """Replaces the usual zeros and ones, behind which a wrong formula could hide."""
    model.eval()
    for weight in model.parameters():
        nn.init.normal_(weight, std=0.4)
        weight.requires_grad_(True)
    return dict(model.named_parameters())


def convnext() -> None:
    model = ConvNeXt(
        depths=(1, 1, 2, 1), dims=(4, 6, 8, 8), use_grn=True, ls_init_value=None, num_classes=0
    )
    weights = scrambled(model)
    pictures = torch.randn(2, 36, 64, 3)
    record("convnextv2", weights, {"input": pictures}, model(pictures.permute(0, 3, 1, 2)))


def dinov2() -> None:
    config = transformers.Dinov2Config(
        hidden_size=8, num_hidden_layers=2, num_attention_heads=2, image_size=20, patch_size=4
    )
    model = transformers.Dinov2Model(config)
    weights = scrambled(model)
    del weights["embeddings.mask_token"]
    pictures = torch.randn(2, 12, 16, 3)
    states = model(pictures.permute(0, 3, 1, 2)).last_hidden_state
    features = torch.cat([states[:, 0], states[:, 1:].mean(1)], -1)
    record("dinov2", weights, {"input": pictures}, features)


def bert() -> None:
    config = transformers.BertConfig(
        vocab_size=12,
        hidden_size=8,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=16,
        max_position_embeddings=10,
    )
    model = transformers.BertModel(config, add_pooling_layer=False)
    weights = scrambled(model)
    record("bert", weights, {}, model(torch.tensor([[2, 7, 7, 11, 3]])).last_hidden_state)


def qwen2_with_lora() -> None:
    config = transformers.Qwen2Config(
        vocab_size=12,
        hidden_size=16,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        intermediate_size=24,
        tie_word_embeddings=True,
    )
    lora = peft.LoraConfig(r=2, lora_alpha=4, target_modules="all-linear")
    model = peft.get_peft_model(transformers.Qwen2ForCausalLM(config), lora)

    def renamed(name: str) -> str:
        name = name.removeprefix("base_model.model.")
        name = name.replace(".base_layer", "").replace(".default", "")
        return "lora." + name.removeprefix("model.") if ".lora_" in name else name

    weights = {renamed(name): weight for name, weight in scrambled(model).items()}
    record("qwen2", weights, {}, model(torch.tensor([[5, 2, 9, 9, 4, 11]])).logits)


def vivit() -> None:
    weights = papers.Weights()
    pictures = torch.randint(0, 256, (8, 16, 32, 3)).float()
    output = papers.vivit(weights, pictures, frames=4)
    record("vivit", weights.all, {"input": pictures}, output)


def adapter() -> None:
    weights = papers.Weights()
    long, short, instruction = torch.randn(13, 5), torch.randn(3, 5), torch.randn(1, 3, papers.D)
    output = torch.cat([papers.adapter(weights, video, instruction) for video in (long, short)])
    inputs = {"long": long, "short": short, "instruction": instruction}
    record("adapter", weights.all, inputs, output)


def htt_net() -> None:
    weights = papers.Weights()
    torch.manual_seed(1)  # This one gives several segments.
    features = torch.randn(4, 5).repeat_interleave(5, 0) * 2 + torch.randn(20, 5) * 0.3
    memory = {level: torch.randn(count, 6) for level, count in papers.LEVELS.items()}
    output = papers.htt_net(weights, features, memory)
    constants = {"lore.embeddings": torch.cat([*memory.values()]), "lore.successions": torch.eye(3)}
    record("httnet", weights.all, constants | {"input": features}, output)


def adamw() -> None:
    """Ten clipped steps on a classifier with label smoothing and an unlabelled row."""
    model = nn.Linear(5, 3)
    start = {name: weight.detach().clone() for name, weight in scrambled(model).items()}
    groups = [{"params": [model.weight]}, {"params": [model.bias], "weight_decay": 0.0}]
    optimiser = torch.optim.AdamW(groups, lr=0.05, weight_decay=0.1)
    rows, labels = torch.randn(4, 5) * 3, torch.tensor([2, -1, 0, 1])
    for _ in range(10):
        optimiser.zero_grad()
        F.cross_entropy(model(rows), labels, ignore_index=-1, label_smoothing=0.05).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
    trained = {f"trained.{name}": weight for name, weight in model.named_parameters()}
    save("adamw", start | trained | {"input": rows})


FIXTURES: list[Callable[[], None]] = [
    convnext,
    dinov2,
    bert,
    qwen2_with_lora,
    vivit,
    adapter,
    htt_net,
    adamw,
]

if __name__ == "__main__":
    for fixture in FIXTURES:
        torch.manual_seed(0)
        fixture()
