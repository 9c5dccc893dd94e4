"""A guest's phone: the page in the system's Chromium."""

from playwright.sync_api import expect

SMALLEST = (320, 568)

# Every visible piece that is cut off or cut short, and every button too low for a thumb.
_MISFITS = """() => [...document.querySelectorAll(
  '#game :is(button, .card, .score, .sum, .plate, #result, #note, #status, #balance)'
)].filter((each) => {
  const box = each.getBoundingClientRect();
  const edge = (each.closest('#felt') ?? document.body).getBoundingClientRect();
  const isOff = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > edge.bottom;
  const isCut = each.matches('.score, .sum') && each.scrollWidth > each.clientWidth;
  const isCramped = each.matches('.row button')
    && (each.offsetHeight < 48 || each.scrollWidth > each.offsetWidth);
  return each.checkVisibility({visibilityProperty: true}) && (isOff || isCut || isCramped);
}).map((each) => each.outerHTML)"""

# Playwright's own wait for this looks only twice a second.
_UNTIL_LIVE = """async (button) => {
  for (let tries = 0; button.ariaDisabled === 'true' && tries < 1000; tries++)
    await new Promise((resume) => setTimeout(resume, 20));
}"""


class Phone:
    def __init__(self, browser, url, size=(390, 844), motion="reduce"):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            reduced_motion=motion,
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.faults, self.requests = [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_blocked)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Take a Seat")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).evaluate(_UNTIL_LIVE)
            self.button(name).tap()

    def sees(self, selector, words):
        expect(self.page.locator(selector)).to_have_text(words, timeout=20_000)

    def misfits(self):
        return self.page.evaluate(_MISFITS)
