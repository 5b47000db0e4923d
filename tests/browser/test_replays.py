"""A replay keeps its result back in Firefox and WebKit, whatever the reader or the network does."""

import pytest

RESULT = ".verdict, .result, .swing, .victor, .neighbours, .ranks, .news, .fate, .bracket"


@pytest.fixture(autouse=True)
def _results_on_again(window):
    yield
    window.run("localStorage.clear()")


def passes(window):
    """How many are shown, while the result is hidden."""
    assert window.shown(RESULT) == []
    return len(window.shown(".pass"))


def test_reload_back_and_the_next_joust(window, site):
    window.open(f"{site}/league/bouts/1-1.html")
    window.press("Replay")
    window.reload()
    assert passes(window) == 0
    window.press("Next")
    window.reload()
    assert passes(window) == 1
    window.follow("Rules")
    window.back()
    assert passes(window) == 1
    window.press("Show everything")
    window.follow("Joust 2")
    assert passes(window) == 0
    window.back()
    assert window.shown(".verdict")


def test_the_address_is_changed_on_an_open_page(window, served):
    window.open(f"{served}/league/bouts/1-1.html")
    window.run("location.hash = 'replay'")
    window.until(lambda: not window.shown(RESULT))
    window.run("location.hash = 'main'")
    window.until("location.hash == '#replay'")
    window.reload()
    assert passes(window) == 0


@pytest.mark.parametrize("ending", ["#replay", "?results=off"])
def test_a_late_script(window, server, plain_http, ending):
    with server.holding_scripts("site.js"):
        window.open(f"{plain_http}/league/bouts/1-3.html{ending}", wait=False)
        window.until(lambda: window.shown(".versus"))
        assert window.run("return document.querySelector('.verdict') !== null")
        assert passes(window) == 0 and not window.shown("[data-next]")
    window.press("Next")
    assert passes(window) == 1


def test_results_can_be_turned_off_for_the_whole_site(window, site):
    window.open(f"{site}/league/rules.html")
    window.press("Hide results")
    for link in ("Leaderboard", "Bracket", "Knights", "Honours", "Rounds", "Home"):
        window.follow(link)
        assert window.shown(RESULT) == [], link
    window.reload()
    assert window.shown(RESULT) == []
    window.press("Show this page anyway")
    assert window.shown(".news")
    window.follow("Honours")
    window.follow("Round 2")
    with window.leaving():
        window.shown(".pairings a")[1].click()
    assert passes(window) == 0
    window.follow("Home")
    window.press("Show results")
    window.reload()
    assert window.shown(".news")
