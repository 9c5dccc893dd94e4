"""One decision, with all that is needed to value it now or to grade it later."""

from dataclasses import dataclass
from functools import cache

from blackjack.cards.notation import parse_card
from blackjack.table.seats import TableHand
from blackjack.table.shoe import Counts, rank_of
from blackjack.table.terms import Move
from blackjack.table.view import TableView

PLENTY = 7
"""Stakes enough for three splits and four doubles."""

_card = cache(parse_card)


@dataclass(frozen=True)
class Decision:
    """`hands` is how many the seat holds, and `spare_stakes` how many more it can pay for.

    `shared` says that the seat has other hands, or that later seats are still to play.
    `contested` says that the dealer will draw against an earlier hand, whatever this one does.
    """

    cards: tuple[str, ...]
    up_card: str
    offered: tuple[Move, ...]
    unseen: Counts
    cards_left: int
    hands: int = 1
    shared: bool = False
    contested: bool = False
    spare_stakes: int = PLENTY

    @property
    def hand(self) -> TableHand:
        return TableHand(map(_card, self.cards), from_split=self.hands > 1)

    @property
    def up_rank(self) -> int:
        return rank_of(_card(self.up_card))


def decision_in(view: TableView) -> Decision | None:
    """The decision that the table is waiting for, if it is waiting for one against a dealer."""
    if view.turn is None or view.dealer is None or not view.actions:
        return None
    seat = view.seats[view.turn.seat]
    hands = seat.hands
    earlier = [hand for other in view.seats[: view.turn.seat] for hand in other.hands]
    earlier += hands[: view.turn.hand]
    return Decision(
        cards=tuple(filter(None, hands[view.turn.hand].cards)),
        up_card=str(view.dealer.cards[0]),
        offered=view.actions,
        unseen=view.unseen,
        cards_left=view.cards_left,
        hands=len(hands),
        shared=view.turn.seat + 1 < len(view.seats) or len(hands) > 1,
        contested=any(not (h.busted or h.surrendered or h.blackjack) for h in earlier),
        spare_stakes=min(PLENTY, (seat.bankroll or 0) // seat.stake) if seat.stake else PLENTY,
    )
