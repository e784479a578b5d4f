"""Writes the fixture that holds the report metrics to their reference packages.

The pairs are made up here, by a seeded generator and from a list of awkward cases. BERTScore uses
a tiny BERT with random weights. NLTK needs its WordNet corpus:

    pip install -r requirements.txt && python -m nltk.downloader wordnet
    python make_text_scores.py

Given the folder of a real BERT and a layer, it adds that encoder's scores to the fixture instead.
"""

import json
import random
import re
import string
import sys
import tempfile
import warnings
from pathlib import Path

import bert_score
import torch
import transformers
from nltk.corpus import wordnet
from nltk.stem.porter import PorterStemmer
from nltk.translate.bleu_score import corpus_bleu, sentence_bleu
from nltk.translate.meteor_score import meteor_score
from pycocoevalcap.cider.cider import Cider
from rouge_score.rouge_scorer import RougeScorer

FOLDER = Path(__file__).parent.parent / "resources" / "reference" / "text-scores"

Pair = tuple[str, str]

# Each sentence offers choices: synonyms, inflections and unrelated words.
SENTENCES = [
    "The {trainee|student|learner} {held|holds|is holding|kept} the {needle|needles|thread}"
    " {firmly|steadily|loosely}.",
    "{Tissue|Tissues|Skin} {was|were|is} {handled|treated|handling} with {care|caution|force}.",
    "{Motion|Movement|Movements} {looked|seemed|appears} {quick|fast|slow|smoother|smoothest}.",
    "{Two|2|Three} {knots|knot|ties} {slipped|slip|slid}, and {one|1} was {tied|tying|bound} again.",
    "{Begin|Start|Starting} with a {big|large|larger|small} {cut|incision|slit}!",
    "The {left|right|correct} hand {helped|aided|assists} {rarely|seldom|generally}.",
    "{Errors|Faults|Mistakes}: {dropped|dropping|fell} peg; {bad|worse|poor} grip (4/5).",
    "Overall {rating|score|mark} {3|4|3.5} of 5: {competent|skilful|capable}, {hesitant|shy}.",
    "{Haemostasis|Coagulation|Clotting} {needs|wants|requires} {attention|work|practice}.",
]

AWKWARD: list[Pair] = [
    ("Good flow of the operation.", "Good flow of the operation."),
    ("Good flow of the operation.", ""),
    ("Good flow of the operation.", "... -- !"),
    ("Good flow of the operation.", "operation the of flow Good"),
    ("Good", "good"),
    ("Good", "Poor"),
    ("the cat is on the mat", "the the the the the the the"),
    ("a b a b a b c", "b a b a c a"),
    ("Très précis: naïve Größe, 5 µm.", "très precis naïve größe 5 µm"),
    ("縫合 は 良好 です", "縫合 は 不良 です"),
    ("Don't over-tighten the knot_2.", "DONT overtighten the knot 2"),
    ("The men went and saw geese.", "A man goes to see a goose."),
    ("He was dying under grey skies.", "He dies under a gray sky."),
    ("Slow. " * 60 + "Then done.", "Slow. " * 45 + "Then finished."),
]


def pairs() -> list[Pair]:
    dice = random.Random(0)

    def written(sentences: list[str]) -> str:
        return re.sub(r"\{(.*?)}", lambda m: dice.choice(m[1].split("|")), " ".join(sentences))

    made = []
    for _ in range(50):
        told = dice.sample(SENTENCES, dice.randint(1, 6))
        retold = [each for each in told if dice.random() < 0.85]
        retold += dice.sample(SENTENCES, dice.choice([0, 0, 1, 2]))
        if dice.random() < 0.3:
            dice.shuffle(retold)
        made.append((written(told), written(retold)))
    return AWKWARD + made


class Words:
    """The product's tokens, in the form that rouge-score takes."""

    @staticmethod
    def tokenize(text: str) -> list[str]:
        return re.findall(r"[^\W_]+", text.lower())


