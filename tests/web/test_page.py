"""The page, in a real browser against a real host."""

from playwright.sync_api import expect

from tests.web.access import has_focus, serious_faults, spoken
from tests.web.browsing import SMALLEST

OWN_CARDS = ".own .card"


def test_three_phones_play_a_match_through_a_reload_a_lost_signal_and_a_restart(host, phone):
    # Against a soft 18, Ann splits into 19 and 18, Bob has 20 and Cy 16. Then 20, 19, 17 to 19.
    deck = "8S 10S 9D AC 8H QH 7D 7C AS 10C  10D 10H 9S 9C KD 9H 8D JS"
    table = host("--rules", "casino", "--rounds", 2, "--turn-seconds", 600, "--deck", deck)
    phones = []
    for name in ("Ann", "Bob", "Cy"):
        phones.append(phone(table.url).join(name))
        phones[-1].sees("#balance", "1,000")
    ann, bob, cy = phones
    ann.tap("Add 25", "Ready")
    ann.sees("#status", "Waiting for Bob and Cy")
    bob.tap("Ready")
    cy.tap("Ready")
    ann.tap("Decline")
    bob.tap("Insure")
    cy.sees("#note", "Insurance for 5 chips? It pays 2 to 1 if the dealer has blackjack.")
    expect(bob.page.locator(".own .side")).to_have_text("Insured 5")
    cy.tap("Decline")
    cy.sees("#status", "Ann's turn")
    expect(cy.page.get_by_alt_text("face-down card")).to_be_visible()

    bob.context.set_offline(True)
    expect(bob.page.locator("#trouble")).to_contain_text("The host cannot be reached")
    ann.tap("Split")
    ann.sees(".own .total", ["9 or 19", "8"])
    ann.page.reload()
    ann.tap("Stay")
    ann.sees(".own .total", ["19", "18"])
    ann.tap("Stay")
    cy.sees("#status", "Bob's turn")
    bob.context.set_offline(False)
    bob.sees("#status", "Your turn")

    assert table.kill() == ""
    expect(bob.page.locator("#trouble")).to_contain_text("The host cannot be reached")
    expect(bob.button("Stay")).to_be_disabled()
    table.start()
    bob.tap("Stay")
    cy.tap("Stay")
    for each, balance in zip(phones, ["1,035", "1,005", "990"], strict=True):
        each.sees("#balance", balance)
    ann.sees("#headline", "You win (1 won, 1 tied)  +35")

    for each, stake in zip(phones, [35, 10, 10], strict=True):
        each.tap(f"Ready {stake}")
    for each in phones:
        each.tap("Stay")
    for each in phones:
        each.sees("#final b", ["1,070", "1,005", "980"])
    cy.sees("#winner", "Ann wins the match with 1,070 chips.")
    expect(cy.page.locator("#final .own small")).to_contain_text("Luck")
    for each in phones:
        each.tap("Rematch")
    cy.sees(".bankroll", ["1,000"] * 3)


def test_quick_chips_all_count_and_a_double_tap_plays_once(host, phone):
    table = host("--rules", "casino", "--deck", "2S 10C 3H 9D 4C 2D")
    ann = phone(table.url, motion="no-preference")
    expect(ann.button("Take a Seat")).to_be_visible()
    assert not [url for url in ann.requests if "/sounds/" in url]
    ann.join("Ann").tap("Add 5")
    ann.button("Add 1").evaluate("(chip) => [1, 2, 3].forEach(() => chip.click())")
    ann.sees(".own .sum", "18")
    assert [url for url in ann.requests if "/sounds/" in url]

    def double_tap(name):
        expect(ann.button(name)).to_be_enabled()
        ann.button(name).dblclick(delay=60)

    double_tap("Deal")  # Stay comes to lie where Deal was.
    double_tap("Hit")
    ann.sees(".own .total", "9")
    double_tap("Stay")
    expect(ann.button("Deal 18")).to_be_enabled()
    ann.sees("#balance", "982")
    expect(ann.page.locator(OWN_CARDS)).to_have_count(3)
    assert len([url for url in ann.requests if url.endswith("/press")]) == 4 + 3


