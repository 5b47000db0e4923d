# A pass as one thought: what each meant to do, how the plans met, and what came of it.
# A pronoun always means {name}, so none may follow {foe} in a sentence.
offers:
  facts: |
    sun rain wind mist mud cloud thunder sharp blunt final lance
    shield helm crest swipe no-ploy same-ploy alike by-speed together
    opening last-pass extra-pass ahead level behind hurt
    cold answering reeling after-miss after-glance after-blow after-crest-taken miss glance blow
    saved shaken unhorsed knocked-out no-save save-just save-six seat-just seat-near seat-fumble
    by-empire by-ardour by-temper by-duty
  words: device field attempts

# Before the blows of a joust that has room. {name} strikes first, or they strike together.
# Under `by-speed` a phrase ends on {name's} blow, for the next sentence calls it "it".
plans:
  by-speed: |
    {foe} <foe.meant>, but <foe.slow>, and {name's} <attempt> <was-first>.
    While {foe} was still <foe.readying>, {name} [came in|closed|arrived] with a <attempt>.
    {foe} <foe.meant>, which [left|gave|handed] the first blow to {name's} <attempt>.
    {foe} <foe.meant>; {name} [wanted to be there first|meant to be quicker|counted on speed], and chose a <attempt>.
    {foe} <foe.meant>, but before the blow was ready there came {name's} <attempt>.
    {foe} was <foe.readying> when {name's} <attempt> [came in|arrived].
    Seeing {foe} <foe.readying>, {name} [got in ahead|cut in first|struck at once] with a <attempt>.
  alike together: |
    Both <both-meant>, [so neither would have the first blow|and the lances came in together|and neither was the quicker].
    {name} and {foe} had the same idea: both <both-meant>.
    [There would be no first blow|The blows would land as one|Neither could be first], for both <both-meant>.
    Each <both-meant>, and each saw the other do the same.
  alike -together: |
    Both <both-meant>.
    {name} and {foe} had the same idea: each <both-meant>.
  -by-speed -alike: |
    {name} <meant>, and {foe} <foe.meant>.
    {foe} <foe.meant>, while {name} <meant>.

meant:
  shield: |
    [meant|intended|planned] to [ride straight at|hit|take] the shield
    [wanted|had chosen|was after] the shield
  helm: |
    [meant|intended|planned|hoped] to [go high|strike the helm|find the visor]
    [wanted|had chosen|was after|had settled on] the [helm|visor|head]
    had an eye on the [visor|helm]
  swipe: |
    [meant|intended|planned|hoped] to [swipe|swing across the tilt|sweep the saddle]
    [had chosen|had settled on|was trusting to|preferred] the swipe
    was [counting on|trying for] a broad swipe
  crest: |
    [wanted|coveted|was after|had designs on] the [crest|plume|feathers]
    [meant|hoped|intended] to [lift|carry off] the crest

both-meant:
  shield: |
    [rode|aimed|made] [straight|low] for the shield
    [chose|trusted to|picked] the shield
    kept the point [low|level]
  helm: |
    [went|rode|reached] for the [head|visor|helm|eye-slit]
    [lifted|raised] the point to the [helm|visor]
    [aimed|went|came in] high
  swipe: |
    [drew back|leaned out|wound up] [to swipe|for a swipe]
    [chose|trusted to|picked] the swipe
  crest: |
    [reached|went] for the crest

# Why {name's} ploy is the slower.
slow:
  helm: |
    [lifting|raising] a point [so high|to the helm|that far] takes a moment
    the high line is the [longer|slower] one
    a visor [needs|asks for|wants] a [careful|longer] aim
    the helm is [a slower mark|slower to reach|further to go]
  crest: |
    so small a mark [needs|takes|asks for] a long aim
    a plume [cannot be hurried|takes some finding|is slow work]
  swipe: |
    a swipe [takes time to swing|is slow to come round|needs room to swing|is the slowest of blows]
    a lance [swings|turns] more slowly than it [thrusts|drives]
    a swung lance [comes late|has far to travel|is slow to arrive]

readying:
  helm: |
    [lifting|raising|steadying] {his} point [to|for] the [helm|visor|head]
    [searching|feeling|looking] for the [eye-slit|visor]
    [rising|standing up] in the stirrups for the helm
  crest: |
    [lining up|sighting on|measuring] the [crest|plume]
  swipe: |
    [drawing back|winding up|leaning out] [for a swipe|to swipe]
    [hauling|bringing|swinging] {his} lance [round|back]

was-first: |
  [came in|got in|got there] first
  arrived first
  was [the quicker|there first]
  was already on its way

# The rest of this file is for jousts that are told briskly.
# {name} did no harm, and then {foe} broke a lance. The dice are {name's}, then {foe's}.
exchange:
  -together: |
    {name} <aim> and <failed> {dice}, [and then|whereupon] {foe} <foe.scored> {dice}.
    {name's} <attempt> <fizzled> {dice}, [which let in|leaving the way open for|and in came] {foe}, who <foe.scored> {dice}.
    {name's} <attempt> [came first|was the quicker|led] but <fizzled> {dice}; {foe} <foe.scored> {dice}.
    {foe} [let|watched|saw] {name's} <attempt> [come to nothing|fail|go for nothing] {dice}, and then <foe.scored> {dice}.
    {name} [was first|struck first|got in first] and <failed> {dice}. {foe} [took more care|was surer|made more of it], and <foe.scored> {dice}.
    <aiming>, {name} <failed> {dice}; [a stride later|in reply|in return], {foe} <foe.scored> {dice}.
  together -no-ploy: |
    Both <both-meant>, but where {name} <failed> {dice}, {foe} <foe.scored> {dice}.
  together: |
    The lances [crossed|came in together|arrived as one]: {name's} <fizzled> {dice}, while {foe} <foe.scored> {dice}.
    {name's} <attempt> <fizzled> {dice} [just as|even as|as] {foe} <foe.scored> {dice}.
    {name} <failed> {dice}, and in the same [stride|instant|moment] {foe} <foe.scored> {dice}.

# {name} broke a lance {dice}, and what it did to {foe} {dice}.
thrust:
  -answering: |
    {name} <scored> {dice}, <foe.borne> {dice}.
    {name} <scored> {dice}. <foe.outcome> {dice}.
  -answering -together: |
    {name} [got in first|struck first|was the quicker|had the first blow] and <scored> {dice}, <foe.borne> {dice}.
    [Arriving first|First to strike], {name} <scored> {dice}. <foe.outcome> {dice}.
  -answering by-ardour: |
    [All ardour|Fiercest in the first pass], {name} <scored> {dice}, <foe.borne> {dice}.
  by-temper behind: |
    [Furious|Angry|Stung] at being behind, {name} <scored> {dice}, <foe.borne> {dice}.
  -answering cold: |
    {name} found the range at last and <scored> {dice}, <foe.borne> {dice}.
  answering -together: |
    {name} [hit straight back|answered at once|replied] and <scored> {dice}, <foe.borne> {dice}.
    [In return|In answer|A stride later], {name} <scored> {dice}. <foe.outcome> {dice}.
  answering reeling -together: |
    [Hurt or not|Through the pain], {name} <scored> {dice}, <foe.borne> {dice}.
  answering together: |
    [In the same instant|At the same moment|In that same stride] {name} <scored> {dice}, <foe.borne> {dice}.
    In the same [breath|heartbeat] {name} <scored> {dice}. <foe.outcome> {dice}.

# What follows "{name} ...": a lance broken, and where.
scored:
  shield: |
    [broke|splintered|shattered|snapped|burst] {his} [lance|shaft] [on|against|across] {foe's} shield
    [hit|struck] {foe's} shield [squarely|full on|dead centre] and [broke|snapped|split|shattered|burst] {his} lance
    [drove|thrust] [straight|hard] at the shield and [snapped {his} lance|burst the shaft]
    [split|broke|burst] a [lance|shaft] [on|against|in the middle of|on the boss of] the shield
  shield foe.device: |
    [broke|shattered|splintered|burst|snapped] [a|{his}] lance [on|against|full on] the {foe.device} of {foe's} shield
    [hit|struck] the {foe.device} on {foe's} shield so hard that the lance [burst|snapped|split]
  helm: |
    [broke|splintered|shattered|snapped|burst] {his} [lance|shaft] [on|against|across] {foe's} [helm|visor|brow-plate|cheek-plate|helmet|brow|gorget]
    [hit|struck|caught] {foe} [full in the visor|between the eyes|on the helm], so hard that the [lance|shaft] [burst|snapped|split|shattered]
    [went high|aimed high|rose to the helm|found the visor] and [broke|split|shattered|burst|snapped] [a lance|the shaft|{his} lance]
    [rang|rattled|rocked] {foe's} helm with a blow that [split|snapped|shattered|broke] the [lance|shaft]
    [split|broke|burst] a [lance|shaft] [on|against|just under|just above] the [visor|eye-slit|helm]
  swipe: |
    [broke|splintered|shattered|snapped|burst] {his} [lance|shaft] [across|over|against] {foe's} [ribs|chest|breastplate|side|shoulder|arm]
    [swiped|swung|swept in] [hard|wide|flat|low] and [snapped|broke|split|shattered|splintered] [the shaft|a lance]
    [caught|hit] {foe} with a swipe that [broke|split|snapped|splintered] the [lance|shaft]
    [swung|swept|brought] the lance [round|across] so hard that it [snapped|broke|split]
  no-ploy: |
    [broke|shattered|splintered] {his} lance [on|against] {foe's} [breastplate|shield|shoulder|guard|chest]

# What that blow did to {name}, as a sentence.
upshot: |
  <outcome>.

outcome:
  saved: |
    {name's} <piece> <held>
    {name} <unhurt>
    the <piece> <held>, and {name} <unhurt>
    [the blow scored|the blow counted|the lance counted], but {name} <unhurt>
  saved by-empire: |
    {name's} Imperial [plate|steel|harness] <held>
  shaken: |
    {name} <was-hurt> but <kept-seat>
    [though wounded|though hurt], {name} <kept-seat>
    the blow [wounded|hurt] {name}, who <kept-seat>
  unhorsed: |
    {name} <was-hurt> and <fell>
    [wounded|hurt|winded and hurt], {name} <fell> and <landing>
    <gave-way>, and {name} <fell>
    [the blow was enough|the shock was too much|the shock did the rest]: {name} <fell> and <landing>
  knocked-out: |
    it was one wound too many, and {name} <senseless>
    {name} could take no more, and <senseless>

# The same, to follow a comma.
borne:
  saved: |
    [but|though] {name's} <piece> <held>
    [but|though|yet] {name} <unhurt>
    [without doing any harm|though it did no harm]
  shaken: |
    and {name} <was-hurt> but <kept-seat>
    and {name}, [though wounded|though hurt], <kept-seat>
  unhorsed: |
    and {name} <fell>
    and {name} <was-hurt> and <fell>
    and {name} <fell> and <landing>
  knocked-out: |
    and {name} <senseless>

piece: |
  armour
  harness
  plate
  steel

# {name} has been struck, and does no harm in return.
reply:
  -reeling -together: |
    {name} [answered|replied|came back] with a <attempt> that <fizzled>.
    {name's} answering <attempt> <fizzled>.
    In [turn|reply|answer], {name} <aim> and <failed>.
  reeling -together: |
    [Dazed|Shaken|Short of breath|Off balance], {name} <aim> and <failed>.
    The wound told on {name}, whose <attempt> <fizzled>.
    {name} [still tried|managed] a <attempt>, which <fizzled>.
  together: |
    {name's} [lance|blow], in the same stride, <fizzled>.
    In the same [instant|moment] {name} <failed>.
