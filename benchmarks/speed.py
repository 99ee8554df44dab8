"""How long `pnp` takes, as a ratio to a peer in the same run. docs/performance.md explains each row."""

import argparse
import compileall
import json
import os
import platform
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

import peers
from processes import Cost, in_turns, peak_megabytes, run
from sample_deck import sample_cards, write_game

import pnp
from pnp.content.files.home import BUNDLED
from pnp.workflows.workers import cores

PNP = Path(sysconfig.get_path("scripts"), "pnp")
BUILD = [PNP, "build", "game.yaml", "--no-cache"]
CARDS = [*BUILD, "--only", "cards"]
LANGUAGES = "bg ca cs da de el es et fi fr hr hu it lt nl no pl pt ro sv"


class Bench:
    def __init__(self, folder: Path, rounds: int) -> None:
        self.folder, self.rounds = folder, rounds
        self.deck = cache(self._deck)
        self.project = cache(self._project)

    def _deck(self, count: int) -> Path:
        folder, cards = self.folder / f"{count}-cards", sample_cards(count)
        write_game(folder, cards)
        peers.write_inputs(folder, cards)
        return folder

    def _project(self) -> Path:
        for name in ("content", "rulebooks"):
            shutil.copytree(BUNDLED / name, self.folder / "project" / name)
        return self.folder / "project"

    def against(self, peer: str, count: int, rounds: int, goal: float | None = None, *, book: bool = False) -> Cost:
        """Our cost for so many cards, with their rulebook if `book`. The peer draws only the cards."""
        command = peers.command(peer)
        build, label = (BUILD, "cards and rulebook") if book else (CARDS, "cards")
        ours, *theirs = in_turns([build, command] if command else [build], self.deck(count), rounds)
        if theirs:
            # Chromium does not wait for the processes that do its work, so their CPU time is lost to us.
            compare(f"{count:,} {label} : {peer}", ours, theirs[0], goal, with_cpu=peer != "Chromium")
        else:
            print(f"{peer} is not installed.")
        return ours


def compare(label: str, ours: Cost, other: Cost, goal: float | None = None, *, with_cpu: bool = True) -> None:
    wall = f"{ours.wall / other.wall:5.2f} ({ours.wall:.2f} : {other.wall:.2f} s)"
    cpu = f"{ours.cpu / other.cpu:5.2f} ({ours.cpu:.2f} : {other.cpu:.2f} s)"
    verdict = f"at most {goal:g}: {_met(ours.wall / other.wall <= goal)}" if goal else ""
    _line(label, f"wall {wall:25} CPU {cpu}" if with_cpu else f"wall {wall}", verdict)


def _line(label: str, figures: str, verdict: str) -> None:
    print(f"{label:36} {figures:60} {verdict}".rstrip(), flush=True)


def _met(holds: bool) -> str:
    return "met" if holds else "MISSED"


def plain_build(bench: Bench) -> None:
    bench.against("Typst", 500, bench.rounds, 4, book=True)


