"""Where the ships of a fleet panel lie, and their names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect

from qtretro.core.messages import capitalised, tr
from qtretro.destroyer.model.board.ships import Vessel
from qtretro.destroyer.model.board.variant import FLEETS
from qtretro.destroyer.view.fitting import spread, width_of
from qtretro.destroyer.view.flames import initials
from qtretro.shell.style.assets import Face

PART, HULL, GAUGE, NAME = 24, 26, 4, 13

_IN_TOP_ROW = {"five": 2, "ten": 3, "four": 2}
_EDGE, _BETWEEN_NAMES = 5, 5

_Names = dict[tuple[Vessel, ...], str]


class Label(NamedTuple):
    ships: tuple[Vessel, ...]
    text: str
    place: QRect


def lay_out(fleet: str, width: int) -> tuple[dict[Vessel, QRect], list[Label]]:
    """The hulls and their names: evenly, unless long names push the ships apart."""
    places, named, ships, first = {}, [], FLEETS[fleet], _IN_TOP_ROW[fleet]
    room = range(_EDGE, width - _EDGE)
    for number, row in enumerate((ships[:first], ships[first:])):
        even = _evenly(row, width, 4 + number * (HULL + GAUGE + NAME))
        for names in _namings(row):
            hulls = _over(_under(even, names, room), even, room)
            labels = _under(hulls, names, room)
            if labels[0].place.x() >= room.start and all(_is_under(it, hulls) for it in labels):
                break
        places.update(hulls)
        named.extend(labels)
    return places, named


def _evenly(row: Sequence[Vessel], width: int, y: int) -> dict[Vessel, QRect]:
    gap, over = divmod(width - sum(ship.length for ship in row) * PART, len(row) + 1)
    hulls, x = {}, gap + over // 2
    for ship in row:
        hulls[ship] = QRect(x, y, ship.length * PART, HULL)
        x += ship.length * PART + gap
    return hulls


def _namings(row: Sequence[Vessel]) -> Iterator[_Names]:
    """Ever shorter: the boats come to share a name, and then the longest give way to initials."""
    names: _Names = {(ship,): capitalised(ship.noun) for ship in row}
    yield names
    if len(boats := tuple(ship for ship in row if ship.length == 1)) > 1:
        names = {ships: name for ships, name in names.items() if ships[0] not in boats}
        #: One name under all four one-cell ships, where there is no room for a name each.
        yield (names := names | {boats: tr("Boats")})
    for ships in sorted(names, key=lambda each: -width_of(names[each], Face.SMALL)):
        if ships[0].length > 1:
            yield (names := names | {ships: initials(ships[0])})


def _span(ships: Sequence[Vessel], hulls: dict[Vessel, QRect]) -> QRect:
    return hulls[ships[0]] | hulls[ships[-1]]


def _under(hulls: dict[Vessel, QRect], names: _Names, room: range) -> list[Label]:
    spans = [_span(ships, hulls) for ships in names]
    widths = [width_of(name, Face.SMALL) for name in names.values()]
    wanted = [it.x() + (it.width() - width) // 2 for it, width in zip(spans, widths, strict=True)]
    lefts, y = spread(wanted, widths, room, _BETWEEN_NAMES), spans[0].bottom() + GAUGE + 1
    return [
        Label(ships, name, QRect(left, y, width, NAME))
        for (ships, name), left, width in zip(names.items(), lefts, widths, strict=True)
    ]


def _over(labels: list[Label], hulls: dict[Vessel, QRect], room: range) -> dict[Vessel, QRect]:
    """The hulls, each as near to the middle of its name as it can come."""
    wanted = []
    for ships, _, place in labels:
        span = _span(ships, hulls)
        shift = place.x() - span.x() - (span.width() - place.width()) // 2
        wanted += [hulls[ship].x() + shift for ship in ships]
    lefts = spread(wanted, [hull.width() for hull in hulls.values()], room, 1)
    return {
        ship: hull.translated(left - hull.x(), 0)
        for (ship, hull), left in zip(hulls.items(), lefts, strict=True)
    }


def _is_under(label: Label, hulls: dict[Vessel, QRect]) -> bool:
    span = _span(label.ships, hulls)
    return abs(label.place.center().x() - span.center().x()) <= span.width() // 3
