"""What is said of a round."""

from qtretro.core.messages import tr
from qtretro.golf.model.difficulty import Difficulty
from qtretro.golf.model.round import HOLES, Round
from qtretro.golf.model.rules import Rules
from qtretro.golf.view.messages import against_par


def standing(round: Round) -> str:
    over, holes = round.to_par, {"played": round.played, "holes": HOLES}
    if not round.played:
        return tr("On the first hole")
    if round.is_over:
        if over is None:
            return tr("Round over: you scored {score}", score=round.score)
        if over < 0:
            return tr("Round over: {under} under par", under=-over)
        return tr("Round over: {over} over par", over=over) if over else tr("Round over: level par")
    if over is None:
        #: {holes} is always 9. {under} and {over} in the like sentences are numbers of strokes.
        return tr("After {played} of {holes} holes: {score}", score=round.score, **holes)
    if over < 0:
        return tr("After {played} of {holes} holes: {under} under par", under=-over, **holes)
    if over:
        return tr("After {played} of {holes} holes: {over} over par", over=over, **holes)
    return tr("After {played} of {holes} holes: level par", **holes)


def match(round: Round) -> str:
    """How the match against the Pro stands, or ended."""
    lead = round.lead
    if lead is None:
        return tr("The Pro is still out on the course")
    if not round.played:
        return tr("Each hole is a match against the Pro")
    if not round.is_over:
        return _lead(lead)
    if lead > 0:
        return tr("You beat the Pro by {n} hole|You beat the Pro by {n} holes", "", lead)
    if lead:
        return tr("The Pro wins by {n} hole|The Pro wins by {n} holes", "", -lead)
    #: It is a tie.
    return tr("The match with the Pro is halved")


def _lead(lead: int) -> str:
    if lead > 0:
        #: Ahead by so many holes.
        return tr("{n} up on the Pro|{n} up on the Pro", "", lead)
    return (
        #: Behind by so many holes.
        tr("{n} down to the Pro|{n} down to the Pro", "", -lead)
        if lead
        else tr("All square with the Pro")
    )


def short_lead(lead: int) -> str:
    if lead > 0:
        #: On the scorecard, in a narrow column: holes ahead in the match.
        return tr("{holes} up", holes=lead)
    if lead:
        #: On the scorecard, in a narrow column: holes down in the match.
        return tr("{holes} dn", holes=-lead)
    #: On the scorecard, in a narrow column: the match is all square.
    return tr("AS")


def hole_plaque(round: Round) -> tuple[str, ...]:
    """The plaque of the hole that is being played."""
    over, par = round.to_par, round.holes[round.played].pro
    holes = {"hole": round.played + 1, "holes": HOLES}
    if par is None:
        headline = tr("Hole {hole} of {holes}", **holes)
    else:
        headline = tr("Hole {hole} of {holes}, par {par}", par=par, **holes)
    if not round.played:
        return headline, tr("Leave fewer cards than the Pro")
    if over is None:
        return headline, tr("So far you have scored {score}", score=round.score), match(round)
    if over < 0:
        so_far = tr("So far you are {under} under par", under=-over)
    elif over:
        so_far = tr("So far you are {over} over par", over=over)
    else:
        so_far = tr("So far you are level par")
    return headline, so_far, match(round)


def hole_in_words(round: Round, at: int) -> list[str]:
    """All that the scorecard has on a hole, for a screen reader and the line under the card."""
    hole = round.holes[at]
    said: list[str] = [tr("Hole {hole}, deal {deal}", hole=at + 1, deal=hole.deal)]
    said += _figures(hole.par, hole.pro, hole.score)
    if hole.score is not None and hole.pro is not None:
        said.append(against_par(hole.score, hole.pro))
    said += map(_lead, round.leads[at : at + 1])
    if at == round.played:
        said.append(tr("You are on this hole"))
    return [*said, tr("Helped")] if hole.helped else said


def total_in_words(round: Round) -> list[str]:
    if not round.played:
        return [tr("No hole has been played")]
    said = [standing(round), *_figures(round.par, round.pro, round.score), match(round)]
    return [*said, tr("Helped")] if round.helped else said


def _figures(best: int, par: int | None, score: int | None) -> list[str]:
    said: list[str] = [tr("Best {best}", best=best)]
    said.append(tr("Par is not known yet") if par is None else tr("Par {par}", par=par))
    return said if score is None else [*said, tr("You scored {score}", score=score)]


def course(difficulty: Difficulty, rules: Rules) -> str:
    return {
        #: On the scorecard. Keep this and its like to about 45 letters.
        Difficulty.ANY: tr("Nine holes, {rules} rules", rules=rules.noun),
        Difficulty.WINNABLE: tr("Nine winnable holes, {rules} rules", rules=rules.noun),
        Difficulty.EASY: tr("Nine easy holes, {rules} rules", rules=rules.noun),
        Difficulty.HARD: tr("Nine hard holes, {rules} rules", rules=rules.noun),
    }[difficulty]
