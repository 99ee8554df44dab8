"""A line that says what long work is doing, and is gone when it ends."""

import shutil
import sys


def show_progress(doing: str = "") -> None:
    """Only a terminal shows it. With no words, the line is wiped."""
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        print(f"\r{(doing and doing + '…')[:width]:{width}}\r", end="", file=sys.stderr, flush=True)


def progress_bar(done: int, total: int) -> None:
    filled = 30 * done // total
    show_progress(f"[{'#' * filled:.<30}] {done:,} of {total:,}")
