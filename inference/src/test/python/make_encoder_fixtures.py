"""Writes the fixtures that hold the clip encoders to transformers.

With no argument, each is a tiny random network, saved as huggingface.co would serve it. With
`real`, it records what published weights make of a pattern that the tests draw too.
"""

import json
import sys
from collections.abc import Callable
from typing import Any

import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional as F

from make_fixtures import FOLDER, record, save, scrambled

TINY: dict[str, Any] = {
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 24,
}


def pictures(count: int, height: int, width: int) -> Tensor:
    return torch.randint(0, 256, (count, height, width, 3)).float()


def signed(frames: Tensor) -> Tensor:
    return (frames / 127.5 - 1).permute(0, 3, 1, 2)


def imagenet(frames: Tensor) -> Tensor:
    mean, deviation = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])
    return ((frames / 255 - mean) / deviation).permute(0, 3, 1, 2)


def pooled(model: Any, frames: Tensor) -> Tensor:
    """The class token beside the mean patch, averaged over each four frames."""
    states = model(imagenet(frames)).last_hidden_state
    patches = states[:, 1 + getattr(model.config, "num_register_tokens", 0) :]
    return torch.cat([states[:, 0], patches.mean(1)], -1).unflatten(0, (-1, 4)).mean(1)


def video_features(model: Any, frames: Tensor) -> Tensor:
    """The steps of get_video_features, which itself fails in transformers 4.57."""
    each = model.visual_projection(model.vision_model(imagenet(frames))[1])
    features: Tensor = model.mit(each.unflatten(0, (-1, model.config.vision_config.num_frames)))[1]
    return features


def publish(name: str, model: Any, frames: Tensor, encode: Callable[[Any, Tensor], Tensor]) -> None:
    unused = ("text_", "prompts_", "classifier")
    weights = {key: value for key, value in scrambled(model).items() if not key.startswith(unused)}
    save(name, weights | {"input": frames, "output": encode(model, frames)})
    model.config.to_json_file(FOLDER / name / "config.json")


def published() -> None:
    dinov2 = transformers.Dinov2Config(**TINY, mlp_ratio=1, image_size=20, patch_size=4)
    publish("clips-dinov2", transformers.Dinov2Model(dinov2), pictures(8, 8, 12), pooled)

    gated: dict[str, Any] = {"use_gated_mlp": True, "hidden_act": "silu", "key_bias": True}
    for name, options in {"dinov3": {"num_register_tokens": 2}, "dinov3-gated": gated}.items():
        dinov3 = transformers.DINOv3ViTConfig(**TINY, patch_size=4, **options)
        publish(f"clips-{name}", transformers.DINOv3ViTModel(dinov3), pictures(8, 8, 12), pooled)

    vivit = transformers.VivitConfig(**TINY, image_size=8, num_frames=6, tubelet_size=[2, 4, 4])
    publish(
        "clips-vivit",
        transformers.VivitForVideoClassification(vivit),
        pictures(12, 8, 8),
        lambda model, frames: model.vivit(signed(frames).unflatten(0, (2, 6)))[0][:, 0],
    )

    over_frames = {"mit_hidden_size": 8, "mit_intermediate_size": 12, "mit_num_attention_heads": 2}
    xclip = transformers.XCLIPConfig(
        text_config=TINY,
        vision_config=TINY | over_frames | {"image_size": 8, "patch_size": 4, "num_frames": 3},
        projection_dim=8,
    )
    publish("clips-xclip", transformers.XCLIPModel(xclip), pictures(6, 8, 8), video_features)


def small_vit(depth: int) -> Any:
    config = transformers.ViTConfig(
        hidden_size=8,
        num_hidden_layers=depth,
        num_attention_heads=2,
        intermediate_size=32,
        image_size=32,
    )
    return transformers.ViTModel(config, add_pooling_layer=False)


def vit() -> None:
    """On pictures of another shape than it was made for."""
    publish(
        "clips-vit",
        small_vit(2),
        pictures(1, 16, 48),
        lambda model, frames: model(signed(frames), interpolate_pos_encoding=True)[0][:, 0],
    )


def sur40k() -> None:
    """No library has it, so it is put together from two of transformers' ViTs."""
    model = nn.ModuleDict({"spatial": small_vit(2), "temporal": small_vit(1)})
    spatial: Any = model["spatial"]
    temporal: Any = model["temporal"]
    spatial.embeddings.patch_embeddings.projection = nn.Conv3d(3, 8, (2, 16, 16), (2, 16, 16))
    del temporal.embeddings.patch_embeddings
    for part in (spatial, temporal):
        part.embeddings.position_embeddings = nn.Parameter(torch.empty(1, 3, 8))
    weights = scrambled(model)
    spatial.embeddings.patch_embeddings.projection.weight.data *= 0.1

    def summary(part: Any, tokens: Tensor) -> Tensor:
        first = part.embeddings.cls_token.expand(len(tokens), -1, -1)
        placed = torch.cat([first, tokens], 1) + part.embeddings.position_embeddings
        states: Tensor = part.layernorm(part.encoder(placed).last_hidden_state)
        return states[:, 0]

    frames = pictures(8, 16, 32)
    clips = signed(frames).unflatten(0, (2, 4)).transpose(1, 2)
    tubelets = spatial.embeddings.patch_embeddings.projection(clips).permute(0, 2, 3, 4, 1)
    output = summary(temporal, summary(spatial, tubelets.reshape(4, 2, 8)).reshape(2, 2, 8))
    record("sur40k", weights, {"input": frames}, output)


def info_nce() -> None:
    """Equation 1 of the paper."""
    projections = torch.randn(10, 4, requires_grad=True)
    first, second = F.normalize(projections[0::2]), F.normalize(projections[1::2])
    own = torch.arange(5)
    loss = F.cross_entropy(first @ second.T / 0.1, own) + F.cross_entropy(
        second @ first.T / 0.1, own
    )
    record("info-nce", {"projections": projections}, {}, loss / 2)


def pattern(count: int, height: int, width: int) -> Tensor:
    frame, y, x, colour = torch.meshgrid(
        *(torch.arange(size) for size in (count, height, width, 3)), indexing="ij"
    )
    return ((11 * frame + y * (colour + 1) + x * y // 64 + 2 * x) % 256).float()


@torch.no_grad()
def real() -> None:
    encoders: dict[str, Callable[[Any], Tensor]] = {
        "facebook/dinov2-small": lambda model: pooled(model, pattern(4, 126, 224)),
        "microsoft/xclip-base-patch32": lambda model: video_features(model, pattern(8, 224, 224)),
        "google/vit-base-patch16-224": lambda model: model(signed(pattern(1, 224, 224)))[0][:, 0],
    }
    features = {
        name: [round(x, 6) for x in encode(transformers.AutoModel.from_pretrained(name))[0].tolist()]
        for name, encode in encoders.items()
    }
    file = FOLDER.parents[4] / "app/src/test/resources/reference/real-encoders.json"
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(features) + "\n")


if __name__ == "__main__":
    for fixture in [real] if sys.argv[1:] == ["real"] else [published, vit, sur40k, info_nce]:
        torch.manual_seed(0)
        fixture()
