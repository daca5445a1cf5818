import os
import subprocess
import sys

import pytest

from tests.desk import ROOT, environment, records

REACHES = {"golf": "BacksDialog", "destroyer": "ScoreDialog", "manager": "ControlPanel"}


@pytest.mark.skipif(sys.platform == "win32", reason="its file box would open in the real Documents")
@pytest.mark.parametrize("window", REACHES)
def test_twenty_thousand_random_events_break_nothing(settings_file, window):
    seed = os.environ.get("MONKEY_SEED", "1")
    result = subprocess.run(
        [sys.executable, "-m", "tests.hardship.monkey", settings_file, window, "20000", seed],
        cwd=ROOT,
        env=environment(HOME=str(settings_file.parent)),
        capture_output=True,
        text=True,
        timeout=500,
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert all(name in result.stdout for name in (REACHES[window], "HelpWindow", "QMenu"))
    assert "unreadable" not in settings_file.read_text() and records(settings_file)
