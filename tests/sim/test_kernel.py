"""The kernel pays what the engine pays."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Card, Deck, simulate
from blackjack.odds.opening import best_chart, chart_value, round_value
from blackjack.sim.kernel import FARTHEST_COUNT, NO_GAIN, TALLY_SHAPE, VOID
from blackjack.sim.runner import BLOCK, Z_95, Simulation, summarise
from blackjack.strategy.chart import COLUMNS, MEANINGS, ROWS, Cell, Chart, LongerCell, Row
from blackjack.strategy.plan import HI_LO, SYSTEMS, IndexPlay, Plan, System
from blackjack.table.decision import decision_at
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.table.shoe import CARDS, RANKS, count_ranks, full_counts, rank_of
from blackjack.table.terms import Move
from tests.support import any_rules, rows

pytestmark = pytest.mark.xdist_group("compiled")


def random_chart(rng):
    """Odd play reaches states that good play never would. Pairs mostly split."""
    totals = [code for code, moves in MEANINGS.items() if Move.SPLIT not in moves] + ["H"] * 6
    rows = (*ROWS, Row("hard", 21), Row("soft", 21))
    options = {"hard": totals, "soft": totals, "pair": ["P", "P", "P", "Rp", "H", "Ds"]}
    cells = {Cell(row, up): rng.choice(options[row.kind]) for row in rows for up in COLUMNS}
    longer = [
        LongerCell(cell, rng.randint(3, 5))
        for cell in rng.sample(list(cells), rng.choice([0, 150]))
    ]
    return Chart(cells, {place: rng.choice([Move.HIT, Move.STAY]) for place in longer})


def random_plan(rules, rng, *, plays=True):
    """Plays in cells of every kind, at counts that are often met."""
    system = System(rng.choice(list(SYSTEMS.values())), rng.random() < 0.3)
    plan, start = Plan(rules, random_chart(rng), system), int(system.start(rules))
    if not plays:
        return plan
    cells = rng.sample([cell for cell in plan.chart.cells if cell.row in ROWS], 200)
    moves = [Move.HIT, Move.STAY, Move.DOUBLE, Move.SURRENDER]
    chosen = [IndexPlay(cell, *rng.sample(moves, 2), start + rng.randint(-2, 2)) for cell in cells]
    return replace(plan, plays=tuple(chosen), insure_from=start + 1)


def table_for(rules, others, rng):
    return Engine(Setup(rules, names=tuple("ABCDEFG"[: others + 1])), rng)


def engine_round(table, plan):
    """Play one round, and return the last seat's place in a tally."""
    count = plan.count(table.shoe.unseen)
    table.act(Move.DEAL)
    while decision := decision_at(table):
        is_last = table.round.turn.seat == len(table.seats) - 1
        table.act((plan if is_last else plan.chart)(decision))
    seat = table.seats[-1]
    payoff = VOID if seat.hands[0].outcome == "void" else NO_GAIN + seat.net * 10 // CHIP
    return FARTHEST_COUNT + max(-FARTHEST_COUNT, min(count, FARTHEST_COUNT)), payoff


def compare_one_shoe(simulation, plan, rng):
    """The kernel plays one round more each time, and the engine follows it."""
    table = table_for(plan.rules, simulation.house.others, rng)
    if rng.random() < 0.3:  # Like ranks together make long splits and long hands.
        table.shoe.deck.cards.sort(key=lambda card: rank_of(card) + 3 * rng.random())
    order, shoe = [rank_of(card) for card in table.shoe.deck.cards], table.shoe
    before, deck, seen = np.zeros(TALLY_SHAPE, np.int64), shoe.deck, Counter()

    def take_the_kernels_discards(on_table):
        type(shoe).shuffle_in_discards(shoe, on_table)
        discards = [CARDS[rank] for rank in cards[: shoe.deck.size]]
        assert count_ranks(discards) == count_ranks(shoe.deck.cards)
        shoe.deck = Deck(Card(card.suit, card.value) for card in discards)
        seen["dry"] += 1

    shoe.shuffle_in_discards = take_the_kernels_discards
    while shoe.deck is deck and not shoe.is_due_a_shuffle:
        tally, cards = np.zeros_like(before), simulation.shoe(order)
        simulation.play(cards, len(order), 1, before.sum() + 1, tally)
        expected = engine_round(table, plan)
        assert [tuple(place) for place in np.argwhere(tally - before)] == [expected]
        before = tally
        seen.update(void=expected[1] == VOID, split=len(table.seats[-1].hands) > 1)
    return seen


