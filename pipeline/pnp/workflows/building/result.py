"""What a build hands back."""

from dataclasses import dataclass, field
from pathlib import Path

from pnp.findings.finding import Finding, has_errors


@dataclass
class Built:
    game_id: str
    folder: Path
    findings: list[Finding] = field(default_factory=list)
    about: dict[str, str] = field(default_factory=dict)
    """For the name of each file that is now up to date, what it holds."""
    rebuilt: list[str] = field(default_factory=list)
    """The names of those that had to be made again."""
    notes: list[str] = field(default_factory=list)
    advice: str = ""
    """How to print them."""
    problems: list[str] = field(default_factory=list)
    """What could not be made or written, and what to do about it."""
    inputs: set[Path] = field(default_factory=set, compare=False, repr=False)
    """Every file that was read or looked for."""

    @property
    def files(self) -> list[Path]:
        return [self.folder / name for name in self.about]

    @property
    def exit_status(self) -> int:
        return 1 if has_errors(self.findings) else 2 if self.problems else 0
