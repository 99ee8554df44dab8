"""Writing files so that a failure or an interruption leaves the last good ones."""

import errno
import os
import re
import shutil
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pnp.findings.finding import UsageError
from pnp.findings.paths import shown_path

_UNFINISHED = ".pnp-unfinished"
_ABANDONED_AFTER_SECONDS = 3600
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)


def safe_name(name: str, longest: int = 200) -> str:
    """`name` as one step of a path on any system, in at most `longest` bytes."""
    kept = _UNSAFE.sub("_", name).encode("utf-8", "replace")[:longest].decode("utf-8", "ignore").strip(". ")
    return f"_{kept}" if not kept or _WINDOWS_DEVICE.fullmatch(kept) else kept


def folder_in(out: Path, *names: str) -> Path:
    """The folder `names` below `out`, which no name and no link can lead out of."""
    folder = out.joinpath(*map(safe_name, names))
    try:
        inside = folder.resolve().is_relative_to(out.resolve())
    except (OSError, RuntimeError):
        inside = False
    if not inside:
        raise UsageError(f"{folder} is a link that leads out of {out}. Remove the link, or choose another `--out`.")
    return folder


def write_atomically(path: Path, data: bytes) -> None:
    """Put `data` at `path` whole, or leave what was there."""
    write_together([(path, data)])


def write_together(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Write what a command makes below its `--out`."""
    return _together(files, are_outputs=True)


def save_together(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Write a designer's own files. Each keeps its permissions and links, and if one is read-only none is changed."""
    real = [(path.resolve() if path.is_symlink() else path, data) for path, data in files]
    for path, _ in real:
        if path.is_file() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise UsageError(f"Cannot change {shown_path(path)}: it is read-only. Allow writing to it, and try again.")
    return _together(real, are_outputs=False)


def _together(files: Iterable[tuple[Path, bytes]], *, are_outputs: bool) -> list[Path]:
    """Write every file beside its place first and move them in last, so that a full disk replaces none."""
    other_way = ", or choose another `--out`" if are_outputs else ""
    staged: list[tuple[Path, Path]] = []
    try:
        for path, data in files:
            # A name of its own lets two builds run at once: each file is whole, from one or the other.
            unfinished = path.with_name(f".{os.urandom(6).hex()}{_UNFINISHED}")
            staged.append((unfinished, path))
            try:
                _write(unfinished, data)
                if not are_outputs and path.is_file():
                    shutil.copymode(path, unfinished)
            except OSError as fault:
                raise UsageError(_explain(fault, path, other_way)) from fault
        refusals = [refusal for unfinished, path in staged if (refusal := _move_in(unfinished, path, other_way))]
    finally:
        for unfinished, _ in staged:
            with suppress(OSError):
                unfinished.unlink()
    if refusals:
        raise UsageError("\n".join(refusals))
    for folder in {path.parent for _, path in staged}:
        _sweep(folder)
    return [path for _, path in staged]


def remove(path: Path) -> None:
    """Delete an output that no longer applies."""
    try:
        path.unlink()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as fault:
        raise UsageError(f"{path} is out of date and cannot be removed. Close it, or delete it yourself.") from fault


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _move_in(unfinished: Path, path: Path, other_way: str) -> str:
    """Why `path` could not be replaced, if so. On Windows a virus scanner may hold it for a moment."""
    for pause in (0, 0.05, 0.25):
        time.sleep(pause)
        try:
            unfinished.replace(path)
        except PermissionError:
            continue
        except OSError as fault:
            return _explain(fault, path, other_way)
        return ""
    return f"{path} is open in another program, or locked, and was left as it was. Close it and try again."


def _explain(fault: OSError, path: Path, other_way: str) -> str:
    if fault.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = "the disk is full. Free some space"
    elif fault.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        cause = "its folder is read-only. Allow writing there"
    elif fault.errno in (errno.ENOTDIR, errno.EEXIST):
        cause = "a file stands where its folder should be. Move that file"
    elif fault.errno == errno.EISDIR:
        cause = "a folder has that name. Move the folder"
    elif fault.errno == errno.EFBIG:
        cause = "it is larger than files may be there. Raise that limit"
    else:
        cause = f"{(fault.strerror or str(fault)).lower()}. Check its folder"
    return f"Cannot write {shown_path(path)}: {cause}{other_way}. What was there before is untouched."


def _sweep(folder: Path) -> None:
    """Clear away what a killed build left, but not what a running one is writing."""
    for leftover in folder.glob(f".*{_UNFINISHED}"):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                leftover.unlink()
