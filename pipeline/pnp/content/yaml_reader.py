"""Read a YAML file: every value as typed and with its place, and every trap reported."""

from pathlib import Path

import yaml

from pnp.content.decoding import read_text
from pnp.content.yaml_text.composer import Composer, Misread
from pnp.findings.finding import ContentError, Finding, Place, error
from pnp.language.nodes import Entries, Node


def read_yaml(path: Path) -> tuple[Node | None, list[Finding]]:
    """The file's value, or `None` if it cannot be read. An empty file is an empty mapping."""
    try:
        composed = Composer(read_text(path), str(path)).compose()
    except ContentError as problem:
        return None, list(problem.findings)
    except Misread as problem:
        return None, [error("yaml-syntax", "YAML cannot read this", problem.place)]
    except yaml.YAMLError as problem:
        mark = getattr(problem, "problem_mark", None)
        return None, [error("yaml-syntax", str(problem), Place(str(path), mark.line + 1 if mark else 1))]
    return next(filter(None, composed.documents), Entries((), Place(str(path)))), composed.findings
