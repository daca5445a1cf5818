"""What is said of a battle by mail and of a score to beat. None of it tells where a ship lies."""

from dataclasses import replace

from qtretro.core.messages import tr
from qtretro.destroyer.challenge.model import Attempt
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.rules import Rules, Side
from qtretro.destroyer.model.scoring import shots_of
from qtretro.destroyer.play.rule_names import full_name
from qtretro.destroyer.view.messages import Message
from qtretro.shell.announcer import in_sentences
from qtretro.shell.daily.words import mark_names

_SHOTS_IN_SQUARE, _SQUARES_IN_ROW = 3, 17
_MISS, _HIT, _SUNK, _HULL = "🟦🟨🟥⬛"


def squares(chart: Chart) -> str:
    """A square for every three shots, which tells the best that they did."""
    marks, before = [], Chart(variant=chart.variant)
    for cell, answer in chart.answers:
        after = before.after(cell, answer)
        marks.append((answer is not None) + (after.afloat != before.afloat))
        before = after
    starts = range(0, len(marks), _SHOTS_IN_SQUARE)
    row = "".join((_MISS, _HIT, _SUNK)[max(marks[at : at + _SHOTS_IN_SQUARE])] for at in starts)
    return "\n".join(filter(None, (row[:_SQUARES_IN_ROW], row[_SQUARES_IN_ROW:])))


def harbour(variant: Variant) -> str:
    """The ships side by side, for a message that must not tell how the shots went."""
    hulls = [_HULL * ship.length for ship in variant.vessels]
    rows = [_MISS.join(hulls[start::2]) for start in (0, 1)]
    return "\n".join(row.ljust(max(map(len, rows)), _MISS) for row in rows)


def attempt(tried: Attempt, player: str = "") -> str:
    """Without a `player` it is told to the one who fired."""
    shots = tried.shots
    if tried.sank and player:
        said = tr(
            "{player} sank the fleet in {n} shot.|{player} sank the fleet in {n} shots.",
            "",
            shots,
            player=player,
        )
    elif tried.sank:
        said = tr("You sank the fleet in {n} shot.|You sank the fleet in {n} shots.", "", shots)
    elif player:
        said = tr(
            "{player} fired {n} shot, and did not sink the fleet.|"
            "{player} fired {n} shots, and did not sink the fleet.",
            "",
            shots,
            player=player,
        )
    else:
        said = tr(
            "You fired {n} shot, and did not sink the fleet.|"
            "You fired {n} shots, and did not sink the fleet.",
            "",
            shots,
        )
    return in_sentences(said, mark_names()["helped"] if tried.helped else "")


def boast(tried: Attempt) -> str:
    if not tried.sank:
        #: The first line of a message to a friend. "I" is the sender.
        return tr("Destroyer: this fleet got away from me. Can you sink it?")
    #: The first line of a message to a friend. "I" is the sender.
    return tr(
        "Destroyer: I sank this fleet in {n} shot. Can you do better?|"
        "Destroyer: I sank this fleet in {n} shots. Can you do better?",
        "",
        tried.shots,
    )


def verdict(own: Attempt, theirs: Attempt, player: str) -> str:
    if own.mark == theirs.mark:
        return tr("You and {player} are level.", player=player)
    if own.mark < theirs.mark:
        return tr("You did better than {player}!", player=player)
    return tr("{player} did better than you.", player=player)


def trust() -> str:
    return tr(
        "A battle by mail is played on trust. Each fleet travels in the message, hidden from a "
        "glance but not from a programmer."
    )


def how_it_goes() -> str:
    return tr(
        "Send your fleet in any mail or messenger. Your friend fires at it, and sends back their "
        "own. You then fight the battle, and their shots come in turn."
    )


def terms(rules: Rules, player: str) -> str:
    first = tr("{player} has the first shot.", player=player)
    if rules.first_shot is Side.PLAYER:
        first = tr("You have the first shot.")
    return in_sentences(full_name(rules), first)


def outcome(game: Game, player: str) -> str:
    """A finished battle, as its first player writes of it."""
    assert game.battle
    if game.given_up:
        #: The first line of a message to a friend. "I" is the sender, and {player} the friend.
        return tr("Destroyer: I gave up our battle, so {player} wins.", player=player)
    if game.battle.resigned:
        return tr("Destroyer: {player} gave up our battle, so I win.", player=player)
    if game.battle.winner is Side.PLAYER:
        return tr(
            "Destroyer: I beat {player} in {n} shot.|Destroyer: I beat {player} in {n} shots.",
            "",
            shots_of(game.battle),
            player=player,
        )
    return tr(
        "Destroyer: {player} beat me in {n} shot.|Destroyer: {player} beat me in {n} shots.",
        "",
        shots_of(game.battle, Side.ENEMY),
        player=player,
    )


def copied(game: Game, player: str) -> str:
    done = tr("Copied. Paste it into a message to {player}.", player=player)
    done = done if player else tr("Copied. Paste it into a message.")
    return done if game.is_over else in_sentences(done, _when_it_comes())


def _when_it_comes() -> str:
    return tr("When the answer comes, copy it and choose Paste (Ctrl+V).")


def _send_it(player: str) -> str:
    return tr(
        "Choose Send to a Friend (Ctrl+R), and paste it into a message to {player}.", player=player
    )


def posted(game: Game, player: str) -> Message:
    """While the next move is a message's."""
    if game.owes_mail and game.battle:
        tried = Attempt.of(game.battle.chart(Side.PLAYER), helped=False)
        why = tr("{player} will then fight the battle, and send you its end.", player=player)
        return Message(attempt(tried), (_send_it(player), why))
    headline = tr("Waiting for {player}'s answer.", player=player)
    meanwhile = tr("Ctrl+R copies your message again. New Game (F2) lets you play meanwhile.")
    return Message(
        headline if player else tr("Waiting for a friend's answer."), (_when_it_comes(), meanwhile)
    )


def setting_up(game: Game, player: str) -> str:
    assert game.mail
    if game.mail.quarry:
        return tr("Start (F5) begins your hunt for {player}'s fleet.", player=player)
    return tr("Start (F5) copies your fleet, to send to {player}.", player=player)


def reminding(message: Message, line: str) -> Message:
    """With a line that stays in view, but is spoken only before the first shot."""
    if not message.reports:
        return message.adding(line)
    return replace(message, lines=(line, *message.lines), stale=0, reports=message.reports + 1)


def hunting(player: str) -> str:
    return tr("Sink the whole fleet. {player}'s shots at yours will come later.", player=player)


def after_the_battle(game: Game, player: str, *, has_sequel: bool) -> tuple[str, ...]:
    if game.owes_mail:
        return _send_it(player), tr("Or choose Quick Start (F8), to send your next fleet with it.")
    review = tr("Review (F9) shows this battle shot by shot.")
    if has_sequel:
        return tr("Your next battle is waiting. Choose Quick Start (F8) to open it."), review
    return tr("Choose Quick Start (F8) to send {player} a new fleet.", player=player), review
