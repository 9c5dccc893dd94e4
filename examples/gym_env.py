"""An agent that draws to 17 in the Gymnasium environment. It needs `pip install gymnasium`."""

import gymnasium as gym

from blackjack.gym import ACTIONS, BlackjackEnv

__all__ = ["ACTIONS", "BlackjackEnv"]  # For programs that import them from here.


def main() -> None:
    env, episodes, total = gym.make("blackjack.gym:Blackjack21-v0"), 500, 0.0
    for episode in range(episodes):
        observation, _ = env.reset(seed=episode)
        is_over = False
        while not is_over:
            action = ACTIONS.index("hit" if observation[0] < 17 else "stay")
            observation, reward, is_over, _, _ = env.step(action)
            total += float(reward)
    print(f"Drawing to 17 won {total / episodes:+.3f} stakes a round over {episodes} rounds.")


if __name__ == "__main__":
    main()
