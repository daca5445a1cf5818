"""What is said of the player at the other machine."""

from qtretro.core.messages import tr
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.remote import Check, Remote
from qtretro.destroyer.play.match_messages import checked
from qtretro.destroyer.play.rule_names import full_name
from qtretro.destroyer.view.messages import Message


def sealed(player: str) -> Message:
    waiting = tr("The battle begins when {player} is ready too.", player=player)
    return Message(tr("Your ships are placed."), (waiting,))


def setting_up(remote: Remote, player: str, words: str) -> str:
    values = {"player": player, "rules": full_name(remote.rules), "words": words}
    if not opponent_of(remote.rules).is_checked:
        return tr(
            "{player} uses KNavalBattle. The game is not private, and cheating is not checked.",
            **values,
        )
    if remote.their_seal is not None:
        #: {rules} names them, such as "Four Ships: Hidden hits".
        return tr("{player} is ready. {rules}.", **values)
    if words:
        return tr("You are playing {player} (check words: {words}). {rules}.", **values)
    return tr("You are playing {player}. {rules}.", **values)


def at_the_end(remote: Remote, player: str, *, is_there: bool) -> str:
    if remote.check.is_a_lie or (remote.check is Check.UNCHECKED and not is_there):
        return checked(remote, player)
    if not is_there:
        return tr("{player} has gone.", player=player)
    if remote.we_ask_again and not opponent_of(remote.rules).is_checked:
        return tr(
            "Waiting for {player} to agree to a rematch and place their ships...", player=player
        )
    if remote.we_ask_again:
        return tr("Waiting for {player} to agree to a rematch...", player=player)
    if remote.they_ask_again:
        return tr("{player} would like a rematch. Choose Quick Start (F8) to agree.", player=player)
    return checked(remote, player)


def out_of_reach(player: str, *, is_trying: bool) -> str:
    if is_trying:
        return tr("The connection is lost. Waiting for {player} to come back...", player=player)
    return tr(
        "To reach {player}, choose Take Up the Battle (Ctrl+U). New Game ends it.", player=player
    )


def chat(player: str, text: str) -> str:
    #: A line of chat.
    return tr("{player}: {text}", player=player, text=text)


def own_chat(text: str) -> str:
    #: A line of chat that the player has typed.
    return tr("You: {text}", text=text)