@settings(max_examples=50)
@given(
    rules=any_rules(),
    plays=st.booleans(),
    others=st.sampled_from([0, 0, 1, 2, 6]),
    seed=st.integers(),
)
def test_kernel_and_engine_agree_round_for_round_on_pay_and_count(rules, plays, others, seed):
    rng = Random(seed)
    plan = random_plan(rules, rng, plays=plays)
    simulation = Simulation(plan, others)
    for _ in range(1 + 3 // rules.decks):
        compare_one_shoe(simulation, plan, rng)


@pytest.mark.parametrize("others", [0, 3])
@pytest.mark.parametrize(("penetration", "ending"), [(1, "void"), (0.9, "dry")])
def test_they_agree_when_the_cards_run_out(penetration, ending, others):
    rules, rng = replace(CASINO, decks=1, penetration=penetration), Random(1)
    plan = random_plan(rules, rng)
    simulation = Simulation(plan, others)
    shoes = [compare_one_shoe(simulation, plan, rng) for _ in range(200)]
    seen = sum(shoes, Counter())
    assert seen[ending] > 5
    assert seen["split"] > 50 / (1 + others)


def test_they_agree_on_shoes_that_the_kernel_shuffles_as_it_goes():
    rules = replace(CASINO, decks=1, penetration=0)
    plan = random_plan(rules, Random(1), plays=False)
    simulation, longest = Simulation(plan), 0
    for seed in range(1500):
        tally, cards = np.zeros(TALLY_SHAPE, np.int64), simulation.shoe()
        simulation.play(cards, 0, seed, 1, tally)
        table = Engine(Setup(rules), Random(0))
        table.shoe.deck = Deck(Card("Spades", RANKS[rank]) for rank in cards[:52])
        assert count_ranks(table.shoe.deck.cards) == full_counts(rules)
        assert tally[engine_round(table, plan)] == 1
        longest = max(longest, len(table.round.dealt))
    assert longest > 14


def simulated(rules, rounds, system=HI_LO, jobs=2):
    plan = Plan(rules, best_chart(rules), system)
    return summarise(Simulation(plan).run(rounds, 1, jobs), plan)


def test_one_seed_gives_one_result_whatever_the_number_of_jobs():
    one, three = (simulated(CASINO, 3 * BLOCK + 7, jobs=jobs) for jobs in (1, 3))
    assert one == three
    assert one.rounds == 3 * BLOCK + 7


def test_shuffling_every_round_agrees_with_the_exact_edge():
    report = simulated(replace(CASINO, penetration=0), 60_000_000)
    chart_against_perfect_play = 4e-5
    margin = Z_95 * report.standard_error + chart_against_perfect_play
    assert report.ev == pytest.approx(round_value(CASINO), abs=margin)


def test_the_table_by_true_count_agrees_with_a_separate_simulator():
    report = simulated(replace(CASINO, late_surrender=False), 100_000_000)
    for row in rows("hi_lo.csv"):
        ours = report if row["tc"] == "all" else report.by_true_count[int(row["tc"])]
        error = np.hypot(100 * ours.standard_error, float(row["se_pct"]))
        assert 100 * ours.ev == pytest.approx(float(row["ev_pct"]), abs=3.3 * error), row
        assert ours.sd == pytest.approx(float(row["sd"]), abs=0.003), row
        share = getattr(ours, "frequency", 1)
        assert 100 * share == pytest.approx(float(row["freq_pct"]), abs=0.05), row


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_count_is_centred_and_finds_the_good_shoes(system):
    table = simulated(CASINO, 4_000_000, System(SYSTEMS[system])).by_true_count
    assert abs(sum(count * row.frequency for count, row in table.items()) + 0.5) < 0.2
    assert table[max(table)].ev > 0.01 > -0.02 > table[min(table)].ev


@settings(max_examples=5)
@given(rules=any_rules(penetration=0), seed=st.integers())
def test_the_exact_value_of_any_chart_is_what_it_earns(rules, seed):
    chart = random_chart(Random(seed))
    report = simulate(rules, chart, rounds=8_000_000, seed=1)
    assert chart_value(rules, chart) == pytest.approx(report.ev, abs=4 * report.standard_error)
