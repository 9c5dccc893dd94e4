"""What a program may know of a table, its forks, the notebook and the Gymnasium environment."""

import copy
from collections import Counter
from random import Random
from statistics import mean, stdev

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import blackjack as bj
from blackjack.strategy.plan import System, parse_tags
from examples import bot, gym_env

pytestmark = pytest.mark.filterwarnings("error")
ONE_DECK = bj.CASINO.replace(decks=1)
ENVIRONMENT = "blackjack.gym:Blackjack21-v0"


def dealt(deck, rules=ONE_DECK, seed=1, **options):
    table = bj.Table(rules, betting=False, deck=deck, seed=seed, **options)
    table.deal()
    return table


def codes(cards):
    return " ".join(card.code for card in cards)


def shoe_of(table):
    return table._room.table.engine.shoe


def future(table):
    """The states of enough rounds to pass a shuffle."""
    return [(table.play_round(bot.cautious), table.as_dict(), table.seen) for _ in range(15)]


def test_betting_can_be_turned_off_or_on():
    table = dealt("6S 9C 5H 8D KS")
    table.play("double")
    assert (table.net, table.bankrolls) == (2, {})
    assert bj.Table(betting=True).bankrolls == {"Player": 1000}


def test_seen_count_and_plays_follow_the_round():
    table = dealt("2S 9C 3H KD 4S")
    first = table.decision
    table.play("hit")
    second = table.decision
    assert (codes(table.seen), table.count()) == ("2S 9C 3H 4S", (3, 3))
    with pytest.raises(bj.IllegalMoveError):
        table.play("split")
    table.play("stand")
    assert (codes(first.seen), codes(table.seen)) == ("2S 9C 3H", "2S 9C 3H 4S KD")
    assert (table.count("hi-lo").running, table.count("zen").running) == (2, 2)
    assert table.plays == [(first, "hit"), (second, "stay")]
    table.deal()
    assert table.plays == []


@pytest.mark.parametrize(
    "rules", [bj.SIMPLE, ONE_DECK.replace(penetration=0.9, show_hole_card=False)], ids=str
)
def test_seen_and_unseen_make_the_shoe_in_a_table_and_its_forks(rules):
    table, rng, ran_dry = bj.Table(rules, list("ABCDE"), betting=False, seed=2), Random(1), False
    for turn in range(300):
        table.play(rng.choice(table.decision.moves) if table.decision else "deal")
        twin = table.fork(turn)
        assert table.decision == twin.decision == twin._room.table.decision
        assert (twin.as_dict(), twin.seen) == (table.as_dict(), table.seen)
        for shoe in shoe_of(table), shoe_of(twin):
            assert Counter([*table.seen, *shoe.hidden, *shoe.deck]) == Counter(bj.Deck())
        ran_dry |= shoe_of(table).ran_dry
    assert ran_dry == (rules != bj.SIMPLE)


def test_tables_that_differ_only_in_unseen_cards_give_the_same_forks():
    rules, tables = ONE_DECK.replace(show_hole_card=False), []
    for seed, (old_hole, hole) in enumerate([("2D", "3D"), ("9D", "KD")]):
        table = dealt(f"KS QC 6H {old_hole} JS 10S 9C 6D {hole}", rules, seed)
        table.play("hit")
        table.deal()
        tables.append(table)
    untouched = copy.copy(tables[0])
    assert future(tables[0].fork(5)) == future(tables[1].fork(np.int64(5)))
    assert future(tables[0].fork(5)) != future(tables[0].fork(6))
    assert future(tables[0]) == future(untouched)


def test_a_fork_keeps_to_each_peek_once_it_is_made():
    table = dealt("KS QC 6H 2D JS 10S AC 6D 3D", ONE_DECK.replace(show_hole_card=False))
    table.play("hit")
    table.deal()

    def holes():
        hidden = [shoe_of(table.fork(seed)).hidden for seed in range(100)]
        return [{card.point_value for card in cards} for cards in zip(*hidden, strict=True)]

    assert holes() == [set(range(2, 11)), set(range(2, 12))]
    table.play("decline")
    assert holes() == [set(range(2, 11)), set(range(2, 12)) - {10}]


def test_the_mean_of_many_forks_is_the_advised_value():
    table, nets = dealt("10S AC 9H 5D"), []
    table.play("decline")
    for seed in range(800):
        twin = table.fork(seed)
        twin.play("stay")
        nets.append(twin.net)
    exact = bj.advise(table.decision).values["stay"]
    assert mean(nets) == pytest.approx(exact, abs=3 * stdev(nets) / len(nets) ** 0.5)


def test_a_copy_shares_nothing():
    table = dealt("2S 9C 3H KD")
    before, ahead = table.as_dict(), future(copy.copy(table))
    assert (table.as_dict(), table.plays) == (before, [])
    assert future(table) == ahead


