import csv
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from qtretro.golf.solve_range import cores
from tests.app.test_command_line import assert_one_line
from tests.desk import PATIENCE, PROGRAM, environment, qtretro, running
from tests.golf.ai.test_solver import PAR
from tests.golf.lines import DEAL_1

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a terminal")
with_workers = pytest.mark.skipif(sys.platform != "linux" or cores() < 2, reason="needs workers")


def rows(result):
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("deal,score,moves\n")
    return [(row["deal"], row["score"]) for row in csv.DictReader(result.stdout.splitlines())]


def endless(**options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    command = [*PROGRAM, "solve", "--deal", "1-2147483647"]
    return running(command, env=environment(), start_new_session=True, **pipes)


@pytest.mark.slow
def test_a_range_comes_in_order():
    found = rows(qtretro("solve", "--deal", "11-90", "--rules", "queens"))
    assert found == [(row["deal"], row["queens"]) for row in PAR[10:90]]


def test_a_deal_a_file_and_standard_input(tmp_path):
    file = tmp_path / "board.txt"
    file.write_text(DEAL_1, encoding="utf-16")
    assert rows(qtretro("solve", "--deal", 1)) == [("1", "6")]
    assert rows(qtretro("solve", file, "--rules", "wrap")) == [("", "-3")]
    assert rows(qtretro("solve", "-", stdin=DEAL_1)) == [("", "6")]


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        ("", "", "is required"),
        ("--deal 9-3", "", "write it as 3-9"),
        ("--deal 0-3", "", "from 1 to 2147483647"),
        ("17", "", "write --deal 17"),
        (".", "", "is a folder"),
        ("-", DEAL_1.replace("KD", "KH"), "Line 4: KH is repeated"),
    ],
)
def test_a_mistake_gets_one_line(words, stdin, cause):
    assert_one_line(qtretro("solve", *words.split(), stdin=stdin), cause)


@posix_only
def test_endless_input_is_refused():
    assert_one_line(qtretro("solve", "/dev/zero"), "at most 64 KB")


@posix_only
@pytest.mark.parametrize(("ending", "code"), [("Ctrl+C", 130), ("closed pipe", 0)])
def test_rows_stream_and_the_command_ends_quietly(ending, code):
    with endless() as process:
        assert [process.stdout.readline()[:4] for _ in range(3)] == ["deal", "1,6,", "2,0,"]
        if ending == "Ctrl+C":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.stdout.close()
        # The workers share this pipe, so its end is theirs too.
        assert (process.wait(PATIENCE), process.stderr.read()) == (code, "")


def workers_of(process):
    """Waits for the first row, by which time they have all started."""
    assert [process.stdout.readline()[:4] for _ in range(2)] == ["deal", "1,6,"]
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    assert len(children) == cores()
    return list(map(int, children))


@with_workers
def test_a_killed_worker_gets_one_line():
    with endless() as process:
        os.kill(workers_of(process)[0], signal.SIGKILL)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 2
    assert errors == "qtretro: a process that was solving deals was ended\n"


@with_workers
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_no_worker_outlives_a_killed_command(name):
    with endless() as process:
        workers_of(process)
        process.send_signal(signal.Signals[name])
        # This returns only when every process that holds the pipes has gone.
        assert process.communicate(timeout=PATIENCE)[1] == ""


def with_three_cores(change, deals):
    code = (
        "import os, sys\n"
        "from qtretro.__main__ import main\n"
        "from qtretro.golf import solve_command, solve_range\n"
        "solve_command.cores = lambda: 3\n"
        f"{change}\n"
        f"sys.exit(main(['solve', '--deal', '{deals}']))"
    )
    options = {"capture_output": True, "text": True, "timeout": PATIENCE}
    return subprocess.run([sys.executable, "-c", code], env=environment(), **options)


@pytest.mark.slow
def test_workers_may_be_spawned_as_on_windows_and_macos():
    found = rows(with_three_cores("solve_range._START = 'spawn'", "1-75"))
    assert found == [(row["deal"], row["classic"]) for row in PAR[:75]]


@with_workers
def test_a_worker_that_cannot_be_started_gets_one_line():
    change = (
        "def refuse(): raise BlockingIOError(11, 'no more processes')\n"
        "forks = iter([os.fork, refuse])\n"
        "os.fork = lambda: next(forks)()"
    )
    result = with_three_cores(change, "1-75")
    assert result.returncode == 2
    assert result.stderr == "qtretro: cannot go on solving: no more processes\n"


@with_workers
@pytest.mark.parametrize("step", ["submit", "shutdown"])
def test_ctrl_c_waits_while_the_pool_starts_or_ends(step):
    change = (
        "import signal\n"
        "class Pool(solve_range.ProcessPoolExecutor):\n"
        f"    def {step}(self, *words, **options):\n"
        "        os.kill(os.getpid(), signal.SIGINT)\n"
        f"        result = super().{step}(*words, **options)\n"
        "        print('finished')\n"
        "        return result\n"
        "solve_range.ProcessPoolExecutor = Pool"
    )
    result = with_three_cores(change, "1-75")
    assert (result.returncode, result.stderr) == (130, "")
    assert result.stdout.endswith("finished\n")


@posix_only
def test_a_terminal_is_shown_progress():
    ours, theirs = os.openpty()
    with endless(stderr=theirs), os.fdopen(ours, "rb", 0) as terminal:
        os.close(theirs)
        assert b"1 of 2,147,483,647 deals" in terminal.read(100)
