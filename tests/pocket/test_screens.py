"""The pocket app's screens, used as a learner would use them."""

import pytest
from playwright.sync_api import expect

from tests.pocket.visiting import PATIENCE
from tests.web.access import has_focus, serious_faults, spoken
from tests.web.browsing import SMALLEST

TABS = ("Play", "My table", "Learn", "Practise", "Chart", "Progress", "Settings")
SCROLLS_SIDEWAYS = "(view) => view.scrollWidth > view.clientWidth"


def small(visitor):
    visitor.page.set_viewport_size({"width": SMALLEST[0], "height": SMALLEST[1]})
    return visitor.ready()


def go_to(me, tab):
    if me.page.locator("#game").is_visible():
        me.page.locator("#label").tap()
    me.page.locator("#tabs").get_by_role("link", name=tab).tap()
    me.page.locator(f".body.{tab.lower().removeprefix('my ')}:not(.waiting)").wait_for()


def test_every_screen_fits_the_smallest_phone_and_axe_finds_nothing_serious(visit):
    me = small(visit())
    page = me.page
    expect(page.locator("footer").get_by_role("button")).to_have_text(["New Game", "Hit", "Stay"])
    me.tap("New Game", "Stay")
    expect(page.locator("#result")).to_be_visible()
    assert spoken(page).count("Your turn.") == 1
    assert (me.misfits(), serious_faults(page)) == ([], [])
    for tab in TABS:
        go_to(me, tab)
        assert (serious_faults(page), has_focus(page)) == ([], True)
        for size in ("200%", ""):
            page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)
            assert not page.locator(".view").evaluate(SCROLLS_SIDEWAYS), (tab, size)
    page.go_back()
    expect(page.get_by_role("heading", name="Progress")).to_be_focused()

    go_to(me, "Chart")
    page.get_by_role("button", name="with hard 16 against 10").tap()
    expect(page.locator(".sheet .bars .marked")).to_contain_text("−5", timeout=PATIENCE)
    assert serious_faults(page) == []
    me.tap("Close")
    assert page.pdf().count(b"/Type /Page\n") == 1


@pytest.mark.slow
def test_the_course_a_drill_and_a_count_are_played_on_the_felt(visit):
    me = small(visit())
    go_to(me, "Learn")
    me.tap("Begin", "Next", "Hit")
    expect(me.page.locator("#correction")).not_to_be_empty()
    assert (me.misfits(), serious_faults(me.page)) == ([], [])
    go_to(me, "Learn")
    expect(me.button("Continue")).to_be_visible()

    go_to(me, "Practise")
    me.tap("Start", "Stay")
    expect(me.page.locator("#balance")).not_to_have_text("Right 0 · Missed 0")

    go_to(me, "Practise")
    me.page.get_by_role("link", name="Counting").tap()
    me.page.get_by_label("Exercise").select_option(label="True count")
    me.tap("Start")
    me.page.locator("#lesson").wait_for()
    me.tap("Start", "One less")
    expect(me.page.locator("#count-answer")).to_have_value("-1")
    assert serious_faults(me.page) == []
    me.tap("Check")
    expect(me.page.locator("#headline")).to_contain_text("the count is")

    go_to(me, "Play")
    me.page.get_by_role("link", name="Game", exact=True).tap()
    me.sees("#label", "Simple game")


@pytest.mark.slow
def test_fridays_felt_leads_to_its_cost_and_a_card_with_the_signals(visit):
    me = small(visit())
    page = me.page
    go_to(me, "My table")
    me.tap("Describe My Table")
    for number, answer in enumerate(["6 to 5", "hits soft 17", *["know"] * 6, "15", "know"], 1):
        expect(page.locator("#report")).to_contain_text(f"Question {number} of 10")
        assert (serious_faults(page), has_focus(page)) == ([], True)
        page.locator("#report").get_by_role("button", name=answer).tap()
    night = "A night of 4 hours costs about 100 chips"
    expect(page.locator("#report")).to_contain_text(night, timeout=PATIENCE)
    me.tap("Print the Card")
    page.locator(".body.chart:not(.waiting)").wait_for()
    expect(page.get_by_text("Hit: tap the felt")).to_be_visible()
    assert page.pdf().count(b"/Type /Page\n") == 1
    me.reload()
    go_to(me, "My table")
    expect(page.locator(".body")).to_contain_text(night)
