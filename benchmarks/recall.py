"""How many holes does a default `pnp check` find, and with how much work?

Usage: python benchmarks/recall.py [FOLDER...] [--mutants N] [--only WORDS] [--skip-sound]

A folder holds sound games and a `holes.yaml`; the default is benchmarks/holes, which also names the games in content/.
A mutant counts as a hole once some check, at up to `--effort`, has shown a legal game that reaches a fault in it.
"""

import argparse
import shutil
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from mutations import mutations

from pnp.checks.declared import check_declared
from pnp.checks.played import check_played
from pnp.content.acceptance import unaccepted
from pnp.content.loading import load_game
from pnp.findings.finding import has_errors

PROJECT = Path(__file__).parents[1]
FAULTS = {"stuck", "empty-zone", "out-of-range", "unresolved-tie", "endless-loop", "broken-invariant", "card-lost"}


class Result(NamedTuple):
    findings: list
    work: int
    seconds: float

    def __str__(self):
        return f"{self.work / 1e6:5.2f}M work {self.seconds:5.1f} s"


def path_of(name, folder):
    places = (folder / f"{name}.yaml", folder / name, PROJECT / "content" / name)
    return next(place for place in places if place.exists())


def files_of(game):
    return sorted(game.glob("*.yaml")) if game.is_dir() else [game]


def check(game, edits=None, codes=(), effort=1):
    """Checks a copy with some files rewritten, and stops at the first fault of one of the `codes`."""
    with TemporaryDirectory() as scratch:
        copy = Path(scratch) / game.name
        (shutil.copytree if game.is_dir() else shutil.copy)(game, copy)
        for file, text in (edits or {}).items():
            (copy / file.name if game.is_dir() else copy).write_text(text, "utf-8")
        started = time.process_time()
        loaded, problems = load_game(copy)
        if not loaded or not loaded.logic or not loaded.logic.sound:
            return Result([problem for problem in problems if has_errors([problem])], 0, 0)
        played = check_played(loaded, effort, check_declared(loaded), until=codes)
        return Result(unaccepted(played.findings, loaded.accepted), played.work, time.process_time() - started)


def shows(result, codes):
    """Only with a legal game: a warning about a made-up position does not count."""
    return any(finding.code in codes and (finding.level == "error" or finding.replay) for finding in result.findings)


def written_holes(holes, folder):
    for hole in holes:
        game = path_of(hole["game"], folder)
        texts = {file: text for file in files_of(game) if hole["sound"] in (text := file.read_text("utf-8"))}
        if not texts:
            print(f"STALE  {hole['game']}: {hole['hole']}: the game no longer has {hole['sound']!r}")
            continue
        edits = {file: text.replace(hole["sound"], hole["holed"]) for file, text in texts.items()}
        result = check(game, edits, {hole["code"]})
        found = shows(result, {hole["code"]})
        others = "" if found else " ".join(sorted({finding.code for finding in result.findings}))
        print(f"{'found ' if found else 'MISSED'} {result}  {hole['game']}: {hole['hole']} {others}", flush=True)
        yield found


def mutant_holes(game, many, effort):
    texts = {file: file.read_text("utf-8") for file in files_of(game)}
    every = [(file, mutation) for file, text in texts.items() for mutation in mutations(text)]
    for file, mutation in Random(0).sample(every, min(many, len(every))):
        edits = {file: mutation.applied(texts[file])}
        result = check(game, edits, FAULTS)
        found = shows(result, FAULTS)
        is_hole = found or (effort > 1 and result.work and shows(check(game, edits, FAULTS, effort), FAULTS))
        line = texts[file].count("\n", 0, mutation.start) + 1
        verdict = "found " if found else "MISSED" if is_hole else "no hole"
        print(f"{verdict} {result}  {game.stem}/{file.name}:{line}: {mutation.what}", flush=True)
        if is_hole:
            yield found


def is_flagged(game):
    result = check(game)
    codes = " ".join(f"{finding.level}:{finding.code}" for finding in result.findings)
    print(f"sound  {result}  {game.stem} {codes}", flush=True)
    # An open question is the designer's to answer, and no claim that the game is faulty.
    return any(finding.code != "open-question" for finding in result.findings)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, default=[Path(__file__).with_name("holes")])
    parser.add_argument("--mutants", type=int, default=0, metavar="N", help="also try N mutants of each game")
    parser.add_argument("--effort", type=int, default=4, help="how long to look for a hole in a mutant")
    parser.add_argument("--only", default="", metavar="WORDS", help="only holes whose `game: hole` has these words")
    parser.add_argument("--skip-sound", action="store_true", help="do not check the sound games")
    options = parser.parse_args()
    written, mutants, flagged = [], [], []
    for folder in options.folders:
        listed = folder / "holes.yaml"
        every = yaml.safe_load(listed.read_text("utf-8")) if listed.exists() else []
        names = [hole["game"] for hole in every] + [
            path.stem for path in sorted(folder.glob("*.yaml")) if path != listed
        ]
        names += (path.parent.name for path in sorted(folder.glob("*/game.yaml")))
        games = [path_of(name, folder) for name in dict.fromkeys(names) if options.only in name]
        written += written_holes([hole for hole in every if options.only in f"{hole['game']}: {hole['hole']}"], folder)
        mutants += (found for game in games for found in mutant_holes(game, options.mutants, options.effort))
        flagged += [] if options.skip_sound else map(is_flagged, games)
    for what, results in ("written holes found", written), ("mutants found", mutants), ("sound games flagged", flagged):
        if results:
            print(f"{what}: {sum(results)} of {len(results)} ({sum(results) / len(results):.0%})")


if __name__ == "__main__":
    main()
