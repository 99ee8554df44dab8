"""What each finding code means, from the files in `codes/`."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from textwrap import fill, indent

_FIRST_FAMILIES = ["input", "content", "wording", "declared", "played"]


@dataclass(frozen=True)
class Explanation:
    code: str
    family: str
    level: str
    summary: str
    meaning: str
    wrong: str
    right: str
    before: str = ""
    """The game at the commit that `--since` names, if the finding needs one."""
    files: Mapping[str, str] = field(default_factory=dict)
    wrong_files: Mapping[str, str] = field(default_factory=dict)
    right_files: Mapping[str, str] = field(default_factory=dict)
    pictures: Mapping[str, list[int]] = field(default_factory=dict)
    """The pictures that the examples name, each with its width and height in pixels."""
    encoding: str = "utf-8"
    """That of the `files`."""

    def as_text(self) -> str:
        paragraphs = (fill(text, 100) if "\n- " not in text else text for text in self.meaning.strip().split("\n\n"))
        examples = (f"{title}:\n{indent(text, '    ')}" for title, _, text in self._examples())
        return "\n\n".join([f"{self.level}[{self.code}]: {self.summary}", *paragraphs, *examples])

    def as_markdown(self) -> str:
        examples = (f"{title}:\n\n```{language}\n{text}\n```" for title, language, text in self._examples())
        return "\n\n".join([f"{self.level.capitalize()}. {self.summary}", self.meaning.strip(), *examples])

    def _examples(self) -> Iterator[tuple[str, str, str]]:
        if self.before:
            yield "Before", "yaml", self.before.strip("\n")
        for title, game, files in (("Wrong", self.wrong, self.wrong_files), ("Right", self.right, self.right_files)):
            yield title, "yaml", game.strip("\n")
            yield from ((f"with {name}", Path(name).suffix[1:], text.strip("\n")) for name, text in files.items())


@cache
def explanations() -> dict[str, Explanation]:
    paths = sorted((Path(__file__).parent / "codes").glob("*.toml"))
    paths.sort(key=lambda path: [*_FIRST_FAMILIES, path.stem].index(path.stem))
    return {
        code: Explanation(code, path.stem, **entry)
        for path in paths
        for code, entry in tomllib.loads(path.read_text("utf-8")).items()
    }
