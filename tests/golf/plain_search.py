"""A memoised depth-first search. It shares nothing with the solver, not even the rule for a fit."""

from functools import cache


def fits(rank, on, rules):
    if rules == "wrap":
        return (rank - on) % 13 in (1, 12)
    return abs(rank - on) == 1 and (rules == "queens" or on != 13)


def best_score(table):
    stacks = [[card.rank for card in stack] for stack in table.stacks]
    talon = [card.rank for card in table.talon]
    fitting = {on: {r for r in range(1, 14) if fits(r, on, table.rules.value)} for on in range(14)}

    @cache
    def best(heights, top, drawn):
        if not any(heights):
            return drawn - len(talon)
        score = best(heights, talon[drawn], drawn + 1) if drawn < len(talon) else sum(heights)
        for stack, height in enumerate(heights):
            if height and (rank := stacks[stack][height - 1]) in fitting[top]:
                after = (*heights[:stack], height - 1, *heights[stack + 1 :])
                score = min(score, best(after, rank, drawn))
        return score

    try:
        return best(tuple(map(len, stacks)), table.top.rank, 0)
    finally:
        best.cache_clear()
