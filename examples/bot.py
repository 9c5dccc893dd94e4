"""A bot with a strategy of its own: played for an evening, and then valued exactly."""

import blackjack as bj


def cautious(decision: bj.Decision) -> str:
    """Double on 10 or 11, never risk a bust against a weak card, and otherwise draw to 17."""
    hand, dealer_is_weak = decision.hand, decision.up_card.point_value <= 6
    if "decline" in decision.moves:
        return "decline"
    if "double" in decision.moves and hand.value in (10, 11):
        return "double"
    enough = 12 if dealer_is_weak and not hand.is_soft else 17
    return "hit" if hand.value < enough and "hit" in decision.moves else "stay"


def main() -> None:
    table = bj.Table(bj.CASINO, players=["Bot"], stake=10, bankroll=5000, seed=1)
    net = sum(table.play_round(cautious) for _ in range(200))
    print(f"200 rounds at 10 chips: {net:+g}. The last one:\n{table}\n")

    chart = bj.Chart.from_strategy(cautious, bj.CASINO)
    print(f"Luck aside, the bot gets {bj.round_value(bj.CASINO, chart):+.2%} of each stake;")
    print(f"the best play gets {bj.round_value(bj.CASINO):+.2%}.")


if __name__ == "__main__":
    main()
