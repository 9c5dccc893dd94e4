"""Blackjack as a Gymnasium environment. It needs `pip install gymnasium`.

An episode is one round, and its reward is the round's net in stakes. The agent sees its total,
whether that is soft, the card of a pair (or 0), the dealer's card, and the legal moves. An illegal
action counts as the safe one: stay, or decline.
"""

from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from blackjack.api import Table
from blackjack.errors import InvalidInputError, quoted
from blackjack.table.decision import Decision
from blackjack.table.rules import CASINO, AnyRules, as_rules

ACTIONS = ("stay", "hit", "double", "split", "surrender", "insure", "decline")
Observation = NDArray[np.int64]


class BlackjackEnv(gym.Env[Observation, np.int64]):
    """Each round is off a fresh shoe; with `keep_shoe`, only once the rules or a seed shuffle."""

    def __init__(
        self, rules: AnyRules = CASINO, keep_shoe: bool = False, render_mode: None = None
    ) -> None:
        """Training scripts pass a `render_mode`. There is none: print `table` instead."""
        if keep_shoe not in (True, False):
            raise InvalidInputError(f"keep_shoe is True or False, not {quoted(keep_shoe)}.")
        self.rules, self.keep_shoe = as_rules(rules), keep_shoe
        self.table = Table(self.rules, betting=False)
        self.action_space = gym.spaces.Discrete(len(ACTIONS))
        self.observation_space = gym.spaces.MultiDiscrete([22, 2, 12, 12, *(2 for _ in ACTIONS)])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if self.table.decision:
            self.table.play_round(_safe_move)
        if seed is not None:
            self.table = Table(self.rules, betting=False, seed=int(self.np_random.integers(2**63)))
        elif not self.keep_shoe:
            self.table.shuffle()
        self.table.deal()
        return self._observe(), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if action not in range(len(ACTIONS)):
            raise InvalidInputError(f"An action is a number from 0 to 6, not {quoted(action)}.")
        # A blackjack ends a round with no decision. Any action then collects its reward.
        if decision := self.table.decision:
            move = ACTIONS[int(action)]
            self.table.play(move if move in decision.moves else _safe_move(decision))
        is_over = self.table.decision is None
        return self._observe(), float(self.table.net) if is_over else 0.0, is_over, False, {}

    def _observe(self) -> Observation:
        decision = self.table.decision
        if decision is None:
            return np.zeros(4 + len(ACTIONS), np.int64)
        hand = decision.hand
        pair = hand.cards[0].point_value if "split" in decision.moves else 0
        legal = [action in decision.moves for action in ACTIONS]
        seen = [hand.value, hand.is_soft, pair, decision.up_card.point_value]
        return np.array(seen + legal, np.int64)


def _safe_move(decision: Decision) -> str:
    return "decline" if "decline" in decision.moves else "stay"


gym.register("Blackjack21-v0", entry_point="blackjack.gym:BlackjackEnv")
