"""Retelling a saved game with today's rules, and turning it into an example."""

from pathlib import Path
from typing import NamedTuple

import yaml

from pnp.content.files.decoding import read_text
from pnp.engine.machine import TURN_LIMIT
from pnp.engine.records.replay import Replay, retell
from pnp.engine.records.script import OffScript
from pnp.engine.records.story import story
from pnp.findings.finding import Finding, UsageError
from pnp.workflows.playing.opening import machine_for, open_playable


class Retold(NamedTuple):
    lines: list[str]
    fault: Finding | None = None


def read_replay(file: Path) -> Replay:
    if not file.is_file():
        raise UsageError(f"There is no file `{file}`. `pnp check --save-replays DIR` and `pnp play` save games.")
    try:
        return Replay.from_json(read_text(file))
    except ValueError as reason:
        raise UsageError(f"`{file}` cannot be replayed: {reason}.") from None


def replay_game(file: Path, game: Path | None) -> Retold:
    """Where the game is gone or has changed too much, the story is told as it was saved."""
    saved = read_replay(file)
    tried = [game] if game else [Path(saved.game), *(folder / saved.game for folder in file.absolute().parents)]
    path = next((path for path in tried if game or path.exists()), None)
    if path is None:
        return _as_saved(saved, f"The game `{saved.game}` is not here; name it with `--game`.")
    try:
        state, journal = retell(
            machine_for(open_playable(path, saved.editions), saved.players), saved.script, min(saved.turns, TURN_LIMIT)
        )
    except OffScript as reason:
        return _as_saved(saved, f"The rules have changed, and this game can no longer happen: {reason}.")
    lines = story(journal)
    if saved.finding and not state.fault:
        lines.append(f"It was saved for this finding, which `pnp check` tests again: {saved.finding}.")
    return Retold(lines, state.fault.finding if state.fault else None)


def _as_saved(saved: Replay, reason: str) -> Retold:
    return Retold([reason, "As it was saved:", *saved.story, *([f"{saved.finding}."] if saved.finding else [])])


def as_example(saved: Replay) -> str:
    """YAML for `examples:`. It fails while the game has a fault, and holds once that is mended."""
    example = {"text": saved.finding or "A saved game.", "from_start": True, "players": saved.players}
    example |= {"turns": max(saved.turns, 1)} | {
        kind: list(said) for kind, said in saved.script._asdict().items() if said
    }
    return yaml.safe_dump(
        {"examples": [example]}, default_flow_style=None, sort_keys=False, allow_unicode=True, width=110
    )
