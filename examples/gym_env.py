"""Blackjack as a Gymnasium environment. It needs `pip install gymnasium`.

An episode is one round off a fresh shoe, and its reward is the round's net in stakes. The agent
sees its total, whether that is soft, the card of a pair (or 0), the dealer's card, and the legal
moves. An illegal action counts as the safe one: stay, or decline.
"""

from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import blackjack as bj

ACTIONS = ("stay", "hit", "double", "split", "surrender", "insure", "decline")
Observation = NDArray[np.int64]


class BlackjackEnv(gym.Env[Observation, np.int64]):
    def __init__(self, rules: bj.Rules = bj.CASINO) -> None:
        self.rules = rules
        self.action_space = gym.spaces.Discrete(len(ACTIONS))
        self.observation_space = gym.spaces.MultiDiscrete([22, 2, 12, 12, *(2 for _ in ACTIONS)])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.table = bj.Table(self.rules, stake=1, seed=int(self.np_random.integers(2**63)))
        self.table.deal()
        return self._observe(), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        # A blackjack ends a round with no decision. Any action then collects its reward.
        if decision := self.table.decision:
            safe = "decline" if "decline" in decision.moves else "stay"
            self.table.play(ACTIONS[action] if ACTIONS[action] in decision.moves else safe)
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


def main() -> None:
    env, episodes, total = BlackjackEnv(), 500, 0.0
    for episode in range(episodes):
        observation, _ = env.reset(seed=episode)
        is_over = False
        while not is_over:
            action = ACTIONS.index("hit" if observation[0] < 17 else "stay")
            observation, reward, is_over, _, _ = env.step(np.int64(action))
            total += reward
    print(f"Drawing to 17 won {total / episodes:+.3f} stakes a round over {episodes} rounds.")


if __name__ == "__main__":
    main()
