"""Games in a git repository."""

import subprocess


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder):
    """Commit all that is in the folder, in a new repository if need be."""
    for arguments in (["init"], ["add", "--all"], ["commit", "--message", "Edit"]):
        git(folder, *arguments)
    return folder
