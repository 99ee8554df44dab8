"""The cards that every tool draws, made from a fixed seed."""

import gzip
import json
import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

import pnp

TYPES = {
    "Attack": ("#a3302b", "swords"),
    "Creature": ("#2f6e42", "paw"),
    "Spell": ("#633e8c", "magic"),
    "Ship": ("#22558a", "ship"),
    "Treasure": ("#96690f", "treasure"),
}
"""The colour and emblem of each."""
ICONS = ("coin", "heart", "sword", "shield", "energy", "card")
_PICTURES = 20
_VOCABULARY = 5000


class Card(NamedTuple):
    name: str
    cost: int
    type: str
    art: str
    text: str
    """With `**bold**` and `{icon}`."""

    def runs(self) -> list[tuple[str, str]]:
        """Its text as `plain`, `bold` and `icon` stretches, so that no peer has to parse it."""
        found = re.finditer(r"\*\*(?P<bold>.+?)\*\*|\{(?P<icon>\w+)\}|(?P<plain>[^*{]+)", self.text)
        return [(kind, text) for match in found for kind, text in match.groupdict().items() if text]


def sample_cards(count: int) -> list[Card]:
    """Every word is as likely as any other, which helps a cache of words less than real prose does."""
    random = Random(1)
    english = gzip.decompress(next(Path(pnp.__file__).parent.rglob("usual.txt.gz")).read_bytes())
    words = random.sample([word for word in english.decode().split() if word.isalpha() and len(word) <= 8], _VOCABULARY)
    cards: dict[str, Card] = {}
    while len(cards) < count:
        name = " ".join(random.sample(words, 2)).title()
        art = f"art/{random.randrange(_PICTURES)}.jpg"
        cards[name] = Card(name, random.randrange(10), random.choice(list(TYPES)), art, _text(random, words))
    return list(cards.values())


def _text(random: Random, vocabulary: list[str]) -> str:
    words = random.choices(vocabulary, k=random.randint(20, 45))
    sentences = []
    while words:
        length = random.randint(7, 14) if len(words) > 18 else len(words)
        sentence, words = [words[0].title(), *words[1:length]], words[length:]
        bold = random.randrange(length)
        sentence[bold] = f"**{sentence[bold]}**"
        if not sentences or random.random() < 0.5:
            sentence.insert(random.randrange(1, length), f"{random.randint(1, 5)} {{{random.choice(ICONS)}}}")
        sentences.append(" ".join(sentence) + ".")
    return " ".join(sentences)


def write_game(folder: Path, cards: list[Card]) -> None:
    lines = ["name: Sample", "types:"]
    lines += [f'  {name}: {{color: "{color}", icon: {icon}}}' for name, (color, icon) in TYPES.items()]
    lines += ["decks:", "  main:", "    cards:"]
    for card in cards:
        fields = card._asdict() | {"text": json.dumps(card.text)}
        lines.append("      - " + "\n        ".join(f"{key}: {value}" for key, value in fields.items()))
    (folder / "art").mkdir(parents=True)
    (folder / "game.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    for number in range(_PICTURES):
        _picture(Random(number)).save(folder / "art" / f"{number}.jpg", quality=88)


def _picture(random: Random) -> Image.Image:
    """Soft shapes under some grain, at a little over 300 dpi on the card."""
    image = Image.new("RGB", (750, 500), tuple(random.randbytes(3)))
    pen = ImageDraw.Draw(image)
    for _ in range(60):
        x, y, radius = random.randrange(750), random.randrange(500), random.randrange(15, 110)
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), tuple(random.randbytes(3)))
    grain = Image.frombytes("L", image.size, random.randbytes(750 * 500)).convert("RGB")
    return Image.blend(image.filter(ImageFilter.GaussianBlur(3)), grain, 0.06)
