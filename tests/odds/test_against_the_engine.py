"""The solver against the real engine, walked through every order of a tiny shoe."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from blackjack import Card, Deck
from blackjack.odds.solver import Assumption, assumptions, outlook, solve
from blackjack.table.decision import Decision, decision_at
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, SIMPLE
from blackjack.table.seats import Player, Seat
from blackjack.table.setup import Setup
from blackjack.table.shoe import RANKS, Shoe, count_ranks
from blackjack.table.terms import Move
from tests.support import any_rules

ranks = st.sampled_from([*RANKS, "A", "2", "10", "10"])


def spades(values):
    return [Card("Spades", value) for value in values]


class UncutShoe(Shoe):
    is_due_a_shuffle = False


class Walk:
    """Plays each order of the `unseen` cards, of which `left` follow the hole card."""

    def __init__(self, rules, hand, up, unseen, left):
        self.table = Engine(Setup(rules), Random(0))
        self.table.shoe.refill = lambda: None
        self.table.shoe.__class__ = UncutShoe
        self.top = [hand[0], up, hand[1]]
        self.orders = Counter(permutations(unseen, left + 1))

    def play(self, order, moves):
        table = self.table
        table.round, table.shoe.hidden = None, []
        table.shoe.deck = Deck(spades([*self.top, *order]))
        for move in (Move.DEAL, *moves):
            table.act(move)
        return table

    def values(self, moves=(), orders=None, policy=None):
        """Each move's value; later ones are the best for what has been seen, or the `policy`'s."""
        orders = orders or [order for order in self.orders if self.play(order, moves).in_round]
        if not orders:
            return {}
        table = self.play(orders[0], moves)
        offered = policy(table) if policy else [m for m in table.actions if m is not Move.SPLIT]
        return {move: self.value((*moves, move), orders, policy) for move in offered}

    def value(self, moves, orders, policy):
        total, look_alike = 0, defaultdict(list)
        for order in orders:
            table = self.play(order, moves)
            if table.in_round:
                look_alike[tuple(c.code for c in table.round.dealt if c.is_face_up)].append(order)
            else:
                total += self.orders[order] * table.seats[-1].net / CHIP
        for group in look_alike.values():
            total += self.weight(group) * max(self.values(moves, group, policy).values())
        return total / self.weight(orders)

    def weight(self, orders):
        return sum(self.orders[order] for order in orders)


def decision(rules, hand, up, unseen, left, offered):
    return Decision(
        rules,
        tuple(spades(hand)),
        Card("Spades", up),
        tuple(offered),
        count_ranks(spades(unseen)),
        left,
    )


@settings(max_examples=150)
@given(
    rules=any_rules(penetration=1, insurance=False, decks=8),
    hand=st.lists(ranks, min_size=2, max_size=2),
    up=ranks,
    unseen=st.lists(ranks, min_size=2, max_size=6),
    hidden=st.integers(0, 1),
)
def test_every_move_is_worth_what_the_engine_pays(rules, hand, up, unseen, hidden):
    left = max(1, len(unseen) - 1 - hidden)
    walked = Walk(rules, hand, up, unseen, left).values()
    assume(walked)
    assert solve(decision(rules, hand, up, unseen, left, walked)) == pytest.approx(
        walked, abs=1e-12
    )


@settings(max_examples=80)
@given(
    rules=any_rules(penetration=1, insurance=True, blackjack_pays="3:2", max_hands=1),
    hand=st.lists(ranks, min_size=2, max_size=2),
    unseen=st.lists(ranks, min_size=2, max_size=5),
)
def test_insurance_is_worth_what_the_engine_pays(rules, hand, unseen):
    walked = Walk(rules, hand, "A", unseen, len(unseen) - 1).values()
    solved = solve(decision(rules, hand, "A", unseen, len(unseen) - 1, walked))
    assert solved["insure"] == pytest.approx(walked["insure"] - walked["decline"], abs=1e-12)


@given(
    rules=any_rules(penetration=1, insurance=False, decks=8, charlie=5),
    up=ranks,
    unseen=st.lists(st.sampled_from(["A", "2", "3", "6", "10"]), min_size=4, max_size=6),
    second_seat=st.booleans(),
)
def test_a_hand_that_may_become_a_charlie_is_worth_what_the_engine_pays(
    rules, up, unseen, second_seat
):
    hand, left = ["2", "3"], len(unseen) - 1
    walked = (WalkAsSecondSeat if second_seat else Walk)(rules, hand, up, unseen, left).values()
    assume(walked)
    asked = replace(decision(rules, hand, up, unseen, left, walked), contested=second_seat)
    assert solve(asked) == pytest.approx(walked, abs=1e-12)


PEEKS = [{}, {"dealer_peeks": False}, {"dealer_peeks": False, "original_bets_only": True}]


@pytest.mark.parametrize("max_hands", [2, 3, 4])
@pytest.mark.parametrize(
    ("pair", "up", "changes"),
    [
        *((pair, "10", changes) for pair in "9A" for changes in PEEKS),
        ("9", "7", {}),
        ("A", "10", {"hit_split_aces": True}),
    ],
    ids=str,
)
def test_a_split_is_worth_what_the_engine_pays_for_the_stated_strategy(
    pair, up, max_hands, changes
):
    rules = replace(CASINO, max_hands=max_hands, resplit_aces=True, penetration=1, insurance=False)
    rules = replace(rules, late_surrender=False, **changes)
    unseen = [pair] * 3 + ["A"] * (pair != "A") + ["10"] * 9

    def stated_strategy(table):
        if Move.SPLIT in table.actions:
            return [Move.SPLIT]
        asked = decision_at(table)
        pool = Counter([*unseen, pair, pair]) - Counter(card.value for card in asked.cards)
        alone = replace(asked, unseen=count_ranks(spades(pool.elements())), cards_left=11)
        values = solve(alone)
        return [max(values, key=values.get)]

    walk = Walk(rules, [pair] * 2, up, ["10"], 0)
    walk.orders = Counter(distinct_orders(Counter(unseen)))
    walked = walk.values(policy=stated_strategy)
    asked = decision(rules, [pair] * 2, up, unseen, len(unseen) - 1, walked)
    assert solve(asked) == pytest.approx(walked, abs=1e-12)


def distinct_orders(cards):
    if not cards:
        yield ()
    for card in cards:
        yield from ((card, *rest) for rest in distinct_orders(cards - Counter([card])))


def test_a_shoe_that_may_run_dry_is_valued_as_if_refilled_and_says_so():
    asked = decision(CASINO, ["10", "10"], "2", ["2", "2"], 1, [Move.STAY])
    fresh = replace(asked, unseen=(24, 23, *[24] * 7, 94), cards_left=308)
    assert solve(asked) == pytest.approx(solve(fresh))
    assert assumptions(asked) == [Assumption.DRY_SHOE]
    assert assumptions(fresh) == []
    assert sum(outlook(asked).dealer.values()) == pytest.approx(1)


def test_a_nearly_empty_deck_shared_with_other_hands_says_so():
    asked = replace(
        decision(SIMPLE, ["10", "6"], "9", ["2", "5", "9"], 2, [Move.STAY]), shared=True
    )
    assert assumptions(asked) == [Assumption.OTHER_HANDS]


def test_the_peek_changes_the_chance_of_busting():
    asked = decision(CASINO, ["10", "6"], "A", ["10", "10", "5", "5"], 3, [Move.HIT])
    assert outlook(asked).bust == pytest.approx(2 / 3)


def test_a_card_drawn_before_the_shoe_runs_dry_stays_drawn():
    asked = decision(CASINO, ["10", "6"], "2", ["5", "5"], 1, [Move.HIT, Move.DOUBLE])
    twenty_one = Decision(
        CASINO,
        tuple(spades(["10", "6", "5"])),
        Card("Spades", "2"),
        (Move.STAY,),
        (24, 23, 24, 24, 23, 23, 24, 24, 24, 95),
        307,
    )
    value = solve(twenty_one)[Move.STAY]
    assert solve(asked) == pytest.approx({"hit": value, "double": 2 * value})


def test_a_split_counts_on_no_stake_that_the_bankroll_lacks():
    rich = Decision(
        CASINO,
        tuple(spades("44")),
        Card("Spades", "5"),
        (Move.SPLIT,),
        (24, 24, 24, 22, 23, 24, 24, 24, 24, 96),
        308,
    )
    no_more = replace(CASINO, max_hands=2, double_after_split=False)
    assert solve(replace(rich, spare_stakes=1)) == pytest.approx(
        solve(replace(rich, rules=no_more))
    )
    assert Assumption.SHORT_BANKROLL in assumptions(replace(rich, spare_stakes=2))


class WalkAsSecondSeat(Walk):
    """The first seat has stayed on 18, so the dealer draws whatever the second does."""

    def __init__(self, rules, hand, up, unseen, left):
        super().__init__(rules, hand, up, unseen, left)
        self.table.seats.insert(0, Seat(Player("First")))
        self.top = ["9", hand[0], up, "9", hand[1]]

    def play(self, order, moves):
        table = super().play(order, ())
        for move in (Move.STAY, *moves) if table.in_round else ():
            table.act(move)
        return table


@settings(max_examples=120)
@given(
    rules=any_rules(penetration=1, insurance=False, decks=8),
    hand=st.lists(ranks, min_size=2, max_size=2),
    up=ranks,
    unseen=st.lists(ranks, min_size=2, max_size=5),
)
def test_the_last_seats_loss_can_be_voided_by_the_dealers_draw(rules, hand, up, unseen):
    walk = WalkAsSecondSeat(rules, hand, up, unseen, len(unseen) - 1)
    walked = walk.values()
    assume(walked)
    asked = replace(decision(rules, hand, up, unseen, len(unseen) - 1, walked), contested=True)
    assert solve(asked) == pytest.approx(walked, abs=1e-12)
