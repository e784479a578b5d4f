"""Writes the fixtures that hold TimmVit to timm: tiny random ViTs, in folders that timm itself saves."""

from typing import Any

import timm
import torch
from safetensors.torch import save_file
from timm.models._hub import save_for_hf

from make_fixtures import FOLDER

TINY: dict[str, Any] = {"embed_dim": 16, "depth": 2, "num_heads": 2, "mlp_ratio": 1.5, "patch_size": 4, "img_size": 16}
COLOURS = {"mean": (0.3464, 0.2280, 0.2228), "std": (0.2520, 0.2128, 0.2093)}
ARCHITECTURES = {
    "timm-plain": "vit_base_patch16_224",
    # Layer scale, registers, and positions for the patches alone.
    "timm-registers": "vit_small_patch14_reg4_dinov2",
    # A norm before the blocks, no bias in the patches, and another activation.
    "timm-clip": "vit_base_patch16_clip_quickgelu_224",
    # No class token.
    "timm-pooled": "vit_base_patch16_gap_224",
}


def main() -> None:
    torch.manual_seed(0)
    for name, architecture in ARCHITECTURES.items():
        network: Any = timm.create_model(architecture, num_classes=0, dynamic_img_size=True, **TINY).eval()
        for weight in network.parameters():
            weight.data = torch.randn_like(weight) * 0.3
        network.pretrained_cfg |= COLOURS
        save_for_hf(network, str(FOLDER / name), model_args=TINY, safe_serialization=True)
        # Of another shape than the network's own, so that its positions are resampled.
        pictures = torch.randn(2, 12, 20, 3)
        tokens = network.forward_features(pictures.permute(0, 3, 1, 2))[:, network.num_prefix_tokens :]
        save_file({"input": pictures, "output": tokens.detach().contiguous()}, FOLDER / name / "expected.safetensors")


if __name__ == "__main__":
    main()
