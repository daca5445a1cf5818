import os
import subprocess
import sys

import pytest

from tests.desk import ROOT, environment, history, records

REACHES = {"golf": "BacksDialog", "destroyer": "ScoreDialog", "manager": "ControlPanel"}
RUNS = [("golf", "4000"), ("destroyer", "4000"), *((window, "20000") for window in REACHES)]


@pytest.mark.skipif(sys.platform != "linux", reason="its file box would open in the real Documents")
@pytest.mark.slow
@pytest.mark.parametrize(("window", "events"), RUNS)
def test_thousands_of_random_events_break_nothing(settings_file, window, events):
    seed = os.environ.get("MONKEY_SEED", "1")
    result = subprocess.run(
        [sys.executable, "-m", "tests.hardship.monkey", settings_file, window, events, seed],
        cwd=ROOT,
        env=environment(HOME=str(settings_file.parent)),
        capture_output=True,
        text=True,
        timeout=1200,
    )
    assert (result.returncode, result.stderr) == (0, "")
    for name in REACHES[window], "HelpWindow", "QMenu":
        assert name in result.stdout
    assert result.stdout.endswith(" []\n"), "the store had something to tell"
    assert "unreadable" not in settings_file.read_text()
    stored, games = records(settings_file), history(settings_file)
    tallies = [*stored["golf"].values(), *stored["destroyer"]["skills"].values()]
    # The monkey may clear the statistics, but cannot count a game that was not played.
    assert sum(tally["played"] for tally in tallies) <= len(games)
    assert games or window == "manager"
