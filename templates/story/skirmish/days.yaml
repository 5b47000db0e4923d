# How a round opens and closes. The muster is round 0.
offers:
  facts: duels first league last knockout final
  words: round count

saga-muster:
  -duels: |
    The war-arrow went from farm to farm that spring, and the warbands came in.
    Beacons were lit along the hills, and those who wanted fame knew where to go.
  -duels count: |
    It was a restless summer, and {count} warbands came to the muster.
  duels: |
    It was given out at the assembly that quarrels would be settled on the holm, one against one.
  duels count: |
    That summer {count} fighters came to the holm, each meaning to be the last to leave it.

saga-eve: |
  Oaths were sworn over the ale that night, and some of them were kept.
  Then they went to their fires, and the whetstones were heard until late.
  So the muster was ended, and few slept well.

saga-dawn: |
  The morning came up grey, with a wind off the sea.
  Mist lay in the low ground until the sun was well up.
  It had rained in the night, and the grass was slick.
  There was rime on the tents at daybreak.
  The day broke clear, and the ravens were early.
  Smoke from the cook-fires stood straight up in the still air.
  A wolf had been heard before dawn, and each side took it as a sign for the other.
  Cloud sat low on the hills that day.
  The sun rose red, and the old folk shook their heads.
  Geese went over at first light, heading [north|south].

saga-day:
  any: |
    The horns were blown for {round}.
    Then it was time for {round}, and everyone armed.
    Now the saga turns to {round}.
  first: |
    Nobody had yet been tried, and so everybody was confident.
  last -first: |
    This was the last day of the league, and all could count.
  knockout -final: |
    It was the day of {round}, when one defeat would end all hope of the prize.
    For {round} the law was short: only winners went on.
  final!: |
    Now it had come to the final, and no one stayed in the tents.
    It was the day of the final, and folk had walked far to see it.

saga-dusk:
  any: |
    So ended {round}, and the watch was set.
    Toward evening the fires were lit, and the day was fought over again in words.
    Then night came, and the poets began to improve on what had happened.
    Nothing more is told of {round}.
    Afterwards there was ale, and what had been broken was mended.
  knockout -final: |
    There were fewer fires that night than the night before.
  final!: |
    Then the weapons were put away.
    After that there was no one left to fight.
