"""Text files, in whatever encoding an editor gave them."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark; failing those, Windows' cp1252.

    >>> [decode("Zoë".encode(kind)) for kind in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")]
    ['Zoë', 'Zoë', 'Zoë', 'Zoë']
    """
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Our files begin with ASCII, which in UTF-16 has a zero in every other byte.
    if len(data) >= 4 and data[0] == data[2] == 0 != data[1]:
        return data.decode("utf-16-be", "replace")
    if len(data) >= 4 and data[1] == data[3] == 0 != data[0]:
        return data.decode("utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
