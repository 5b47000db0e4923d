# What is seen round a duel, and between its blows.
offers:
  facts: >
    clear mist rain wind cold final close mounted berserker tattooed armour mail shield buckler
    blade knife axe point blunt heavy fists one-sided to-attack to-balanced to-guard
  words: weapon

# The last moment before the fight.
duel-air:
  any: |
    The talk died away [round|along] the ropes.
    A raven [settled|came down] on one of the corner posts.
    A [dog barked|baby cried|drunkard sang], and was [hushed|quieted].
    The last wagers were [struck|made|shaken on] in whispers.
    [Children|Small boys] were [hoisted|lifted] [shoulder-high|up to see].
    In the [hush|silence|stillness] [leather creaked|a buckle clinked|a gull cried].
    Those at the back stood on [barrels|carts|benches].
    The ring of onlookers drew [tighter|in a little].
    An old woman made a sign against ill luck.
    A witness stood at each corner of the ring.
  clear: |
    The fighters' shadows lay [sharp|black] on the trampled grass.
    The sun [flashed|winked|glinted] on every rivet and buckle.
    A lark was singing, high over the [ring|crowd].
  mist: |
    The mist had left beads of wet on every [cloak|beard|rope].
    The grass was still [grey|silver] from the mist.
  rain: |
    The wet turf [squelched|sucked] at every step.
    Rainwater stood in the [footprints|hollows] of the ring.
    The crowd [steamed|huddled] in its wet wool.
  wind: |
    The wind [flattened|combed] the grass of the ring.
    Cloaks [cracked|flapped|streamed] in the wind all round the ring.
  cold: |
    The fighters' breath [smoked|hung] in the cold.
    The onlookers blew on their [fingers|hands] and waited.

# A clause: how a fighter's stance looks.
duel-bearing:
  to-attack -berserker: |
    [leaned|strained] forward like a hound on the leash
    hardly [troubled|bothered] to keep a guard
    was [plainly|clearly] in a hurry
    had the look of one who means to be [quick|brief]
  to-attack -berserker weapon: |
    had the {weapon} [drawn back|raised|poised] already
    carried the {weapon} [high|far back], all for attack
  berserker: |
    [howled|foamed|shook] with [rage|fury], [scorning|forgetting|careless of] all defence
    [roared|bellowed] like a [bull|bear|stag]
  berserker shield: |
    [gnawed|bit|chewed] {his} own shield-rim in fury
  to-balanced: |
    stayed [loose|easy] and watchful
    [coolly|patiently|calmly] [measured|judged] the distance
    [looked|seemed] [ready|poised] for [anything|attack or defence]
    gave nothing away, and [missed|overlooked] nothing
  to-balanced shield weapon: |
    held {weapon} and shield [ready|at the ready]
    kept {his} shield up and the {weapon} [moving|circling]
  to-balanced weapon: |
    [weighed|balanced|hefted] the {weapon} [calmly|coolly] in {his} hand
  to-guard: |
    [kept|held] a [close|tight] guard
    [stayed|kept] well covered, and watched
  to-guard shield: |
    [sank|settled|hunched] behind {his} shield
    showed nothing but two eyes over a shield-rim

# A turn without a wound is over. With `one-sided`, {name} struck more blows than {foe}.
duel-breather:
  one-sided: |
    It was {name} who [pressed|forced the pace], and {foe} who defended.
    The greater share of the blows had been {name's}, and {foe} was glad of a breath.
    {name} had done more of the striking, but had drawn no blood by it.
    {name} was keeping {foe} busy.
  -one-sided: |
    Both were [breathing hard|panting] now.
    Neither would give a yard.
    The turf between them was [torn|churned|trodden] black.
    Each had the other's measure by now.
    A [murmur|growl] of approval ran round the ring.
    For a moment they only [glared|watched each other].
