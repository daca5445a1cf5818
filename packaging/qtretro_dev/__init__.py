"""The commands, checks, generators and installers behind packaging/dev.py."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
