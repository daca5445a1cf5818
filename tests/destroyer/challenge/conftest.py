import pytest

from tests.destroyer.challenge.pen_friends import PenFriend


@pytest.fixture
def person(tmp_path, speaker, show):
    return lambda name, **flags: PenFriend(name, tmp_path, speaker, show, **flags)


@pytest.fixture
def ann(person):
    return person("Ann")


@pytest.fixture
def bob(person):
    return person("Bob")
