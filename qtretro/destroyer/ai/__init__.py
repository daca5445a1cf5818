"""The computer's play."""

from qtretro.destroyer.ai.aim import aim
from qtretro.destroyer.skill import Skill

__all__ = ["Skill", "aim"]
