"""What the plaque says when a game has ended."""

from qtretro.core.messages import tr
from qtretro.golf.ai.verdict import Verdict
from qtretro.golf.model.game import Game
from qtretro.golf.session import GolfSession
from qtretro.golf.view.messages import need_to_draw
from qtretro.golf.view.plaque import Wording
from qtretro.golf.view.score_words import against_par


def greeting(session: GolfSession) -> str:
    """For a game that is taken up again. A retry has its usual message."""
    if session.is_retry:
        return ""
    if session.game.history.can_undo:
        return tr("Your game is as you left it")
    return need_to_draw(session.game.table) or tr("Play one rank up or down")


def ending(game: Game, verdict: Verdict) -> Wording:
    score, par, best = verdict
    figures = (
        #: "Score", "Par" and "Best" share a row of about 42 letters, with their numbers.
        tr("Score {score}", score=score),
        #: Par is still being worked out.
        tr("Par ...") if par is None else tr("Par {par}", par=par),
        #: The best score that is possible on this deal.
        tr("Best {best}", best=best),
    )
    if game.shown:
        headline = tr("The caddie won") if game.table.is_won else tr("The caddie's game")
        return Wording(headline, (_could_be_won(verdict),), figures)
    if not verdict.is_perfect:
        return Wording(_headline(verdict), (_could_be_won(verdict),), figures)
    #: It and "Perfectly played!" stand between two stars, in up to 38 letters.
    headline = tr("A perfect win!") if game.table.is_won else tr("Perfectly played!")
    return Wording(headline, (_perfect(verdict),), figures, starred=True)


def _headline(verdict: Verdict) -> str:
    score, par, _ = verdict
    if par is None:
        return tr("You won!") if score <= 0 else tr("Game over")
    #: The result is a golfer's word, such as "Birdie", or "4 under par".
    result = against_par(score, par)
    if score > 0:
        return tr("{result}!", result=result) if verdict.beats_par else result
    if score > par:
        return tr("{result}, but you won!", result=result)
    return tr("{result}, and you won!", result=result)


def _could_be_won(verdict: Verdict) -> str:
    if verdict.best > 0:
        return tr("This deal cannot be won.")
    if verdict.best and verdict.score <= 0:
        return tr(
            "It can be won with {n} to spare.|It can be won with {n} to spare.", "", -verdict.best
        )
    return tr("This deal can be won.")


def _perfect(verdict: Verdict) -> str:
    score, par, best = verdict
    if par is None:
        return _could_be_won(verdict) if best > 0 else tr("Nobody can do better.")
    if best > 0:
        #: The result is such as "Birdie" or "4 under par".
        return tr("{result}. This deal cannot be won.", result=against_par(score, par))
    return tr("{result}. Nobody can do better.", result=against_par(score, par))
