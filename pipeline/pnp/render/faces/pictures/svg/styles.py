"""An SVG's CSS, worked out once, so that each element carries its own."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

Properties = dict[str, str]
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\)")
_NEWER_COLOR = re.compile(r"\b(?:color|light-dark)\(")
"""Figma and draw.io write these after a plain colour, for programs that know them."""


def properties(element: Element) -> Properties:
    """Its attributes, overruled by its style."""
    return element.attrib | _declarations(element.get("style", ""))


def inline_styles(root: Element) -> None:
    """Move the style sheets into `style` attributes, with their variables filled in."""
    ruled = dict(_matched(root))

    def settle(element: Element, variables: Properties) -> None:
        style = ";".join([*ruled.get(element, ()), element.get("style", "")])
        own = _declarations(style)
        variables = variables | {name: own.pop(name) for name in list(own) if name.startswith("--")}
        if own:
            element.set("style", ";".join(f"{name}:{value}" for name, value in own.items()))
        for key, value in element.items():
            if "var(" in value:
                element.set(key, _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "inherit"), value))
        element[:] = [child for child in element if child.tag != "style"]
        for child in element:
            settle(child, variables)

    settle(root, {})


def _declarations(style: str) -> Properties:
    found: Properties = {}
    declarations = (declaration.partition(":") for declaration in style.split(";"))
    for name, _, value in sorted(declarations, key=lambda parts: "!important" in parts[2]):
        if (value := value.replace("!important", "").strip()) and not _NEWER_COLOR.search(value):
            found.pop(name := name.strip(), None)
            found[name] = value
    return found


def _matched(root: Element) -> Iterator[tuple[Element, list[str]]]:
    """For each element, the bodies of the rules that select it, the weakest first."""
    if not (sheet := "".join(text for style in root.iter("style") for text in style.itertext())).strip():
        return
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True):
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue
            for selector in selectors:
                matcher.add_selector(selector, tinycss2.serialize(rule.content))
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        yield wrapper.etree_element, [body for _, _, pseudo, body in matcher.match(wrapper) if not pseudo]
