"""The networks that no library has, in plain PyTorch, one video at a time and without padding."""

import math

import torch
from torch import Tensor
from torch.nn import functional as F

D = 8
HEADS = 2
LEVELS = {"phases": 3, "transitions": 2, "units": 4}


class Weights:
    """Makes each weight at random when it is first named."""

    def __init__(self) -> None:
        self.all: dict[str, Tensor] = {}

    def get(self, name: str, *shape: int) -> Tensor:
        if name not in self.all:
            self.all[name] = (torch.randn(shape) * 0.4).requires_grad_(True)
        return self.all[name]

    def linear(self, name: str, x: Tensor, outputs: int = D, bias: bool = True) -> Tensor:
        weight = self.get(f"{name}.weight", outputs, x.shape[-1])
        return F.linear(x, weight, self.get(f"{name}.bias", outputs) if bias else None)

    def norm(self, name: str, x: Tensor) -> Tensor:
        width = x.shape[-1]
        gain, bias = self.get(f"{name}.weight", width), self.get(f"{name}.bias", width)
        return F.layer_norm(x, [width], gain, bias)

    def mlp(self, name: str, x: Tensor, hidden: int, outputs: int = D) -> Tensor:
        return self.linear(f"{name}.fc2", F.gelu(self.linear(f"{name}.fc1", x, hidden)), outputs)

    def conv(self, name: str, x: Tensor, outputs: int, side: int, stride: int) -> Tensor:
        weight = self.get(f"{name}.weight", outputs, x.shape[-1], side, side)
        bias = self.get(f"{name}.bias", outputs)
        return F.conv2d(x.movedim(-1, 1), weight, bias, stride, side % 2).movedim(1, -1)

    def attend(self, name: str, x: Tensor, context: Tensor, top: int = 0) -> tuple[Tensor, Tensor]:
        """Gives the output, and the heads' mean weights before all but the top are hidden."""

        def heads(part: str, source: Tensor) -> Tensor:
            return self.linear(f"{name}.{part}", source).unflatten(-1, (HEADS, -1)).movedim(-2, -3)

        scores = heads("query", x) @ heads("key", context).mT / math.sqrt(D / HEADS)
        weights = scores.softmax(-1).mean(-3)
        if top:
            scores = scores.masked_fill(weights < weights.topk(top).values[:, -1:], -math.inf)
        mixed = (scores.softmax(-1) @ heads("value", context)).movedim(-3, -2).flatten(-2)
        return self.linear(f"{name}.output", mixed), weights


