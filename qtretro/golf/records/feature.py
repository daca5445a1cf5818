"""Par for the latest finished games that were left before the Pro had played their deals."""

from qtretro.core.ledger.result import Result
from qtretro.core.messages import InputError
from qtretro.core.task import Task
from qtretro.golf.model.game import Setup
from qtretro.golf.model.results import GOLF, check
from qtretro.golf.model.rules import Rules
from qtretro.golf.session import GolfSession

LATEST = 100


class LatePars:
    def __init__(self, session: GolfSession) -> None:
        self._session, self._ledger = session, session.store.ledger

    def next_job(self) -> Task[None] | None:
        return next(map(self._give_par, self._ledger.remembered(LatePars, self._without_par)), None)

    def _without_par(self) -> list[Result]:
        latest = self._ledger.latest(GOLF.name, LATEST)
        return [each for each in latest if each.saved and each.par is None and _is_sound(each)]

    def _give_par(self, result: Result) -> Task[None]:
        par = yield from self._session.find_par(Setup(result.deal, Rules(result.rules)))
        self._ledger.give_par(GOLF.name, par, result.game_id)
        self._session.store.save_results(GOLF)


def _is_sound(result: Result) -> bool:
    try:
        check(result)
    except InputError:
        return False
    return True
