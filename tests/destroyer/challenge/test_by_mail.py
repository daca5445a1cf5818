"""Battles by mail, played with real keys and clicks."""

import re

import pytest
from PySide6.QtGui import QGuiApplication

from qtretro.destroyer.model.notes import Notes
from qtretro.destroyer.model.rules import Mode
from qtretro.destroyer.session import stored_notes
from tests.player import dialog, push

slow = pytest.mark.slow


def clipboard():
    return QGuiApplication.clipboard().text()


def test_a_whole_battle_takes_three_messages_and_counts_only_between_the_two(ann, bob):
    fleet = ann.send_fleet()
    assert ann.told.startswith("Waiting for a friend's answer.")
    said = bob.paste(fleet)
    assert "Ann challenges you" in said and "on trust" in said
    bob.press("F8")
    assert not bob.window.form.actionAdvice.isEnabled()
    bob.sink(misses=2)
    assert bob.told.startswith("You sank the fleet in 19 shots.\nChoose Send to a Friend")
    assert not bob.results and not dialog(bob.window)
    answer = bob.send()
    assert "19" not in answer.splitlines()[0]
    last = ann.fight(answer)
    assert last.startswith("Destroyer: I beat Bob in 17 shots.")

    bob.paste(last)
    assert bob.window.state.replay.cursor == 1
    bob.press("End")
    assert bob.told.startswith("The battle is over.")
    bob.press("Escape")
    assert bob.score().form.record.text() == "Ann leads by 1 to 0."
    bob.press("Return")
    assert bob.game.history.moves == ann.game.history.moves
    assert ann.battles() == [("Bob", "1", "0", "", "")]
    assert bob.battles() == [("Ann", "0", "1", "", "")]
    for player, won, shots in (ann, True, 17), (bob, False, 16):
        [result] = player.results
        assert (result.won, result.shots, result.top10, result.rated) == (won, shots, "", None)
        assert stored_notes(player.store) == Notes()
    for message in fleet, answer, last:
        *readable, _ = message.splitlines()
        assert not re.search(r"\b[A-J]\d|north|east|south|west", " ".join(readable))


def test_blind_salvo_is_refused_with_the_reason_and_the_fleet_stays(ann):
    ann.window.session.choose(mode=Mode.BLIND_SALVO)
    QGuiApplication.clipboard().setText("before")
    assert ann.send_fleet() == "before"
    assert "Blind salvo cannot be played by mail" in ann.told
    assert not ann.game.fleet.missing and not ann.game.mail


def test_trust_is_spoken_of_once_and_a_fleet_can_be_copied_again_after_a_restart(ann):
    ann.press("Ctrl+R")
    assert "nothing to send yet" in ann.told
    ann.press("F4", "Ctrl+R")
    assert ann.told.startswith("The battle needs all your ships.")
    push(ann.window.placing.dialog.form.random)
    ann.press("Ctrl+R")
    assert "on trust" in dialog(ann.window).accessibleDescription()
    ann.press("Return")
    first, fleet = ann.game.id, ann.game.fleet
    assert "your own message" in ann.paste(clipboard())
    ann.press("F2")
    ann.restart()
    assert ann.battles("carryOn") == [("Not known yet", "", "", "By mail", "Their move")]
    assert (ann.game.id, ann.game.fleet) == (first, fleet) and "qtretro-qz" in ann.send()
    ann.press("F2", "F4")
    push(ann.window.placing.dialog.form.random)
    assert "qtretro-qz" in ann.send() and not dialog(ann.window)