def vivit(w: Weights, pictures: Tensor, frames: int) -> Tensor:
    def summary(name: str, x: Tensor) -> Tensor:
        first = w.get(f"{name}.class_token", 1, 1, D).expand(len(x), 1, D)
        x = torch.cat([first, x + w.get(f"{name}.positions", 1, x.shape[1], D)], 1)
        normal = w.norm(f"{name}.blocks.0.attention_norm", x)
        x = x + w.attend(f"{name}.blocks.0.attention", normal, normal)[0]
        x = x + w.mlp(f"{name}.blocks.0.mlp", w.norm(f"{name}.blocks.0.mlp_norm", x), 2 * D)
        return w.norm(f"{name}.norm", x[:, 0])

    mean, deviation = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])
    features = []
    for clip in pictures.split(frames):
        first, second = clip[0::2], clip[1::2]
        scene = first.mean(0, keepdim=True)
        x = w.conv("stem.motion", torch.cat([first - scene, second - first], -1) / 24, D // 4, 4, 4)
        x = x + w.conv("stem.still", (scene / 255 - mean) / deviation, D // 4, 4, 4)
        x = w.norm("stem.norm.0", w.conv("stem.conv.0", F.gelu(x), D // 2, 3, 2))
        x = w.norm("stem.norm.1", w.conv("stem.conv.1", F.gelu(x), D, 3, 2))
        features.append(summary("temporal", summary("spatial", x.flatten(1, 2))[None]))
    return torch.cat(features)


def adapter(w: Weights, clips: Tensor, instruction: Tensor) -> Tensor:
    """Hi-GaTA, eq. 2 to 6."""
    levels: list[Tensor] = []
    for level, window in enumerate((2, 4, 6, 8)):
        stride = window // 2
        overhang = max(window - len(clips), (window - len(clips)) % stride)
        pooled = F.avg_pool1d(F.pad(clips.T, (0, overhang), "replicate"), window, stride).T
        places = (torch.arange(len(pooled)) + 0.5) / len(pooled)
        waves = torch.cos(math.pi * places[:, None] * torch.arange(1, 9))
        visual = w.linear("projection", pooled) + w.linear("place", waves, bias=False)
        q = w.get("queries", 4, 4, D)[level]
        if levels:
            context = levels[-1].mean(0)
            q = q + torch.sigmoid(w.linear("gate", context, bias=False)) * context
        for block in (f"blocks.{index}" for index in range(level + 1)):
            normal = w.norm(f"{block}.self_norm", q)
            q = q + w.attend(f"{block}.self", normal, normal)[0]
            q = q + w.attend(f"{block}.video", w.norm(f"{block}.video_norm", q), visual)[0]
            q = q + w.attend(f"{block}.text", w.norm(f"{block}.text_norm", q), instruction[0])[0]
            q = q + w.mlp(f"{block}.mlp", w.norm(f"{block}.mlp_norm", q), 2 * D)
        levels.append(q)
    return w.norm("norm", torch.cat(levels))[None]


def htt_net(w: Weights, features: Tensor, texts: dict[str, Tensor]) -> Tensor:
    """HTT-Net, eq. 1 to 7, with changes of phase free of cost. Gives all its outputs in a row."""

    def taps(rows: Tensor, spacing: int) -> Tensor:
        padded = F.pad(rows, (0, 0, spacing, spacing))
        return torch.cat([padded[: len(rows)], rows, padded[2 * spacing :]], 1)

    def similarity(name: str, queries: Tensor, descriptions: Tensor) -> Tensor:
        projected = w.linear(f"{name}.projection", queries)
        cosines = F.cosine_similarity(projected[:, None], descriptions, dim=-1)
        return cosines * w.get(f"{name}.log_scale", 1).exp()

    phases = LEVELS["phases"]
    memory = {
        level: w.norm(f"memory.{level}.norm", w.linear(f"memory.{level}.projection", embeddings))
        for level, embeddings in texts.items()
    }
    x = w.linear("temporal.input", features)
    x = x + w.mlp("temporal.layers.0", taps(x, 1), D)
    marks = torch.sigmoid(w.linear("temporal.landmarks", x, D // 2))
    before = torch.stack([marks[: t + 1].amax(0) for t in range(len(x))])
    after = torch.stack([marks[t:].amax(0) for t in range(len(x))])
    elapsed = (torch.arange(len(x)) + 0.5) / len(x)
    clock = torch.cos(math.pi * elapsed[:, None] * torch.arange(1, 5))
    x = x + w.linear("temporal.overview", torch.cat([before, after, clock], 1))
    x = x + w.mlp("temporal.layers.1", taps(x, 2), D)
    x = w.norm("temporal.norm", x)

    visual = w.linear("evidence", x, phases)
    semantic = similarity("tas_con.phase_similarity", x, memory["phases"])
    fused = 0.7 * visual.softmax(1) + 0.3 * semantic.softmax(1)
    windows = F.avg_pool1d(F.pad(torch.cat([x, fused], 1).T, (3, 2), "replicate"), 3, 1).T
    left, right = windows[: len(x)], windows[3:]
    distance = 1 - F.cosine_similarity(left[:, :D], right[:, :D])[:, None]
    change = w.mlp("tas_con.change", torch.cat([(right - left).abs(), distance], 1), D, 1)
    contexts = torch.cat([left, right], 1)
    transitions = similarity("tas_con.transition_similarity", contexts, memory["transitions"])
    _, owners, lengths = fused.argmax(1).unique_consecutive(True, True)
    assert len(lengths) > 2, "Choose a seed that gives several segments"
    z = torch.stack([rows.mean(0) for rows in x.split(lengths.tolist())])

    sources, attention = [], []
    for level, h in memory.items():
        name = f"tas_calib.{level}"
        if level != "units":
            context = w.linear(f"{name}.update", z.mean(0))
            h = h + torch.sigmoid(w.linear(f"{name}.gate", h + context)) * context
        response, weights = w.attend(f"{name}.attention", z, h, top=2 if level == "units" else 0)
        sources.append(response)
        attention.append(weights)
    sources.append(w.linear("tas_calib.neighbours", taps(z, 1)))
    shares = w.linear("tas_calib.gate", torch.cat([z, *sources], 1), 4).softmax(1)
    r = w.norm("tas_calib.norm", z + (shares[:, :, None] * torch.stack(sources, 1)).sum(1))
    r = r + w.mlp("tas_calib.mlp", r, 2 * D)

    gate = torch.sigmoid(w.linear("frame_gate", torch.cat([x, r[owners]], 1)))
    frames = w.mlp("frame_classifier", x + gate * r[owners], D, phases)
    segments = w.mlp("segment_classifier", r, D, phases)
    outputs = [frames, segments, visual, semantic, change, transitions, *attention]
    return torch.cat([output.flatten() for output in outputs])
