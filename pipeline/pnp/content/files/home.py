"""Where a game lives, and which files it may read."""

import os
from dataclasses import dataclass
from pathlib import Path

from pnp.findings.finding import ContentError, error
from pnp.findings.phrasing import did_you_mean
from pnp.language.yaml_values import Text

_PACKAGE = Path(__file__).resolve().parents[2]
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
"""The folder that holds our own `templates/`, `content/` and `rulebooks/`: in the wheel, or the checkout."""
TEMPLATES = BUNDLED / "templates"


@dataclass(frozen=True)
class Home:
    path: Path
    """The game's folder, or its lone file."""
    folder: Path
    project: Path | None
    asset_dirs: tuple[Path, ...] = ()

    def allows(self, path: Path) -> bool:
        """Whether content may read `path`, with every link followed."""
        real = Path(os.path.realpath(path))  # `resolve` raises on a link to itself
        return any(real.is_relative_to(root.resolve()) for root in (self.project or self.folder, *self.asset_dirs))

    def template_folders(self) -> list[Path]:
        """Where templates are looked up, nearest first."""
        return [*(root / "templates" for root in (self.folder, self.project) if root), TEMPLATES]

    def find(self, name: Text, *subjects: str) -> Path:
        """The file that the game calls `name`, in its folder or beside the file that names it."""
        relative = name.replace("\\", "/")
        candidates = [folder / relative for folder in (self.folder, Path(name.place.file).parent, *self.asset_dirs)]
        try:
            for path in candidates:
                if self.allows(path) and path.is_file():
                    return path
            outside = not self.allows(candidates[0])
            beside = [] if outside or not candidates[0].parent.is_dir() else list(candidates[0].parent.iterdir())
        except (OSError, ValueError, RuntimeError):
            outside, beside = False, []
        if outside:
            message = f"`{name}` lies outside this game's {'project' if self.project else 'folder'}"
            remedy = "Copy the file into the game's folder, or allow its folder with `--asset-dir`."
        else:
            message = f"There is no file `{name}`"
            remedy = did_you_mean(
                candidates[0].name, sorted(path.name for path in beside), "Write its path from the game's folder."
            )
        raise ContentError(error("missing-file", message, name.place, subjects, remedy))
