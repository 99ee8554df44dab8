"""Where the old name still stands after a rename, for the designer to look at."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.content.files.decoding import read_text
from pnp.findings.finding import ContentError, Place
from pnp.workflows.renaming.files import Files
from pnp.workflows.renaming.mentions import Mentions

_PICTURE = re.compile(r"[\w./-]+\.(?:svg|png|jpe?g)\b", re.IGNORECASE)
_WORDS_IN_SVG = re.compile(r"<(?:text|tspan)\b[^<>]*>([^<]+)")


class Remark(NamedTuple):
    place: Place
    text: str


def leftovers(files: Files, new_texts: Mapping[Path, str]) -> Iterator[Remark]:
    """Each line that has the old name or a form of it, in any sense. A picture's file may keep its name."""
    home, pictures = files.mentions.whole_game.base.home, set()
    for path, source in files.sources.items():
        for number, line in enumerate(re.split(r"\r\n|\r|\n", new_texts.get(path, source.text)), 1):
            pictures |= {folder / name for name in _PICTURE.findall(line) for folder in (home.folder, path.parent)}
            if _has_the_name(_PICTURE.sub("", line), files.mentions):
                yield Remark(Place(str(path), number), line.strip())
    yield from dict.fromkeys(Remark(edit.piece.place, edit.piece.raw) for edit in files.out_of_reach)
    for path in sorted(it for it in pictures if it.suffix.lower() == ".svg" and home.allows(it)):
        with suppress(ContentError):
            for words in _WORDS_IN_SVG.finditer(drawing := read_text(path)):
                if _has_the_name(words[1], files.mentions):
                    yield Remark(Place(str(path), drawing.count("\n", 0, words.start()) + 1), words[1])


def _has_the_name(text: str, mentions: Mentions) -> bool:
    target, wording = mentions.target, mentions.wording
    for spelling in (target.new, target.new_id):
        text = re.sub(rf"(?<!\w){re.escape(spelling)}(?!\w)", "", text, flags=re.IGNORECASE)
    in_words = target.renames_words and (any(wording.mentions(text)) or any(wording.inflections(text)))
    return in_words or (target.renames_ids and bool(mentions.identifier.search(text)) and "_" in target.old_id)
