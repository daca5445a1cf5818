"""All that Review has found out so far about one side's shots."""

from dataclasses import dataclass, field

from qtretro.destroyer.review.coach import Fault, Mistake, Verdict, mistakes

_NAMED = 3


@dataclass
class Study:
    shots: int
    verdicts: list[Verdict] = field(default_factory=list)
    admiral: int | None = None
    """The shots that he would need for the same fleet, if that is known."""

    @property
    def is_judged(self) -> bool:
        return len(self.verdicts) == self.shots

    @property
    def wasted(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.fault is Fault.WASTED]

    @property
    def worst(self) -> list[Mistake]:
        """None are named until all have been weighed."""
        return mistakes(self.verdicts)[:_NAMED] if self.is_judged else []

    def on(self, number: int) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if verdict.number == number), None)
