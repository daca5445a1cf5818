"""What is said of a challenge."""

from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.golf.model.outing import Outing, Play, Rival
from qtretro.golf.model.rules import Rules
from qtretro.shell.announcer import in_sentences
from qtretro.shell.daily.words import mark_names
from qtretro.shell.figures import long_date


def marks(played: Outing | Play) -> list[str]:
    return [mark_names()[mark] for mark in ("with_undo", "helped") if getattr(played, mark)]


def _marked(played: Outing | Play) -> str:
    #: The two are marks on a score, which follow it in brackets.
    words = [tr("helped")] * played.helped + [tr("with Undo")] * played.with_undo
    return f"{played.score} ({', '.join(words)})" if words else str(played.score)


def sentences(outing: Outing) -> list[str]:
    """The first line of a message."""
    if outing.plays[1:]:
        #: A round of nine holes, and its code, such as 37BY-12SV.
        title = tr("Golf Solitaire, round {code}", code=outing.code).rstrip()
    else:
        title = tr("Golf Solitaire, deal {deal}", deal=outing.plays[0].deal)
    won = tr("Won") if outing.score <= 0 and not outing.plays[1:] else ""
    score = in_sentences(won, tr("Score {score}", score=outing.score))
    return [title, score, *marks(outing), _rules(outing.rules)]


def _rules(rules: Rules) -> str:
    return "" if rules is Rules.CLASSIC else tr("Played by the {rules} rules", rules=rules.noun)


def sent(theirs: Outing) -> str:
    name = shown_name(theirs.name)
    if theirs.code:
        #: {name} is a friend's. Here and below, choose words that suit anyone.
        return tr("From {name}: a round of nine holes", name=name)
    if theirs.day:
        return tr("From {name}: the deal of {date}", name=name, date=long_date(theirs.day))
    return tr("From {name}: deal {deal}", name=name, deal=theirs.plays[0].deal)


def to_beat(theirs: Outing) -> str:
    score = tr("The score to beat is {score}. Lower is better.", score=_marked(theirs))
    return in_sentences(score, _rules(theirs.rules))


def under_way(rival: Rival) -> str:
    """A line of the plaque, while the game is being played."""
    name, score = rival.name, _marked(rival.play)
    if rival.outing.code:
        total = rival.outing.score
        #: A friend's scores on this hole and in the whole round. Up to 50 letters.
        return tr("{name}: {score} here, {total} in all", name=name, score=score, total=total)
    #: A friend's score on these cards. Up to 50 letters.
    return tr("To beat {name}, score under {score}", name=name, score=score)


def comparison(name: str, theirs: Outing | Play, own: Outing | Play) -> str:
    """
    >>> comparison("Ann", Play(1, 6, "", helped=True), Play(1, 4, ""))
    'You beat Ann: 4 against 6 (helped)'
    """
    scores = {"name": name, "yours": _marked(own), "theirs": _marked(theirs)}
    if own.score < theirs.score:
        #: {yours} and {theirs} are scores, and the lower wins. These three hold about 50 letters.
        return tr("You beat {name}: {yours} against {theirs}", **scores)
    if own.score > theirs.score:
        return tr("{name} wins: {theirs} against your {yours}", **scores)
    return tr("A tie with {name}: your {yours} against {theirs}", **scores)


def hole_by_hole(theirs: Outing, own: Outing) -> str:
    yours, others = (", ".join(str(play.score) for play in each.plays) for each in (own, theirs))
    #: Nine scores follow.
    mine = tr("Your holes: {scores}", scores=yours)
    #: The friend's nine scores follow.
    return "\n".join((mine, tr("Their holes: {scores}", scores=others)))


def so_far(name: str, theirs: Outing, holes: int) -> str:
    """On the scorecard of a round that is under way."""
    scores = {"score": sum(play.score for play in theirs.plays[:holes]), "total": theirs.score}
    #: A friend's scores on the holes that you have played, and in the whole round.
    return tr("{name}: {score} so far, {total} in all", name=name, **scores)
