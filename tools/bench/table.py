"""The engine and the save."""

import os
import time
from contextlib import closing
from random import Random
from statistics import median, quantiles

import gymnasium

from blackjack import Table
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.database import data_folder
from blackjack.store.history import Archive
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP, MOST_CHIPS
from blackjack.table.rules import CASINO, SIMPLE, Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tools.bench.measure import Cost, first_frame, middle, report

LONG_HISTORY = 100_000
OURS = "blackjack.gym:Blackjack21-v0"


def main() -> None:
    for rules in (SIMPLE, CASINO):
        speed = median(_rounds_a_second(rules) for _ in range(7))
        report(f"engine alone, {rules.name} rules", speed, "rounds/s", least=8000)
    ratio = median(_gym_episode() / _bots_round() for _ in range(7))
    report("Table.play_round, against Blackjack-v1", ratio, "× speed", least=0.5)
    ratio = median(_gym_step(OURS) / _gym_step("Blackjack-v1") for _ in range(7))
    report("a step of Blackjack21-v0, against Blackjack-v1", ratio, "× time", most=5)
    moves = play_saved_rounds(1000)
    report("saved move, median", median(moves), "ms", most=10)
    report("saved move, 99th percentile", quantiles(moves, n=100)[-1], "ms", most=10)
    repeat_rounds(LONG_HISTORY)
    with closing(TableGame.saved(Setup())):
        pass
    homes = (str(data_folder() / "empty"), str(data_folder()))
    turns = [[_first_frame_in(home) for home in homes] for _ in range(15)]
    empty, full = (middle(costs) for costs in zip(*turns, strict=True))
    report(
        "start-up with 100,000 rounds, against none", full.seconds / empty.seconds, "×", most=1.1
    )
    report(
        "memory with 100,000 rounds, against none", full.megabytes / empty.megabytes, "×", most=1.1
    )


def play_saved_rounds(rounds: int) -> list[float]:
    """Play casino rounds at random into the save; the milliseconds that each move took."""
    times, rng = [], Random(1)
    with closing(TableGame.saved(_rich_table(CASINO))) as table:
        room = Room(table)
        while rounds:
            view = room.screen()
            move = rng.choice(view.actions[:2]) if view.in_round else Move.DEAL
            started = time.perf_counter()
            room.send(None, move)
            times.append(1000 * (time.perf_counter() - started))
            rounds -= not table.in_round
    return times


def repeat_rounds(total: int) -> None:
    """Copy the saved rounds until there are `total` of them."""
    with Archive(data_folder()) as archive:
        while missing := total - archive.count:
            archive.db.execute(
                "INSERT INTO rounds (rule_set, record) SELECT rule_set, record FROM rounds LIMIT ?",
                [missing],
            )


def _first_frame_in(home: str) -> Cost:
    os.environ["BLACKJACK_HOME"] = home
    return first_frame("game")


def _rich_table(rules: Rules) -> Setup:
    return Setup(rules, betting=True, bankroll=MOST_CHIPS * CHIP)


def _rounds_a_second(rules: Rules, rounds: int = 20_000) -> float:
    """A player who draws to 17, as the dealer does."""
    table = Engine(_rich_table(rules), Random(1))
    deal, hit, stay, decline = Move.DEAL, Move.HIT, Move.STAY, Move.DECLINE
    started = time.process_time()
    for _ in range(rounds):
        table.act(deal)
        while table.in_round:
            if decline in table.actions:
                table.act(decline)
            else:
                table.act(hit if table.seats[0].hands[0].value < 17 else stay)
    return rounds / (time.process_time() - started)


def _bots_round(rounds: int = 5000) -> float:
    """The seconds that a round takes through the public `Table`."""
    table, started = Table(seed=1), time.process_time()
    for _ in range(rounds):
        table.play_round(lambda decision: "hit" if decision.hand.value < 17 else "stay")
    return (time.process_time() - started) / rounds


def _gym_episode(episodes: int = 5000) -> float:
    """The seconds that the same play takes in Gymnasium's own environment."""
    env, started = gymnasium.make("Blackjack-v1"), time.process_time()
    for _ in range(episodes):
        (total, *_rest), is_over = env.reset()[0], False
        while not is_over:
            (total, *_rest), _, is_over, _, _ = env.step(int(total < 17))
    return (time.process_time() - started) / episodes


def _gym_step(name: str, steps: int = 5000) -> float:
    """The seconds that a step takes, with its share of the resets, for one who draws to 17."""
    env, is_over, started = gymnasium.make(name), True, time.process_time()
    for _ in range(steps):
        if is_over:
            observation, _ = env.reset()
        observation, _, is_over, _, _ = env.step(int(observation[0] < 17))
    return (time.process_time() - started) / steps
