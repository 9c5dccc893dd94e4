"""What the pocket app promises, in a real browser."""

import pickle
import shutil
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

from blackjack.coach.advice import advise
from blackjack.pocket.build import publish
from blackjack.store.history import Archive
from blackjack.table.rules import CASINO, SIMPLE
from blackjack.table.setup import Setup
from tests.odds import test_reference as reference
from tests.pocket.visiting import LINK, PATIENCE
from tests.store.saves import ANN, install_old_save, reopened, sql

slow = pytest.mark.slow
NOT_SAVED = "the game is not being saved"


def says(phone, words):
    expect(phone.page.locator("#trouble")).to_contain_text(words, timeout=PATIENCE)


def rounds_played(phone, home):
    return len(sql(to_desktop(phone, home), "SELECT id FROM rounds"))


def to_desktop(phone, home):
    """Put the phone's save in the desktop's folder."""
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    phone.page.evaluate("location.hash = 'settings'")
    with phone.page.expect_download() as download:
        phone.page.locator("#save-file").click()
    download.value.save_as(home / "blackjack.db")
    phone.page.evaluate("location.hash = ''")
    return home


def test_an_early_tap_is_made_once_and_one_visit_is_enough_to_go_on_offline(visit, site, home):
    phone = visit()
    phone.tap("New Game")
    assert phone.page.locator("#loading").is_visible()
    expect(phone.page.locator("#seats .card")).to_have_count(2, timeout=PATIENCE)
    assert rounds_played(phone, home) == (phone.screen["phase"] == "over")
    cards = phone.begin_round()
    phone.link("send", {"type": "Prefer", "choices": {"felt": "red"}})
    assert phone.is_kept_offline()
    site.go_down()
    assert (phone.reload().screen["in_words"], phone.screen["cloth"]) == (cards, "red")
    assert phone.link("ask", {"type": "AskCoach"})["best"] in ("hit", "stay")
    phone.tap("Stay")
    expect(phone.page.locator("#result")).to_be_visible()


@pytest.mark.slow
def test_a_second_tab_takes_the_round_over_and_a_name_stays_text(visit):
    phone = visit().ready()
    phone.sit(Setup(CASINO, ("<b>Al", "Bo"), betting=True))
    cards, first = phone.begin_round(), phone.page
    phone.new_tab().button("Play Here").click()
    expect(first.locator("#elsewhere")).to_be_visible()
    assert phone.ready().screen["in_words"] == cards
    expect(phone.page.locator("#seats")).to_contain_text("<b>Al")
    assert first.workers == []


