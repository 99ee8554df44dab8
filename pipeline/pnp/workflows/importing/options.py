"""What an import is asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pnp.findings.finding import UsageError
from pnp.workflows.importing.pieces import is_size


@dataclass(frozen=True)
class ImportOptions:
    """The flags of `pnp import`, as typed."""

    sheet: str | None = None
    mapping: Mapping[str, str] = field(default_factory=dict)
    deck: str | None = None
    encoding: str = ""
    art_folders: Sequence[Path] = ()
    joins: Sequence[str] = ()
    by: str = ""
    pieces: bool = False
    size: str = ""
    language: str = ""

    def validate(self) -> None:
        if self.size and not is_size(self.size):
            raise UsageError(
                f"`--size` cannot be `{self.size}`. Write a name such as `tarot`, or `63x88mm`, or `25mm`."
            )
        if self.by and not self.joins:
            raise UsageError("`--by` names the column for `--join`. Add `--join` with the other sheet or file.")
        if self.language and (self.joins or self.pieces or self.size or self.art_folders):
            raise UsageError(
                "`--lang` imports only texts, so it cannot go with `--join`, `--pieces`, `--size` or `--art`."
            )
