"""The console exercise's bonus: any number of players, who each hit or stay."""

from console import ask_names, deal_hands, result

from blackjack import Deck, Hand


def ask_count() -> int:
    """Ask `How many players? ` until the answer is a number from 2 to 26."""
    while True:
        answer = input("How many players? ").strip()
        if answer in [str(count) for count in range(2, 27)]:  # 26 players take all 52 cards.
            return int(answer)
        print("Give a whole number from 2 to 26.")


def wants_a_card(name: str) -> bool:
    """Ask `Alice, Hit or Stay? (h/s) ` until the answer is h, hit, s or stay, in any capitals."""
    while True:
        answer = input(f"{name}, Hit or Stay? (h/s) ").strip().lower()
        if answer in ("h", "hit"):
            return True
        if answer in ("s", "stay", "stand"):
            return False
        print("Type h to hit or s to stay.")


def take_turns(hands: dict[str, Hand], deck: Deck) -> None:
    """Each player in turn sees their hand, and hits until they stay or bust.

    Look at the deck before each question. If no card is left, say `The deck is empty`, and
    everyone left stays.
    """
    for name, hand in hands.items():
        while not hand.is_busted:
            if deck.size == 0:
                print("\nThe deck is empty, so everyone left stays.")
                return
            print(f"\n{name}'s hand:\n{hand}")
            if not wants_a_card(name):
                break
            card = deck.deal()
            hand.deal(card)
            if hand.is_busted:
                print(f"{name} draws the {card} and busts with {hand.value}.")


def main() -> None:
    """Ask how many play and their names, deal, take turns, and print every hand and the result."""
    deck = Deck()
    deck.shuffle()
    hands = deal_hands(ask_names(ask_count()), deck)
    take_turns(hands, deck)
    print("\nFinal hands")
    for name, hand in hands.items():
        print(f"\n{name}'s hand:\n{hand}")
    print(f"\n{result(hands)}")


if __name__ == "__main__":
    main()
