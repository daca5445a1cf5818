import pytest

from qtretro.core.text import decode

TEXT = "[golf]\r\nname=Zoë ♠ 🂡\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    assert decode((mark + TEXT).encode(encoding)) == TEXT


def test_what_is_not_utf_8_is_cp1252():
    assert decode(b"Zo\xeb \x80 \x81") == "Zoë € \ufffd"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_is_cut_short_loses_only_its_last_letter(encoding):
    assert decode("Zoë ♠".encode(encoding)[:-1]) == "Zoë \ufffd"


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""