@slow
def test_the_last_message_carries_the_next_fleet_and_the_first_shot_changes_sides(ann, bob):
    ann.paste(bob.answer(ann.send_fleet()))
    ann.sink(misses=1)
    ann.score()
    ann.press("Escape", "F2")
    ann.restart()
    assert ann.battles("carryOn")[0][3:] == ("By mail, 17 shots", "Yours, to send")
    alone = ann.send()
    ann.press("F8", "F8")
    both = clipboard()
    assert "My next fleet is ready." in both and len(both) < 1000
    assert ann.battles() == [("Bob", "0", "1", "By mail", "Their move")]
    assert "a new fleet too" in bob.paste(both, "R")
    bob.score()
    bob.press("Return")
    assert "Your next battle is waiting." in bob.told
    assert "already have" in bob.paste(alone) and "already have" in bob.paste(both, "Escape")
    bob.press("F8", "F8")
    bob.sink()
    last = ann.fight(bob.send())
    assert "Bob beat me in 17 shots" in last and "next fleet" not in last
    bob.paste(last, "R")
    assert bob.score().form.record.text() == "You lead by 2 to 0."


@slow
def test_a_group_gives_a_battle_for_each_answer_and_nobody_can_open_anothers(ann, bob, person):
    cat, fleet = person("<b>Cat</b>"), ann.send_fleet()
    from_bob, from_cat = bob.answer(fleet), cat.answer(fleet, misses=3)
    assert "to another player" in cat.paste(from_bob)
    to_bob = ann.fight(from_bob, misses=1)
    assert "to another player" in cat.paste(to_bob)
    assert "<b>Cat</b> has answered" in ann.paste(from_cat)
    ann.shoot(ann.water[:1])
    assert "already have" in ann.paste(from_bob) and ann.game.is_over
    assert "as you left it" in ann.paste(from_cat)
    ann.sink()
    ann.score()
    ann.press("Return")
    cat.paste(clipboard(), "R")
    bob.paste(to_bob, "R")
    assert [[each.won for each in it.results] for it in (ann, bob, cat)] == [[1, 0], [1], [0]]
    assert ann.battles() == [("<b>Cat</b>", "1", "0", "", ""), ("Bob", "0", "1", "", "")]


@slow
def test_a_message_that_comes_after_abandon_still_ends_the_battle(ann, bob):
    answer = bob.answer(fleet := ann.send_fleet())
    for player in ann, bob:
        player.battles("abandon")
        assert not player.game.mail and not player.window.session.with_friends()
    assert [(each.undecided, each.won) for each in bob.results] == [("abandoned", 0)]
    assert not ann.results
    bob.paste(fleet)
    assert bob.told.startswith("Waiting for Ann's answer.")
    bob.battles("forget")
    bob.paste(ann.fight(answer, misses=1), "R")
    assert [(each.undecided, each.won) for each in bob.results] == [("", 1)]


@slow
def test_either_can_resign_and_a_battle_under_way_is_put_aside(ann, bob):
    fleet = ann.send_fleet()
    bob.press("F8")
    bob.shoot(bob.water[:2])
    waiting = bob.game
    bob.paste(fleet, "Escape")
    assert bob.game == waiting and not bob.battles()
    bob.paste(fleet)
    bob.press("F8")
    bob.shoot(bob.water[:2])
    assert not bob.send() and "nothing to send until" in bob.told
    bob.resign()
    answer = bob.send()
    bob.press("F2")
    assert not dialog(bob.window) and bob.game == waiting
    last = ann.fight(answer)
    assert "Bob gave up our battle" in last and ann.results[0].shots == 3
    bob.paste(last, "R")
    assert bob.results[0].given_up
    bob.score()
    bob.press("Return", "F8", "F8")

    bob.paste(ann.answer(clipboard()))
    bob.wait_for_turn()
    bob.resign()
    bob.score()
    bob.press("Return")
    ann.paste(clipboard())
    assert ann.results[0].won and ann.battle.resigned


def test_a_fleet_for_a_friend_that_was_never_sent_leaves_nothing_behind(ann, bob):
    bob.paste(ann.send_fleet())
    assert bob.battles("abandon") == [("Ann", "0", "0", "By mail", "Your move")]
    bob.battles("mail")
    push(bob.window.placing.dialog.form.random)
    assert "copies your fleet, to send to Ann" in bob.told
    bob.press("F2")
    assert bob.battles() == [("Ann", "0", "0", "", "")] and not bob.results
