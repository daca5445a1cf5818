"""Codes that one player can read out to another, such as 7-harbour-anchor."""

import re

# Check words are made from places in this list, so its order is part of the protocol.
_WORDS = """
acorn album almond amber anchor angel apple apron arrow atlas attic autumn bacon badger bagel bamboo
banana banjo barrel basket beaver berry biscuit bishop blanket blossom bonnet bottle bridge bronze
bubble bucket buffalo butter cabbage cactus camel candle canoe canyon captain carpet castle cavern
chalk channel cheese chicken chimney circus cliff clock cloud cobra coconut coffee comet compass
copper cotton cowboy crayon cricket crystal curtain daisy dentist diamond dinner doctor dolphin
donkey dragon drum eagle echo elbow engine falcon farmer feather fiddle finger flag forest fossil
fountain fox frog galaxy garden garlic ghost giant ginger giraffe glove goblin goose gravy guitar
hammer harbour harvest hazel helmet hippo honey hornet hotel iceberg igloo insect island ivory
jacket jaguar jelly jigsaw jungle kayak kettle kingdom kitten koala ladder lagoon lantern lemon
leopard lettuce lion lizard lobster magnet mango maple marble meadow mermaid mirror monkey moon
mouse muffin music mustard napkin needle nickel noodle nutmeg oasis ocean octopus olive onion orange
orbit ostrich otter oven owl oyster palace panda paper parrot peach peanut pebble pencil penguin
pepper piano picnic pigeon pillow pilot pirate pizza planet pony potato pretzel pudding pumpkin
puppy puzzle pyramid quilt rabbit radio rainbow raven ribbon river robot rocket ruby saddle sailor
salad salmon sandwich sausage scarf shadow sheriff shovel shrimp silver skunk snake soldier spider
sponge squirrel statue sugar summer sunset swan table taxi temple tennis thunder ticket tiger toast
tomato torch tractor trophy trumpet tulip turkey turtle umbrella uncle valley velvet village violin
volcano waffle wagon walnut walrus whisker window wizard wolf yellow zebra
"""
WORDS = tuple(_WORDS.split())
_OTHER_SPELLINGS = {"harbor": "harbour"}
_SHAPE = re.compile(r"0*([0-9]{1,6})[\s\-\u2010-\u2015]*([a-z]+)[\s\-\u2010-\u2015]+([a-z]+)")


def _parts(text: str) -> list[str]:
    match = _SHAPE.fullmatch(text.strip().lower())
    return [_OTHER_SPELLINGS.get(part, part) for part in match.groups()] if match else []


def tidy(text: str) -> str:
    """The code as its host has it; nothing if this is no code.

    >>> tidy(" 7 Harbor - ANCHOR"), tidy("7-harbour-anchor.local"), tidy("2-floor-pc")
    ('7-harbour-anchor', '', '')
    """
    parts = _parts(text)
    return "-".join(parts) if parts and not unknown_word(text) else ""


def unknown_word(text: str) -> str:
    """The word at fault in what has the shape of a code, but is none.

    >>> unknown_word("7-harbour-anker")
    'anker'
    """
    return next((word for word in _parts(text)[1:] if word not in WORDS), "")
