"""A player who tries each move on forks of the table, and makes the one that did best."""

from statistics import mean

import blackjack as bj


def rollout(table: bj.Table, move: bj.Move, chart: bj.Chart, seed: int) -> float:
    """What one imagined round pays, after this move and then the chart's."""
    twin = table.fork(seed)
    twin.play(move)
    return twin.play_round(chart) if twin.decision else twin.net


def main(forks: int = 200) -> None:
    rules = bj.CASINO.replace(decks=1)
    table, chart = bj.Table(rules, betting=False, seed=1, deck="6S 6C 5H"), bj.best_chart(rules)
    table.deal()
    while decision := table.decision:
        # Every move meets the same forks, so that luck favours none of them.
        means = {
            move: mean(rollout(table, move, chart, seed) for seed in range(forks))
            for move in decision.moves
        }
        print(decision)
        for move, exact in bj.advise(decision).values.items():
            print(f"  {move}: {means[move]:+.2f} by rollouts, {exact:+.2f} exactly")
        table.play(max(means, key=lambda move: means[move]))
    print(table)


if __name__ == "__main__":
    main()
