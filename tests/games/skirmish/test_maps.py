"""A turn's map shows the field as the turn ends, and every number on it can be read."""

import random
from functools import cache
from itertools import combinations, pairwise

from joustpress.games.skirmish.course import turns_of
from joustpress.games.skirmish.map_views import View
from joustpress.games.skirmish.maps import map_of
from joustpress.games.skirmish.rules.turns import play_turn, result_of
from joustpress.games.skirmish.warbands import Member
from tests.support.warbands import dice_of, game_of, man, random_band, side_of, spearman


@cache
def fights():
    """Each with the walls that the rules themselves held after each turn."""
    game, made = game_of(), []
    for seed in range(14):
        chance = random.Random(seed)
        wall = [spearman(3, "command"), *[spearman(1)] * chance.choice([1, 2, 4, 6, 19])]
        foes = [man(4, "sword")] * 4 if seed % 2 else random_band(chance, 60 * len(wall))
        sides = side_of(1, wall), side_of(2, foes)
        battle, walls = game.array(*sides, dice_of(seed)), []
        while result_of(battle) is None:
            play_turn(battle)
            walls.append([sorted(one.number for one in band.wall) for band in battle.bands])
        turns = turns_of(game.contest(*sides, dice_of(seed)))
        members = [
            [Member(n, model, f"Man {n}", False, n == 1, 1) for n, model in enumerate(band, 1)]
            for band in (wall, foes)
        ]
        maps = [map_of(game.rules, members, turns, at) for at in range(len(turns) + 1)]
        made.append((turns, walls, maps))
    return made


def test_the_wall_on_the_map_is_the_one_that_the_turn_left():
    broken = cut_off = 0
    for turns, walls, maps in fights():
        for turn, held, drawn in zip(turns, walls, maps[1:], strict=True):
            assert [[m.member.number for m in side if m.in_wall] for side in drawn.key] == held
            alive = [n for n in turn.after.wall[0] if turn.after.models[0][n - 1][2] != "fallen"]
            broken += bool(alive) and not held[0]
            cut_off += 0 < len(held[0]) < len(alive)
    assert broken and cut_off


def test_each_standing_model_has_a_tag_or_is_in_a_narrow_view():
    tagged = 0
    for drawn in (drawn for _, _, maps in fights() for drawn in maps):
        views = [View(*map(int, view.split())) for view in drawn.close]
        assert all(view.width <= 180 for view in views)
        for one in (one for one in drawn.markers if one.state != "fallen"):
            has_tag = any(tag.marker == one for tag in drawn.tags)
            assert has_tag != any(view.shows((one.x, one.y)) for view in views)
        for a, b in combinations(drawn.tags, 2):
            assert max(abs(a.x - b.x), abs(a.y - b.y)) >= drawn.lettering
        assert all(0 < n < drawn.size for tag in drawn.tags for n in (tag.x, tag.y))
        tagged += len(drawn.tags)
    assert tagged


def test_a_map_is_left_out_only_if_it_would_show_nothing_new():
    for _, _, maps in fights():
        for before, drawn in pairwise(maps):
            if drawn.same:
                assert (drawn.key, drawn.nerve) == (before.key, before.nerve)
                assert not any(drawn.shots)
