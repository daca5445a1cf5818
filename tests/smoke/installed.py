"""What every installed package must be able to do."""

import json
import shutil
import subprocess

from qtretro import __version__
from tests.desk import ROOT, until
from tests.golf.lines import WIN_ON_2

SAMPLES = ROOT / "tests" / "samples"
DIST = ROOT / "dist"
PICTURES = ROOT / "build" / "smoke"


def built(pattern):
    found = list(DIST.glob(pattern.format(version=__version__)))
    assert found, "build the package first, with dev.py build"
    return found[0]


def output(*command, **options):
    """What a command prints. It must succeed."""
    options = {"stdin": subprocess.DEVNULL, "timeout": 300, "encoding": "utf-8"} | options
    result = subprocess.run(list(map(str, command)), capture_output=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def check_commands(run, folder):
    """`run` takes the program's arguments, and returns what it printed."""
    assert run("--version").split() == ["qtretro", __version__]
    # Enough deals to start the solver's workers.
    rows = run("solve", "--deal", "1-60").splitlines()
    assert len(rows) == 61 and rows[2].startswith("2,0,")
    settings = "--settings", folder / "Zoë's settings.ini"
    shutil.copyfile(SAMPLES / "games-1.ini", settings[1])
    shutil.copyfile(SAMPLES / "games-1.sqlite", f"{settings[1]}.sqlite")
    assert json.loads(run("records", *settings))["golf"]["classic"]["played"] == 29
    assert len(run("history", *settings).splitlines()) == 3
    for game in ("golf", "destroyer"):
        run(game, "--screenshot", folder / f"{game}.png", *settings)
        assert (folder / f"{game}.png").stat().st_size > 5000


def photograph(desk, name):
    PICTURES.mkdir(parents=True, exist_ok=True)
    picture = desk.picture()
    assert picture.save(str(PICTURES / f"{name}.png"))
    return picture


def wait_until_painted(desk):
    """Under Wine a window is active, and black, for a while before it takes keys."""
    until(lambda: not desk.picture().allGray(), "the window to be painted")


def win_deal_2(desk, name):
    wait_until_painted(desk)
    desk.xdotool("type", "--delay", 30, WIN_ON_2 + "x")
    desk.give_name("Ann")
    desk.wait_for("Golf Solitaire")
    photograph(desk, f"{name}-golf")


def open_fire(desk, name):
    desk.xdotool("key", "--delay", 400, "F4", "F6", "F5", "e", "5", "Return", "F3", "sleep", 2)
    photograph(desk, f"{name}-destroyer")


def winners(records):
    classic = json.loads(records)["golf"]["classic"]
    return classic["won"], [each["name"] for each in classic["top10"]]
