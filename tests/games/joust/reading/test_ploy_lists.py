import itertools
import json

import pytest

from joustpress.games.joust.reading.ploy_lists import PassOrder, read_back, read_ploys
from joustpress.games.joust.rules.ploys import PLOYS, SCORES, leaves_of
from joustpress.problems import NOWHERE
from joustpress.reading.nodes import Scalar
from joustpress.reading.report import Report

PLAIN = "Helm, Shield, Crest"
GUARDED = "Helm, Dodge if ahead else Swipe"


def typed(text):
    return f"ploys: {json.dumps(text, ensure_ascii=False)}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("helm, shield, crest", PLAIN),
        ("Aim for Helm; AIM FOR SHIELD; aim for the crest.", PLAIN),
        ("helm shield crest", PLAIN),
        ("Helm / Shield / Crest", PLAIN),
        ("helm -> shield -> crest", PLAIN),
        ("Helm, then shield, and then crest!", PLAIN),
        ("2, 1, 3", PLAIN),
        ("2-1-3", PLAIN),
        ("213", PLAIN),
        ("2, shield, 3", PLAIN),
        ("Helm (2), Shield (1), Crest (3)", PLAIN),
        ("1. Aim for Helm\n2. Aim for Shield\n3. Aim for Crest", PLAIN),
        ("1 helm\n2 shield\n3 crest", PLAIN),
        ("1 - helm 2 - shield 3 - crest", PLAIN),
        ("1) 2\n2) 1\n3) 3", PLAIN),
        ("1.helm 2.shield 3.crest", PLAIN),
        ("Pass 1: helm\nPass 2: shield\nPass 3: crest\nPass 4:", PLAIN),
        ("Pass 3: crest\nPass 1: helm\nPass 2: shield", PLAIN),
        ("First pass - Helm. Second pass - Shield. Third pass - Crest.", PLAIN),
        ("1st: helm, 2nd: shield, 3rd: crest", PLAIN),
        ("[list][*][b]Helm[/b][*]Shield[*]Crest[/list]", PLAIN),
        ("• helm\n• shield\n• crest", PLAIN),
        ("helm x3", "Helm, Helm, Helm"),
        ("Evening! I'll open with the helm, then shield, and try the crest last. Thanks", PLAIN),
        ("Helm, dodge, crest. EDIT: make the second a shield", PLAIN),
        ("4. Swipe, 4. Swipe, 2. Aim for Helm", "Swipe, Swipe, Helm"),
        ("helm, dodge if ahead, else swipe", GUARDED),
        ("helm, dodge if I'm winning, otherwise swipe", GUARDED),
        ("helm, dodge, if ahead, else swipe", GUARDED),
        ("helm, dodge if ahead, swipe otherwise", GUARDED),
        ("helm, dodge if ahead or else swipe", GUARDED),
        ("helm, dodge if ahead, if not, swipe", GUARDED),
        ("helm, if ahead then dodge else swipe", GUARDED),
        ("helm, if ahead, dodge; otherwise, swipe", GUARDED),
        ("helm, swipe if level or behind, else dodge", GUARDED),
        ("helm, swipe if not ahead, else dodge", GUARDED),
        ("helm, {ahead: dodge, else: swipe}", GUARDED),
        ("2, 5 if ahead else 4", GUARDED),
        ("1. Helm\n2. Dodge if ahead\nelse Swipe", GUARDED),
        ("dodge if ahead, else swipe, helm", "Dodge if ahead else Swipe, Helm"),
        ("crest, crest if behind else helm", "Crest, Crest if behind else Helm"),
    ],
)
def test_ploys_as_players_write_them(cup, text, words):
    assert cup.knight(typed(text)).standing_orders.words == words


@pytest.mark.parametrize(
    "ploys",
    [
        "[helm, {ahead: dodge, else: swipe}]",
        "[2, {Else: Swipe, If Ahead: 5}]",
        "[HELM, {ahead: dodge, level: swipe, behind: swipe}]",
        "[Aim for Helm, dodge if ahead, else swipe]",
        "{2: {ahead: dodge, else: swipe}, 1: helm}",
        "[Pass 1: helm, Pass 2: dodge if ahead else swipe]",
    ],
)
def test_ploys_as_yaml(cup, ploys):
    cautious = {"ahead": "dodge", "level": "swipe", "behind": "swipe"}
    assert cup.knight(f"ploys: {ploys}").standing_orders.leaves == leaves_of(["helm", cautious])


@pytest.mark.parametrize("ploys", ["", "[]", "none", "N/A", "'-'"])
def test_no_ploys(cup, ploys):
    assert cup.knight(f"ploys: {ploys}").standing_orders is None


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("ploys: [helmm]", 'Did you mean "helm"'),
        ("ploys: [6]", "5 Dodge"),
        ("ploys: [crest, helm, crest]", "Crest is here twice"),
        ("ploys: [1, 1, 1, 1, 1, 1, 1]", "6 at most"),
        ("ploys: [{ahead: dodge}, helm]", "when level or behind"),
        ("ploys: [{ahaed: dodge, else: helm}]", 'Did you mean "ahead"'),
        ("ploys: [{ahead: dodge, ahead: helm, else: helm}]", "two ploys"),
        ("ploys: [helm, none, swipe]", "has no ploy"),
        ("ploys: [helm, null, swipe]", "has no ploy"),
        ("ploys: {1: helm, 3: swipe}", "marked as number 3"),
        ("virtue: heroism, ploys: [{ahead: dodge, else: helm}]", "Heroism forbids the Dodge"),
        (typed("dodge if ahead, helm"), "when level or behind"),
        (typed("helm or swipe"), "more than one way"),
        (typed("helm, else swipe"), "more than one way"),
        (typed("not helm"), "more than one way"),
        (typed("helm 2"), "number stands beside"),
        (typed("helm x9"), "no ploy called"),
        (typed("3 helm"), "marked as number 3"),
        (typed("2. Helm\n1. Shield"), "out of order"),
        (typed("Pass 1: helm\nPass 3: crest"), "marked as number 3"),
        (typed("Pass 1:\nPass 2: crest"), "has no ploy"),
        (typed("Pass 1: helm\nPass 1: crest"), "marked as number 1"),
        (typed("[s]helm[/s] swipe"), "no ploy called"),
        (typed("same as last round"), "no ploy called"),
        (typed("?"), "cannot be read"),
    ],
)
def test_doubtful_ploys_are_never_guessed(cup, keys, cause):
    assert cause in cup.problem(f"knights:\n  - {{name: A, {keys}}}\n")


def test_every_read_back_reads_back():
    for ploys in itertools.product(PLOYS, repeat=3):
        cases = dict(zip(SCORES, ploys, strict=True))
        sent = [cases, dict.fromkeys(SCORES, "helm")]
        words = read_back([PassOrder(one, NOWHERE) for one in sent])
        assert [course.cases for course in read_ploys(Scalar(words, NOWHERE), Report())] == sent
