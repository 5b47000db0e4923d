"""The desk with nothing installed, in Firefox and WebKit: a round, an upload, and no host."""

from joustpress.bundled import TOURNEYS
from tests.support.commands import succeeds
from tests.support.static_desks import StaticHost


def enter_the_frame(window):
    window.driver.switch_to.default_content()
    window.until("document.querySelector('iframe:not([hidden]), #failed:not([hidden])')")
    assert window.shown("iframe"), window.run("return document.body.textContent")
    window.driver.switch_to.frame(window.find("iframe"))


def press(window, words, then):
    """A driver's own click would wait for the frame, and can miss its end."""
    window.run("setTimeout(() => arguments[0].click())", window.control(words))
    window.driver.switch_to.default_content()
    shown = "document.querySelector('iframe').contentDocument"
    window.until(f"{shown}.readyState == 'complete' && {shown}.body.innerText.includes('{then}')")
    enter_the_frame(window)


def test_a_round_is_kept_with_the_host_gone_and_a_record_is_audited(window, tmp_path):
    with StaticHost(tmp_path / "www") as host:
        window.open(host.address)
        enter_the_frame(window)
        press(window, "Open a sample event", "have entered")
        press(window, "On to the Parade", "Words and plans")
        press(window, window.find(".next button").text, "Tell the players")
        post = window.find("textarea").get_property("value")
    window.driver.switch_to.default_content()
    window.reload()
    enter_the_frame(window)
    assert window.find("textarea").get_property("value") == post

    succeeds("run", TOURNEYS / "knockout.yaml", "--out", tmp_path / "site")
    press(window, "Audit a tourney", "Doubt the dice")
    window.find("#site").send_keys(str(tmp_path / "site" / "record.json"))
    press(window, "Audit it", "The champion is")
    window.driver.switch_to.default_content()
