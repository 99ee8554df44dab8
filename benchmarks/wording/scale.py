"""How the time of `pnp check` grows with a book: 5,000 words against 50,000.

Usage: python benchmarks/wording/scale.py RULEBOOK.md...     (together at least 50,000 words)
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROUNDS = 4
"""The quickest counts, since other work on the computer only adds time."""


def seconds(book: str) -> list[float]:
    """Of the processor: cold, and since a commit in which every 7 was an 8."""
    with TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text("name: Book\nrulebook: rules.md\n", "utf-8")
        Path(folder, "rules.md").write_text(book.replace("7", "8"), "utf-8")
        for words in ("init -q", "add .", "-c user.name=a -c user.email=a@example.invalid commit -qm Book"):
            subprocess.run(["git", "-C", folder, *words.split()], check=True)
        Path(folder, "rules.md").write_text(book, "utf-8")
        times = []
        for flags in ([], ["--since", "HEAD"]):
            start = os.times().children_user
            subprocess.run(["pnp", "check", folder, *flags], stdout=subprocess.DEVNULL, check=False)
            times.append(os.times().children_user - start)
        return times


if __name__ == "__main__":
    words = re.findall(r"\S+\s*", "\n\n".join(Path(name).read_text("utf-8") for name in sys.argv[1:]))
    rounds = [[seconds("".join(words[:size])) for size in (5_000, 50_000)] for _ in range(ROUNDS)]
    small, large = (map(min, *runs) for runs in zip(*rounds, strict=True))
    for name, one, other in zip(("cold", "with --since"), small, large, strict=True):
        print(f"{name}: {one:.1f} s for 5,000 words, {other:.1f} s for 50,000: {other / one:.1f} times")
