"""Remakes the manual's pictures, by following its walk-through in Chromium: `make pictures`."""

import re
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import joustpress
from tests.support.commands import ROOT
from tests.support.organiser import Organiser
from tests.support.other_browsers import chromium

DOCS = ROOT / "docs"
WIDTH, GAP = 820, 12
SEED = "the seed of the pictures in the manual"
ENTRIES = [
    "Name: Wolfram von Eck\nPlayer: Bram_42\nOrigin: Empire\nArms: Sable, a tower or",
    "Name: Faelan Thornshade\nPlayer: oakheart\nOrigin: Wood Elf\nPloys: helm, swipe, helm",
    "Name: Sir Brun\nPlayer: brunhild\nVirtue: Impetuous\nArms: Argent, a dragon purpure",
    "Name: Sir Odo\nPlayer: odo77\nVirtue: Discipline\nArms: Gules, a lion or",
    "Name: Dame Ysolde\nPlayer: marshlight\nVirtue: Purity\nArms: Azure, a chevron or",
]
MESSAGE = "Hi! I'll open with the helm, then sheild. Last pass: dodge if I'm winning, else crest."


def view(tab, height, width=WIDTH):
    tab.set_viewport_size({"width": width, "height": height})
    tab.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    tab.mouse.move(0, 0)
    return Image.open(BytesIO(tab.screenshot(animations="disabled"))).convert("RGB")


def save(name, *views):
    """Puts the views side by side, in few enough colours to keep the file small."""
    width = sum(one.width + GAP for one in views) - GAP
    picture, left = Image.new("RGB", (width, views[0].height), "white"), 0
    for one in views:
        picture.paste(one, (left, 0))
        left += one.width + GAP
    few = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few.save(DOCS / name, optimize=True)


def of_the_desk(he, home):
    he.fill("Name of the event", "The Harvest Cup")
    save("pictures/start.png", view(he.tab, 700))
    he.press("Start the event")
    # The desk takes a random seed, and the pictures should be the same each time.
    (file,) = home.glob("*/*.yaml")
    file.write_text(re.sub(r"(?m)^seed:.*", f"seed: {SEED}", file.read_text("utf-8")), "utf-8")
    he.enter(*ENTRIES)
    he.play()
    he.save("Save a backup", home.parent / "backup.zip")

    he.go("Now")
    he.paste("The message for Sir Odo", MESSAGE)
    save("pictures/reading.png", view(he.tab, 640))
    he.press("Accept")
    he.go("Now")
    save("pictures/now.png", view(he.tab, 870))
    collecting = view(he.tab, 800)
    for name in ("Wolfram von Eck", "Sir Brun", "Dame Ysolde"):
        he.paste(f"The message for {name}", "Swipe twice, then the helm.")
        he.press("Accept")
    he.play()
    save("pictures/played.png", view(he.tab, 660, 1180))
    save("pictures/desk.png", collecting, view(he.tab, 800, 1060))

    he.play_to_the_end()
    he.save("Save a backup", home.parent / "backup.zip")
    he.go("Now")
    save("pictures/champion.png", view(he.tab, 870))


def of_the_site(tab, folder):
    tourney = joustpress.load(ROOT / "tourneys/leaderboard.yaml")
    joustpress.render(joustpress.play(tourney), folder, tourney=tourney)
    tab.goto((folder / "index.html").as_uri())
    home = view(tab, 900, 1120)
    tab.get_by_role("link", name="Joust 2").first.click()
    tab.wait_for_load_state()
    save("site.png", home, view(tab, 900, 360))


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        (home := Path(folder, "home")).mkdir()
        tab = playwright.chromium.launch(executable_path=chromium()).new_context().new_page()
        command = [sys.executable, "-m", "joustpress", "desk", home, "--no-browser"]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as desk:
            try:
                of_the_desk(Organiser(tab, desk.stdout.readline().strip()), home)
            finally:
                desk.terminate()
        of_the_site(tab, Path(folder, "site"))


if __name__ == "__main__":
    main()
