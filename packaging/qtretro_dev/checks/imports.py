"""Check the import rules in pyproject.toml. import-linter cannot be run with `python -m`."""

import sys

from importlinter.cli import lint_imports

if __name__ == "__main__":
    sys.exit(lint_imports(no_logo=True))
