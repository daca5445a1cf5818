"""Destroyer under each preset and kind of turn, and at each kind of end, for the gallery."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from qtretro.destroyer import Fleet, Skill, Variant, aim
from qtretro.destroyer.game import Game
from qtretro.destroyer.rules import Against, Mode, Preset, Rules, Side

_LONG_NAMES = "Wilhelmina Moss", "Zoë Dvořák"


def _played(rules: Rules, moves: int = 400, player: Skill = Skill.EXPERT) -> Game:
    rng = Random(f"{rules.variant}/{moves}")
    game = Game(f"gallery {rng.random()}", 1, Fleet.random(rng, rules.variant)).start(rules)
    for _ in range(moves):
        if not (game.battle and game.turn):
            break
        skill = player if game.turn is Side.PLAYER else rules.skill
        game = game.fire(aim(game.battle.chart(game.turn), skill, rng, called=game.battle.called))
    return game


def games() -> Iterator[tuple[str, Game]]:
    paper, quick = (Rules().under(each) for each in (Preset.PENCIL_AND_PAPER, Preset.QUICK))
    blind = Rules(Skill.EXPERT, mode=Mode.BLIND_SALVO, variant=Variant("ten"))
    two = replace(quick, against=Against.SAME_SCREEN)
    yield "the opening screen", Game("gallery", 1)
    yield "ten ships placed", Game("gallery ten", 1, Fleet.random(Random(1), paper.variant))
    yield "pencil and paper", _played(replace(paper, skill=Skill.EXPERT), 60)
    yield "quick", _played(replace(quick, skill=Skill.EXPERT), 50)
    yield "a blind salvo", _played(blind, 43)
    yield "a win by shots", _played(paper)
    yield "a defeat", _played(replace(quick, skill=Skill.EXPERT), player=Skill.BEGINNER)
    yield "given up", replace(_played(Rules(), 20), given_up=True)
    yield "two players at the end", replace(_played(two), names=_LONG_NAMES)
