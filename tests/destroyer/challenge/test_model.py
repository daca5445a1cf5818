"""A battle by mail against the same one played live, and the bodies of messages."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.core.messages import InputError
from qtretro.core.record import parse
from qtretro.core.token import Token, find
from qtretro.destroyer import Cell, Fleet, Skill, aim
from qtretro.destroyer.challenge import model
from qtretro.destroyer.challenge.bodies import letter_of, sealed
from qtretro.destroyer.challenge.model import Answer, DayScore, Ending, FleetScore, Opening
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.game import GAME, Game
from qtretro.destroyer.model.leagues import VARIANTS
from qtretro.destroyer.model.mail import Mail
from qtretro.destroyer.model.results import ending
from qtretro.destroyer.model.rules import Against, Hits, Mode, Rules, Side
from tests.destroyer.captain import FLEET

ID, ANN, BOB = "0123456789abcdef", "a" * 12, "b" * 12
MODES = Mode.STANDARD, Mode.SALVO, Mode.FIRE_AGAIN


def token_of(letter, name="Ann"):
    kind, id, body = sealed(letter, ID)
    return Token("destroyer", kind, id, name, ANN, body)


def posted(letter):
    return letter_of(find(str(token_of(letter))))


def stored(game):
    return Game.resume(GAME.convert(parse(GAME.write(game.saved()))))


def plan(fleet, rng):
    """Shots that sink a fleet."""
    chart, skill = Chart(variant=fleet.variant), rng.choice([Skill.BEGINNER, Skill.INTERMEDIATE])
    while not chart.all_sunk:
        cell = aim(chart, skill, rng)
        chart = chart.after(cell, fleet.answer(cell, chart))
    return list(chart.shots)


def live(rules, fleets, plans, ann_quits_at):
    """Ann's view. Bob resigns when his shots run out, and she after so many of both sides'."""
    battle = Battle.start(replace(rules, against=Against.REMOTE), 1, *fleets)
    due = dict(zip(Side, map(list, plans), strict=True))
    while not battle.winner:
        if not due[battle.turn] or len(battle.shots) == ann_quits_at:
            return replace(battle, resigned=Side.PLAYER if due[battle.turn] else Side.ENEMY)
        battle = battle.fire(due[battle.turn].pop(0))
    return battle


def first_half(rules, fleets, shots):
    """Ann's fleet as it was sent, and Bob's hunt."""
    sent = Game("sent", 1, fleets[0], mail=Mail(ID, model.mail_rules(rules), is_sent=True))
    hunt = model.invited(ID, posted(model.opening_of(sent)), ANN, ("Bob", "Ann"), 1)
    hunt = stored(hunt).with_fleet(fleets[1]).start(hunt.mail.rules)
    for cell in shots:
        hunt = hunt.fire(cell)
    return sent, stored(replace(hunt, given_up=bool(hunt.turn)))


def second_half(sent, hunt, shots, quits_at=None):
    game, due = model.fought(sent, posted(model.answer_of(hunt)), BOB, ("Ann", "Bob"), 1), [*shots]
    while game.turn:
        if len(game.battle.shots) == quits_at:
            return stored(replace(game, given_up=True))
        game = game.fire(due.pop(0) if game.turn is Side.PLAYER else game.mailed_shot)
    return stored(game)


def check_against_live(rules, seed, bob_quits_at, ann_quits_at):
    rng = Random(seed)
    fleets = [Fleet.random(rng, rules.variant) for _ in Side]
    plans = plan(fleets[1], rng), plan(fleets[0], rng)[:bob_quits_at]
    expected = live(rules, fleets, plans, ann_quits_at)
    sent, hunt = first_half(rules, fleets, plans[1])
    assert hunt.is_posted and hunt.is_under_way and not ending(hunt)
    ann = second_half(sent, hunt, plans[0], ann_quits_at)
    bob = stored(model.watched(hunt, posted(model.ending_of(ann))))

    assert ann.battle.shots == expected.shots
    assert tuple(each._replace(side=each.side.other) for each in bob.battle.shots) == expected.shots
    assert ann.battle.winner is bob.battle.winner.other is expected.winner
    assert ann.battle.resigned is expected.resigned
    assert bob.battle.resigned is (expected.resigned and expected.resigned.other)
    assert ending(ann).won != ending(bob).won
    assert ann.battle.parts_seen(Side.PLAYER) == expected.parts_seen(Side.PLAYER)
    for ship in rules.variant.vessels:
        assert ann.battle.damage(Side.ENEMY, ship) == expected.damage(Side.ENEMY, ship)


any_rules = st.builds(
    Rules,
    first_shot=st.sampled_from(Side),
    hits=st.sampled_from(Hits),
    mode=st.sampled_from(MODES),
    variant=st.sampled_from(VARIANTS),
)
quitting = st.none() | st.integers(0, 60)


@settings(max_examples=15)
@given(any_rules, st.integers(), quitting, quitting)
def test_a_battle_by_mail_ends_as_the_live_one_does(rules, seed, bob_quits_at, ann_quits_at):
    check_against_live(rules, seed, bob_quits_at, ann_quits_at)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_it_does_so_on_every_board_whoever_begins(mode):
    for seed, (variant, first) in enumerate(product(VARIANTS, Side)):
        rng = Random(f"{mode} {seed}")
        rules = Rules(first_shot=first, hits=rng.choice(list(Hits)), mode=mode, variant=variant)
        check_against_live(rules, seed, None, None)
        check_against_live(rules, seed, rng.randrange(30), rng.randrange(60))


@pytest.fixture(scope="module")
def halves():
    rng = Random(1)
    fleets = FLEET, Fleet.random(rng)
    sent, hunt = first_half(Rules(mode=Mode.SALVO), fleets, plan(FLEET, rng))
    return sent, hunt, second_half(sent, hunt, plan(fleets[1], rng))


def test_a_reply_must_match_what_was_sent_and_go_through_the_rules(halves):
    sent, hunt, fought = halves
    answer, last = model.answer_of(hunt), model.ending_of(fought)
    spare = next(str(cell) for cell in CELLS if str(cell) not in answer.shots)
    for game, wrong in (
        (replace(sent, fleet=hunt.fleet), answer),
        (replace(sent, mail=replace(sent.mail, rules=Rules(against=Against.MAIL))), answer),
        (sent, answer._replace(shots=(*answer.shots, spare))),
        (sent, answer._replace(shots=("A1", "A1"))),
    ):
        with pytest.raises(InputError):
            model.fought(game, wrong, BOB, ("Ann", "Bob"), 1)
    for wrong in (
        last._replace(proof="0" * 8),
        last._replace(shots=last.shots[:-9]),
        last._replace(landed=last.landed + 1),
        last._replace(landed=last.landed - 6),
        last._replace(given_up=True),
    ):
        with pytest.raises(InputError):
            model.watched(hunt, wrong)


@settings(max_examples=150)
@given(data=st.data())
def test_a_changed_body_is_refused_or_is_a_legal_game(halves, data):
    sent, hunt, fought = halves
    opening, shots = model.opening_of(sent), model.shots_of(hunt)
    letters = [opening, model.answer_of(hunt), model.ending_of(fought, opening)]
    letters += DayScore(date(1992, 4, 6), shots, False), FleetScore(Rules(), FLEET, shots, True)
    token = token_of(data.draw(st.sampled_from(letters)))
    at, gap = data.draw(st.integers(0, len(token.body))), data.draw(st.integers(0, 2))
    body = token.body[:at] + data.draw(st.binary(max_size=2)) + token.body[at + gap :]
    kind = data.draw(st.just(token.kind) | st.integers(0, 15))
    with suppress(InputError):
        letter = letter_of(replace(token, kind=kind, body=body))
        assert posted(letter) == letter
        if isinstance(letter, Answer):
            assert stored(model.fought(sent, letter, BOB, ("Ann", "Bob"), 1)).battle
        elif isinstance(letter, Ending):
            assert stored(model.watched(hunt, letter)).is_over
        elif isinstance(letter, Opening):
            assert stored(model.invited(ID, letter, ANN, ("Bob", "Ann"), 1)).is_under_way
        else:
            assert len(model.hunted(getattr(letter, "fleet", FLEET), letter.shots).shots) <= 100


def test_the_longest_token_leaves_room_for_its_words_and_a_fleet_is_veiled():
    fleet, every = Fleet.random(Random(1), VARIANTS[4]), tuple(map(str, CELLS))
    opening = Opening(model.mail_rules(Rules(variant=fleet.variant)), fleet)
    assert len(fleet.berths) == 10
    for letter in (
        Ending(BOB, "f" * 8, every, 100, True, opening),
        Answer(BOB, "f" * 8, fleet, every),
    ):
        assert len(str(token_of(letter, "🐙" * 20))) < 400
        assert posted(letter) == letter
    one, other = (sealed(opening, id)[2] for id in (ID, ID[::-1]))
    assert sum(a == b for a, b in zip(one, other, strict=True)) < 2


def test_the_bodies_of_this_release_are_read_as_they_were_written():
    rules = model.mail_rules(Rules(first_shot=Side.ENEMY, hits=Hits.RANDOM, mode=Mode.SALVO))
    opening, shots = Opening(rules, FLEET), ("A1", "J10", "E8")
    bodies = (
        "3a8584e09d9038",
        "330203c0b9c5186e1a0d",
        "38ba3f8f27fbed",
        "3de945479c684339729deb55a4fad52f0b6bf92e",
        "019a6e61b1fccb5d5bd023451872632f0b6bf92e8f",
    )
    tokens = (
        Token("destroyer", n, ID, "Ann", ANN, bytes.fromhex(it)) for n, it in enumerate(bodies)
    )
    assert list(map(letter_of, tokens)) == [
        DayScore(date(1992, 4, 6), shots, helped=True),
        FleetScore(Rules(), FLEET, shots, helped=False),
        opening,
        answer := Answer(BOB, "071b1178", FLEET, shots),
        Ending(BOB, "0badf00d", shots, 2, given_up=True, sequel=opening),
    ]
    sent = Game("sent", 1, FLEET, mail=Mail(ID, rules))
    assert model.fought(sent, answer, BOB, ("Ann", "Bob"), 1).mailed_shot == Cell(0, 0)
