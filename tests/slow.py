"""For a test that is run on many like cases."""

import pytest


def first_quick(cases, quick=1):
    """The first is run every time, and the rest with --slow."""
    whole = (case if isinstance(case, tuple) else (case,) for case in cases)
    slow = pytest.mark.slow
    return [pytest.param(*case, marks=() if at < quick else slow) for at, case in enumerate(whole)]
