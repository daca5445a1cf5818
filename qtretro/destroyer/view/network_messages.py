"""What is said of the player at the other machine."""

from qtretro.core.messages import tr
from qtretro.destroyer.remote import Check, Remote
from qtretro.destroyer.rules import Against
from qtretro.destroyer.view.messages import Message
from qtretro.destroyer.view.rule_names import full_name


def sealed(player: str) -> Message:
    waiting = tr("The battle begins when {player} has placed a fleet too.", player=player)
    return Message(tr("Your fleet is at sea."), (waiting,))


def setting_up(remote: Remote, player: str, words: str) -> str:
    values = {"player": player, "rules": full_name(remote.rules), "words": words}
    if remote.rules.against is Against.KNAVALBATTLE:
        return tr(
            "{player} plays with KNavalBattle, so this game is not encrypted or checked.", **values
        )
    if remote.their_seal is not None:
        #: {rules} names them, such as "Quick battle: Four ships, Hidden hits".
        return tr("{player} is ready. {rules}.", **values)
    if words:
        return tr("You are playing {player} (check words: {words}). {rules}.", **values)
    return tr("You are playing {player}. {rules}.", **values)


def checked(remote: Remote, player: str) -> str:
    if remote.rules.against is Against.KNAVALBATTLE:
        return tr("A game against KNavalBattle is not checked.")
    return {
        Check.UNCHECKED: tr(
            "{player}'s fleet has not been shown, so the result is unchecked.", player=player
        ),
        Check.HONEST: tr(
            "Every answer of {player}'s has been checked, and was true.", player=player
        ),
        #: Each fleet is sealed by a digest before the battle, and shown after it.
        Check.BROKEN_SEAL: tr(
            "{player} moved a ship: the fleet that was shown is not the one that was sealed.",
            player=player,
        ),
        Check.FALSE_ANSWER: tr(
            "{player} lied about your shot at {cell}.", player=player, cell=remote.lie_at
        ),
    }[remote.check]


def check_mark(remote: Remote) -> str:
    return (
        #: A mark in the History: the other player was caught lying. One short word.
        tr("cheat")
        if remote.check.is_a_lie
        #: A mark in the History: the other player's fleet was never shown. One short word.
        else tr("unchecked")
        if remote.check is Check.UNCHECKED
        else ""
    )


def at_the_end(remote: Remote, player: str, *, is_there: bool) -> str:
    if remote.check.is_a_lie or (remote.check is Check.UNCHECKED and not is_there):
        return checked(remote, player)
    if not is_there:
        return tr("{player} has gone.", player=player)
    if remote.we_ask_again and remote.rules.against is Against.KNAVALBATTLE:
        return tr("Waiting for {player} to agree to a rematch, and place a fleet...", player=player)
    if remote.we_ask_again:
        return tr("Waiting for {player} to agree to a rematch...", player=player)
    if remote.they_ask_again:
        return tr("{player} would like a rematch. Choose Rematch (Ctrl+N) to agree.", player=player)
    return checked(remote, player)


def out_of_reach(player: str, *, is_trying: bool) -> str:
    if is_trying:
        return tr("The line is down. Waiting for {player} to come back...", player=player)
    return tr(
        "Take Up the Battle (Ctrl+U) to reach {player}, or drop it by New Game.", player=player
    )


def chat(player: str, text: str) -> str:
    #: A line of chat.
    return tr("{player}: {text}", player=player, text=text)
