"""The Pro: a strong player who does not see the draw pile's order. docs/pro.md explains it."""

from qtretro.golf.ai.pro.player import Advice, advise, consider, pro_score

__all__ = ["Advice", "advise", "consider", "pro_score"]
