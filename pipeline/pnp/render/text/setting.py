"""From styled runs of text to a paragraph of measured words."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, groupby

from pnp.content.texts.resolving import Run
from pnp.render.text.direction import RIGHT_TO_LEFT, embedding_levels
from pnp.render.text.families import Families
from pnp.render.text.fonts import Memo
from pnp.render.text.lines import Block, Paragraph
from pnp.render.text.scripts import may_break
from pnp.render.text.words import ICON_TEXT, Inline, Lettering, Word

_OTHER_SPACES = re.compile("[\t\r\x0b\x0c\x85\u2028\u2029]")
_AMOUNT = re.compile(r"[(+−-]?[0-9X]{1,3}")


class Typesetter:
    def __init__(self, families: Families, icon: Callable[[str], Inline | None] = lambda name: None) -> None:
        self._icon = icon
        self._letterings = Memo[tuple[str, bool, bool, int, float], Lettering](lambda key: Lettering(families, *key))

    def paragraph(
        self,
        runs: Sequence[Run],
        family: str,
        bold: bool = False,
        italic: bool = False,
        tracking: float = 0,
        indent: float | None = 0,
    ) -> Paragraph:
        """In italic text, emphasis is upright. The name of a card, term or zone is bold.

        `tracking` and the hanging `indent` are in ems; `None` hangs each typed line after its first word.
        """
        lines: list[list[Run]] = [[]]
        for run in runs:
            if run.kind == "break":
                lines.append([])
            else:
                lines[-1].append(run)
        blocks = [self._block(line, family, bold, italic, tracking) for line in lines]
        for block in blocks if indent != 0 else ():
            block.indent = sum(word.width + word.gap for word in block.words[:1]) if indent is None else indent
        return Paragraph(blocks, self._letterings[family, bold, italic, 0, tracking].cut.font.cap_height / 1000)

    def _block(self, runs: list[Run], family: str, bold: bool, italic: bool, tracking: float) -> Block:
        whole = "".join([run.value for run in runs])
        mixed = not whole.isascii() and bool(RIGHT_TO_LEFT.search(whole))
        base, leveled = _by_direction(runs) if mixed else (0, [(run, 0) for run in runs])
        words: list[Word] = []
        touching = False
        for run, level in leveled:
            lettering = self._letterings[
                family, bold or run.bold or run.kind == "link", italic != run.italic, level, tracking
            ]
            text: str = run.value
            if run.kind == "icon" and (icon := self._icon(text)):
                new = [lettering.icons[icon]]
                if not touching and words and words[-1].space and _AMOUNT.fullmatch(words[-1].text):
                    # An amount stays on the line of what it counts.
                    words[-1] = words[-1].joined(Word(words[-1].gap, 0, (words[-1].space,), None, " "))
                    touching = True
            elif text:
                if not (text.isascii() and text.isprintable()):
                    text = _OTHER_SPACES.sub(" ", unicodedata.normalize("NFC", text))
                new = list(chain.from_iterable(map(lettering.words.__getitem__, text.split(" "))))
            else:
                continue
            if text[0] == " ":
                if mixed and words:
                    words[-1] = words[-1].followed_by(lettering.space)
            elif touching and may_break(words[-1].text[-1], new[0].text[0]):
                words[-1] = words[-1].followed_by(None)
            elif touching:
                new[0] = words.pop().joined(new[0])
            words += new
            touching = text[-1] != " "
        return Block(words, bool(base), mixed)


def _by_direction(runs: list[Run]) -> tuple[int, list[tuple[Run, int]]]:
    texts = [ICON_TEXT if run.kind == "icon" else run.value for run in runs]
    base, levels = embedding_levels("".join(texts))
    remaining = iter(levels)

    def split(run: Run, text: str) -> Iterator[tuple[Run, int]]:
        for level, group in groupby(zip(text, remaining, strict=False), key=lambda pair: pair[1]):
            yield run if run.kind == "icon" else run._replace(value="".join(letter for letter, _ in group)), level

    return base, [part for run, text in zip(runs, texts, strict=True) for part in split(run, text)]
