# How a round opens and closes. The muster is round 0. The organiser's title may name any season.
offers:
  facts: duels first league last knockout semi final with-series clear mist rain wind cold again
  words: round count

host-name: |
  Thorgny the lawspeaker
  Aud the lawspeaker
  Osric the reeve
  Old Brannock

saga-muster:
  -duels: |
    The war-arrow went from farm to farm, and the warbands came in.
    Beacons were lit along the hills, and those who wanted fame knew where to go.
  -duels count: |
    It was a restless year, and {count} warbands came to the muster.
  duels: |
    It was given out at the assembly that quarrels would be settled on the holm, one against one.
  duels count: |
    That year {count} fighters came to the holm, each meaning to be the last to leave it.

saga-welcome:
  any: |
    {host} was to judge between them. "Come forward and be named, so that we know whom to praise."
    {host} had the ordering of it all, and met them at the boundary stone. "You are welcome. What you do here will be remembered."
  wry: |
    {host} was to judge between them. "Give your names now, while you have the breath for it."

saga-eve:
  any: |
    Then they went to their fires, and the whetstones were heard until late.
    So the muster was ended, and few slept well.
    That night oaths were sworn over the ale, each in the hearing of all.
  jest: |
    Oaths were sworn over the ale that night, and some of them were kept.

saga-dawn:
  clear -again: |
    The day broke clear, and the ravens were early.
    Smoke from the cook-fires stood straight up into a clear sky.
    The sun came up without a cloud near it.
  clear again: |
    The fine weather held.
    It was another bright morning, and the ground was baked hard.
  mist -again: |
    Mist lay in the low ground until the sun was well up.
    The morning came in so thick that the horns had to be blown twice.
  mist again: |
    The mist was back, and slower to lift.
    Once more they had to wait for the mist to clear.
  rain -again: |
    It had rained in the night, and the grass was slick.
    Rain came with the dawn, thin and steady.
  rain again: |
    It was raining still, and the ground had turned to mire.
    There had been more rain, and nothing in the camp was dry.
  wind -again: |
    The morning came up grey, with a wind off the sea.
    A wind rose before dawn and set the tent-ropes humming.
  wind again: |
    The wind had not dropped.
    It was blowing harder than ever.
  cold -again: |
    The dawn was cold, and they stamped their feet as they armed.
    A raw morning drove everyone close to the fires.
  cold again: |
    The cold had not let go.
    It was another bitter morning.

saga-day:
  -last -knockout: |
    The horns were blown for {round}.
    Everyone armed for {round}.
    Now the saga turns to {round}.
    The camp was astir early for {round}.
  last!: |
    It was the last day of the league, and everyone had counted the points.
    The league had one day left to run.
  knockout -semi -final -with-series: |
    It was the day of {round}, when one defeat would end all hope of the prize.
  knockout -semi -final: |
    In {round} the law was short: only winners went on.
  semi -with-series: |
    Now came the semi-finals, with the final one win away.
  semi: |
    It was the day of the semi-finals, and each winner would fight for the prize.
  final!: |
    For the final the field was ringed with people.
    All the fighting had led to this one morning.
    For the final the beaten sat in the front row, to see who was best.
    Even the cooks left their fires for the final.
    So the saga comes to the final.
    It was time for the final, and no one stayed in the tents.
    It was the day of the final, and folk had walked far to see it.

# The host opens the day.
saga-hail:
  first -final!: |
    "Nobody here has won fame yet," said {host}. "Go and get some."
    "We have heard what you say of yourselves," said {host}. "Now let us see."
  league -last: |
    "What is done is scored, and the rest is still to win," said {host}.
    "There is fighting enough left for anyone to climb," said {host}.
    "Those who are ahead have the most to guard," said {host}.
    "Bind up what needs it and take your places," said {host}.
  league -last jest: |
    "I have heard the last round told three ways," said {host}. "Today I shall watch more closely."
  last -first!: |
    "After today I cut no more notches," said {host}, and held up the tally-stick.
    "Whatever you have been saving, spend it now," said {host}.
  knockout -final -with-series: |
    "There is no second chance from here," said {host}.
  knockout -final: |
    "You have all earned your places," said {host}. "Now keep them."
    "It is no shame to lose in this company," said {host}.
  final!: |
    "Two are left of all who came," said {host}. "Honour them both."
    {host} needed only to lift a hand, and there was silence.
    "Fight so that the loser can be proud of it," said {host}.
    "The poets are listening," said {host}. "Give them something."
    {host} laid the prize where all could see it.
    "You have come a long road," said {host}. "Here is the end of it."
    "Look well," said {host}. "You will be asked about this day when you are old."
    "I have nothing to tell these two," said {host}. "Stand back and give them room."

saga-dusk:
  any: |
    So ended {round}, and the watch was set.
    Toward evening the fires were lit, and the day was fought over again in words.
    The hurt were carried in before dark, and the gear was mended.
    When the fighting was over the ale was broached.
  jest: |
    Then night came, and the poets began to improve on what had happened.
  knockout -final: |
    There were fewer fires that night than the night before.
  final!: |
    The feast began before dark.
    Afterwards old foes shared the benches.
    The boards were set up on the field itself.
    That evening nobody stood watch.
    The horns sounded once more, this time for supper.
    Then the weapons were put away.
    That night there was one fire, and everyone sat at it.