def large_build(bench: Bench) -> None:
    (large,) = in_turns([BUILD], bench.deck(5000), max(bench.rounds // 3, 1))
    compare("5,000 : 500 cards, with rulebooks", large, in_turns([BUILD], bench.deck(500), bench.rounds)[0], 12)
    peak = peak_megabytes(BUILD, bench.deck(5000))
    _line("5,000 cards and rulebook, memory", f"{peak:.0f} MB in all processes", f"at most 500: {_met(peak <= 500)}")


def small_deck(bench: Bench) -> None:
    bench.against("Typst", 500, bench.rounds, 0.7)


def large_deck(bench: Bench) -> None:
    bench.against("Typst", 5000, max(bench.rounds // 3, 1), 0.4)


def many_languages(bench: Bench) -> None:
    folder, cards = bench.folder / "translated", sample_cards(500)
    write_game(folder, cards)
    (folder / "locales").mkdir()
    entries = {card.name.lower().replace(" ", "_"): {"name": card.name[::-1], "text": card.text} for card in cards}
    for language in LANGUAGES.split():
        (folder / "locales" / f"{language}.yaml").write_text(json.dumps({"cards": entries}, indent=1), "utf-8")
    alone = [PNP, "build", bench.deck(500) / "game.yaml", *CARDS[3:]]
    among, translated, plain = in_turns([CARDS, [*CARDS, "--lang", "de"], alone], folder, bench.rounds)
    compare("20 translations : none", among, plain, 1.2)
    compare("one of 20 translations : none", translated, plain, 2)


def nothing_changed(bench: Bench) -> None:
    """The smallest game has the least to save, and so the worst ratio."""
    games = [file.parent for file in bench.project().glob("content/*/game.yaml")]
    build = [PNP, "build", min(games, key=lambda game: sum(file.stat().st_size for file in game.rglob("*.yaml")))]
    cold, again = in_turns([[*build, "--no-cache"], build], bench.project(), min(bench.rounds, 3))
    compare("nothing changed : cold", again, cold, 0.15)


def one_card_changed(bench: Bench) -> None:
    folder, cards = bench.folder / "edited", sample_cards(100)
    write_game(folder, cards)
    game, (shown, unshown) = folder / "game.yaml", cards[:2]
    game.write_text("rulebook: rules.md\n" + game.read_text(encoding="utf-8"), encoding="utf-8")
    (folder / "rules.md").write_text(f'# Cards\n\nThis is a card.\n\n{{{{ card("{shown.name}") }}}}\n', "utf-8")
    build = [PNP, "build", "game.yaml"]
    cold = run(build, folder)

    def written() -> set[tuple[str, int]]:
        return {(file.name, file.stat().st_mtime_ns) for file in folder.glob("output/*/[!.]*")}

    for label, card, expected in (
        ("a card changed", unshown, ["cards.pdf"]),
        ("a shown card changed", shown, ["cards.pdf", "rulebook.html", "rulebook.pdf"]),
    ):
        before = written()
        game.write_text(game.read_text(encoding="utf-8").replace(card.text, f"{card.text} Draw."), encoding="utf-8")
        compare(f"{label} : cold", run(build, folder), cold)
        rebuilt = sorted(name for name, _ in written() - before)
        _line("", f"rebuilt {', '.join(rebuilt)}", f"only those that show it: {_met(rebuilt == expected)}")


def help_page(bench: Bench) -> None:
    ours, typer = in_turns([[PNP, "--help"], [sys.executable, "-c", "import typer"]], bench.folder, 4 * bench.rounds)
    compare("pnp --help : import typer", ours, typer, 2)


def all_games(bench: Bench) -> None:
    cost = run([PNP, "build", "--no-cache"], bench.project())
    figures = f"{cost.cpu / cost.wall:.2f} cores busy (CPU {cost.cpu:.2f} s, wall {cost.wall:.2f} s)"
    _line("all games", figures, f"at least 1.5: {_met(cost.cpu / cost.wall >= 1.5)}")


ROWS: dict[str, Callable[[Bench], object]] = {
    "build": plain_build,
    "build-5000": large_build,
    "500": small_deck,
    "5000": large_deck,
    "languages": many_languages,
    "unchanged": nothing_changed,
    "one-card": one_card_changed,
    "help": help_page,
    "games": all_games,
    "chromium": lambda bench: bench.against("Chromium", 500, 1),
    "weasyprint": lambda bench: bench.against("WeasyPrint", 500, 1),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default, all")
    parser.add_argument("--rounds", type=int, default=5, help="take the median of so many short runs (default: 5)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="copy every tool's input and output to this folder")
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"there is no row `{unknown[0]}`; choose from {', '.join(ROWS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")

    # An installed package is byte-compiled, and a checkout may not be.
    compileall.compile_dir(Path(pnp.__file__).parent, quiet=1)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"pnp {pnp.__version__}, Python {platform.python_version()}, {cores()} cores, load {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as scratch:
        # Neither the user's print settings nor their country's paper may change the work.
        os.environ.update(XDG_CONFIG_HOME=scratch, LC_ALL="C.UTF-8")
        bench = Bench(Path(scratch), arguments.rounds)
        in_turns(list(filter(None, (BUILD, peers.command("Typst")))), bench.deck(9), 1)  # fills the disk's cache
        for row in arguments.rows or ROWS:
            ROWS[row](bench)
        if arguments.keep:
            shutil.copytree(scratch, arguments.keep, dirs_exist_ok=True, ignore=shutil.ignore_patterns("browser-*"))


if __name__ == "__main__":
    main()
