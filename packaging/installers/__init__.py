"""The Windows installer, the macOS bundle and the Debian package. See docs/building.md."""

import sys
from pathlib import Path

# The packages' texts, and the reader of their translations, are with the generators.
sys.path.append(str(Path(__file__).resolve().parents[1] / "generate"))
