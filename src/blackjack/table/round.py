"""One round, from the deal to the settlement."""

from collections.abc import Callable

from blackjack.cards.card import Card
from blackjack.errors import EmptyDeckError, IllegalMoveError
from blackjack.table.choices import INSURANCE_MOVES, PLAIN_MOVES, choices, obstacle
from blackjack.table.rules import Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.settlement import settle
from blackjack.table.shoe import Shoe
from blackjack.table.terms import Event, Kind, Move, Phase, Turn, event

# These are used on every card or round, and finding an enum's member is slow in Python 3.11.
_CARD_DEALT, _PLAYING = Kind.CARD_DEALT, Phase.PLAYING
_STARTED, _SETTLED = Event(Kind.ROUND_STARTED), Event(Kind.ROUND_SETTLED)
_FIRST_TURN = Turn(0, 0)
_ENDS_TURN = (Move.STAY, Move.DOUBLE)
_TAKES_CARD = (Move.HIT, Move.DOUBLE)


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
        self.phase = _PLAYING
        self.turn: Turn | None = None
        self.moves: tuple[Move, ...] = ()

    def start(self) -> None:
        for seat in self.seats:
            seat.pay(seat.stake)
            seat.hands = [TableHand((), seat.stake)]
        self.tell(_STARTED)
        try:
            for dealer_shows in (True, False):
                for index, seat in enumerate(self.seats):
                    self._draw(seat.hands[0], index)
                self._draw(self.dealer, face_up=dealer_shows)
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

    def _why_not(self, move: Move) -> str:
        if self.phase is Phase.INSURANCE:
            return "first insure or decline"
        if self.turn is None or move in (Move.DEAL, Move.BET, Move.REBUY):
            return "a round is being played"
        seat = self.seats[self.turn.seat]
        hand = seat.hands[self.turn.hand]
        return obstacle(move, self.rules, hand, len(seat.hands), seat.can_pay(seat.stake))

    def _offer_insurance(self, first_seat: int) -> None:
        if self.rules.insurance and self.dealer.cards[0].value == "A":
            for index, seat in enumerate(self.seats[first_seat:], first_seat):
                if seat.can_pay(seat.stake // 2):
                    self._ask(Phase.INSURANCE, Turn(index, 0), INSURANCE_MOVES)
                    return
        self.phase, self.turn = _PLAYING, None
        if self.rules.dealer_peeks and self.dealer.cards[0].point_value >= 10:
            if self.dealer.is_blackjack(self.rules):
                self._finish()
                return
            self.tell(event(Kind.DEALER_PEEKED))
        self._play_from(_FIRST_TURN)

    def _answer_insurance(self, index: int, move: Move) -> None:
        seat = self.seats[index]
        if move is Move.INSURE:
            seat.insurance = seat.stake // 2
            seat.pay(seat.insurance)
        self.tell(event(Kind.MOVE_MADE, index, move=move))
        self._offer_insurance(index + 1)

    def _make(self, move: Move, turn: Turn) -> None:
        seat = self.seats[turn.seat]
        hand = seat.hands[turn.hand]
        hand.stayed = move in _ENDS_TURN
        if move not in PLAIN_MOVES:
            self._move_the_stake(move, seat, turn.hand)
        self.tell(event(Kind.MOVE_MADE, *turn, None, move))
        if move in _TAKES_CARD:
            self._draw(hand, *turn)

    def _move_the_stake(self, move: Move, seat: Seat, number: int) -> None:
        hand = seat.hands[number]
        if move is Move.SURRENDER:
            hand.surrendered = True
        elif move is Move.DOUBLE:
            seat.pay(seat.stake)
            hand.bet += seat.stake
            hand.doubled = True
        else:
            seat.pay(seat.stake)
            halves = [TableHand([card], seat.stake, from_split=True) for card in hand.cards]
            seat.hands[number : number + 1] = halves

    def _play_from(self, turn: Turn) -> None:
        """Find the next hand with a decision to make; if there is none, the dealer plays."""
        index, number = turn
        while index < len(self.seats):
            seat = self.seats[index]
            hand = seat.hands[number]
            if hand.size == 1:
                self.turn = Turn(index, number)
                self._draw(hand, index, number)
            if moves := choices(self.rules, hand, len(seat.hands), seat.can_pay(seat.stake)):
                self._ask(_PLAYING, Turn(index, number), moves)
                return
            index, number = (index, number + 1) if hand is not seat.hands[-1] else (index + 1, 0)
        self._finish()

    def _ask(self, phase: Phase, turn: Turn, moves: tuple[Move, ...]) -> None:
        if not self.shoe.deck.cards:
            self._find_more_cards()
        self.phase, self.turn, self.moves = phase, turn, moves
        self.tell(event(Kind.DECISION_NEEDED, *turn))

    def _finish(self) -> None:
        self.turn = None
        rules, dealer = self.rules, self.dealer
        reveal, contested = rules.show_hole_card, False
        for seat in self.seats:
            for hand in seat.hands:
                standing = not (hand.is_busted or hand.surrendered)
                reveal = reveal or standing or seat.insurance > 0
                contested = contested or (standing and not hand.is_blackjack(rules))
        if reveal:
            self.shoe.turn(dealer.cards[1])
            self.tell(event(Kind.HOLE_CARD_TURNED, None, 0, dealer.cards[1].code))
        while contested and rules.dealer_draws(dealer.value, dealer.is_soft, dealer.size):
            self._draw(dealer)
        self._settle(void=False)

    def _settle(self, *, void: bool) -> None:
        for seat in self.seats:
            settle(self.rules, seat, self.dealer, void=void)
        self.phase, self.turn = Phase.OVER, None
        self.tell(_SETTLED)
        if void or (self.rules.deals_every_card and not self.shoe.deck.size):
            self.tell(event(Kind.DECK_EMPTIED))
            self.shoe.refill()
            self.tell(event(Kind.SHUFFLED))

    def _find_more_cards(self) -> None:
        """Nothing more is drawn or decided from an empty shoe, unless discards can refill it."""
        if self.rules.deals_every_card or len(self.dealt) == self.rules.shoe_size:
            raise EmptyDeckError("Every card has been dealt.")
        self.shoe.shuffle_in_discards(self.dealt)
        self.tell(event(Kind.DISCARDS_SHUFFLED))

    def _draw(
        self, hand: TableHand, seat: int | None = None, number: int = 0, *, face_up: bool = True
    ) -> None:
        if not self.shoe.deck.cards:
            self._find_more_cards()
        card = self.shoe.draw(face_up)
        hand.deal(card)
        self.dealt.append(card)
        self.tell(event(_CARD_DEALT, seat, number, card.code if face_up else None))
