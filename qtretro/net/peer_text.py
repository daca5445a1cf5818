"""Making a peer's words safe to set inside a sentence of ours."""

import re

_DIRECTION_CONTROLS = "[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


def undirected(text: str) -> str:
    """The text without the unseen characters that would turn round whatever follows them.

    >>> undirected("Ann\\u202e \\u2067Lee")
    'Ann Lee'
    """
    return re.sub(_DIRECTION_CONTROLS, "", text)
