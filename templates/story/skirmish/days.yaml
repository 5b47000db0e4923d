# How a round opens and closes. The muster is round 0. The organiser's title may name any season.
offers:
  facts: duels first league last knockout semi final with-series introduced clear mist rain wind cold again
  words: round count

host-name: |
  Thorgny the lawspeaker
  Aud the lawspeaker
  Osric the reeve
  Old Brannock

# An organiser who has `introduced` the event has likely said how many came.
saga-muster:
  -duels: |
    The war-arrow went from farm to farm, and the warbands came in.
    Beacons were lit along the hills, and those who wanted fame knew where to go.
  -duels count -introduced: |
    It was a restless year, and {count} warbands came to the muster.
  duels: |
    It was given out at the assembly that the fighting would be one against one, on the holm, the old island of duels.
  duels count -introduced: |
    That year {count} fighters came to the holm, the old island of duels.

saga-welcome:
  duels: |
    {host} was to be the judge, and said: "Come forward and be named, so that we know whom to praise."
    {host} had the law of the duel by heart, and said: "One against one, and nobody to hide behind."
  -duels: |
    {host} had the ordering of it all, and stood at the boundary stone to say: "What you do here will be remembered."
    {host} was to be the judge, and said: "Bring up your banners, and let us see who follows them."
  duels wry!: |
    {host} was to be the judge, and said: "Give your names now, while you have the breath for it."
    {host} was to be the judge, and said: "The rules are few. Whoever is lying down has lost."
  -duels wry!: |
    {host} was to be the judge, and said: "Boast tonight, by all means. I shall be counting tomorrow."
    {host} was to be the judge, and said: "Camp well apart, and leave the farmer's sheep alone."

saga-eve:
  duels: |
    Then each went to a separate fire, and the whetstones were heard until late.
    So the naming was ended, and few slept well.
  -duels: |
    That night oaths were sworn over the ale, each in the hearing of all.
    That night each warband counted the others' fires.
  -duels jest wry: |
    Oaths were sworn over the ale that night, and some of them were kept.
  duels jest wry: |
    At supper the fighters were very polite, and watched how the others held their knives.

saga-dawn:
  clear -again: |
    The day broke clear, and the ravens were early.
    Smoke from the cook-fires stood straight up into a clear sky.
    The sun came up without a cloud near it.
    Morning came bright.
  clear again: |
    The fine weather held.
    It was another bright morning.
    Again the sky was clear.
  mist -again: |
    Mist lay in the low ground until the sun was well up.
    At dawn the mist was so thick that one tent could not be seen from the next.
    The day began in mist.
  mist again: |
    The mist was back, and slower to lift.
    Once more everyone had to wait for the mist to clear.
    Another misty morning came.
  rain -again: |
    It had rained in the night, and the grass was slick.
    Rain came with the dawn, thin and steady.
    The morning was wet.
  rain again: |
    It was raining still, and the ground had turned to mire.
    There had been more rain, and nothing in the camp was dry.
    The rain went on.
  wind -again: |
    The morning came up grey, with a wind off the sea.
    A wind rose before dawn and set the tent-ropes humming.
    Dawn brought a gale.
  wind again: |
    The wind had not dropped.
    The wind was blowing harder than ever.
    Still the wind blew.
  cold -again: |
    The dawn was cold, and the fighters stamped their feet as they armed.
    A raw morning drove everyone close to the fires.
    The day dawned cold.
  cold again: |
    The cold had not let go.
    It was another bitter morning.
    The cold held.

saga-day:
  -last -knockout: |
    The horns were blown for {round}.
    Everyone armed for {round}.
    The day of {round} had come.
    The camp was astir early for {round}.
  last!: |
    This was the last day of the league.
    The league had one day left to run.
  knockout -semi -final -with-series: |
    It was the day of {round}, when one defeat would end all hope of the prize.
  knockout -semi -final: |
    In {round} the law was short: a loser would go no further.
  semi -with-series: |
    Now came the semi-finals, with the final one win away.
  semi: |
    It was the day of the semi-finals, and the winners would meet for the prize.
  final!: |
    People ringed the field early for the final.
    This was the day of the final.
    Every good place for the final was taken by sunrise.
    Even the cooks left their fires to see the final.
    The final had come.
    No one stayed in the tents, for the final was to be fought.
    Folk had walked far to see the final.
    Boys climbed the trees for a view of the final.
    The camp talked of nothing but the final.
    Herdsmen came down from the hills to watch the final.

