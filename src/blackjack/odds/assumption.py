"""What a value can rest on, beyond the cards."""

from enum import Enum


class Assumption(Enum):
    """Each one's value is the note that states it."""

    SPLIT_STRATEGY = (
        "Split assumes each hand is played as if unsplit, and resplits whenever allowed."
    )
    SHORT_BANKROLL = "It also assumes that the bankroll can pay for each double."
    SPLIT_NEAR_THE_END = "Split is an estimate, since the hands may use up the cards between them."
    OTHER_HANDS = "Few cards are left; these values leave out the other hands still in play."
    DRY_SHOE = "The shoe may run dry; from there on, the hand is valued as on a full shoe."
