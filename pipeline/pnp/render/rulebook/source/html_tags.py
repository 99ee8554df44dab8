"""Ordinary HTML in a rulebook's Markdown. Nothing is passed through: each known tag is written anew."""

import re
from collections.abc import Callable
from html import unescape

from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from pnp.render.ink.colors import parse_color

_INLINE = {"b": "strong", "i": "em", "del": "s", "strike": "s", "ins": "u", "kbd": "code", "tt": "code", "font": "span"}
_INLINE |= {name: name for name in ("strong", "em", "s", "u", "sup", "sub", "small", "mark", "code", "span", "a")}
_WRAPPERS = {"div": "div", "p": "div", "center": "div", "details": "div", "summary": "strong", "figure": "figure"}
"""These may stand round several paragraphs, and are then left out."""
BLOCKS = {name: name for name in ("ul", "ol", "table", "blockquote", "hr", "h1", "h2", "h3", "h4")} | _WRAPPERS
_PARTS = {name: name for name in ("li", "thead", "tbody", "tr", "th", "td", "figcaption", "img", "br", "wbr")}
_WRITTEN_AS = _INLINE | BLOCKS | _PARTS
_EMPTY = {"img", "br", "wbr", "hr"}
_ATTRIBUTE = re.compile(r"""\s+([\w-]{1,40})(?:\s*=\s*(?:"([^"<]{0,999})"|'([^'<]{0,999})'|([^\s"'<>]{1,999})))?""")
_TAG = re.compile(rf"<(/?)(\w{{1,10}})((?:{_ATTRIBUTE.pattern}){{0,20}})\s*/?>")
_LENGTH = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,3})?)(px|%|em|mm|cm|in|pt)?")
_DEEPEST = 16


def read_tag(state: StateInline, silent: bool) -> bool:
    """A markdown-it rule. It makes an `html` token with `tag` and `attrs`; one that closes has the `markup` `/`."""
    match = _TAG.match(state.src, state.pos, state.posMax)
    if not match or match[2].lower() not in _WRITTEN_AS:
        return False
    if not silent:
        token = state.push("hardbreak" if match[2].lower() == "br" else "html", match[2].lower(), 0)
        token.content, token.markup = match[0], match[1]
        token.attrs = {name.lower(): unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(match[3])}
    state.pos = match.end()
    return True


def pair_tags(state: StateCore) -> None:
    """A tag with no partner in its paragraph is text, as in `<s> means speed`."""
    for inline in state.tokens:
        opened: list[Token] = []
        alone = []
        for token in inline.children or ():
            if token.type != "html" or token.tag in _EMPTY:
                continue
            if token.markup and opened and opened[-1].tag == token.tag:
                opened.pop()
            elif token.markup or len(opened) >= _DEEPEST:
                alone.append(token)
            else:
                opened.append(token)
        for token in (*alone, *opened):
            token.type, token.content = "text", "" if token.tag in _WRAPPERS else token.content


def written_tag(token: Token, link: Callable[[str], str]) -> str:
    """Any tag but `img`. `link` writes the opening of a link to an address."""
    name, style = _WRITTEN_AS[token.tag], _style(token)
    if token.markup:
        return "" if name in _EMPTY else f"</{name}>"
    if name == "a":
        return link(str(token.attrs.get("href", "")))
    if any("break" in key and value in ("always", "page") for key, value in style.items()):
        return f'<{name} class="page-break">'
    css = []
    side = "center" if token.tag == "center" else style.get("text-align") or style.get("align")
    if side in ("left", "center", "right") and name in ("div", "th", "td"):
        css.append(f"text-align:{side}")
    if (color := parse_color(style.get("color", ""))) and name in _INLINE:
        css.append(f"color:{color.hex}")
    spans = [
        key for key in ("colspan", "rowspan") if name in ("th", "td") and re.fullmatch("[1-9]", style.get(key, ""))
    ]
    attributes = "".join(f' {key}="{style[key]}"' for key in spans) + (f' style="{";".join(css)}"' if css else "")
    return f"<{name}{attributes}>"


def image_style(token: Token) -> str:
    """The size and side that an `img` asks for."""
    style = _style(token)
    lengths = {key: _LENGTH.fullmatch(style.get(key, "")) for key in ("width", "height")}
    css = "".join(f"{key}:{it[1]}{it[2] or 'px'};" for key, it in lengths.items() if it)
    side = style.get("float") or style.get("align")
    css += f"float:{side};margin:0.25em 0.8em;" if side in ("left", "right") else ""
    return f"{css}max-width:100%;object-fit:contain;vertical-align:middle"


def _style(token: Token) -> dict[str, str]:
    """Its attributes, under those of its `style`."""
    declared = (it.partition(":") for it in str(token.attrs.get("style", "")).split(";"))
    pairs = [*token.attrs.items(), *((key, value) for key, _, value in declared)]
    return {key.strip().lower(): str(value).strip().lower() for key, value in pairs}
