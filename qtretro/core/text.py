"""Text files, in whatever encoding an editor gave them."""

import json


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark; failing those, Windows' cp1252.

    >>> [decode("Zoë".encode(kind)) for kind in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")]
    ['Zoë', 'Zoë', 'Zoë', 'Zoë']
    """
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
