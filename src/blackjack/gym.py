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
Observation = tuple[int, ...]
Action = int | np.integer[Any] | NDArray[np.integer[Any]]
Info = dict[str, Any]


class BlackjackEnv(gym.Env[Observation, Action]):
    """Each round is off a fresh shoe; with `keep_shoe`, only once the rules or a seed shuffle."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self, rules: AnyRules = CASINO, keep_shoe: bool = False, render_mode: str | None = None
    ) -> None:
        if keep_shoe not in (True, False):
            raise InvalidInputError(f"keep_shoe is True or False, not {quoted(keep_shoe)}.")
        self.rules, self.keep_shoe = as_rules(rules), keep_shoe
        # Training scripts ask any environment for pictures, and `gym.make` warns that it has none.
        self.render_mode = "ansi" if render_mode == "ansi" else None
        self.table = Table(self.rules, betting=False)
        self.action_space = gym.spaces.Discrete(len(ACTIONS))
        sizes = [22, 2, 12, 12, *(2 for _ in ACTIONS)]
        parts: list[gym.Space[Any]] = [gym.spaces.Discrete(size) for size in sizes]
        self.observation_space = gym.spaces.Tuple(parts)
        self._last_generator: np.random.Generator | None = None
        self._is_paid = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        if self.table.decision:
            self.table.play_round(_safe_move)
        self.table.reseed(int(self.np_random.integers(2**63)))
        # A seed makes a new generator, and a kept shoe would be the old one's work.
        if not self.keep_shoe or self.np_random is not self._last_generator:
            self.table.shuffle()
        self._last_generator, self._is_paid = self.np_random, False
        self.table.deal()
        return self._observe(), self._info()

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        number = action.squeeze().tolist() if isinstance(action, np.ndarray) else action
        if number not in range(len(ACTIONS)):
            raise InvalidInputError(f"An action is a number from 0 to 6, not {quoted(action)}.")
        # A blackjack ends a round with no decision. Any action then collects its reward.
        if decision := self.table.decision:
            move = ACTIONS[int(number)]
            self.table.play(move if move in decision.moves else _safe_move(decision))
        if self.table.decision:
            return self._observe(), 0.0, False, False, self._info()
        reward = 0.0 if self._is_paid else float(self.table.net)
        self._is_paid = True
        cards = {"hands": self.table.hands, "dealer": self.table.dealer}
        return self._observe(), reward, True, False, self._info() | cards

    def render(self) -> Any:
        """The table as text, if `render_mode` is `ansi`."""
        return str(self.table) if self.render_mode else None

    def _observe(self) -> Observation:
        decision = self.table.decision
        if decision is None:
            return (0,) * (4 + len(ACTIONS))
        hand = decision.hand
        pair = hand.cards[0].point_value if "split" in decision.moves else 0
        legal = [int(action in decision.moves) for action in ACTIONS]
        return hand.value, int(hand.is_soft), pair, decision.up_card.point_value, *legal

    def _info(self) -> Info:
        # An agent that picks from the mask needs an action even when there is nothing to decide.
        moves = self.table.decision.moves if self.table.decision else ("stay",)
        mask = np.array([action in moves for action in ACTIONS], np.int8)
        running, true = self.table.count()
        return {"action_mask": mask, "running_count": int(running), "true_count": true}


def _safe_move(decision: Decision) -> str:
    return "decline" if "decline" in decision.moves else "stay"


gym.register("Blackjack21-v0", entry_point="blackjack.gym:BlackjackEnv")
