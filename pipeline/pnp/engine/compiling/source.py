"""Writing one Python function. Nothing from a game is ever part of its text: all such values are passed in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any


class Source:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._constants: list[Any] = []
        self._variables = 0
        self._indent = " " * 8

    def constant(self, value: Any) -> str:
        self._constants.append(value)
        return f"k{len(self._constants) - 1}"

    def variable(self, value: str = "") -> str:
        """A new variable, maybe with its first value."""
        self._variables += 1
        if value:
            self.line(f"v{self._variables} = {value}")
        return f"v{self._variables}"

    def line(self, text: str) -> None:
        self._lines.append(self._indent + text)

    @contextmanager
    def within(self, header: str) -> Iterator[None]:
        self.line(f"{header}:")
        self._indent += " " * 4
        written = len(self._lines)
        yield
        if written == len(self._lines):
            self.line("pass")
        self._indent = self._indent[:-4]

    def function(self, *parameters: str) -> Callable[..., Any]:
        constants = ", ".join(f"k{index}" for index in range(len(self._constants)))
        head = [f"def make({constants}):", f"    def compiled({', '.join(parameters)}):"]
        return _maker("\n".join([*head, *self._lines, "    return compiled"]))(*self._constants)


@lru_cache(maxsize=4096)
def _maker(text: str) -> Callable[..., Callable[..., Any]]:
    """Cards that differ only in their numbers and names, and all player counts, share one text."""
    defined: dict[str, Any] = {}
    exec(compile(text, "<rules>", "exec"), {}, defined)
    maker: Callable[..., Callable[..., Any]] = defined["make"]
    return maker
