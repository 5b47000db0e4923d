# How a final builds. `charge` and `stakes` open each pass with these, and `thrill` follows its blows.
# Nothing before the blows may hint at them, and nothing here is flippant.
offers:
  facts: |
    behind level scoreless both-scored scored plucked empty
  words: gap hue veteran

first-beat: |
  It seemed that the whole [country|valley|county] [leaned in|bent closer]
  Every [pass|bruise|fall] of the tourney had [led|pointed|brought us] here
  All the [talk|boasting|guessing] of the week was [over|done|finished]
  My [mouth|throat] had gone [dry|to dust], and I was only [watching|writing]
  Nothing [lay|stood|remained] between the two now except [a painted fence|the tilt|bare turf]
  Some [thousands|hundreds] of people [drew|took|caught] one breath
  The champion's wreath was [set|laid|placed] where both could see it
  Each [took|had|allowed] one [long|last|grave] look at the other
  The two lances [sank|dipped|came down] together, [slowly|steadily|without a tremor]
  Even the horses [knew|understood|could tell] what [day|hour] it was
  The last [squire|groom|page] [ducked|slipped|scrambled] under the rail
  I remember [wishing|praying|hoping] that [neither|nobody] need lose

# Before a pass in the middle. It gives no figures, which the pass before has just done.
next-beat:
  scoreless: |
    The longer the board stayed [bare|blank|empty], the more one [lance|blow] would [be worth|count for]
    Neither had [found|forced] a way [through|in] yet, and both were done with [caution|courtesy|waiting]
    {name} had [seen|found|noticed] [a flaw|an opening|a weakness] in {foe's} [guard|seat], or at any rate [hoped|thought] so
    Somebody had to [strike|land|score] the first [true|telling] blow, and the waiting was [hard to bear|dreadful]
    {name} [changed|shifted|altered] {his} grip by an inch, and {veteran} [saw it|sat up|nodded]
    The [title|championship|prize] still lay [midway|halfway] between the two, [untouched|unclaimed]
    Both [camps|households] had [stopped singing|sung themselves out], and simply [stared|waited]
    By now I had [bitten|chewed] [clean|right|halfway] through my [pen|quill]
  level -scoreless: |
    Neither had [given|yielded|lost] an inch, and neither [meant|intended] to
    Each [knew|had learned] by now what the other's [arm|lance] could do
    It was all to [do|win|ride for] again, with [less time|tireder arms|heavier limbs]
    I would not have [staked|laid|risked] a [button|farthing|crust] on either
    The two [camps|households] were [roaring|chanting|singing] against each other across the [lists|field]
    {name} [saluted|bowed to] {foe} down the whole length of the [tilt|lists], and was answered
    One [slip|mistake|error] might [decide|settle] the final now, as both [knew|understood]
    I found that I had [crushed|bent|ruined] my [pen|quill] without [noticing|knowing]
  behind: |
    {name} could [feel|sense] the [title|prize] [starting|beginning] to [slide|drift] away
    {name} had not come [so far|all this way|through so much] to [finish|be] second
    {name's} people [began|started] [calling|chanting] {his} name, [low|softly] and then louder
    {name} [took|chose|picked] the next lance {himself}, and was a long time [about|over] it
    {name's} squire said [something|a few words] at the stirrup, and got no [answer|reply]
    Those who love a [loser's chance|pursuit|fight uphill] had all gone over to {name}
    {name} was [back at|waiting on|ready at] the mark before the marshal had [called|turned round]
    I [caught|found] myself [willing|urging] {name} on, which a chronicler should not do
    {veteran} [muttered|growled|said] that we should now [see|learn] what {name} was made of
    {name} [struck|beat] {his} own breastplate [once|twice], hard
    There was still time for {name}, but [less|not much] of it
    {name} would not [look|glance] at the [board|score], only at {foe}

# Before the last pass. {name} is behind by {gap}.
last-chance:
  gap: |
    {name} was <trailing>, with one pass left in the whole tourney
    Of all the passes of the tourney one [remained|was left], and {name} came to it <trailing>
    <trailing>, {name} had [a hundred paces|one gallop|one run] in which to save everything
    Unless {name} [scored|struck home] now, the [championship|title|prize] was {foe's}
    {foe} was one [pass|course|gallop] from the [title|prize], and only {name's} lance stood in the way
    The whole tourney had [shrunk|narrowed|dwindled] to one [pass|course], with {name} <trailing>
    {foe} had only to reach the far end [untouched|unstruck], and {name} had one lance to [prevent|forbid] it
    So {name}, <trailing>, took up what might be {his} last lance
    For {name}, <trailing>, there would be no [next time|other chance|later pass]
    {foe} could [almost|nearly|all but] [touch|reach] the prize, and {name} had one [pass|course] to [snatch|tear] it away
    [Everything|All] that {name} had [ridden|come|hoped] for now [hung|rested|turned] on [making up|recovering] {gap}
    The herald cried the last [pass|course], and {name}, <trailing>, [bowed|bent] {his} head a moment

# Before the last pass, with nothing between them.
last-level: |
  So the two came [all square|level|even] to the last pass of the last joust
  A whole tourney had [failed|not managed] to part these two, and one [pass|course] was left to try
  One [pass|course] [remained|was left], and the [title|championship|prize] was anybody's
  The two stood level, and whoever had the better of this [one pass|next gallop|last course] would be champion
  It had all [narrowed|shrunk|dwindled] to one [pass|course], with the two still level
  The herald cried the last [pass|course], with [nothing|not a straw] between the two
  With the two level, one [more|true|good] lance might be worth the [title|prize]
  Neither led, and the [prize|title] was [one gallop|a hundred paces] away for both
  No minstrel would have [dared|presumed] to [invent|arrange] it: level, with one [pass|course] to ride
  The two [faced|regarded] each other, [equal|level] still, for what might be the last time

# The moment before a pass that may end it.
stillness: |
  Even the boys in the [trees|elms|branches] [were still|had stopped moving]
  I could hear [a banner rope tapping|my own pulse|one horse breathing], and nothing else
  {host} [had risen|was standing], and [did not know|seemed unaware of] it
  {veteran} had [shut|covered] his eyes, and was asking to be told
  All along the rail, [strangers|neighbours] had [taken|seized] each other's hands
  The marshal's baton [stayed|hung|waited] up for what seemed a [year|lifetime|winter]
  A [baby|child] [cried|called out] somewhere, and was [hushed|carried away]
  The scorer's chalk was [shaking|trembling|rattling] against the board
  Not a [soul|creature] was [sitting|seated] now, from the gallery to the [wall|ditch]
  I found [afterwards|later] that I had [forgotten|ceased] to [write|breathe]
  The very [flags|banners|pennons] seemed to [hang|hold] still
  Both squires were on their knees in the [sand|grass|straw]
  A [bell|church bell] was ringing [miles off|across the valley], and we could all hear it
  Somebody behind me was [praying|whispering] for both by name

# After the blows of a pass that felled nobody. {name} did best in it.
thrill:
  both-scored: |
    The [roar|cheer] for one blow ran [straight|headlong] into that for the other.
    I have [seldom|rarely|never] seen a [pass|course] so [fairly|evenly|handsomely] shared.
    Half the ground [screamed|roared|shouted] for each, and I [believe|think] that I did for both.
    {veteran} [beat|pounded|hammered] the rail with his [cap|fist|stick].
    This was what we had [walked|come|waited] so [far|many miles] to see.
    The [stands|benches] [shook|rocked] until I [feared|trembled] for the timbers.
    Pages were [sent|running] for more lances before the horses had [turned|stopped].
    Neither had [flinched|blinked|wavered], and the crowd [loved|blessed] them for it.
  scored: |
    The noise for {name's} blow came off the [stands|benches] like a [wall|wave|gale].
    {name's} stroke had me [standing|on my feet|up] with the rest, and my ink [went over|was spilt].
    {name's} end of the ground [went up|rose|leapt up] with one [shout|voice].
    {foe's} people [groaned|winced|cried out] as if each of them had been struck.
    "Oh, [well done|lovely|well ridden], {name}," said {veteran}, [very softly|under his breath].
    I could still feel {name's} blow in my own [teeth|chest|wrists].
    Every dog in the [town|castle|camp] joined in the [shout|roar] for {name}.
    {host}, who may not take sides, had [struck|slapped|thumped] the rail at {name's} blow.
    They must have heard the [cheer|shout|roar] for {name} in the [town|next parish|hills].
    {name's} squire was [crying|shouting|dancing], and did not [know it|care who saw].
    At {name's} blow the woman beside me had [seized|gripped] my arm, and I have the marks still.
    {name's} name went round the [benches|stands|field] like [fire|flame] through stubble.
  plucked: |
    To [try|dare|risk] that in a final, and bring it off!
    Every [eye|face] followed the feathers [down|to the grass], and then the [storm|uproar] began.
    {veteran} has [waited|watched] fifty years to see that done in a final.
    I would not have [dared|risked] it for a [dukedom|kingdom|bishopric], and {name} had.
    There was a [gasp|hush] at the [nerve|daring] of it, and then a roar.
    The judges themselves [forgot their office|lost their gravity] and [cheered|clapped].
  empty: |
    The whole ground let out its breath in one long [groan|sigh].
    A shout had [started|begun] in every throat, and had to be [swallowed|put back].
    I found my nails [dug|sunk|driven] into the [bench|desk|rail].
    The title had been there for the taking, and had [gone|galloped|swept] by.
    No [empty|barren|scoreless] pass ever [left|made] me so [weak|tired|breathless].
    {veteran} [wiped|mopped] his face with his [cap|sleeve].
    People who had [leapt|jumped|sprung] up sat [slowly|shakily] down again.
    Even the best arm [tightens|stiffens|grows heavy] in a final.
    {host} [sank|dropped] back in the great chair.
    My heart was going like a [mill|drum|fulling hammer].
    A [moan|murmur|shudder] [ran|travelled] the length of the [stands|benches] and back.
    Nobody [jeered|hooted], for we all [knew|felt] what those lances weighed.

# The last pass that the rules ask for has left the two level.
overtime: |
  The passes were all [ridden|run|spent], and still we had no champion.
  The judges [conferred|compared tallies], and the eldest [spread his hands|shook his head]: level.
  It should have been over, and there was [nothing|not a straw] between the two.
  The board was [level|even], so the first to get ahead would now take [everything|the title].
  Slowly the crowd [understood|saw|grasped] that the two were level, and must ride again.
  The champion's wreath had been [lifted|picked up], and was [put|laid|set] down again, for the two were level.
  Level! The word went [round|along] the benches like a [groan|shiver].
  The bell-ringers [let go of|dropped] their ropes, for the final was still [tied|level].

# {name} has beaten {foe}, who held the field in the tableaux. `ovation` follows.
defender-beaten: |
  For a long moment nobody dared go near, in case {foe} should stir. Then a groom walked out, lifted the {hue} shield from its hook, and laid it face down before {name}.
  The squires who came for {foe} were strangers to us all, and they bore their burden away with the visor still shut. One of them turned back, and set the {hue} shield at {name's} feet.
  When {foe} could stand, the great helm turned towards {name} and dipped, as it had done to nobody. We never saw the face.
  In the end {foe} rose, unbuckled a sword that had never been given up, and held it out to {name} by the blade. Then the {hue} charger was led away, and it looked like any other horse.
