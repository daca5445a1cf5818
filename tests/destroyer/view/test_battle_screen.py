"""Pencil marks, a blind salvo, the status line, and two named players on the open sea."""

from PySide6.QtCore import Qt

from qtretro.destroyer import Cell
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.rules import Mode, Side
from qtretro.destroyer.view.scene import Spot
from tests.destroyer.captain import NEVER
from tests.destroyer.rival import Rival
from tests.player import click, dialog, press, push


def pencilled(captain):
    return sorted(map(str, captain.window.scene.right.grid.sight.pencil))


def test_pencil_marks_are_made_by_right_click_or_key_and_are_saved(board):
    captain = board()
    press(captain.window, "F8")
    for cell in "B2", "C3", "C3":
        click(
            captain.window, captain.place_of(Side.ENEMY, cell).center(), Qt.MouseButton.RightButton
        )
    press(captain.window, "d", "4", "m")
    assert pencilled(captain) == ["B2", "D4"] and captain.battle.shots == ()
    captain.window.close()
    captain = board()
    assert pencilled(captain) == ["B2", "D4"]
    captain.fire(["B2"])
    assert pencilled(captain) == ["D4"]


def test_a_blind_salvo_is_called_by_mouse_and_resumes_half_called(board, speaker):
    captain = board(NEVER)
    captain.window.session.choose(mode=Mode.BLIND_SALVO)
    press(captain.window, "F8")
    hit, misses = captain.ships[0], captain.water[:4]
    captain.fire([hit, *misses[:2]])
    assert (
        f"Called: {hit}, {misses[0]}, {misses[1]}." in captain.told and "hit" not in speaker.heard
    )
    captain.window.close()
    captain = board(NEVER)
    assert captain.window.scene.right.grid.sight.called == (hit, *misses[:2])
    captain.fire(misses[2:])
    assert f"You hit my carrier at {hit}." in captain.told and speaker.playing == "hit"


def test_the_rules_the_shots_and_the_best_score_left_are_on_the_screen(captain):
    status = captain.window.scene.status
    assert (status.rules, status.glance) == ("1992 rules", "")
    captain.start("Skill/Expert", "Options/Hits/Random")
    captain.fire(captain.water[:3])
    assert (status.rules, status.glance) == (
        "1992 rules: Random hits",
        "3 shots, you can still score 1200",
    )


def test_the_odds_do_not_wipe_out_a_refusal(board):
    captain = board(NEVER)
    press(captain.window, "F8")
    captain.window.form.actionAdvice.trigger()
    captain.window.scene.pressed.emit(Spot(Side.PLAYER, Cell(0, 0)))
    captain.window.background.finish()
    assert "is yours" in captain.told and captain.window.scene.right.grid.sight.odds


def test_named_players_share_the_open_sea_and_keep_a_tally(board):
    captain = board()
    window = captain.window
    press(window, "Ctrl+5", "F4", "Alt+P", "z", "Tab", "Z", "Return")
    assert "different names" in dialog(window).form.text.text()
    press(window, "Return")
    dialog(window).form.second.setText("<b>Bo</b>")
    press(window, "Alt+O", "Return", "F8", "r", "F8")
    scene, battle = window.scene, captain.battle
    assert (scene.left.title, scene.right.title) == ("z's fleet", "<b>Bo</b>'s fleet")
    water = (cell for cell in CELLS if not battle.fleet(Side.PLAYER).ship_at(cell))
    for cell in captain.ships[:-1]:
        captain.click(Side.ENEMY, cell)
        assert captain.told.startswith("<b>Bo</b>, your shot:") and scene.left.title == "z's fleet"
        assert scene.left.grid.sight.berths == ()
        assert scene.right.grid.sight.berths == captain.battle.wrecks(Side.ENEMY)
        captain.click(Side.PLAYER, next(water))
    captain.click(Side.ENEMY, captain.ships[-1])
    captain.score().reject()
    press(window := board().window, "F4", "Alt+P")
    assert dialog(window).form.standing.text() == "z leads by 1 to 0."
    push(dialog(window).form.reset)
    press(window, "y")
    assert "not begun" in dialog(window).form.standing.text()


def test_against_another_machine_the_player_is_you(captain):
    rival = Rival(captain.window)
    press(captain.window, "F8")
    rival.ready()
    captain.type("a1")
    rival.answer()
    assert "You hit the carrier at A1." in captain.told and "Ann" not in captain.told
    assert captain.window.scene.status.glance == "You: 1 shot, Bo: 0 shots"
