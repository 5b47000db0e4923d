import json

import pytest

from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.problems import BadInput
from joustpress.reading.tourney_file import read_tourney
from joustpress.record.details import Forum, Persona
from tests.support.event_folder import AWKWARD_NAMES, FOUR, SEED


@pytest.mark.parametrize("path", sorted(TOURNEYS.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_example_reads_without_a_warning_and_plays(path):
    tourney = read_tourney(path)
    assert (tourney.warnings, tourney.live) == ((), False)
    assert play_whole(tourney).finished


def test_a_file_with_no_knights_reads_for_the_call_for_entries(cup):
    tourney = cup.read("deadline: Friday\nknights:\nrounds: {7: {intro: The final.}}\n")
    assert (tourney.entries, tourney.billing.deadline) == ((), "Friday")


@pytest.mark.parametrize("text", ["No", "0123", "2024-02-30", "12:30", "1e3", "null", "~", "0x1F"])
def test_what_yaml_would_convert_stays_as_typed(cup, text):
    tourney = cup.read(f"title: {text}\nseed: {text}\nknights:\n  - name: {text}\n", head="")
    assert (tourney.billing.title, tourney.seed, tourney.entries[0].name) == (text,) * 3


def test_every_awkward_name_reads_back_unchanged(cup):
    rows = "".join(f"  - {json.dumps(name, ensure_ascii=False)}\n" for name in AWKWARD_NAMES)
    assert [entry.name for entry in cup.read("knights:\n" + rows).entries] == AWKWARD_NAMES


def test_text_is_composed(cup):
    tourney = cup.read('knights: [Ge\u0301raud, "Jo\\u0308rg"]\n')
    assert [entry.name for entry in tourney.entries] == ["G\xe9raud", "J\xf6rg"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (r'"Sir\aKay"', "U+0007"),
        (r'"Sir \u202eyaK"', "U+202E"),
        (r'"Sir\nKay"', "line break"),
        (r'"Sir\LKay"', "U+2028"),
        (r'"Sir \ud800"', "backslash"),
        ("Sir\x07Kay", "U+0007"),
        ("K" * 101, "limit is 100"),
        ("Sir Gindle", "organiser's own"),
        ("[Sir]", "quotes"),
        ("", "no name"),
    ],
)
def test_names_that_cannot_be(cup, name, cause):
    problem = cup.problem(f"knights:\n  - name: {name}\n")
    assert problem.startswith("trial.yaml:4:") and cause in problem


def test_all_errors_come_in_one_run_in_order_of_line(cup):
    problems = cup.problems(
        "knights:\n"
        "  - name: Sir X: the Bold\n"
        "    vritue: duty\n"
        "  - name: Sir Brun\n"
        "\tploys: [helmm]\n"
        "rounds:\n"
        "  1:\n"
        "    ploys: {Sir Bruno: [helm]}\n"
    )
    assert [(problem.place.line, problem.remedy[:26]) for problem in problems] == [
        (4, "Put the whole text in stra"),
        (5, 'Did you mean "virtue"?'),
        (7, "Put spaces in place of eac"),
        (7, 'Did you mean "helm"?'),
        (10, 'Did you mean "Sir Brun"?'),
    ]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("prize: a\nforum: smf\nPrize: b\n", (3, 5)),
        ("knights:\n  - name: A\n    origin: empire\n    race: empire\n", (5, 6)),
        ("knights:\n  - Sir O'Dell\n  - sir o’dell\n", (4, 5)),
        (FOUR + "rounds:\n  0: {intro: a}\n  parade: {intro: b}\n", (5, 6)),
        (FOUR + "rounds:\n  1:\n    ploys:\n      Sir Kay: helm\n      SIR KAY: crest\n", (7, 8)),
    ],
)
def test_anything_given_twice_is_an_error_with_both_lines(cup, text, lines):
    assert "at line {}, and here at line {}".format(*lines) in cup.problem(text)


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("cut: 4\n", "belongs under house_rules:"),
        ("rounds: 4\n", "league_rounds"),
        ("rules: knokout\n", 'mean "knockout"'),
        ("forum: xenfro\n", 'mean "xenforo"'),
        ("live: perhaps\n", "true or false"),
        ("rules: full-tilt\nteams: [Red]\n", "two different names"),
        ("theme: nowhere\n", "no folder"),
        ("signups: ../elsewhere.csv\n", "outside the folder"),
        ("site_url: javascript:alert(1)\n", "https://example.org"),
        ("forum: {symbols: images}\n", "site_url"),
        ("forum: {tags: {on: [table], off: [table]}}\n", "both on and off"),
        ("knights:\n  - Sir X: the Bold\n", "whole name in quotes"),
        ("knights:\n  - name:Sir Kay\n", "a space"),
        ("knights:\n  - {name: Sir Odo, called the Fat}\n", "in quotes"),
        ("knights:\n  Sir Kay\n  Sir Odo\n", "takes a list"),
        ("knights: [{name: A, origin: empire, virtue: duty}]\n", "has no Virtue"),
        ("knights: [{name: A, virtue: 🐴}]\n", "Write discipline, "),
        ("knights: [{name: A, joins: 5}]\n", "from 1 to 4"),
        ("rules: knockout\nknights: [{name: A, joins: 2}]\n", "league rounds only"),
        ("rules: full-tilt\nknights: [{name: A, team: Green}]\n", "Red or Blue"),
        ("knights: [{name: A, was: C}, {name: B, was: C}]\n", "twice"),
        (f"live: true\nintro: Our seed is {SEED}.\n", "holds the seed"),
    ],
)
def test_a_mistake_gets_its_remedy(cup, text, remedy):
    assert remedy in cup.problem(text)