# The host opens the day.
saga-hail:
  first -final duels wry!: |
    "Nobody here has won anything yet," said {host}. "Go and mend that."
    "Two go in, and the rest of you keep your advice to yourselves," said {host}.
  first -final -duels wry!: |
    "The enemy is the side that is facing you," said {host}. "Try to remember it."
    "We have heard what you say of yourselves," said {host}. "Now let us see."
  first -final duels heroic!: |
    "Every name in the old songs was once as new as yours," said {host}. "Begin."
    "You stand alone today, and the glory will be yours alone," said {host}.
  first -final -duels heroic!: |
    "Stand by your leaders, and by one another," said {host}.
    "Fight so that your kin will be glad to hear of it," said {host}.
  league -last: |
    "What is done is scored, and the rest is still to win," said {host}.
    "Those who are ahead have the most to guard," said {host}.
    "Look to your straps and take your places," said {host}.
  league -last jest wry: |
    "I have heard the last round told three ways," said {host}. "Today I shall watch more closely."
  league -last heroic: |
    "Courage is not counted on my tally-stick," said {host}, "but I see it all the same."
  last -first!: |
    "After today I cut no more notches," said {host}, and held up the league's tally-stick.
    "Whatever you have been saving, spend it now," said {host}.
  knockout -final -with-series: |
    "Lose today, and the prize is for someone else," said {host}.
  knockout -final: |
    "You have come this far," said {host}. "Now go further."
    "It is no shame to lose in this company," said {host}.
  final -duels!: |
    "Two banners are left," said {host}. "Tonight one will stand by the high seat."
    "Leaders, look to your people," said {host}. "People, look to your leaders."
    "Clear the field," said {host}. "It is wanted."
    "Whoever holds this ground at the end may boast of it for life," said {host}.
    {host} had the two banners carried once round the field.
    {host} took the oath of both leaders to abide by the horn.
    "You have marched a long way for this," said {host}. "Do not waste it."
  final duels!: |
    {host} lifted a hand, and there was silence.
    "Fight so that the loser can be proud of it," said {host}.
    "The poets are listening," said {host}. "Give them something."
    {host} laid the prize where all could see it.
    "Look well," said {host}. "You will be asked about this day when you are old."
    "By tonight we shall have a champion," said {host}.
    "Stand back," said {host}, "and give the fighters room."
    {host} walked the bounds and found them good.
    "Let the best win," said {host}, "and let us all see it fairly done."
    "Honour the winner today," said {host}, "and honour the loser too."

saga-dusk:
  any: |
    So ended {round}, and the watch was set.
    Toward evening the fires were lit, and the day was fought over again in words.
    Before dark the gear was mended and the fires were built up.
    When the fighting was over the ale was broached.
  -duels jest wry: |
    Then night came, and the poets began to improve on what had happened.
  duels jest wry: |
    By the second barrel, every blow of the day had grown.
  heroic: |
    That night the poets sang the day's deeds, and left out none of the brave.
  knockout -final: |
    That night the winners went early to their beds.
  final -duels!: |
    That night there was one fire, and everyone sat at it.
    The shields were laid on trestles, and did for tables.
    Warbands that had fought all season drank from one vat.
    The banners were planted in a ring, and the feast was spread inside it.
    At the feast the wounded [had|took] the [best|warmest] seats.
    Both banners hung over the feast.
    Winners and losers sat down together.
    Three [oxen|boars] went on the spits.
  final duels!: |
    The feast began before dark.
    Afterwards old foes shared the benches.
    Tables were set up on the field itself.
    That evening nobody stood watch.
    The horns sounded once more, this time for the feast.
    Then the weapons were put away.
    Torches were lit round the empty ring.
    An ox was roasted whole.
    Then came the feast.
    Out came the [best|oldest] [mead|ale].
    A harp went from hand to hand.
    Supper lasted until [dawn|cockcrow].