def test_a_full_table_with_markup_for_names_fits_the_smallest_phone(host, phone):
    name = "<img src=x onerror=alert(1)> & <b>" + "W" * 26
    deck = "10S 10H 10D 10C 9S 8S 9H 6C  9D 9C KS KH KD 8H QS 10C  8D 8C 8S"
    sides = ("--rule", "perfect_pairs=25/12/6", "--rule", "lucky_ladies=1000/125/19/9/4")
    table = host("--rules", "casino", *sides, "--computer", 5, "--hints", "--deck", deck)
    ann = phone(table.url, size=SMALLEST).join(name)
    ann.sees("#you", name)
    other = table.join("</p><script>alert(1)</script>")
    table.send(other, "deal")
    ann.sees(".seat:last-child .name", "</p><script>alert(1)</script>")
    ann.tap("Pairs", "Add 5", "Ladies", "Add 1")
    ann.sees("#pays td", [f"{odds} to 1" for odds in (1000, 125, 19, 9, 4)])
    assert ann.misfits() == []
    ann.tap("Ready", "Coach")
    ann.sees(".own .side", ["Pairs +30", "Ladies −1"])
    expect(ann.button("Split")).to_have_class("best", timeout=20_000)
    ann.tap("Split", "Split", "Split")
    expect(ann.page.locator(".own .hand")).to_have_count(4)
    assert ann.misfits() == []
    expect(ann.page.locator("#game script, #game img[src=x]")).to_have_count(0)

    ann.page.locator("#label").tap()
    ann.tap("Leave", "Leave")
    ann.sees("#status", "</p><script>alert(1)</script>'s turn")
    table.send(other, "stay")
    expect(ann.page.get_by_label("Your name")).to_have_value(name)
    ann.join("</P><script>alert(1)</script>")
    expect(ann.page.locator("#refusal")).to_contain_text("is taken")


def test_words_cover_neither_cards_nor_friends_on_the_smallest_phone(host, phone):
    deck = "8S 10S 9D 6C 8H QH 7D 10C 3S 10D 10H"
    table = host("--rules", "casino", "--hints", "--turn-seconds", 600, "--deck", deck)
    ann = phone(table.url, size=SMALLEST).join("Ann")
    ann.sees("#you", "Ann")
    others = [table.join("Bob"), table.join("Cy")]
    ann.tap("Coach", "Ready")
    ann.sees("#status", "Waiting for Bob and Cy")
    assert ann.page.locator("#status").evaluate("(p) => p.scrollHeight <= p.clientHeight")
    for other in others:
        table.send(other, "deal")
    ann.tap("Split", "Stay", "Stay")
    ann.sees("#status", "Bob's turn")
    for other in others:
        table.send(other, "stay")
    expect(ann.page.locator("#result")).to_be_visible()
    expect(ann.page.locator("#note")).to_contain_text("was better")
    above, words, below = (
        ann.page.locator(selector).first.bounding_box()
        for selector in (".seat:not(.own) .state", "#middle > div", OWN_CARDS)
    )
    assert above["y"] + above["height"] <= words["y"] <= below["y"] - words["height"]


