"""The shape of every number, profile and price that a house rule can change. Lengths are inches."""

from typing import Annotated, Literal

from annotated_types import Interval, Len

from joustpress.frozen import frozen

MOST_MODELS = 20
MOST_COVER = 16
MOST_KINDS = 60

Price = Annotated[int, Interval(ge=0, le=1000)]
Stat = Annotated[int, Interval(ge=0, le=10)]
Modifier = Annotated[int, Interval(ge=-10, le=10)]
Inches = Annotated[int, Interval(ge=0, le=200)]
Length = Annotated[int, Interval(ge=1, le=200)]
Score = Annotated[int, Interval(ge=1, le=20)]
Face = Annotated[int, Interval(ge=1, le=6)]
Points = Annotated[int, Interval(ge=0, le=100)]
Word = Annotated[str, Len(1, 40)]

Density = Literal["light", "medium", "heavy"]
Attribute = Literal["command", "shieldwall", "berserker", "trained shot", "hawkeye"]
Option = Literal["divine tattoos", "hawkeye", "marksman"]


@frozen
class Rank:
    pool: Annotated[int, Interval(ge=1, le=10)]
    initiative: Modifier
    fight: Stat
    shoot: Stat
    points: Price


@frozen
class Armour:
    rating: Stat
    points: Price


@frozen
class Shield:
    points: Price
    rating: Stat = 0
    parry: Stat = 0
    # It will do for a shieldwall.
    wall: bool = False


@frozen
class Weapon:
    points: Price
    initiative: Modifier = 0
    # In place of `initiative` after a combat's first round.
    later_initiative: Modifier | None = None
    wound: Modifier = 0
    against_mounted: Modifier = 0
    two_handed: bool = False
    throwing: bool = False


@frozen
class Missile:
    points: Price
    range: Length
    long_range: Inches = 0
    wound: Modifier = 0
    reload: Stat = 0


@frozen
class Mount:
    points: Price
    # Times the speed on foot.
    speed: Annotated[int, Interval(ge=1, le=5)]
    large: bool = False
    cover: Density | None = None
    enters_terrain: bool = True


@frozen
class Cover:
    """A rectangle, from its corner nearest the south-west of the field."""

    x: Inches
    y: Inches
    width: Length
    depth: Length
    cover: Density
    # Both sight and movement.
    blocks: bool = False
    name: str = ""


@frozen
class Moves:
    short: Length
    normal: Length
    run: Length


@frozen
class Shooting:
    difficulty: Score
    close_range: Inches
    close: Modifier
    aimed: Modifier
    large: Modifier
    # Each that the shot is longer than adds `per_band`.
    bands: Annotated[tuple[Length, ...], Len(0, 10)]
    per_band: Modifier
    light_cover: Modifier
    medium_cover: Modifier
    heavy_cover: Modifier
    in_melee: Modifier
    moved: Modifier
    wounded: Modifier
    trained_shot: Modifier
    throwing_range: Length
    throwing_reload: Stat
    hawkeye_need: Face
    marksman_need: Face
    marksman_range: Modifier


@frozen
class Wounds:
    """The least wound score for each, then what each does to Initiative and Fight."""

    stunned: Score
    light: Score
    grievous: Score
    critical: Score
    stunned_initiative: Modifier
    light_initiative: Modifier
    light_fight: Modifier
    grievous_initiative: Modifier
    grievous_fight: Modifier


@frozen
class Morale:
    rating: Score
    wavering: Modifier
    under_half: Modifier
    under_quarter: Modifier
    command: Modifier


@frozen
class Bonuses:
    command_range: Length
    wall_initiative: Modifier
    wall_defence: Stat
    berserker_initiative: Modifier
    berserker_attack: Stat
    tattoo_pool: Stat


@frozen
class Scoring:
    """The winner's, then the loser's."""

    rout: tuple[Points, Points]
    well_ahead: tuple[Points, Points]
    ahead: tuple[Points, Points]
    draw: Points


@frozen
class Model:
    name: str
    rank: Word
    weapon: Word
    missiles: Annotated[tuple[Word, ...], Len(0, 3)] = ()
    armour: Word | None = None
    shield: Word | None = None
    mount: Word | None = None
    attributes: Annotated[tuple[Attribute, ...], Len(0, 5)] = ()
    tattoos: Annotated[int, Interval(ge=0, le=3)] = 0
    # The weapons with which he is one.
    marksman: Annotated[tuple[Word, ...], Len(0, 3)] = ()


@frozen
class Warband:
    """An entrant's profile."""

    models: Annotated[tuple[Model, ...], Len(1, MOST_MODELS)]
    leader: Annotated[int, Interval(ge=1, le=MOST_MODELS)]


@frozen
class HouseBand:
    name: str
    profile: Warband


@frozen
class SkirmishRules:
    budget: Annotated[int, Interval(ge=1, le=10_000)]
    most_models: Annotated[int, Interval(ge=1, le=MOST_MODELS)]
    turns: Annotated[int, Interval(ge=1, le=30)]
    start: Literal["edges", "contact"]
    # The side of the square.
    field: Annotated[int, Interval(ge=24, le=144)]
    cover: Annotated[tuple[Cover, ...], Len(0, MOST_COVER)]
    optional: Annotated[tuple[Option, ...], Len(0, 3)]
    ranks: Annotated[dict[Word, Rank], Len(1, MOST_KINDS)]
    armour: Annotated[dict[Word, Armour], Len(0, MOST_KINDS)]
    shields: Annotated[dict[Word, Shield], Len(0, MOST_KINDS)]
    weapons: Annotated[dict[Word, Weapon], Len(1, MOST_KINDS)]
    missiles: Annotated[dict[Word, Missile], Len(0, MOST_KINDS)]
    mounts: Annotated[dict[Word, Mount], Len(0, MOST_KINDS)]
    # Prices: of each Attribute and Option.
    attributes: dict[Attribute | Option, Price]
    moves: Moves
    shooting: Shooting
    wounds: Wounds
    morale: Morale
    bonuses: Bonuses
    points: Scoring
    stand_in: HouseBand
