"""For a test that is run on many like cases."""

import pytest


def first_quick(cases, quick=1, slow=None):
    """The first is run every time, and the rest with --slow. Past `slow` of those, with --long."""

    def marks(at):
        if at < quick:
            return []
        return pytest.mark.slow if slow is None or at < quick + slow else pytest.mark.long

    whole = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*case, marks=marks(at)) for at, case in enumerate(whole)]


def first_slow(cases, slow=1):
    """The first is run with --slow, and the rest with --long."""
    return first_quick(cases, quick=0, slow=slow)
