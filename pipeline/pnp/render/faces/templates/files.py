"""Finding a template's file, validating it, and laying it over the one that it extends."""

import re
from pathlib import Path

from pnp.content import limits
from pnp.content.files.home import TEMPLATES, Home
from pnp.content.schema.validation import validate
from pnp.content.yaml_text.reader import read_yaml
from pnp.findings.finding import ContentError, Finding, Place, error, has_errors
from pnp.findings.phrasing import did_you_mean, shortened
from pnp.language.yaml_values import Entries, Items, Node, Text
from pnp.render.faces.templates.schema import SCHEMA

_NAME = re.compile(r"\w[\w .-]{0,100}")
_ORDER = ("before", "after")


class TemplateFiles:
    """Every method raises `ContentError` for a template that cannot be used."""

    def __init__(self, home: Home | None) -> None:
        """Without a `home`, only the built-in templates are found."""
        roots = home.template_folders() if home else [TEMPLATES]
        self._folders = [folder for root in roots for folder in (root, root / "cards")]
        self._home = home
        self.read: set[Path] = set()
        self.warnings: list[Finding] = []

    def load(self, name: Text, above: tuple[Path, ...] = ()) -> Entries:
        """A template that extends its own name extends the next one of that name."""
        paths = self._find(name)
        path = next((path for path in paths if path not in above), None)
        if path is None or len(above) >= limits.TEMPLATE_DEPTH:
            chain = " → ".join([*(path.stem for path in above), name])
            message = f"Templates extend each other {'without end' if path else 'in a ring'}: {chain}"
            raise ContentError(error("template-cycle", message, name.place, (), "Take out one `extends`."))
        self.read.add(path)
        node, findings = read_yaml(path)
        if node is not None and not path.is_relative_to(TEMPLATES):
            findings = _lost_colors(node) or [*findings, *(_too_deep(node) or validate(node, SCHEMA))]
        if has_errors(findings):
            raise ContentError(*findings)
        self.warnings += findings
        return self.extended(node if isinstance(node, Entries) else Entries((), Place(str(path))), (*above, path))

    def extended(self, template: Entries, above: tuple[Path, ...] = ()) -> Entries:
        parent = template.text("extends")
        base = self.load(parent, above) if parent else Entries()
        merged = _overlaid(base, template)
        merged.pop("extends", None)
        merged["define"] = Entries([*base.entries("define").items(), *template.entries("define").items()])
        merged["unlisted"] = Items([*base.list("unlisted"), *template.list("unlisted")])
        if back := template.entries("back"):
            merged["back"] = self.extended(back, above)
        return merged

    def _find(self, name: Text) -> list[Path]:
        stem = name.replace("\\", "/").removeprefix("templates/").removeprefix("cards/")
        stem = stem.removesuffix(".yaml").removesuffix(".yml")
        candidates = [folder / f"{stem}{suffix}" for folder in self._folders for suffix in (".yaml", ".yml")]
        found = [path for path in dict.fromkeys(candidates) if _NAME.fullmatch(stem) and self._usable(path)]
        if not found:
            known = sorted(
                {path.stem for folder in self._folders for path in folder.glob("*.y*ml") if self._usable(path)}
            )
            remedy = did_you_mean(stem, known, f"Put it in the game's `templates/`, or use one of: {', '.join(known)}.")
            raise ContentError(
                error("missing-file", f"There is no template `{shortened(name)}`", name.place, (), remedy)
            )
        return found

    def _usable(self, path: Path) -> bool:
        try:
            return path.is_file() and (
                path.parent == TEMPLATES / "cards" or bool(self._home and self._home.allows(path))
            )
        except (OSError, RuntimeError):
            return False


def _overlaid(base: Entries, changes: Entries) -> Entries:
    """Boxes are matched by name, and a changed key also beats the cases that the base gave for it."""
    merged = Entries([*base.items(), *changes.items()], changes.place)
    if "cases" in base and "cases" not in changes:
        merged["cases"] = Items(
            Entries([(key, value) for key, value in case.items() if key == "when" or key not in changes], case.place)
            for case in base.list("cases")
            if isinstance(case, Entries)
        )
    inherited = base.entries("boxes")
    boxes = Entries(inherited.items())
    for name in (changed := changes.entries("boxes")):
        box = changed.entries(name)
        # A box inside another can be changed by its name alone.
        holders = [] if name in boxes else _holders(inherited, name) or _neighbours(inherited, box)
        if len(holders) == 1:
            inner = Entries([("boxes", Entries([(name, box)]))], boxes.entries(holders[0]).place)
            boxes[holders[0]] = _overlaid(boxes.entries(holders[0]), inner)
        else:
            boxes[name] = _overlaid(boxes.entries(name), box)
            boxes = _reordered(boxes, name, box)
    if boxes:
        merged["boxes"] = boxes
    return merged


def _holders(boxes: Entries, name: str) -> list[str]:
    """The outermost box on the way to each box of that name."""
    inside = {key: boxes.entries(key).entries("boxes") for key in boxes}
    return [key for key, inner in inside.items() for _ in ([name] if name in inner else _holders(inner, name))]


def _neighbours(boxes: Entries, box: Entries) -> list[str]:
    other = box.text("before") or box.text("after")
    return _holders(boxes, other) if other and other not in boxes else []


def _reordered(boxes: Entries, name: str, box: Entries) -> Entries:
    names = list(boxes)
    for offset, key in enumerate(_ORDER):
        if other := box.text(key):
            names.remove(name)
            if other not in names:
                remedy = did_you_mean(other, names, "Name a box that is listed earlier, or in the extended template.")
                raise ContentError(error("undefined-reference", f"There is no box `{other}`", other.place, (), remedy))
            names.insert(names.index(other) + offset, name)
    return Entries([(key, boxes[key]) for key in names], boxes.place)


def _lost_colors(node: Node) -> list[Finding]:
    """YAML reads `fill: #abc` as a key with a comment and no value."""
    if isinstance(node, Text):
        return []
    found = [
        finding for child in (node.values() if isinstance(node, Entries) else node) for finding in _lost_colors(child)
    ]
    for key, value in node.items() if isinstance(node, Entries) else ():
        if value == "" and key in ("fill", "stroke", "color", "icon_color", "empty_color"):
            remedy = f'Put a colour that starts with # in quotes: `{key}: "#1d4e89"`. For no colour, write `none`.'
            found.append(error("schema", f"`{key}` has no value", value.place, (), remedy))
    return found


def _too_deep(node: Node) -> list[Finding]:
    level, count = [node] if isinstance(node, Entries) else [], 0
    level += [entries.entries("back") for entries in level]
    for _ in range(limits.TEMPLATE_DEPTH):
        level = [box for parent in level for box in parent.entries("boxes").values() if isinstance(box, Entries)]
        count += len(level)
    if not level and count <= limits.TEMPLATE_BOXES:
        return []
    message = f"This template has more than {limits.TEMPLATE_BOXES:,} boxes, or they lie {limits.TEMPLATE_DEPTH} deep"
    return [error("too-large", message, node.place, (), "Draw the detail as an SVG picture instead.")]
