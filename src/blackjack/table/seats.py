"""Who plays, where they sit, the hands that they hold, and the moves open to each hand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from blackjack.cards.card import Card
from blackjack.cards.hand import TARGET, Hand
from blackjack.table.money import CHIP
from blackjack.table.rules import Rules
from blackjack.table.terms import Move, Outcome


@dataclass(eq=False, repr=False)
class TableHand(Hand):
    """A hand in play, with the money on it. The dealer's has none."""

    cards: list[Card] = field(default_factory=list)
    bet: int = 0
    from_split: bool = False
    stayed: bool = False
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None

    def is_blackjack(self, rules: Rules) -> bool:
        natural = self.size == 2 and not self.from_split and self.value == TARGET
        return natural and rules.has_blackjacks

    def is_charlie(self, rules: Rules) -> bool:
        return 0 < rules.charlie <= self.size and not self.is_busted

    @property
    def is_standing(self) -> bool:
        """Whether the hand is still in the round: neither busted nor surrendered."""
        return not (self.surrendered or self.is_busted)

    def needs_dealer_to_draw(self, rules: Rules) -> bool:
        """Whether this hand's outcome depends on the dealer's final total."""
        return self.is_standing and not (self.is_blackjack(rules) or self.is_charlie(rules))

    @property
    def is_pair(self) -> bool:
        return self.size == 2 and self.cards[0].point_value == self.cards[1].point_value

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == "A"


@dataclass(eq=False)
class Player:
    """Someone at the table. A computer has no bankroll, nor has anyone while betting is off."""

    name: str
    bankroll: int | None = None
    is_computer: bool = False
    wins: int = 0
    losses: int = 0
    pushes: int = 0

    def can_pay(self, amount: int) -> bool:
        return self.bankroll is None or amount <= self.bankroll


@dataclass(frozen=True)
class SideStake:
    """A side bet's stake. Once it is settled it has its `net`, and if it won, its `line`."""

    stake: int
    net: int | None = None
    line: str | None = None


@dataclass(eq=False)
class Seat:
    """One place at the table. A `stake` of 0 sits it out; `net` is its result this round."""

    player: Player
    stake: int = CHIP
    hands: list[TableHand] = field(default_factory=list)
    insurance: int = 0
    net: int = 0
    side_bets: dict[str, SideStake] = field(default_factory=dict)
    """They stay from round to round, and are played whenever the main stake is."""

    @property
    def side_stakes(self) -> dict[str, int]:
        return {key: bet.stake for key, bet in self.side_bets.items()}

    @property
    def open_side_bets(self) -> list[str]:
        return [key for key, bet in self.side_bets.items() if self.hands and bet.net is None]

    def put_side_stakes(self, stakes: Mapping[str, int]) -> None:
        """Change these side bets. A stake of 0 takes one off."""
        bets = self.side_bets | {key: SideStake(stake) for key, stake in stakes.items()}
        self.side_bets = {key: bet for key, bet in bets.items() if bet.stake}

    def pay(self, amount: int) -> None:
        self.collect(-amount)

    def collect(self, amount: int) -> None:
        self.net += amount
        if self.player.bankroll is not None:
            self.player.bankroll += amount

    def clear(self) -> None:
        self.hands = []
        self.insurance = self.net = 0
        if self.side_bets:
            self.put_side_stakes(self.side_stakes)


PLAYING_MOVES = (Move.HIT, Move.STAY, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
_NO_STAKE = "the bankroll cannot pay a second stake"
_ONE_CARD = "a split ace gets only one card"


def moves_in_force(rules: Rules) -> tuple[Move, ...]:
    """Every move that these rules can ever offer during a round."""
    offered = {
        Move.DOUBLE: rules.double_on != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.has_surrender,
        Move.INSURE: rules.insurance,
        Move.DECLINE: rules.insurance,
    }
    return (Move.HIT, Move.STAY, *(move for move, on in offered.items() if on))


def choices(
    rules: Rules, hand: TableHand, hands: int = 1, can_pay: bool = True, against_ace: bool = False
) -> tuple[Move, ...]:
    """The moves open to one of a seat's `hands`. None at all means that its turn is over."""
    if hand.stayed or hand.surrendered or hand.is_blackjack(rules):
        return ()
    if rules.ends_turn(hand.value, hand.size):
        return ()
    moves = tuple(
        move
        for move in PLAYING_MOVES
        if all(is_met for is_met, _ in requirements(move, rules, hand, hands, can_pay, against_ace))
    )
    return () if moves == (Move.STAY,) else moves


def requirements(
    move: Move, rules: Rules, hand: TableHand, hands: int, can_pay: bool, against_ace: bool
) -> Iterator[tuple[bool, str]]:
    """Each thing that a move requires: whether it holds, and what to say if it does not."""
    if move is Move.HIT:
        yield rules.hit_split_aces or not hand.is_split_ace, _ONE_CARD
    elif move is Move.DOUBLE:
        yield rules.double_on != "none", "these rules have no doubling"
        yield rules.hit_split_aces or not hand.is_split_ace, _ONE_CARD
        yield hand.size == 2, "only a hand of two cards may double"
        may_follow_split = rules.double_after_split or not hand.from_split
        yield may_follow_split, "these rules allow no double after a split"
        yield (
            rules.may_double(hand.value, hand.is_soft),
            f"only a hard {rules.double_on} may double",
        )
        yield can_pay, _NO_STAKE
    elif move is Move.SPLIT:
        yield rules.max_hands > 1, "these rules have no splitting"
        yield hand.is_pair, "only two cards of equal points may split"
        yield hands < rules.max_hands, f"a seat holds at most {rules.max_hands} hands"
        yield rules.resplit_aces or not hand.is_split_ace, "aces split only once"
        yield can_pay, _NO_STAKE
    elif move is Move.SURRENDER:
        yield rules.has_surrender, "these rules have no surrender"
        is_barred = against_ace and rules.early_surrender == "not-ace"
        yield not is_barred, "these rules allow no surrender against an ace"
        is_first_decision = hand.size == 2 and not hand.from_split
        yield is_first_decision, "it must be the first decision on the two dealt cards"
