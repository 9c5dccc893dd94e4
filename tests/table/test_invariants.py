from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from blackjack import BlackjackError, Deck
from blackjack.store.snapshot import GameState, decode, decode_record, encode, encode_record
from blackjack.table.decision import decision_at
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP
from blackjack.table.past import Play, past_round
from blackjack.table.setup import NO_LIMITS, Limits, Setup
from blackjack.table.terms import Kind, Move
from blackjack.table.view import view_of
from tests.support import any_rules, stacked
from tests.table.stacking import events_of, replayed


@given(st.integers(), st.integers(1, 7))
def test_the_simple_game_deals_52_different_cards_and_never_a_sixth(seed, seats):
    rng = Random(seed)
    table = Engine(Setup(names=tuple("ABCDEFG"[:seats])), rng)
    dealt, refills = [], 0
    while refills < 2:
        kinds = [event.kind for event in events_of(table, rng.choice(table.actions))]
        assert all(hand.size <= 5 for hand in [table.round.dealer, *table.seats[0].hands])
        if Kind.ROUND_SETTLED in kinds:
            dealt += [card.code for card in table.round.dealt]
        if Kind.DECK_EMPTIED in kinds:
            assert sorted(dealt) == sorted(card.code for card in Deck().cards)
            dealt, refills = [], refills + 1


def test_swapping_the_hole_card_changes_no_event_no_view_and_no_decision():
    def steps(cards):
        table, seen = stacked(cards), []
        table.watcher = lambda event: seen.append((event, view_of(table), decision_at(table)))
        for move in ("deal", "hit", "hit"):
            table.act(move)
        return seen

    assert steps("5S 9C 4H 8D 5D KH") == steps("5S 9C 4H AC 5D KH")


@st.composite
def any_table(draw, rules):
    """Up to seven seats among computers and up to three people, with or without limits."""
    computers = draw(st.integers(0, 3))
    names = draw(st.permutations("AAABBBCCC"))[: draw(st.integers(1, 7 - computers))]
    limits = draw(st.sampled_from([NO_LIMITS, Limits(CHIP, 4 * CHIP), Limits(5 * CHIP, 20 * CHIP)]))
    bankroll = limits.lowest + draw(st.integers(0, 60)) * CHIP
    return Setup(
        draw(rules).with_side_bets(draw(st.booleans())),
        tuple(names),
        True,
        None,
        bankroll,
        computers,
        limits,
    )


