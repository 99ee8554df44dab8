"""Edit only the text or only the logic of the bundled games, and count the edits that `text-mismatch` sees.

Usage: python benchmarks/wording/one_sided.py [GAME...]

The edits are made by pattern, at places chosen by a seeded die. Rewordings keep the meaning and should stay quiet.
"""

import random
import re
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.checks.text_mismatch.check import check_text_mismatch
from pnp.checks.text_mismatch.edits import check_edited_logic
from pnp.checks.text_mismatch.pairs import pairs_of
from pnp.content.loading import load_game

EDITS = {
    "text": [
        (r"\b[2-9]\b", "11"),
        (r"\b(two|three|four)\b", "seven"),
        (r"\b(a|one) (?=card|die|room|space)", "two "),
        (r"\bmay\b", "must"),
        (r"\bmust\b", "may"),
        (r"\bcannot\b", "may"),
        (r"\b[Aa]fter\b", "before"),
        (r"\b[Yy]our opponent\b", "you"),
        (r"\byou (?=gain|take|draw|win|lose)", "an opponent must "),
        (r"\bIf [^,.]+, ", ""),
        (r"\b([Gg]ain|[Aa]dd)\b", "lose"),
        (r"\b[Dd]iscard\b", "draw"),
        (r"\bat least\b", "at most"),
    ],
    "logic": [
        (r"(?<= )[1-9]\b", "11"),
        (r" >= ", " < "),
        (r" (<=?|>) ", " >= "),
        (r"\bopponent\.", "you."),
        (r"\bnot ", ""),
        (r" and ", " or "),
        (r"\bforbid:", "must:"),
        (r"\badd (\w+) to\b", r"subtract \1 from"),
        (r"^ *when: [^>\n]+\n", ""),
    ],
    "rewording": [
        (r"\bIf\b", "When"),
        (r"\bWhen\b", "Whenever"),
        (r"\bcannot\b", "may not"),
        (r"\bmay\b", "can"),
        (r"\bmust\b", "have to"),
        (r"\b([Tt]ake|[Gg]ain)\b", "get"),
        (r"\ba (?=card|die|room|space)", "one "),
        (r"\b2\b", "two"),
        (r"\b[Ee]veryone\b", "each player"),
        (r"\bat once\b", "immediately"),
        (r"\b(If [^,.]+), ([^,.]+)\.", r"\2 \1."),
        (r"\b[Cc]hoose\b", "pick"),
    ],
}
LOGIC_LINE = re.compile(r"\s*(- (?!name|\{name)|(when|if|do|then|add|to|times|forbid|at_most):)")
EACH = 2


def edits(folder: Path, dice: random.Random) -> Iterator[tuple[str, Path, int, str]]:
    game, _ = load_game(folder)
    assert game
    played = [pair.reading.quote for pair in pairs_of(game) if pair.has_own_logic or pair.reading.played_by]
    lines = [
        (file, number, line)
        for file in sorted({Path(quote.place.file) for quote in played})
        for number, line in enumerate(file.read_text("utf-8").splitlines(keepends=True))
    ]
    words = " ".join(quote.text for quote in played)
    texts = [it for it in lines if len(text := it[2].strip().removeprefix("text: ")) > 15 and text in words]
    logic = [it for it in lines if LOGIC_LINE.match(it[2]) and "text:" not in it[2]]
    for kind, patterns in EDITS.items():
        for old, new in patterns:
            places = [it for it in (logic if kind == "logic" else texts) if re.search(old, it[2])]
            for file, number, line in dice.sample(places, min(EACH, len(places))):
                yield kind, file, number, re.sub(old, new, line, count=1)


def measure(source: Path, scratch: Path) -> Iterator[str]:
    folder = shutil.copytree(source, scratch / source.name)
    before, _ = load_game(folder)
    assert before
    known = check_text_mismatch(before)
    for kind, file, number, line in list(edits(folder, random.Random(1))):
        original = file.read_text("utf-8")
        lines = original.splitlines(keepends=True)
        file.write_text("".join([*lines[:number], line, *lines[number + 1 :]]), "utf-8")
        game, _ = load_game(folder)
        file.write_text(original, "utf-8")
        if game and game.logic and game.logic.sound:
            cold = [
                finding
                for finding in check_text_mismatch(game)
                if finding not in known and finding.message not in {it.message for it in known}
            ]
            seen = cold or check_edited_logic(before, game, cold)
            yield from [kind, *[f"{kind} cold"] * bool(cold), *[f"{kind} since"] * bool(seen)]
            if bool(seen) == (kind == "rewording"):
                print(
                    f"{kind}, {source.name}/{file.name}:{number + 1}: {line.strip()[:100]}",
                    *(it.message for it in seen),
                )


if __name__ == "__main__":
    games = [Path(name) for name in sys.argv[1:]] or sorted((Path(__file__).parents[2] / "content").iterdir())
    with TemporaryDirectory() as scratch:
        totals = Counter(it for game in games for it in measure(game, Path(scratch)))
    for kind in EDITS:
        cold, since = totals[f"{kind} cold"], totals[f"{kind} since"]
        print(f"{kind}: of {totals[kind]} edits, {cold} seen cold and {since} with --since")
