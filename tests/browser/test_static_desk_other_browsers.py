"""The desk with nothing installed, in Firefox and WebKit: a round, an upload, and no host."""

from joustpress.bundled import TOURNEYS
from tests.support.commands import succeeds
from tests.support.static_desks import StaticHost

# The drivers lose their way in a frame that moves on, so it is reached from the page around it.
SCREEN = "document.querySelector('iframe:not([hidden])')?.contentDocument"


def sees(window, words):
    failed = "document.querySelector('#failed:not([hidden])')"
    shown = f"{SCREEN}?.readyState == 'complete' && {SCREEN}.body.innerText.includes('{words}')"
    # Python starts slowly in WebKit.
    window.until(f"!!({failed} || {shown})", patience=180)
    assert window.shown("iframe"), window.run("return document.body.textContent")


def press(window, selector, then):
    window.run(f"{SCREEN}.querySelector(arguments[0]).click()", selector)
    sees(window, then)


def test_a_round_is_kept_with_the_host_gone_and_a_record_is_audited(window, tmp_path):
    post = f"return {SCREEN}.querySelector('textarea').value"
    with StaticHost(tmp_path / "www") as host:
        window.open(host.address)
        sees(window, "Open a sample event")
        press(window, "[action$='/sample'] button", "have entered")
        press(window, ".next .button", "Words and plans")
        press(window, ".next button", "Tell the players")
        before = window.run(post)
    # Firefox's driver would force the reload, past the service worker.
    with window.leaving():
        window.run("location.reload()")
    sees(window, "Tell the players")
    assert window.run(post) == before

    succeeds("run", TOURNEYS / "knockout.yaml", "--out", tmp_path / "site")
    press(window, "[href$='/audit']", "Doubt the dice")
    window.driver.switch_to.frame(window.find("iframe"))
    window.find("#site").send_keys(str(tmp_path / "site" / "record.json"))
    window.driver.switch_to.default_content()
    press(window, "main button", "The champion is")
