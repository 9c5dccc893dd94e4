"""A bot that counts cards: it stakes more as the true count rises, and insures from +3."""

import blackjack as bj


def main(rounds: int = 5000) -> None:
    rules = bj.CASINO.replace(decks=2)
    table, chart = bj.Table(rules, bankroll=100_000, seed=1), bj.best_chart(rules)

    def strategy(decision: bj.Decision) -> str:
        if "insure" in decision.moves and table.count("hi-lo").true >= 3:
            return "insure"
        return chart(decision)

    net = 0.0
    for _ in range(rounds):
        count = 0 if table.shuffle_due else table.count("hi-lo").true
        table.bet(10 * min(max(count, 1), 8))
        net += table.play_round(strategy)
    print(f"{rounds:,} rounds at 10 to 80 chips: {net:+,g}. So few are mostly luck.")


if __name__ == "__main__":
    main()
