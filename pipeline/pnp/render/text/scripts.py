"""What writing systems ask of a line: where it may break, and what must be shaped."""

import re
import unicodedata

NEEDS_SHAPING = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0590-\u1dff\u200c\u200d\u20d0-\u20ff\u3099\u309a\ua800-\uabff\ufb1d-\ufdff"
    "\ufe70-\ufefc\U00010000-\U0010ffff]"
)
_WIDE = re.compile("[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]")
_NEVER_FIRST = frozenset(
    "、。，．・：；？！゛゜ヽヾゝゞ々〻ー〜～）］｝」』】〕〉》〙〗｠’”…‥％ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､･ｰ,.:;?!)]}%"
)
_NEVER_LAST = frozenset("（［｛「『【〔〈《〘〖｟‘“｢￥＄([{$")
_LONG_WORD = 18
ZERO_WIDTH_SPACE = "\u200b"
SOFT_HYPHEN = "\u00ad"


def is_invisible(letter: str) -> bool:
    """A joiner, a mark of direction or the like, which only affects its neighbours."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def may_break(before: str, after: str) -> bool:
    """Whether a line may end between two letters that have no space between them."""
    if after in _NEVER_FIRST or before in _NEVER_LAST or unicodedata.category(after)[0] == "M":
        return False
    if before in (ZERO_WIDTH_SPACE, SOFT_HYPHEN):
        return True
    return (before == "—" and after.isalpha()) or bool(_WIDE.search(before + after))


def unbreakable_parts(token: str) -> list[str]:
    """Split what stands between two spaces. A hyphen or slash is a place to break only in a very long word."""
    is_long = len(token) > _LONG_WORD
    if token.isascii() and not is_long:
        return [token]
    parts = [token[0]]
    for letter in token[1:]:
        last = parts[-1]
        if may_break(last[-1], letter) or (is_long and last[-1] in "-/" and len(last) > 2 and letter.isalpha()):
            parts.append(letter)
        else:
            parts[-1] += letter
    return parts