@pytest.mark.slow
def test_a_save_goes_to_the_desktop_and_back_and_a_bad_file_changes_nothing(visit, home, tmp_path):
    phone = visit().ready()
    phone.sit(ANN)
    cards = phone.begin_round()
    save = to_desktop(phone, home) / "blackjack.db"
    assert reopened()[0].in_words == cards
    whole, bad = save.read_bytes(), tmp_path / "bad.db"
    newer = whole[:60] + (99).to_bytes(4) + whole[64:]
    for data in (b"", b"Not a save", whole[: len(whole) // 2], newer):
        load = f"async (bytes) => {LINK}.loadFile(new Blob([new Uint8Array(bytes)]))"
        assert "Nothing has changed" in phone.page.evaluate(load, list(data))
    bad.write_bytes(b"Not a save")
    phone.load(bad)
    expect(phone.page.get_by_text("not a whole Blackjack save").first).to_be_visible()
    assert (phone.link("hasReplaced"), phone.screen["in_words"]) == (False, cards)

    phone.page.keyboard.press("Escape")
    phone.finish_round()
    later = phone.screen["seats"][0]["bankroll"], phone.screen["cards_left"]
    phone.load(save)
    expect(phone.page.locator("[data-move=stay]")).to_be_visible()
    assert phone.screen["in_words"] == cards
    assert phone.link("restoreReplaced") is None
    assert (phone.screen["seats"][0]["bankroll"], phone.screen["cards_left"]) == later


@pytest.mark.parametrize(
    ("script", "need"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete Array.prototype.toSorted", "needs a newer browser"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "https"),
    ],
)
def test_an_unfit_browser_is_told_what_is_needed(visit, script, need):
    phone = visit(script)
    says(phone, need)
    assert phone.page.workers == []


@slow
@pytest.mark.parametrize("lost", ["worker.js", "pyodide.mjs", ".wasm", "python_stdlib.zip"])
def test_a_failed_download_is_told(visit, site, lost):
    site.lost = (lost,)
    phone = visit()
    says(phone, "The download failed")
    assert "The download failed" in phone.link("send", "go")
    phone.faults[:] = [fault for fault in phone.faults if lost not in fault]  # Pyodide's own.


@slow
def test_play_needs_no_numpy_and_the_coach_tries_again(visit, site):
    site.lost = ("numpy.zip",)
    phone = visit().ready()
    phone.begin_round()
    with pytest.raises(Exception, match="The download failed"):
        phone.link("ask", {"type": "AskCoach"})
    site.lost = ()
    assert phone.link("ask", {"type": "AskCoach"})["best"]
    assert phone.link("ask", {"type": "AskDrill"})["title"] == "Drill"


@slow
def test_a_tap_on_a_table_that_is_not_the_saved_one_is_dropped(visit):
    phone = visit().ready()
    phone.sit(ANN)
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    phone.tap("New Game")
    expect(phone.ready().page.locator("#note")).to_contain_text("nothing was played")
    assert phone.screen["phase"] == "ready"


@slow
def test_a_match_is_resumed(visit):
    phone = visit().ready()
    phone.sit(replace(ANN, names=("Ann", "Bo"), rounds=10))
    cards = phone.begin_round()
    assert phone.reload().screen["in_words"] == cards


@slow
@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_save_of_an_older_format_opens_whole(visit, home, version):
    install_old_save(home, version)
    phone = visit().ready()
    phone.load(home / "blackjack.db")
    expect(phone.page.locator("#game")).to_be_visible()
    assert phone.reload().screen["in_words"] == reopened()[0].in_words
    with Archive(home) as archive:
        rounds = list(archive.rounds())
    with Archive(to_desktop(phone, home)) as archive:
        assert list(archive.rounds()) == rounds != []


@slow
def test_an_update_comes_whole_and_between_rounds(visit, site, built, tmp_path):
    phone = visit().ready()
    old, cards = phone.build, phone.begin_round()
    assert phone.is_kept_offline()
    app, newer = shutil.copytree(built / old, tmp_path / "app"), tmp_path / "site" / built.name
    (app / "pocket/news.txt").write_text("A newer build")
    new = publish(app, newer)
    site.show(newer)
    look_for_update = """async () => {
      const keeper = await (await navigator.serviceWorker.ready).update();
      while (keeper.installing || keeper.waiting) await new Promise((go) => setTimeout(go, 50));
    }"""

    site.lost = ("news.txt",)
    phone.finish_round()
    phone.page.evaluate(look_for_update)
    assert phone.reload().build == old  # A build with a file missing is not taken.

    cards, site.lost = phone.begin_round(), ()
    phone.page.evaluate(look_for_update)
    site.go_down()
    for _ in range(2):
        assert (phone.reload().build, phone.screen["in_words"]) == (old, cards)
    phone.finish_round()
    cards_left = phone.screen["cards_left"]
    assert (phone.reload().build, phone.screen["cards_left"]) == (new, cards_left)
    loaded = phone.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert loaded and [url for url in loaded if old in url] == []
    assert [name for name in phone.page.evaluate("caches.keys()") if old in name] == []


@slow
def test_no_shown_result_is_lost_when_the_tab_is_killed(visit, home):
    play_on = f"""async () => {{
      const link = {LINK};
      for (let count = 0; ; ) {{
        const {{ phase, question }} = JSON.parse(localStorage.table).update.screen;
        await link.send(question ? "ok" : phase === "playing" ? "stay" : "go");
        const after = JSON.parse(localStorage.table).update.screen;
        if (after.phase === "over" && !question) console.log("result");
      }}
    }}"""
    phone, chance, kept, shown = visit(), Random(1), 0, []
    for _ in range(50):
        phone.ready().page.on("console", lambda message: shown.append(message.text))
        phone.page.evaluate(f"() => {{ ({play_on})() }}")
        phone.page.wait_for_timeout(chance.uniform(0, 600))
        with phone.page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ABORTED"):
            phone.page.goto("chrome://kill")
        phone.page.close()
        before, kept = kept, rounds_played(phone.new_tab().ready(), home)
        assert kept - before - shown.count("result") in (0, 1, 2)  # Some were never reported.
        shown.clear()
    assert kept > 50
    assert "damaged" not in reopened()[1]


@slow
def test_with_storage_full_it_says_so_plays_on_and_saves_when_it_can(visit, site):
    phone = visit().ready()
    assert phone.is_kept_offline()
    tools, origin = phone.context.new_cdp_session(phone.page), site.url.rsplit("/", 2)[0]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.page.wait_for_timeout(31_000)  # Chromium trusts its last look at the space this long.
    phone.tap("New Game")
    says(phone, NOT_SAVED)
    expect(phone.page.locator("#seats .card")).to_have_count(2)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.link("send", "stay")
    cards = phone.begin_round()
    expect(phone.page.locator("#trouble")).to_be_empty()
    assert phone.reload().screen["in_words"] == cards


@slow
def test_with_storage_refused_it_says_so_and_plays_on(browser, site, tmp_path):
    (tmp_path / "Default").mkdir()
    no_site_data = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    (tmp_path / "Default/Preferences").write_text(no_site_data)
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=shutil.which("chromium")) as context:
        page = context.new_page()
        page.goto(site.url)
        page.get_by_role("button", name="New Game").click()
        expect(page.locator("#trouble")).to_contain_text(NOT_SAVED, timeout=PATIENCE)
        expect(page.locator("#seats .card")).to_have_count(2, timeout=PATIENCE)


@slow
def test_safari_is_warned_of_once(visit):
    phone = visit("navigator.standalone = false").ready()
    says(phone, "home screen")
    assert phone.reload().is_kept_offline()
    expect(phone.page.locator("#trouble")).to_be_empty()


@slow
def test_the_solver_gives_the_desktops_values(visit, monkeypatch):
    cases = [(SIMPLE, row) for row in reference.rows("simple_decisions.csv")]
    cases += [(reference.rules_of(row), row) for row in reference.rows("casino_decisions.csv")]
    monkeypatch.setattr(reference, "solve", lambda decision: partial(advise, decision))
    jobs = [reference.values(rules, row) for rules, row in cases]
    solve_all = """async (jobs) => {
      const script = document.querySelector("[type=module]").src.replace("main.js", "worker.js");
      const worker = new Worker(script, { type: "module" });
      const call = (task, given) => new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        worker.postMessage({ task, given }, [port2]);
      });
      await call("openSolver");
      return Promise.all(jobs.map((job) => call("solve", job)));
    }"""
    replies = visit().page.evaluate(solve_all, [pickle.dumps(job).hex() for job in jobs])
    for job, reply in zip(jobs, replies, strict=True):
        values = {move.value: value for move, value in job().values.items()}
        assert reply["answer"]["values"] == pytest.approx(values, abs=1e-9, rel=0)