class Evening(RuleBasedStateMachine):
    """Any rules, any seats, any moves. A twin is saved and resumed before every move.

    The engine does not choose the computers' moves, so here they are as wild as the people's.
    """

    @initialize(setup=any_table(any_rules()), seed=st.integers())
    def sit_down(self, setup, seed):
        self.rng = Random(seed)
        self.table = Engine(setup, Random(seed))
        self.money = dict.fromkeys(setup.names, setup.bankroll)
        self.plays = []

    def act(self, move, stakes=()):
        table, rng = self.table, Random()
        rng.setstate(table.shoe.rng.getstate())
        twin = decode(encode(GameState(table))).engine
        twin.shoe.rng = rng
        before, decision, unseen = view_of(table), decision_at(table), table.shoe.unseen
        assert (view_of(twin), decision_at(twin), twin.shoe.unseen) == (before, decision, unseen)
        try:
            events = events_of(table, move, stakes)
        except BlackjackError:
            assert (view_of(table), table.shoe.unseen) == (before, unseen)
            return
        assert move in before.actions
        twin_events = events_of(twin, move, stakes)
        if not {Kind.SHUFFLED, Kind.DISCARDS_SHUFFLED} & {event.kind for event in events}:
            assert (twin_events, view_of(twin)) == (events, view_of(table))
        if decision:
            self.plays.append(Play(**vars(decision), seat=before.turn.seat, move=move))
        for event in events:
            if event.kind is Kind.REBOUGHT:
                self.money[table.seats[event.seat].player.name] = table.setup.bankroll
            elif event.kind is Kind.ROUND_SETTLED:
                self.close_round()

    def close_round(self):
        view, before = view_of(self.table), sum(self.money.values())
        for seat in view.seats:
            assert bool(seat.hands) == bool(seat.stake)
            if seat.hands and not seat.is_computer:
                odds = 0 if seat.hands[0].outcome == "void" else 2 if view.dealer.blackjack else -1
                won = sum(hand.winnings for hand in seat.hands) + odds * seat.insurance
                assert all(bet.net is not None for bet in seat.side_bets if bet.stake)
                self.money[seat.name] += won + sum(bet.net or 0 for bet in seat.side_bets)
        record = past_round(self.table, self.plays, {}, "")
        record, self.plays = decode_record(encode_record(record), record.rules), []
        assert record.net == sum(self.money.values()) - before
        again = replayed(record)
        assert again.dealer == view.dealer
        for twin, seat in zip(again.seats, view.seats, strict=True):
            assert (twin.hands, twin.bankroll) == (seat.hands, seat.bankroll)

    @rule(move=st.sampled_from(Move), chips=st.integers(-1, 30))
    def try_anything(self, move, chips):
        self.act(move, [chips * CHIP])

    @rule()
    def bet_seat_by_seat(self):
        lowest = self.table.setup.limits.lowest
        stakes = [None, 0, 0, lowest, 2 * lowest, 5 * lowest]
        self.act(Move.BET, [self.rng.choice(stakes) for _ in self.table.setup.names])

    @rule()
    def make_side_bets(self):
        people = self.table.seats[self.table.setup.computers :]
        for key in self.table.rules.side_bets:
            with suppress(BlackjackError):
                self.table.side(key, self.rng.randrange(4) * CHIP, people)

    @precondition(lambda self: not self.table.in_round)
    @rule()
    def find_a_way_to_deal(self):
        """However poor everyone is, a fresh stack and one lowest stake get a round going."""
        setup, last_round = self.table.setup, self.table.round
        for key in setup.rules.side_bets:
            self.table.side(key, 0, self.table.seats[setup.computers :])
        self.act(Move.REBUY)
        self.act(Move.BET, [setup.limits.lowest, *(0 for _ in setup.names[1:])])
        self.act(Move.DEAL)
        assert self.table.round is not last_round

    @rule()
    def move_legally(self):
        self.act(self.rng.choice(self.table.actions), [self.table.setup.limits.lowest])

    @rule()
    def play_a_round_to_its_end(self):
        self.act(Move.DEAL)
        for _ in range(7 * 4 * 21):
            if self.table.in_round:
                actions = self.table.actions
                self.act(Move.SPLIT if Move.SPLIT in actions else self.rng.choice(actions))
        assert not self.table.in_round

    @invariant()
    def money_is_conserved(self):
        table, held = self.table, Counter()
        for player in table.players:
            assert (player.bankroll is None) == player.is_computer
            if not player.is_computer:
                assert player.bankroll >= 0
                held[player.name] += player.bankroll
        for seat in table.seats[table.setup.computers :] if table.in_round else ():
            held[seat.player.name] += sum(hand.bet for hand in seat.hands) + seat.insurance
            for bet in seat.side_bets.values() if seat.hands else ():
                held[seat.player.name] += bet.stake if bet.net is None else -bet.net
        assert dict(held) == self.money

    @invariant()
    def stakes_keep_to_the_limits(self):
        setup, stakes = self.table.setup, [seat.stake for seat in self.table.seats]
        lowest, highest = setup.limits
        assert any(stakes)
        assert all(stake == 0 or lowest <= stake <= highest for stake in stakes)
        assert stakes[: setup.computers] == [lowest] * setup.computers

    @invariant()
    def cards_are_conserved(self):
        table = self.table
        if table.in_round:
            hands = [table.round.dealer, *(hand for seat in table.seats for hand in seat.hands)]
            held = [card for hand in hands for card in hand.cards]
            assert Counter(held) == Counter(table.round.dealt)
            assert max(Counter(held + table.shoe.deck.cards).values()) <= table.rules.decks


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=40, stateful_step_count=25)
