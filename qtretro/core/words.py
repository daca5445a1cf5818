"""Small help with English."""


def counted(number: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "card"), counted(0, "card"), counted(2, "loss", "losses")
    ('1 card', '0 cards', '2 losses')
    """
    return f"{number} {one if number == 1 else many or one + 's'}"
