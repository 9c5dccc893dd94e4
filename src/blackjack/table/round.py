"""One round, from the deal to the settlement."""

from collections.abc import Callable, Collection

from blackjack.cards.card import Card
from blackjack.errors import EmptyDeckError, IllegalMoveError
from blackjack.table.rules import Rules
from blackjack.table.seats import (
    INSURANCE_MOVES,
    PLAYING_MOVES,
    Seat,
    TableHand,
    choices,
    requirements,
)
from blackjack.table.settlement import settle, settle_side_bet, turns_hole_card
from blackjack.table.shoe import Shoe
from blackjack.table.side_bets import SIDE_BETS, Deal
from blackjack.table.terms import Event, Kind, Move, Phase, Turn


class Round:
    """After `start` and after each `play`, it runs on until it needs a decision or is over."""

    def __init__(
        self, rules: Rules, seats: list[Seat], shoe: Shoe, tell: Callable[[Event], None]
    ) -> None:
        self.rules = rules
        self.seats = seats
        self.shoe = shoe
        self.tell = tell
        self.dealer = TableHand()
        self.dealt: list[Card] = []
        self.phase = Phase.PLAYING
        self.turn: Turn | None = None
        self.moves: tuple[Move, ...] = ()

    def start(self, without: Collection[Seat] = ()) -> None:
        playing = [
            (n, seat) for n, seat in enumerate(self.seats) if seat.stake and seat not in without
        ]
        for _, seat in playing:
            seat.pay(seat.stake + sum(seat.side_stakes.values()))
            seat.hands = [TableHand(bet=seat.stake)]
        self.tell(Event(Kind.ROUND_STARTED))
        try:
            for dealer_shows in (True, False):
                for index, seat in playing:
                    self._draw(seat.hands[0], index)
                self._draw(self.dealer, face_up=dealer_shows)
            self._settle_side_bets(is_hole_known=self.dealer.cards[0].point_value < 10)
            self._offer_insurance(0)
        except EmptyDeckError:
            self._settle(void=True)

    def play(self, move: Move) -> None:
        if self.turn is None or move not in self.moves:
            raise IllegalMoveError(f"You cannot {move} now: {self._why_not(move)}.")
        self.moves = ()
        try:
            if move in INSURANCE_MOVES:
                self._answer_insurance(self.turn.seat, move)
            else:
                self._make(move, self.turn)
                self._play_from(self.turn)
        except EmptyDeckError:
            self._settle(void=True)

    @property
    def _shows_ace(self) -> bool:
        return self.dealer.cards[0].value == "A"

    def _why_not(self, move: Move) -> str:
        if self.phase is Phase.INSURANCE:
            return "first insure or decline"
        if move in INSURANCE_MOVES:
            return "insurance is not on offer"
        if self.turn is None or move not in PLAYING_MOVES:
            return "a round is being played"
        seat = self.seats[self.turn.seat]
        hand, can_pay = seat.hands[self.turn.hand], seat.player.can_pay(seat.stake)
        needed = requirements(move, self.rules, hand, len(seat.hands), can_pay, self._shows_ace)
        return next(reason for is_met, reason in needed if not is_met)

    def _settle_side_bets(self, *, is_hole_known: bool) -> None:
        """Settle each side bet, unless it turns on a blackjack that the dealer may yet have."""
        for index, seat in enumerate(self.seats):
            for key in seat.open_side_bets:
                playing = [other for other in self.seats if other.hands]
                first, second = self.dealt[playing.index(seat) :: len(playing) + 1][:2]
                plain, under_blackjack = (
                    Deal(first, second, self.dealer.cards[0], b) for b in (False, True)
                )
                line_of = SIDE_BETS[key].line_of
                if is_hole_known or line_of(plain) == line_of(under_blackjack):
                    deal = under_blackjack if self.dealer.is_blackjack(self.rules) else plain
                    settle_side_bet(self.rules, seat, key, deal)
                    self.tell(Event(Kind.SIDE_BET_SETTLED, index, side=key))

    def _offer_insurance(self, first_seat: int) -> None:
        """Ask the next seat that may insure. After the last, the dealer peeks and play begins."""
        if self.rules.insurance and self._shows_ace:
            for index, seat in enumerate(self.seats[first_seat:], first_seat):
                if seat.hands and seat.player.can_pay(seat.stake // 2):
                    self._ask(Phase.INSURANCE, Turn(index, 0), INSURANCE_MOVES)
                    return
        self.phase, self.turn = Phase.PLAYING, None
        if self.rules.dealer_peeks and self.dealer.cards[0].point_value >= 10:
            if self.dealer.is_blackjack(self.rules):
                self._finish()
                return
            self.shoe.peeks.append(self.dealer.cards[:2])
            self.tell(Event(Kind.DEALER_PEEKED))
            self._settle_side_bets(is_hole_known=True)
        self._play_from(Turn(0, 0))

    def _answer_insurance(self, index: int, move: Move) -> None:
        seat = self.seats[index]
        if move is Move.INSURE:
            seat.insurance = seat.stake // 2
            seat.pay(seat.insurance)
        self.tell(Event(Kind.MOVE_MADE, index, move=move))
        self._offer_insurance(index + 1)

    def _make(self, move: Move, turn: Turn) -> None:
        seat = self.seats[turn.seat]
        hand = seat.hands[turn.hand]
        if move is Move.STAY:
            hand.stayed = True
        elif move is Move.SURRENDER:
            hand.surrendered = True
        elif move is Move.DOUBLE:
            seat.pay(seat.stake)
            hand.bet += seat.stake
            hand.doubled = hand.stayed = True
        elif move is Move.SPLIT:
            seat.pay(seat.stake)
            halves = [TableHand([card], seat.stake, from_split=True) for card in hand.cards]
            seat.hands[turn.hand : turn.hand + 1] = halves
        self.tell(Event(Kind.MOVE_MADE, turn.seat, turn.hand, move=move))
        if move in (Move.HIT, Move.DOUBLE):
            self._draw(hand, turn.seat, turn.hand)

    def _play_from(self, turn: Turn) -> None:
        """Find the next hand with a decision to make; if there is none, the dealer plays."""
        for index, seat in enumerate(self.seats[turn.seat :], turn.seat):
            first = turn.hand if index == turn.seat else 0
            for number, hand in enumerate(seat.hands[first:], first):
                if hand.size == 1:
                    self.turn = Turn(index, number)
                    self._draw(hand, index, number)
                can_pay = seat.player.can_pay(seat.stake)
                if moves := choices(self.rules, hand, len(seat.hands), can_pay, self._shows_ace):
                    self._ask(Phase.PLAYING, Turn(index, number), moves)
                    return
        self._finish()

    def _ask(self, phase: Phase, turn: Turn, moves: tuple[Move, ...]) -> None:
        self._need_a_card()
        self.phase, self.turn, self.moves = phase, turn, moves
        self.tell(Event(Kind.DECISION_NEEDED, turn.seat, turn.hand))

    def _finish(self) -> None:
        """The dealer's turn."""
        self.turn = None
        rules, dealer = self.rules, self.dealer
        hands = [hand for seat in self.seats for hand in seat.hands]
        if any(turns_hole_card(rules, seat) for seat in self.seats):
            self.shoe.turn(dealer.cards[1])
            self.tell(Event(Kind.HOLE_CARD_TURNED, card=dealer.cards[1].code))
        self._settle_side_bets(is_hole_known=True)
        if any(hand.needs_dealer_to_draw(rules) for hand in hands):
            while rules.dealer_draws(dealer.value, dealer.is_soft, dealer.size):
                self._draw(dealer)
        self._settle(void=False)

    def _settle(self, *, void: bool) -> None:
        for seat in self.seats:
            settle(self.rules, seat, self.dealer, void=void)
            for key in seat.open_side_bets:
                settle_side_bet(self.rules, seat, key, None)
        self.phase, self.turn = Phase.OVER, None
        self.tell(Event(Kind.ROUND_SETTLED))
        if void or (self.rules.deals_every_card and not self.shoe.deck.size):
            self.tell(Event(Kind.DECK_EMPTIED))
            self.shoe.refill()
            self.tell(Event(Kind.SHUFFLED))

    def _need_a_card(self) -> None:
        """Nothing more is drawn or decided from an empty shoe, unless discards can refill it."""
        if self.shoe.deck.size:
            return
        if self.rules.deals_every_card or len(self.dealt) == self.rules.shoe_size:
            raise EmptyDeckError("Every card has been dealt.")
        self.shoe.shuffle_in_discards(self.dealt)
        self.tell(Event(Kind.DISCARDS_SHUFFLED))

    def _draw(
        self, hand: TableHand, seat: int | None = None, number: int = 0, *, face_up: bool = True
    ) -> None:
        self._need_a_card()
        card = self.shoe.draw(face_up)
        hand.deal(card)
        self.dealt.append(card)
        self.tell(Event(Kind.CARD_DEALT, seat, number, card.code if face_up else None))
