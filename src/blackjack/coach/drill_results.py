"""How a player has done at each drill, as figures and in words."""

from typing import NamedTuple

HEADINGS = ("Player", "Drill", "Right", "Note")


class DrillResult(NamedTuple):
    """`seconds` is the best time of a right answer, and `latest` the verdict of the last test."""

    player: str
    drill: str
    asked: int
    right: int
    seconds: float | None = None
    latest: str | None = None

    def in_words(self) -> tuple[str, str, str, str]:
        """One entry for each of the `HEADINGS`."""
        score = f"{self.right / self.asked:.0%}, {self.right:,} of {self.asked:,}"
        best = f"Best time: {self.seconds:.1f} s" if self.seconds else ""
        return self.player, self.drill, score, f"Latest: {self.latest}" if self.latest else best
