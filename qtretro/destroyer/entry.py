"""Destroyer as the command line and Game Manager see it."""

import re
from argparse import ArgumentParser
from collections.abc import Iterable
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from qtretro.core.messages import tr
from qtretro.core.mistake import flag
from qtretro.core.record import Reader, Record, plain
from qtretro.core.scores import in_league, top10
from qtretro.destroyer import daily
from qtretro.destroyer.habits import HABITS
from qtretro.destroyer.match import MATCHES
from qtretro.destroyer.results import DESTROYER
from qtretro.destroyer.skill import Skill
from qtretro.destroyer.stats import (
    STATISTICS,
    VARIANT_WINS,
    VARIANTS,
    VICTORIES,
    VariantWin,
    Victory,
    variant_key,
)
from qtretro.destroyer.where import USUAL_PORT, parse_port, parse_where

if TYPE_CHECKING:
    from qtretro.audio.speaker import Speaker
    from qtretro.shell.game.window import GameWindow
    from qtretro.storage.store import Store


KIND = DESTROYER


def _seed(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,20}", text):
        raise ValueError(f"a seed is a whole number of up to 20 digits, not {text!r}")
    return int(text)


def _where(text: str) -> str:
    parse_where(text)
    return text


def add_flags(parser: ArgumentParser) -> None:
    one_of = parser.add_mutually_exclusive_group()
    one_of.add_argument(
        "--seed", type=flag(_seed), metavar="N", help="play a repeatable game, which is not ranked"
    )
    one_of.add_argument(
        "--host",
        nargs="?",
        const=USUAL_PORT,
        type=flag(parse_port),
        metavar="PORT",
        help="wait for a guest on the local network",
    )
    one_of.add_argument(
        "--join",
        type=flag(_where),
        metavar="WHERE",
        help="join a game: HOST[:PORT], a code, or kbattleship://HOST[:PORT]",
    )


def open_window(store: "Store", speaker: "Speaker", **flags: Any) -> "GameWindow":
    from qtretro.destroyer.window import DestroyerWindow

    return DestroyerWindow(store, speaker, Random(), **flags)


def report(store: Reader) -> dict[str, Any]:
    from qtretro.shell.game.today import local_date

    statistics, victories = store.load(STATISTICS), store.load(VICTORIES).entries
    skills = {
        skill.value: plain(statistics.at(skill)) | {"top10": _listed(in_league(victories, skill))}
        for skill in Skill
    }
    wins = store.load(VARIANT_WINS).entries
    variants = {
        variant_key(variant): plain(variant)
        | plain(statistics.on(variant))
        | {"top10": _listed(in_league(wins, variant))}
        for variant in VARIANTS
    }
    days = store.load(daily.CALENDAR).report(local_date())
    return {"skills": skills, "top10": _listed(victories), "variants": variants, "daily": days}


def _listed(victories: Iterable[Victory | VariantWin]) -> list[dict[str, Any]]:
    return [
        {
            "name": each.name,
            **({"score": each.score} if isinstance(each, Victory) else {"shots": each.shots}),
            "skill": each.rules.skill.value,
            "first_shot": each.rules.first_shot.value,
            "hits": each.rules.hits.value if each.rules.variant.named_hits else "hidden",
            "game": each.rules.mode.value,
            "date": each.date.isoformat(),
            "helped": each.helped,
        }
        for each in top10(victories)
    ]


def records() -> list[Record[Any]]:
    return [STATISTICS, VICTORIES, VARIANT_WINS, HABITS, daily.CALENDAR, MATCHES]


def summary(store: Reader) -> str:
    statistics = store.load(STATISTICS)
    tallies = statistics.tallies
    played, won = sum(each.played for each in tallies), sum(each.won for each in tallies)
    if not (played or store.load(daily.CALENDAR).months):
        return tr("Not played yet")
    best = max((each.best_score for each in statistics.skills.values()), default=0)
    if not best:
        #: Numbers of battles, under Destroyer's icon in Game Manager.
        return tr("{played} played, {won} won", played=played, won=won)
    return tr("{played} played, {won} won, best score {best}", played=played, won=won, best=best)


def daily_summary(store: Reader, today: date) -> str:
    return daily.daily_summary(store, today)
