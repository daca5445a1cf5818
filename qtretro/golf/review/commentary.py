"""What is said at each position of a finished game: by the Pro, with hindsight, or in a replay."""

from bisect import bisect_right
from collections.abc import Sequence

from qtretro.core.messages import tr
from qtretro.golf.ai import hindsight
from qtretro.golf.ai.judgement import Judgement, account, turns
from qtretro.golf.model.game import Game
from qtretro.golf.play.state import Remark
from qtretro.golf.review import messages, reason_messages
from qtretro.golf.review.drawing import Plot, Step
from qtretro.golf.view.marks import steps, tag
from qtretro.golf.view.messages import game_over


class Commentary:
    """A plain replay. The others add to it."""

    def __init__(self, game: Game) -> None:
        self.game, self.end = game, game.history.cursor
        self.mistakes: tuple[int, ...] = ()
        """The positions in which there was a better choice."""

    def remark(self, cursor: int) -> Remark:
        position, way_out = self.game.at(cursor), tr("Esc goes back to your game.")
        if cursor == self.end:
            #: Golf's score is the number of cards left, so less is better. A win is 0 or below. The
            #: plaque's headlines hold about 45 letters.
            headline = tr("You scored {score}", score=position.table.score)
            return Remark(game_over(position), (headline, way_out))
        headline = tr("Move {move} of {moves}", move=cursor + 1, moves=self.end)
        move = self.game.history.moves[cursor]
        #: A tag on a card, of up to 13 letters.
        mark = tag(position.table, move, tr("Next", "card to play"))
        return Remark(messages.next_move(position.table, move), (headline, way_out), (mark,))

    def plot(self, cursor: int) -> Plot | None:
        return None

    @property
    def _way_on(self) -> str:
        if self.mistakes:
            return tr("Left and Right step through the slips")
        return tr("Left and Right step through the moves")


class ProsCommentary(Commentary):
    """The Pro's review, which blames only what could be known at the time."""

    def __init__(self, game: Game, judgements: Sequence[Judgement]) -> None:
        super().__init__(game)
        self._turns, self._judgements = turns(game.history), judgements
        pairs = list(zip(self._turns, judgements, strict=True))
        self.mistakes = tuple(turn.cursor for turn, judged in pairs if judged.is_mistake)
        self._account = account(judgements, game.table.score)
        afters = [*(judged.expected for judged in judgements[1:]), game.table.score]
        columns = (
            Step(turn.cursor, judged.expected, judged.cost, after)
            for (turn, judged), after in zip(pairs, afters, strict=False)
        )
        self._plot = Plot(tuple(columns), self._account.choices, self._account.luck)

    def remark(self, cursor: int) -> Remark:
        if cursor == self.end:
            return self._summary()
        number = self._turn_at(cursor)
        is_start = cursor == self._turns[number].cursor
        return self._on_turn(number) if is_start else super().remark(cursor)

    def plot(self, cursor: int) -> Plot | None:
        picked = None if cursor == self.end else self._turn_at(cursor)
        return self._plot._replace(picked=picked) if self._turns else None

    def _turn_at(self, cursor: int) -> int:
        return bisect_right([turn.cursor for turn in self._turns], cursor) - 1

    def _summary(self) -> Remark:
        start, choices, luck = self._account.start, self._account.choices, self._account.luck
        if round(luck, 1) > 0:
            #: Strokes are points of score. {strokes} is a number with one decimal, such as 4.2.
            draws = tr("The luck of the draw cost {strokes}.", strokes=messages.strokes(luck))
        else:
            draws = tr("The luck of the draw saved {strokes}.", strokes=messages.strokes(-luck))
        mistakes = tr("The Pro found {n} slip.|The Pro found {n} slips.", "", len(self.mistakes))
        plaque = (
            tr("You scored {score}", score=self.game.table.score),
            #: At the start of the game. This and the three lines after it should each keep to about
            #: 50 letters.
            tr("At the deal the Pro expected {score}.", score=messages.strokes(start)),
            tr("Your choices cost {strokes}.", strokes=messages.strokes(choices)),
            draws,
            mistakes if self.mistakes else tr("The Pro found no slip. Well played!"),
        )
        return Remark(self._way_on, plaque)

    def _on_turn(self, number: int) -> Remark:
        (cursor, table, moves), judged = self._turns[number], self._judgements[number]
        played = steps(table, moves, good=False)
        if not (judged.is_mistake and judged.reason):
            plaque = (
                #: A turn is a run of cards and the draw that ends it; a move is one card. Sound
                #: means good.
                tr("Turn {turn} was sound", turn=number + 1),
                tr("The Pro expected {score} here.", score=messages.strokes(judged.expected)),
            )
            return Remark(messages.next_move(table, moves[0]), plaque, steps(table, moves))
        cost = messages.strokes(judged.cost)
        #: {strokes} always has one decimal, such as 1.7.
        headline = tr("Turn {turn} cost {strokes} strokes", turn=number + 1, strokes=cost)
        why = reason_messages.say(judged.reason)
        #: Squares and rings are the shapes of the numbered badges on the cards.
        message = tr(
            "Slip {slip} of {slips}: squares are your run, and rings the Pro's",
            slip=self.mistakes.index(cursor) + 1,
            slips=len(self.mistakes),
        )
        marks = *played, *steps(table, judged.better)
        return Remark(message, (headline, messages.run(table, judged.better), why), marks)


class Hindsight(Commentary):
    """The solver's review, which sees the order of the draw pile."""

    def __init__(self, game: Game, findings: hindsight.Findings) -> None:
        super().__init__(game)
        self._findings = findings
        self.mistakes = tuple(mistake.cursor for mistake in findings.mistakes)

    def remark(self, cursor: int) -> Remark:
        if cursor in self.mistakes:
            return self._on_mistake(self.mistakes.index(cursor))
        return self._summary() if cursor == self.end else super().remark(cursor)

    def _summary(self) -> Remark:
        score, best, mistakes = self._findings
        headline = tr("You scored {score}, the best is {best}", score=score, best=best)
        if not mistakes:
            return Remark(self._way_on, (headline, tr("Nobody could have done better.")))
        cost = tr(
            "With the draw pile face up, {n} move could have been better.|"
            "With the draw pile face up, {n} moves could have been better.",
            "",
            len(mistakes),
        )
        return Remark(self._way_on, (headline, cost))

    def _on_mistake(self, number: int) -> Remark:
        mistake = self._findings.mistakes[number]
        table = self.game.history.positions[mistake.cursor]
        marks = (
            #: A tag on a card, of up to 13 letters.
            tag(table, mistake.move, tr("Played", "the card that was"), good=False),
            #: A tag on a card, of up to 13 letters. This card would have been better.
            tag(table, mistake.better, tr("Better")),
        )
        cost = tr(
            "Move {move} cost {n} stroke|Move {move} cost {n} strokes",
            "",
            mistake.strokes,
            move=mistake.cursor + 1,
        )
        plaque = (
            cost,
            #: The best score that could still be reached.
            tr(
                "The best went from {old} to {new}.",
                old=mistake.best,
                new=mistake.best + mistake.strokes,
            ),
            *([tr("This threw away the win.")] if mistake == self._findings.turning_point else []),
        )
        message = messages.better_move(table, mistake.better, number + 1, len(self.mistakes))
        return Remark(message, plaque, marks)
