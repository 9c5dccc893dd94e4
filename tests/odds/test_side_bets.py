"""Side bets: their values, and that the engine pays what those assume."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

import pytest

from blackjack.cards.deck import Deck
from blackjack.cards.notation import parse_cards
from blackjack.odds.side_bets import side_bet_value
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.seats import Player, Seat
from blackjack.table.settlement import settle_side_bet
from blackjack.table.side_bets import SIDE_BETS, Deal
from blackjack.table.terms import Move
from tests.support import rows, stacked

RULES = CASINO.with_side_bets(True)


@pytest.mark.parametrize("row", rows("side_bets.csv"), ids=lambda row: " ".join(row.values()))
def test_a_fresh_shoe_gives_the_reference_value(row):
    rules = CASINO.replace(decks=int(row["decks"]), **{row["key"]: row["pays"]})
    assert side_bet_value(rules, row["key"]) == pytest.approx(float(row["ev"]), abs=1e-9)


@pytest.mark.parametrize("key", SIDE_BETS)
def test_paying_every_three_card_deal_gives_the_value(key):
    """With one deck the queens of hearts never pair, so the hole card does not matter."""
    rules, seat, deals = RULES.replace(decks=1), Seat(Player("Ann")), 0
    for first, second in combinations_with_replacement(Deck().cards, 2):
        for up in Deck().cards if first != second else ():
            if up not in (first, second):
                seat.put_side_stakes({key: 1})
                settle_side_bet(rules, seat, key, Deal(first, second, up))
                deals += 1
    assert seat.net / deals - 1 == pytest.approx(side_bet_value(rules, key), abs=1e-12)


@pytest.mark.parametrize("rules", [RULES, RULES.replace(dealer_peeks=False, late_surrender=False)])
def test_whole_rounds_off_a_small_shoe_pay_its_value(rules):
    codes, paid = ["QH", "QH", "QH", "AS", "KH", "JH", "9S"], Counter()
    deals = list(permutations(codes, 4))
    engine = stacked("", rules, betting=True, bankroll=10**8 * CHIP)
    for key in SIDE_BETS:
        engine.side(key, CHIP, engine.seats)
    for deal in deals:
        engine.shoe.deck = Deck(parse_cards(" ".join(deal) + " 8C" * 308))
        engine.act(Move.DEAL)
        while engine.in_round:
            engine.act(Move.STAY if Move.STAY in engine.actions else Move.DECLINE)
        paid.update({key: bet.net for key, bet in engine.seats[0].side_bets.items()})
    for key in SIDE_BETS:
        mean = Fraction(paid[key], CHIP * len(deals))
        assert side_bet_value(rules, key, codes) == pytest.approx(mean, abs=1e-12)
