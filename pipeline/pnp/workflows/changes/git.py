"""A folder as git has it at some commit. Only stored bytes are read: no hook or filter runs, and nothing is fetched."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pnp.content import limits
from pnp.content.game import Game
from pnp.findings.finding import UsageError

_TEXTS = re.compile(r"\.(ya?ml|[ct]sv|txt|xls[xm]?|ods|json|md|markdown)")
_READ_BY_GAMES = re.compile(_TEXTS.pattern + r"|\.(svg|png|jpe?g|webp|gif|bmp|tiff?|[ot]t[fc]|woff2?)")
_LINK = "120000"
_LARGE_FILE_POINTER = re.compile(rb"version https://git-lfs[^\n]*\noid sha256:([0-9a-f]{64})\n")
_WITHOUT_GIT = (
    "Without git, `pnp build --mark-printed` sets a mark for `--since printed` in `pnp build` and `pnp diff`."
)


@contextmanager
def game_at(game: Game, ref: str, *, with_pictures: bool = True) -> Iterator[Path | None]:
    """The path of a passing copy of the game as it was at `ref`, or `None` if it was not there yet."""
    root = (game.home.project or game.home.folder).resolve()
    inner = game.home.folder.resolve() / game.home.path.name if game.home.path.is_file() else game.home.path.resolve()
    with TemporaryDirectory(prefix="pnp-") as scratch:
        copy = Path(scratch) / (root.name or "game")
        _export_commit(root, ref, copy, _READ_BY_GAMES if with_pictures else _TEXTS)
        path = copy / inner.relative_to(root) if inner.is_relative_to(root) else copy / "content" / game.id
        yield path if path.is_file() or (path / "game.yaml").is_file() else None


def has_no_commits(folder: Path) -> bool:
    """Whether it is in a repository that has only just been made."""
    return _git(folder, "rev-parse", "--git-dir") is not None and not _git(
        folder, "rev-parse", "--verify", "-q", "HEAD"
    )


def _export_commit(folder: Path, ref: str, target: Path, suffixes: re.Pattern[str]) -> None:
    """Write to `target` the files that a game could read below `folder`."""
    commit = _commit(folder, ref)
    files, size = [], 0
    for entry in (_git(folder, "ls-tree", "-r", "-z", "-l", commit) or b"").split(b"\0")[:-1]:
        details, _, name = entry.partition(b"\t")
        mode, kind, blob, length = details.decode().split()
        path = PurePosixPath(os.fsdecode(name))
        if kind == "blob" and _is_plain(path) and (mode == _LINK or suffixes.fullmatch(path.suffix.lower())):
            files.append((path, blob, mode == _LINK))
            size += int(length) if length.isdigit() else 0
    if size > limits.HISTORY_BYTES or len(files) > limits.FOLDER_ENTRIES:
        raise UsageError(f"{folder} is too large at `{ref}` to compare. Keep the game in a folder of its own.")
    stream = memoryview(_git(folder, "cat-file", "--batch", stdin="".join(f"{blob}\n" for _, blob, _ in files)) or b"")
    links = []
    for path, _, is_link in files:
        header = bytes(stream[:200]).partition(b"\n")[0]
        if not header.rpartition(b" ")[2].isdigit():
            raise UsageError(f"This clone lacks `{path}` as it was at `{ref}`. Fetch the whole history first.")
        end = len(header) + 1 + int(header.split()[2])
        data, stream = bytes(stream[len(header) + 1 : end]), stream[end + 1 :]
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        if is_link:
            links.append((target / path, os.fsdecode(data)))
        else:
            (target / path).write_bytes(_as_checked_out(data, folder / path))
    # Links come last, so that no file is written through one.
    for link, leads_to in links:
        with suppress(OSError, ValueError):
            if link.parent.resolve().is_relative_to(target.resolve()):
                link.symlink_to(leads_to)


def _commit(folder: Path, ref: str) -> str:
    if not ref or ref.startswith("-") or not ref.isprintable():
        raise UsageError(f"`{ref}` is not the name of a commit, a branch or a tag.")
    if _git(folder, "rev-parse", "--git-dir") is None:
        raise UsageError(f"{folder} is not in a git repository that you own. {_WITHOUT_GIT}")
    found = _git(folder, "rev-parse", "--verify", "--quiet", f"{ref}^{{commit}}")
    if not found or not re.fullmatch(rb"[0-9a-f]+\s*", found):
        is_shallow = _git(folder, "rev-parse", "--is-shallow-repository") == b"true\n"
        shallow = " This clone has only the latest ones: on GitHub, check out with `fetch-depth: 0`." * is_shallow
        raise UsageError(
            f"git knows no commit, branch or tag called `{ref}`. `git log --oneline` lists the commits." + shallow
        )
    return found.decode().strip()


def _git(folder: Path, *arguments: str, stdin: str = "") -> bytes | None:
    # Inside a hook these name the hook's repository, and would make any folder its top.
    environment = {key: value for key, value in os.environ.items() if key not in ("GIT_DIR", "GIT_WORK_TREE")}
    try:
        done = subprocess.run(
            ["git", "-C", str(folder), *arguments],
            input=stdin.encode(),
            capture_output=True,
            env=environment | {"GIT_NO_LAZY_FETCH": "1"},
            check=False,
        )
    except FileNotFoundError:
        raise UsageError(f"git is not installed. {_WITHOUT_GIT}") from None
    return None if done.returncode else done.stdout


def _is_plain(path: PurePosixPath) -> bool:
    strays = any(part.startswith(".") or "\\" in part or ":" in part for part in path.parts)
    return not strays and not path.is_absolute() and path.parts[0] != "output"


def _as_checked_out(stored: bytes, working: Path) -> bytes:
    """The working file if only its line ends differ, or if Git LFS stands in for it: neither is a change."""
    pointer = _LARGE_FILE_POINTER.match(stored)
    with suppress(OSError):
        if working.is_file() and not working.is_symlink() and (pointer or working.stat().st_size <= 2 * len(stored)):
            data = working.read_bytes()
            if sha256(data).hexdigest() == pointer[1].decode() if pointer else data.replace(b"\r\n", b"\n") == stored:
                return data
    return stored
