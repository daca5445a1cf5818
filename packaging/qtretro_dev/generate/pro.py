"""Teach the value network of Golf's Pro by self-play, and write its weights to resources/golf."""

import argparse
import os
from itertools import product
from typing import Any, TypeAlias

# The matrices are too small to gain from threads, and one thread keeps a run repeatable.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from qtretro.golf.ai.pro import inputs, network
from qtretro.golf.ai.pro.inputs import INPUTS, SUITS
from qtretro.golf.model.cards import KING, STACK_HEIGHT, STACKS, TALON_SIZE
from qtretro.golf.model.rules import Rules

Array: TypeAlias = np.ndarray[Any, Any]

SEED = 1991
ROUNDS = {Rules.CLASSIC: 1200, Rules.QUEENS: 500, Rules.WRAP: 400}
GAMES_A_ROUND = 1024
BATCH = 512
RATE = 0.004
TRACE = 0.4
"""The lambda of TD(lambda)."""
WHIM = 0.4
"""Noise on each choice, in strokes, so that the network also learns what poor choices are worth."""
SHORT_DEALS = 0.06
"""The share of games that start with cards missing, as a pasted position may."""

RANKS = range(1, KING + 1)
HEIGHTS = STACK_HEIGHT + 1
EACH_STACK = np.arange(STACKS)
STRIDES = HEIGHTS**EACH_STACK
LAYOUTS = HEIGHTS**STACKS
GAIN = 1 / 8
OUTPUT = np.repeat(np.array([GAIN, -GAIN], np.float32), network.UNITS // 2)


def card_table() -> Array:
    """The inputs of a card, by depth, cards below, rank, and the rank under it."""
    table = np.zeros((STACK_HEIGHT, STACK_HEIGHT, KING + 1, KING + 1, INPUTS), np.uint8)
    places = range(STACK_HEIGHT)
    for depth, below, rank, under in product(places, places, RANKS, range(KING + 1)):
        table[depth, below, rank, under, inputs.card_inputs(rank, depth, below, under)] = 1
    return table


class Games:
    """A round's games, played side by side."""

    def __init__(self, rules: Rules, cards: Array, rng: np.random.Generator) -> None:
        count, dealt = GAMES_A_ROUND, STACKS * STACK_HEIGHT
        decks = rng.permuted(np.tile(np.array(RANKS), (count, SUITS)), axis=1)
        self.tops = decks[:, dealt:]
        # The rank that shows at each height. An empty stack shows 0, which fits nothing.
        self.showing = np.zeros((count, STACKS, HEIGHTS), int)
        self.showing[:, :, 1:] = decks[:, :dealt].reshape(count, STACKS, STACK_HEIGHT)
        self.fits = np.zeros((KING + 1, KING + 1), bool)
        self.fits[1:, 1:] = [[rules.allow(rank, on) for rank in RANKS] for on in RANKS]
        self.heights = np.full((count, STACKS), STACK_HEIGHT)
        short = int(count * SHORT_DEALS)
        self.heights[:short] = rng.binomial(STACK_HEIGHT, rng.random((short, 1)), (short, STACKS))
        self.stack_inputs = np.zeros((HEIGHTS, count, STACKS, INPUTS), np.uint8)
        for height in range(HEIGHTS):
            for below in range(height):
                rank, under = self.showing[:, :, below + 1], self.showing[:, :, below]
                self.stack_inputs[height] += cards[height - 1 - below, below][rank, under]

    def endings(self, turn: int) -> tuple[Array, Array]:
        """Every way to end the turn: its game, in rising order, and its heights."""
        game, heights, top = np.arange(GAMES_A_ROUND), self.heights, self.tops[:, turn]
        keys = game * LAYOUTS + heights @ STRIDES
        found = [(keys, game, heights)]
        while len(game):
            exposed = self.showing[game[:, None], EACH_STACK, heights]
            run, stack = np.nonzero(self.fits[top[:, None], exposed])
            keys, top = keys[run] - STRIDES[stack], exposed[run, stack]
            _, new = np.unique(keys * (KING + 1) + top, return_index=True)
            keys, top, game, heights = keys[new], top[new], game[run[new]], heights[run[new]]
            heights[np.arange(len(new)), stack[new]] -= 1
            found.append((keys, game, heights))
        keys, game, heights = (np.concatenate(column) for column in zip(*found, strict=True))
        _, new = np.unique(keys, return_index=True)
        return game[new], heights[new]

    def inputs(self, turn: int, game: Array, heights: Array) -> Array:
        pile = np.zeros((GAMES_A_ROUND, INPUTS), np.uint8)
        pile[:, inputs.pile_input(TALON_SIZE - turn)] = 1
        for rank in RANKS:
            copies = (self.tops[:, turn + 1 :] == rank).sum(axis=1)
            for copy in range(SUITS):
                pile[:, inputs.draw_input(rank, copy)] = copies > copy
        seen: Array = pile[game]
        for stack in range(STACKS):
            seen += self.stack_inputs[heights[:, stack], game, stack]
        return seen


def estimates(weights: Array, seen: Array) -> Array:
    batches = (seen[at : at + BATCH].astype(np.float32) for at in range(0, len(seen), BATCH))
    return np.concatenate([np.maximum(batch @ weights, 0) @ OUTPUT for batch in batches])


def play(games: Games, weights: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """The inputs of each position chosen, and what it turned out to be worth."""
    turns = []
    for turn in range(TALON_SIZE + 1):
        game, heights = games.endings(turn)
        seen, left = games.inputs(turn, game, heights), heights.sum(axis=1)
        worth = estimates(weights, seen) if turn < TALON_SIZE else left
        worth = np.where(left, worth, turn - TALON_SIZE)
        firsts = np.searchsorted(game, np.arange(GAMES_A_ROUND))
        fancied = worth - WHIM * rng.gumbel(size=len(worth))
        chosen = np.argsort(game * 1000.0 + fancied)[firsts]
        games.heights = heights[chosen]
        best = np.minimum.reduceat(worth, firsts)
        turns.append((seen[chosen], left[chosen] > 0, worth[chosen], best))
    positions, targets, target = [], [], turns.pop()[-1]
    for seen, going, worth, best in reversed(turns):
        positions.append(seen[going])
        targets.append(target[going])
        # Counted from the best choice, so that a whim does not count against the turn before.
        target = best + TRACE * going * (target - worth)
    return np.concatenate(positions), np.concatenate(targets).astype(np.float32)


def train(rules: Rules, rounds: int) -> Array:
    rng, cards = np.random.default_rng(SEED), card_table()
    weights = rng.normal(0, 0.05, (INPUTS, network.UNITS)).astype(np.float32)
    drift, spread = np.zeros_like(weights), np.ones_like(weights)
    for done in range(rounds):
        games = Games(rules, cards, rng)
        positions, targets = play(games, weights, rng)
        order, rate = rng.permutation(len(targets)), RATE * (1 - done / rounds)
        for batch in np.array_split(order, len(order) // BATCH):
            seen = positions[batch].astype(np.float32)
            hidden = np.maximum(seen @ weights, 0)
            error = hidden @ OUTPUT - targets[batch]
            slope = seen.T @ ((hidden > 0) * error[:, None]) * OUTPUT
            # Adam. The small terms keep a dead unit's figures from going denormal, which is slow.
            drift += 0.1 * (slope - drift) + 1e-12
            spread += 0.005 * (slope * slope - spread) + 1e-12
            weights -= rate * drift / (np.sqrt(spread) + 1e-3)
        if (done + 1) % 20 == 0:
            left = games.heights.sum(axis=1).mean()
            print(f"{rules.value}: round {done + 1} of {rounds}, {left:.2f} cards left", flush=True)
    return weights


if __name__ == "__main__":
    names = [rules.value for rules in Rules]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=names, default=names)
    for rules in map(Rules, parser.parse_args().rules):
        lanes = np.rint(train(rules, ROUNDS[rules]) * GAIN * network.POINT) + network.ZERO
        network.weights_file(rules).write_bytes(lanes.astype("<u2").tobytes())
