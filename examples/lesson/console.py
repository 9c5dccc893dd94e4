"""The console exercise: two players get two cards each, and the closest to 21 wins."""

from blackjack import Deck, Hand


def ask_names(count: int) -> list[str]:
    """Ask `Enter player 1 name: ` and so on, for so many players.

    A name that is empty, or only spaces, becomes `Player 1`. One that is taken, in any capitals,
    is asked for again.
    """
    names: list[str] = []
    while len(names) < count:
        number = len(names) + 1
        name = input(f"Enter player {number} name: ").strip() or f"Player {number}"
        if name.lower() in [taken.lower() for taken in names]:
            print(f"The name {name} is already taken. Choose another.")
        else:
            names.append(name)
    return names


def deal_hands(names: list[str], deck: Deck) -> dict[str, Hand]:
    """Deal two cards to each player, one at a time and in turn. Return the hands by name."""
    hands = {name: Hand() for name in names}
    for _ in range(2):
        for hand in hands.values():
            hand.deal(deck.deal())
    return hands


def result(hands: dict[str, Hand]) -> str:
    """Who is closest to 21 without passing it, in one of three sentences.

    Alice wins!
    It's a tie between Alice, Bob and Cy!
    Everyone busted. Nobody wins.
    """
    totals = [hand.value for hand in hands.values() if not hand.is_busted]
    if not totals:
        return "Everyone busted. Nobody wins."
    winners = [name for name, hand in hands.items() if hand.value == max(totals)]
    if len(winners) == 1:
        return f"{winners[0]} wins!"
    return f"It's a tie between {', '.join(winners[:-1])} and {winners[-1]}!"


def main() -> None:
    """Shuffle a deck and deal to two players. Print each under `Alice's hand:`, then the result."""
    deck = Deck()
    deck.shuffle()
    hands = deal_hands(ask_names(2), deck)
    for name, hand in hands.items():
        print(f"\n{name}'s hand:\n{hand}")
    print(f"\n{result(hands)}")


if __name__ == "__main__":
    main()