def test_the_simple_game_has_two_scores_three_buttons_and_its_alert(host, phone):
    table = host("--seed", 1)
    ann = phone(table.url, size=SMALLEST).join("Ann")
    ann.sees(".score", ["Dealer0", "You0"])
    expect(ann.page.locator("footer").get_by_role("button")).to_have_text(
        ["New Game", "Hit", "Stay"]
    )
    token = ann.page.evaluate("Object.entries(localStorage).find(([k]) => /token/.test(k))[1]")
    state = table.state(token)
    while "52" not in str(state["messages"]):
        state = table.send(token, "stay" if state["phase"] == "playing" else "deal")
    ann.sees("#alert-text", "All 52 cards have been dealt.")
    assert ann.page.locator(OWN_CARDS).count() > 0
    ann.tap("OK")
    ann.sees(".score", ["Dealer0", "You0"])
    ann.sees("#cards-left", "52 cards left")
    ann.tap("New Game")
    expect(ann.page.locator(OWN_CARDS)).to_have_count(2)
    assert ann.misfits() == []
    ann.page.locator("#label").tap()
    ann.tap("Leave")
    expect(ann.button("Keep Playing")).to_be_visible()
    expect(ann.page.get_by_text("Your chips are kept")).to_be_hidden()


def test_nothing_is_cut_at_a_crowded_table_upright_or_on_its_side(host, phone):
    deck = "10S 10H 10D 10C 8S 9H AC  3D 9C KS KH 8H 9S 5C  QD 8D 8C 8S 10S 9S 2S 10S"
    table = host(
        "--rules", "casino", "--rule", "perfect_pairs=25/12/6", "--computer", 4, "--deck", deck
    )
    ann = phone(table.url, size=SMALLEST).join("Ann")
    ann.sees("#you", "Ann")
    bob = table.join("Bob")
    table.send(bob, "side perfect_pairs 5")
    table.send(bob, "deal")

    def check():
        for width, height in ((750, 342), SMALLEST):
            ann.page.set_viewport_size({"width": width, "height": height})
            assert ann.misfits() == []

    ann.tap("Pairs", "Add 5", "Ready", "Insure")
    ann.sees(".seat:last-child .side-total", "Side +30")
    check()
    table.send(bob, "decline")
    expect(ann.page).to_have_title("Your turn · Blackjack")
    ann.tap("Split", "Split", "Split", "Stay", "Stay", "Stay", "Stay")
    ann.sees("#status", "Bob's turn")
    table.send(bob, "stay")
    expect(ann.page.locator("#result")).to_be_visible()
    check()
    result, side = (ann.page.locator(s).bounding_box() for s in ("#result", ".own .side"))
    assert result["y"] + result["height"] <= side["y"]


def test_the_page_plays_with_site_data_blocked(host, phone):
    table = host("--rules", "casino")
    ann = phone("about:blank")
    ann.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No'); }})"
    )
    ann.page.goto(table.url)
    ann.join("Ann").tap("Add 25")
    ann.sees(".own .sum", "35")


def test_a_second_tab_s_watch_does_not_queue_behind_the_first(host, phone):
    table = host("--rules", "casino")
    ann = phone(table.url).join("Ann")
    ann.sees("#you", "Ann")
    second = ann.context.new_page()
    with second.expect_request("**/watch?after=*") as watch:
        second.goto(table.url)
    ann.tap("Add 25")
    assert watch.value.all_headers()["cache-control"] == "no-cache"
    expect(second.locator(".own .sum")).to_have_text("35")


def test_a_guest_hears_each_card_total_turn_and_result_once_and_keeps_the_focus(host, phone):
    table = host("--rules", "casino", "--deck", "KS 9C 2H 8D 7C")
    ann = phone(table.url)
    assert serious_faults(ann.page) == []
    ann.join("Ann")
    for key, then in (("n", "Hit"), ("h", "Stay"), ("s", "Deal 10")):
        expect(ann.page.locator(f"[data-key={key}]")).to_be_enabled()
        ann.page.keyboard.press(key)
        expect(ann.button(then)).to_be_enabled()
        assert has_focus(ann.page)
        assert serious_faults(ann.page) == []
    assert spoken(ann.page) == [
        "You get the king of spades.",
        "The dealer gets the 9 of clubs.",
        "You get the 2 of hearts: 12.",
        "The dealer gets a face-down card.",
        "Your turn.",
        "You get the 7 of clubs: 19.",
        "The dealer turns the 8 of diamonds: 17.",
        "You win: 19 beats 17.",
    ]
