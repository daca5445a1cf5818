"""The computer's play."""

from qtretro.destroyer.ai.aim import Skill, aim

__all__ = ["Skill", "aim"]