def tiny_bert(texts: list[str]) -> Path:
    """Knows half of the words, and spells the others out."""
    letters = string.ascii_lowercase + string.digits
    known = sorted({word for text in texts for word in Words.tokenize(text) if len(word) > 1})[::2]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *known]
    pieces += [f"##{letter}" for letter in letters]
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=8,
        num_hidden_layers=3,
        num_attention_heads=2,
        intermediate_size=16,
        max_position_embeddings=96,
        initializer_range=0.4,
    )
    folder = Path(tempfile.mkdtemp(prefix="bert"))
    (folder / "vocab.txt").write_text("\n".join(pieces))
    tokenizer = transformers.BertTokenizerFast(str(folder / "vocab.txt"), model_max_length=96)
    tokenizer.save_pretrained(folder)
    transformers.BertModel(config).save_pretrained(folder)
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (FOLDER / name).write_bytes((folder / name).read_bytes())
    return folder


def bert_scores(encoder: Path, layer: int) -> list[float]:
    references, candidates = (
        [" ".join(Words.tokenize(text)) for text in side] for side in zip(*pairs(), strict=True)
    )
    # In a batch, padding would floor each best match at zero.
    scores = bert_score.score(
        candidates, references, model_type=str(encoder), num_layers=layer, batch_size=1
    )
    return [round(f1, 7) for f1 in scores[2].tolist()]


def lexical_scores() -> dict[str, object]:
    texts = pairs()
    tokens = [(Words.tokenize(wanted), Words.tokenize(given)) for wanted, given in texts]
    rouge = RougeScorer(["rougeL"], tokenizer=Words())
    _, ciders = Cider().compute_score(
        {i: [" ".join(wanted)] for i, (wanted, _) in enumerate(tokens)},
        {i: [" ".join(given)] for i, (_, given) in enumerate(tokens)},
    )
    corpus = [[wanted] for wanted, _ in tokens], [given for _, given in tokens]
    return {
        "references": [wanted for wanted, _ in texts],
        "candidates": [given for _, given in texts],
        "corpusBleu1": corpus_bleu(*corpus, weights=(1,)),
        "corpusBleu4": corpus_bleu(*corpus),
        "bleu1": [sentence_bleu([wanted], given, weights=(1,)) for wanted, given in tokens],
        "bleu4": [sentence_bleu([wanted], given) for wanted, given in tokens],
        "rougeL": [rouge.score(*pair)["rougeL"].fmeasure for pair in texts],
        "meteor": [meteor_score([wanted], given) for wanted, given in tokens],
        "cider": ciders.tolist(),
    }


def dictionary(count: int) -> dict[str, object]:
    """The stems and synonyms of a sample of WordNet's words, some of them inflected."""
    dice = random.Random(0)
    lemmas = sorted(name for name in wordnet.all_lemma_names() if name.isalpha())
    endings = ["", "", "s", "ed", "ing", "ly", "er"]
    words = [word + dice.choice(endings) for word in dice.sample(lemmas, count)]

    def synonyms(word: str) -> str:
        names = {name for meaning in wordnet.synsets(word) for name in meaning.lemma_names()}
        return " ".join(sorted({word} | {name for name in names if "_" not in name}))

    return {
        "stems": {word: PorterStemmer().stem(word) for word in words},
        "synonyms": {word: synonyms(word) for word in words[: count // 4]},
    }


def main(arguments: list[str]) -> None:
    warnings.simplefilter("ignore")
    FOLDER.mkdir(parents=True, exist_ok=True)
    file = FOLDER / "expected.json"
    expected = json.loads(file.read_text("utf-8")) if file.exists() else {}
    if arguments:
        expected[Path(arguments[0]).name] = bert_scores(Path(arguments[0]), int(arguments[1]))
    else:
        encoder = tiny_bert([text for pair in pairs() for text in pair])
        expected |= lexical_scores() | dictionary(800) | {"bertScore": bert_scores(encoder, 2)}
    fields = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in expected.items())
    file.write_text("{\n" + ",\n".join(fields) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
