"""Text files as editors really save them: any common encoding, any line end."""

import codecs
import re
import stat
from pathlib import Path
from typing import NamedTuple

from pnp.content import limits
from pnp.findings.finding import ContentError, Place, error

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]
_SAVE_AS_UTF8 = "Save it as plain text, in UTF-8."
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


class Decoded(NamedTuple):
    """A file's characters with its own line ends, and what it takes to write them back unchanged."""

    text: str
    encoding: str
    mark: bytes

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.encoding)


def read_text(path: Path) -> str:
    """The file's text with `\\n` line ends. Raises `ContentError` if it is no text file, or too large."""
    return with_plain_line_ends(decode(read_bytes(path), path).text)


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """The bytes of an ordinary file; a pipe or a device is never opened, since reading one may never end."""
    place = Place(str(path))
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise ContentError(error("missing-file", f"`{path.name}` is not an ordinary file", place, (), "Remove it."))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as problem:
        message = f"`{path.name}` cannot be read: {problem.strerror}"
        remedy = "Check that the file is there and that you may open it."
        raise ContentError(error("missing-file", message, place, (), remedy)) from None
    if len(data) > limit:
        message = f"`{path.name}` is larger than {limit // 1_000_000} MB"
        raise ContentError(error("too-large", message, place, (), "Split it into several files."))
    return data


def decode(data: bytes, path: Path) -> Decoded:
    """By the byte-order mark, else UTF-16 if every other byte is zero, else UTF-8, else Windows-1252."""
    mark, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", _unmarked_encoding(data)))
    data = data[len(mark) :]
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as problem:
        line = data[: problem.start].decode(encoding).count("\n") + 1
        # Windows-1252 reads nearly any bytes, so it would garble every accent of a file that is mostly UTF-8.
        if mark or encoding != "utf-8" or _is_mostly_utf8(data):
            message = f"This line is not in the encoding of the rest of the file ({encoding.upper()})"
            remedy = "Retype its accents and special characters, and save the file in UTF-8."
            raise ContentError(error("yaml-syntax", message, Place(str(path), line), (), remedy)) from None
        try:
            text, encoding = data.decode("cp1252"), "cp1252"
        except UnicodeDecodeError:
            message = f"`{path.name}` is in none of the encodings UTF-8, UTF-16 and Windows-1252"
            raise ContentError(error("yaml-syntax", message, Place(str(path), line), (), _SAVE_AS_UTF8)) from None
    if "\0" in text or text.startswith("{\\rtf"):
        message = f"`{path.name}` is not a plain text file"
        raise ContentError(error("yaml-syntax", message, Place(str(path)), (), _SAVE_AS_UTF8))
    return Decoded(text, encoding, mark)


def _unmarked_encoding(data: bytes) -> str:
    start = data[:200]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) / 4 else "utf-8"


def _is_mostly_utf8(data: bytes) -> bool:
    text, strays = _STRAY_BYTE.subn("", data.decode("utf-8", "surrogateescape"))
    return len(text) - len(text.encode("ascii", "ignore")) >= strays
