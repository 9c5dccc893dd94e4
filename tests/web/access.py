"""What someone with a screen reader or a keyboard meets on a page."""

from tests.support import ROOT

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_SERIOUS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


def serious_faults(page):
    """What axe-core finds that is serious or worse."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    return page.evaluate(_SERIOUS)


def spoken(page):
    return page.locator("#spoken p").all_text_contents()


def has_focus(page):
    return page.evaluate("document.activeElement.matches('a, button, h1, input, .text')")
