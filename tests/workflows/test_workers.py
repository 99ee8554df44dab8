"""Workers answer in order, and leave nothing behind however their parent ends."""

import os
import signal
import subprocess
import sys
import time

import pytest

from pnp.workflows.workers import Worker, shared_out

PARENT = """
import tempfile, time
from pnp.workflows.workers import Worker
worker = Worker()
worker.start(tempfile.mkdtemp, prefix="weasyprint-")
print(worker.finish(), flush=True)
worker.start(time.sleep, 60)
time.sleep(60)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_busy_worker_and_its_temporary_files_go_with_the_parent(name, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # Under `nohup` the parent would inherit that a hang-up is ignored.
    script = f"import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)\n{PARENT}"
    with subprocess.Popen(
        [sys.executable, "-c", script], env=os.environ | {"TMPDIR": str(tmp_path)}, **pipes
    ) as parent:
        assert parent.stdout.readline().startswith(str(tmp_path))
        parent.send_signal(getattr(signal, name))
        # The worker shares the parent's standard error, which therefore closes only when both have gone.
        assert parent.communicate(timeout=30) == ("", "")
    assert list(tmp_path.iterdir()) == []


def test_a_fault_in_a_worker_is_raised_here_and_the_worker_goes_on():
    with Worker() as worker:
        worker.start(time.sleep, "long")
        with pytest.raises(RuntimeError, match="TypeError"):
            worker.finish()
        worker.start(pow, 2, 5)
        assert worker.finish() == 32


def test_more_cores_than_windows_can_wait_for_are_no_trouble(monkeypatch):
    """`ProcessPoolExecutor` refuses more than 61 on Windows."""
    monkeypatch.setattr("pnp.workflows.workers.cores", lambda: 128)
    assert list(shared_out(pow, [(2, 3), (3, 2)])) == [8, 9]