@pytest.mark.parametrize(
    "text",
    [
        f"title: T\nseed: {SEED}: x\n",
        f"title: T\nseed:{SEED}\nprize: x\n",
        f"{{title: T, seed:{SEED}}}",
        f"title: T\nseed: *{SEED}\n",
        f"title: T\nseed: [{SEED}]\n",
        f"title: T\nseed: {SEED}\nseed: {SEED}\n",
        f"title: T\nseed: {SEED}\nrules: {SEED}\n{SEED}: 1\n",
        f"title: T\nseed: {SEED * 3}\nforum: {SEED * 3}\n",
        f"title: T\nseed: {SEED}\nknights: [{{name: A, ploys: {SEED}, virtue: {SEED}}}]\n",
    ],
)
def test_no_message_quotes_the_seed(cup, text):
    said = " ".join(map(str, cup.problems(text, head="")))
    assert not any(SEED[at : at + 6] in said for at in range(len(SEED) - 5))


def test_keys_and_choices_in_any_case_and_spacing(cup):
    tourney = cup.read(
        "RULES: Full Tilt\nSite URL: Example.org/a b/index.html\nLive: Yes\nTeams: Oak and Ash\n"
        "House-Rules: {Save Modifiers: NET}\n"
        "Knights:\n  - {Name: A, Race: Wood Elven, Pronouns: She/Her, Battle Cry: Ho, team: ASH}\n"
    )
    (entry,) = tourney.entries
    assert (tourney.rules.name, tourney.live) == ("full-tilt", True)
    assert tourney.billing.site_url == "https://Example.org/a%20b/"
    assert tourney.rules.game["save_modifiers"] == "net"
    assert (entry.profile, entry.team) == ({"origin": "wood elf"}, 1)
    assert entry.colour == Persona(pronouns="she", battle_cry="Ho")


@pytest.mark.parametrize(
    ("keys", "profile"),
    [
        ("virtue: Virtue of the Impetuous Knight", {"virtue": "impetuous"}),
        ("virtue: the virtue of knightly ardor", {"virtue": "ardour"}),
        ("virtue: Noble Disdain, origin: Bretonnia", {"virtue": "disdain"}),
        ("virtue: , origin: ", {}),
        ("virtue: N/A, race: The Empire", {"origin": "empire"}),
        ("origin: high_elves, virtue: null", {"origin": "high elf"}),
        ("favor: Garter", {"favour": "garter"}),
        ("favour: none, virtue: devotion", {"favour": "none", "virtue": "devotion"}),
        ("profile: {WS: 6, save: 3+}", {"stats": {"ws": 6, "save": 3}}),
    ],
)
def test_profiles(cup, keys, profile):
    assert cup.knight(keys).profile == {"origin": "bretonnian"} | profile


@pytest.mark.parametrize(
    ("keys", "policy"),
    [
        ("rerolls: all, reserve: 1", {}),
        ("rerolls: never", {"rerolls": []}),
        ("re-rolls: 'seat, to hit', reserve: 0", {"rerolls": ["hit", "seat"], "reserve": 0}),
    ],
)
def test_policies(cup, keys, policy):
    assert cup.knight(keys).policy == policy


def test_an_empty_favour_is_none_and_is_pointed_out(cup):
    tourney = cup.read("knights:\n  - name: A\n    favour:\n")
    assert tourney.entries[0].profile["favour"] == "none"
    assert "take the line out" in tourney.warnings[0].remedy


def test_knights_may_be_a_mapping_by_name(cup):
    tourney = cup.read("knights:\n  Sir Kay: {virtue: duty}\n  Sir Odo:\n")
    assert [(e.name, e.profile.get("virtue")) for e in tourney.entries] == [
        ("Sir Kay", "duty"),
        ("Sir Odo", None),
    ]


def test_a_player_who_is_an_email_address_is_left_out(cup):
    tourney = cup.read("knights: [{name: A, player: kay@example.org}]\n")
    assert "example.org" not in repr(tourney) and len(tourney.warnings) == 1


def test_a_forum_in_full(cup):
    tourney = cup.read(
        "site_url: https://example.org\n"
        "forum:\n  name: phpBB 3.3\n  limit: 20,000\n  image_limit: 0\n  hide_results: on\n"
        "  tags: {tables: yes, centre: on, img: off}\n  tags_on: spoiler\n"
        "  symbols: {style: images, victor: ':cup:'}\n"
    )
    on, own = ("center", "spoiler", "table"), (("victor", ":cup:"),)
    assert tourney.billing.forum == Forum("phpbb", 20_000, 0, on, ("img",), "images", own, True)


def test_folders_are_found_as_windows_would_find_them(cup):
    cup.write("Looks/Theme/site/style.css", "")
    assert cup.read("theme: looks\\theme\n").look.theme == cup.folder / "Looks" / "Theme"


def test_a_missing_file_names_the_one_that_notepad_made(cup):
    cup.write("trial.yaml.txt", "")
    with pytest.raises(BadInput, match=r'Did you mean "trial\.yaml\.txt"'):
        read_tourney(cup.path)