def test_a_notebook_shows_names_as_text_and_no_hole_card():
    html = dealt("10S 9C 6H KD", players=["<i>A&B</i>"])._repr_html_()
    assert "&lt;i&gt;A&amp;B" in html and "10♠" in html
    assert "<i>" not in html and "K♦" not in html
    assert bj.best_chart(bj.CASINO)._repr_html_().count("<td") >= 340
    assert "<b>surrender</b>" in bj.advise("10 6", "10", bj.CASINO)._repr_html_()


@pytest.mark.parametrize("least_seen", [0, 10])
def test_a_chart_says_that_it_drops_insurance(least_seen):
    def insurer(decision):
        wanted = "insure" in decision.moves and len(decision.seen) > least_seen
        return "insure" if wanted else bot.cautious(decision)

    with pytest.warns(UserWarning, match="insures"):
        chart = bj.Chart.from_strategy(insurer, bj.CASINO)
    assert chart == bj.Chart.from_strategy(bot.cautious, bj.CASINO)


def test_a_chart_says_that_it_drops_randomness():
    rng = Random(1)
    with pytest.warns(UserWarning, match="vary"):
        bj.Chart.from_strategy(lambda decision: rng.choice(decision.moves))


@pytest.mark.parametrize("keep_shoe", [False, True])
@pytest.mark.parametrize("rules", ["simple", bj.CASINO], ids=str)
def test_the_environment_passes_its_check_and_keeps_a_shoe_only_if_asked(rules, keep_shoe):
    env = gymnasium.make(ENVIRONMENT, rules=rules, keep_shoe=keep_shoe)
    assert isinstance(env.unwrapped, gym_env.BlackjackEnv)
    check_env(env.unwrapped)
    env.reset(seed=1)
    for _ in range(3):
        env.reset()
    assert (len(env.unwrapped.table.seen) > 4) == keep_shoe


@pytest.mark.parametrize("action", [-1, 7, 0.5, "hit", None, np.array([0, 1])])
def test_the_environment_refuses_what_is_no_action(action):
    env = gym_env.BlackjackEnv()
    env.reset(seed=1)
    with pytest.raises(bj.InvalidInputError):
        env.step(action)


def test_a_q_table_keyed_by_observations_learns_to_stay_on_20():
    env, worth, tries = gymnasium.make(ENVIRONMENT), Counter(), Counter()
    env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(2000):
        (seen, info), is_over = env.reset(), False
        while not is_over:
            assert all(type(number) is int for number in seen)
            action = env.action_space.sample(info["action_mask"])
            after, reward, is_over, _, info = env.step(action)
            future = max(worth[after, each] for each in np.flatnonzero(info["action_mask"]))
            tries[seen, action] += 1
            error = reward + (not is_over) * future - worth[seen, action]
            worth[seen, action] += error / tries[seen, action]
            seen = after
    on_20 = [key for key in tries if key[0][:2] == (20, 0)]
    stay, hit = (mean(worth[key] for key in on_20 if key[1] == action) for action in (0, 1))
    assert stay > 0 > hit


@pytest.mark.parametrize("keep_shoe", [False, True])
def test_every_card_comes_from_the_environments_generator(keep_shoe):
    def rounds(seed):
        env = gym_env.BlackjackEnv(ONE_DECK, keep_shoe)
        env.reset()
        env.np_random = np.random.default_rng(seed)
        return [(env.reset()[0], env.table.seen) for _ in range(40)]

    assert rounds(1) == rounds(1) != rounds(2)


def test_a_round_pays_once_and_shows_its_cards_only_at_the_end():
    env, rewards = gymnasium.make(ENVIRONMENT, render_mode="ansi"), set()
    for seed in range(40):
        _, info = env.reset(seed=seed)
        table, is_over = env.unwrapped.table, False
        assert not table.decision or len(table.dealer) == 1
        while not is_over:
            assert set(info) == {"action_mask", "running_count", "true_count"}
            assert env.render() == str(table)
            _, reward, is_over, _, info = env.step(np.array([0]))
        assert sorted(info["hands"][0] + info["dealer"]) == sorted(codes(table.seen).split())
        assert (info["running_count"], info["true_count"]) == table.count()
        assert reward == table.net
        assert env.step(0)[1:3] == (0, True)
        rewards.add(reward)
    assert rewards >= {-1, 1, 1.5}  # The last is a round that the deal ended.


@pytest.mark.parametrize("name", ["hi-lo", "ko", "halves"])
def test_a_tables_count_is_the_coachs(name):
    table, system = bj.Table(ONE_DECK, betting=False, computers=5, seed=1), System(parse_tags(name))
    for _ in range(30):
        table.play_round(bot.cautious)
        known = ONE_DECK, shoe_of(table).unseen
        assert table.count(name) == (system.running_count(*known), system.true_count(*known))


def test_vector_environments_and_flat_observations():
    flat = [gymnasium.wrappers.FlattenObservation]
    envs = gymnasium.make_vec(ENVIRONMENT, 3, vectorization_mode="sync", wrappers=flat)
    envs.reset(seed=1)
    envs.action_space.seed(1)
    for _ in range(60):
        seen, *_, info = envs.step(envs.action_space.sample())
        assert seen in envs.observation_space
        assert info["action_mask"].shape == (3, 7)
