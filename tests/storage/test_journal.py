"""The journal that version 1.0 left behind if it was killed in the middle of a save."""

import json
from itertools import pairwise

import pytest

from qtretro.core.scores import PLAYER, Player
from qtretro.storage.store import Store


def leave_journal(settings, *names):
    journal = settings.with_name(f"{settings.name}.journal")
    texts = (f'{{"version":1,"name":"{name}"}}' for name in names)
    saves = ({"version": 1, "changes": {PLAYER.key: pair}} for pair in pairwise(texts))
    journal.write_text("".join(f"{json.dumps(save)}\n" for save in saves))
    return journal


@pytest.mark.parametrize(
    ("stored", "then"), [("Ann", "Di"), ("Bea", "Di"), ("Di", "Di"), ("Cy", "Cy")]
)
@pytest.mark.parametrize("read_only", [False, True])
def test_it_counts_only_for_the_settings_that_it_was_written_for(
    store, settings_file, stored, then, read_only
):
    store.save(PLAYER, Player(stored))
    journal = leave_journal(settings_file, "Ann", "Bea", "Di")
    again = Store(settings_file, read_only=read_only)
    assert (again.load(PLAYER).name, again.take_notices()) == (then, [])
    assert journal.exists() == read_only


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-3],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text + " " * 2_000_000,
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace("]", ", 3]"),
    ],
)
def test_one_that_is_not_whole_changes_nothing(store, settings_file, spoil):
    store.save(PLAYER, Player("Ann"))
    journal = leave_journal(settings_file, "Ann", "Bea")
    journal.write_text(spoil(journal.read_text()))
    assert (Store(settings_file).load(PLAYER).name, journal.exists()) == ("Ann", False)


def test_the_saves_before_a_line_that_was_cut_off_are_kept(store, settings_file):
    store.save(PLAYER, Player("Ann"))
    journal = leave_journal(settings_file, "Ann", "Bea", "Di")
    journal.write_text(journal.read_text()[:-9])
    assert Store(settings_file).load(PLAYER).name == "Bea"
