"""The shape of every number, profile and price that a house rule can change. Lengths are inches."""

from typing import Annotated, Literal

from joustpress.frozen import frozen
from joustpress.record.bounds import Between, Long

MOST_MODELS = 20
MOST_COVER = 16
MOST_KINDS = 60

Price = Annotated[int, Between(0, 1000)]
Stat = Annotated[int, Between(0, 10)]
Modifier = Annotated[int, Between(-10, 10)]
Inches = Annotated[int, Between(0, 200)]
Length = Annotated[int, Between(1, 200)]
Score = Annotated[int, Between(1, 20)]
Face = Annotated[int, Between(1, 6)]
Points = Annotated[int, Between(0, 100)]
Word = Annotated[str, Long(1, 40)]

Density = Literal["light", "medium", "heavy"]
Attribute = Literal["command", "shieldwall", "berserker", "trained shot", "hawkeye"]
Option = Literal["divine tattoos", "hawkeye", "marksman"]


@frozen
class Rank:
    pool: Annotated[int, Between(1, 10)]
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
    speed: Annotated[int, Between(1, 5)]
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
    bands: Annotated[tuple[Length, ...], Long(0, 10)]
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
    missiles: Annotated[tuple[Word, ...], Long(0, 3)] = ()
    armour: Word | None = None
    shield: Word | None = None
    mount: Word | None = None
    attributes: Annotated[tuple[Attribute, ...], Long(0, 5)] = ()
    tattoos: Annotated[int, Between(0, 3)] = 0
    # The weapons with which he is one.
    marksman: Annotated[tuple[Word, ...], Long(0, 3)] = ()


@frozen
class Warband:
    """An entrant's profile."""

    models: Annotated[tuple[Model, ...], Long(1, MOST_MODELS)]
    leader: Annotated[int, Between(1, MOST_MODELS)]


@frozen
class HouseBand:
    name: str
    profile: Warband


@frozen
class SkirmishRules:
    budget: Annotated[int, Between(1, 10_000)]
    most_models: Annotated[int, Between(1, MOST_MODELS)]
    turns: Annotated[int, Between(1, 30)]
    start: Literal["edges", "contact"]
    # The side of the square.
    field: Annotated[int, Between(24, 144)]
    cover: Annotated[tuple[Cover, ...], Long(0, MOST_COVER)]
    optional: Annotated[tuple[Option, ...], Long(0, 3)]
    ranks: Annotated[dict[Word, Rank], Long(1, MOST_KINDS)]
    armour: Annotated[dict[Word, Armour], Long(0, MOST_KINDS)]
    shields: Annotated[dict[Word, Shield], Long(0, MOST_KINDS)]
    weapons: Annotated[dict[Word, Weapon], Long(1, MOST_KINDS)]
    missiles: Annotated[dict[Word, Missile], Long(0, MOST_KINDS)]
    mounts: Annotated[dict[Word, Mount], Long(0, MOST_KINDS)]
    # Prices: of each Attribute and Option.
    attributes: dict[Attribute | Option, Price]
    moves: Moves
    shooting: Shooting
    wounds: Wounds
    morale: Morale
    bonuses: Bonuses
    points: Scoring
    stand_in: HouseBand
