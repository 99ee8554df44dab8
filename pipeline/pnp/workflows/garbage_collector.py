"""The pace of Python's garbage collector in processes of our own."""

import gc


def collect_seldom() -> None:
    """Most objects of a build live to its end: at its usual pace, the collector takes a tenth of the time."""
    gc.set_threshold(300_000)
