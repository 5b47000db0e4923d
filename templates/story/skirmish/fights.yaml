# A fight as a whole, from the side of one warband. Its name may be singular or plural, so these
# are in the past tense, and never give it "was", "were", a pronoun or a possessive.
# A warband of one is `alone`, and has pronouns.
offers:
  facts: >
    alone shields tattoos berserkers wheels close still one hits blood level leaderless opening
    swift unhurt light grievous knockout shared berserker tattooed missile mounted chariot armour mail shield
    blade knife axe point blunt heavy fists
  words: count chief following landmark weapon shots fighting left dead points stance

saga-present:
  any: |
    {full} came to the muster {count} strong.
    Next came {full}, {count} in all.
  chief: |
    There was one called {chief}, who led {full}, and brought {following}.
    {chief} came in at the head of {full}, with {following}.
    Now it is to be told of {full}. {chief} led, and behind came {following}.
    {full} followed {chief} to the muster: {following}.
    {chief} had given rings to {following}, and that was the strength of {full}.
  chief tattoos: |
    {chief} brought {full}, and there was woad to be seen among them: {following}.
  chief wheels: |
    The rattle of wheels announced {full}. {chief} led, with {following}.
  chief shields: |
    {full} came in behind painted shields, {chief} first, and then {following}.

duel-present:
  any: |
    There was one called {full}, who had come a long way for this.
    {full} came to the holm, and said little.
    Now {full} comes into the story.
    {full} walked the ground twice, and seemed content with it.
  weapon: |
    {full} came with a {weapon} that had seen use.
    {full} sat apart and saw to {his} {weapon}.
  mail: |
    {full} came in a byrnie worth a farm.
  berserker: |
    {full} was given room at the fire, for it was known how the fury took {him}.
  tattooed: |
    {full} wore no armour but the blue marks of {his} gods.
  fists -missile: |
    {full} brought no weapon, and nobody liked to ask why.
  mounted -chariot: |
    {full} rode in, and did not get down.

saga-boast:
  cry: |
    The war-cry was "{cry}".
    All soon learned the cry of "{cry}".
  motto: |
    "{motto}" was the saying in that camp.

saga-call:
  any: |
    {full} and {foe.full} came to the field on the same morning.
    It is now to be told how {full} met {foe.full}.
    {full} had to face {foe.full}, and neither side asked for terms.
    Word was sent between {full} and {foe.full}, and a place was agreed.
  count foe.count: |
    {full} brought {count} to the field, and {foe.full} brought {foe.count}.
    {full} stood {count} strong. Over against them stood {foe.full}, {foe.count} in all.
  chief foe.chief: |
    {chief} drew up {full} to the south, and {foe.chief} drew up {foe.full} to the north.
    {chief} led out {full}. {foe.chief} saw it, and told {foe.full} to arm.
  landmark: |
    {full} met {foe.full} not far from {landmark}.
    The place was known for {landmark}, and there {full} found {foe.full} waiting.
    Ravens had settled by {landmark} before {full} and {foe.full} came in sight of each other.
  close: |
    {full} and {foe.full} stood toe to toe before the word was given.
  cry: |
    {full} raised the cry of "{cry}" at the sight of {foe.full}.

duel-call:
  any: |
    The hazel rods were set, and {full} stepped inside them to meet {foe.full}.
    {full} and {foe.full} were called, and both came.
    It is now to be told how {full} fought {foe.full}.
    The law of the duel was spoken over {full} and {foe.full}.
    {full} was at the holm early. {foe.full} did not hurry.
  close: |
    A cloak was pegged out, and {full} and {foe.full} each set a foot on it.
    {full} and {foe.full} stood so near that each could hear the other breathe.
  weapon foe.weapon: |
    {full} brought a {weapon} to the holm, and {foe.full} a {foe.weapon}.
  berserker: |
    {full} had begun to howl before {foe.full} had so much as stepped up.
  foe.berserker: |
    {full} waited, while {foe.full} worked up the fury.
  cry: |
    "{cry}" shouted {full}, and {foe.full} made no answer.

saga-again: |
  Nothing had been settled, so it was all to do again.
  They had parted level, and the law would not have it.

# The die that chose the stand-in's stance.
saga-spare-stance: |
  Lots were cast for {name}, and the word was "{stance}".
  The bones were thrown for {name}, and they said "{stance}".
  Chance gave the orders for {name}, and chance said "{stance}".

saga-feud: |
  They had met before, and {name} had won. {foe} had not forgotten.
  {foe} had a beating to repay.
  There was an old score between them, and {foe} had had the worst of it.

duel-quicker:
  any: |
    {name} moved first.
    {name} got the start of {foe}.
    It was {name} who began.
    {name} was the quicker.
  opening: |
    The word was given, and {name} moved first.
    {name} did not wait to be asked twice.
  -opening: |
    They drew breath, and {name} came on first.
    They circled, until {name} saw a chance.
    Then {name} took up the work again.
    They stood apart a moment, and {name} was the first to tire of it.
    Someone called out advice, and {name} went in before it was finished.
    {name} shifted {his} grip and stepped in again.
  berserker: |
    {name} came on first, foaming.

duel-pause:
  light foe.unhurt: |
    So the first blood had gone to {foe}.
    {name} looked at the wound, and said that {he} had had worse from brambles.
    {foe} was still whole, and let the onlookers see it.
  light foe.light: |
    Now both were bleeding, and neither spoke of stopping.
    Each had marked the other, and the wagers stood where they had begun.
  grievous foe.unhurt: |
    One more wound would finish {name}, and {foe} had not yet bled.
    The friends of {name} had fallen quiet.
    {name} was asked if {he} would yield, and did not trouble to answer.
  grievous foe.light: |
    Both were bleeding, but {name} could not take another wound.
    {foe} was hurt, but {name} was swaying.
  grievous foe.grievous: |
    Both could barely stand, and the next wound would settle it.
    They leaned apart, red to the knees. It would go to whoever drew blood next.

saga-chase:
  -still: |
    {name} ran in search of someone to fight.
    There was ground to cover before the next blow, and {name} took it at a run.
    For {name} it had become a matter of legs.
  still: |
    {name} ran on, and came to grips with nobody.
    It was more running for {name}, and no fighting at the end of it.

saga-rush:
  -still: |
    {name} came on at a run.
    {name} set off across the field, and wasted no time.
    {name} went forward fast.
    {name} raised a shout and surged forward.
  -still shields: |
    {name} ran forward with shields bouncing.
  -still chief: |
    {chief} had said what was wanted, and {name} went forward at a run.
  still: |
    {name} kept up the pace.
    {name} ran on.
    Still {name} came on.

saga-advance: |
  {name} went forward at a steady pace.
  {name} moved up without haste.

saga-edge-forward: |
  There was some stirring among {name}, but no general advance.
  From {name} there came only a little movement.

saga-stand: |
  {name} stood fast.
  {name} did not stir from the spot.
  {name} let the foe do the walking, if there was to be any.

saga-give-ground:
  -alone: |
    There was some giving of ground among {name}, to keep room to shoot.
    Not all of {name} meant to wait and be caught.
    {name} wanted more room to shoot, and took some.
  alone: |
    {name} gave ground.

saga-wall-marches:
  -still: |
    The wall of {name} began to walk.
    {name} came on behind locked shields, step by step.
    The shieldwall of {name} moved forward like one beast.
  still: |
    The wall of {name} ground on.
    {name} kept the shields together and kept walking.

saga-wall-parts: |
  The wall of {name} could get no further, and broke ranks.
  {name} had to open the wall to get by.

saga-wall-broken: |
  With that the wall of {name} *came apart*.
  The shieldwall of {name} was *broken*.
  After that there was *no more wall* on the side of {name}.

saga-volley:
  -hits one: |
    {name} tried one shot, and it found nobody.
    A single shot from {name} went astray.
  -hits -one: |
    {name} sent over {shots}, and hit nothing but the field.
    {shots} came from {name}, and none found a mark.
    {name} spent {shots} to no purpose.
  hits -blood: |
    The shooting of {name} found a mark, but drew no blood.
    {name} let fly and hit, though nobody was wounded by it.
  blood: |
    The shooting of {name} drew blood.
    {name} let fly, and not for nothing.

saga-deadlock:
  -hits: |
    There was much hewing, and not a blow landed.
    They strained and feinted, and no one could get through.
  hits -blood: |
    Blows landed, but no blood was drawn.
    It was loud work, and nobody was wounded by it.
    They pushed and hacked, and were as whole at the end as before.
  blood: |
    Hand to hand there were cuts, but nothing to make a verse of.
    Some blood was let in the press, though nobody fell there.

saga-press: |
  Now {fighting} were at it hand to hand.
  The storm of spears was at its height.
  The din carried to the next valley.
  It was close, hot work, with {fighting} in the press.
  Then was the weapon-thing held in earnest.
  There was little room to swing, and less to run.

saga-lull: |
  For a while nothing was done that is worth the telling.
  The two sides watched each other.
  The ravens waited, and so did everyone else.

saga-leaderless: |
  That left {name} without a leader.
  A groan went up from {name}, for that was the leader.
  So {name} lost the ring-giver.

saga-count:
  -level: |
    {name} now had {left} standing, against {foe.left}.
    That left {left} for {name}, and {foe.left} for {foe}.
  level: |
    Each side now had {left} standing.
    That left {left} against {left}.

saga-holds:
  any: |
    {name} looked at the fallen, and stayed.
    It was a hard moment for {name}, but nobody ran.
    {name} held firm.
    Someone among {name} spoke of the mead they had drunk and the oaths sworn over it, and they stayed.
    {name} closed the gaps and fought on.
  one!: |
    One was left of {name}, and that one would not yield.
    The last of {name} looked round for friends, found none, and fought on.
  leaderless: |
    Even so {name} would not leave the place where the leader lay.

saga-rallies: |
  {name} *took heart* again.
  Shame did its work, and {name} *rallied*.
  {name} *steadied*, and faced the front.

saga-wavers:
  any: |
    {name} began to *waver*.
    Fear got in among {name}, and the line *wavered*.
    {name} *wavered*, and there were glances toward home.
  one!: |
    The last of {name} *wavered*, and no one could call it shameful.
  leaderless: |
    With no one to follow, {name} *wavered*.

saga-routs: |
  Then {name} *broke and ran*.
  That was enough for {name}, who *fled*.
  {name} could bear no more, and *took to flight*.
  The courage of {name} gave out, and it was a *rout*.

saga-end-felled:
  any: |
    {foe} had to be carried off, and {name} had the victory.
    So {name} won, and {foe} would mend in time.
    That was the end of it, and the honour went to {name}.
    The witnesses named {name} the winner, and nobody disputed it.
  swift: |
    It had taken no longer than the drinking of a horn, and {name} had won.
  unhurt: |
    {name} walked away the winner, without a wound.
  -unhurt alone: |
    {name} had won, and had the blood on {his} own sleeve to show what it cost.

saga-end-wiped-out:
  any: |
    None of {foe} remained standing, and the field belonged to {name}.
    {name} looked about for another foe, and there was none.
  -dead: |
    {name} had felled every one of {foe}, and lost nobody.

saga-end-routed:
  any: |
    {name} held the place of battle, and {foe} did not stop before dark.
    So the field was left to {name}.
    {name} gathered up what {foe} had dropped, and called it a good day.
  dead foe.dead: |
    {name} had the victory, with {dead} fallen. {foe} left {foe.dead} on the field.
  -dead foe.dead: |
    {name} had won without losing anyone, while {foe} left {foe.dead} behind.

saga-end-well-ahead: |
  Dusk parted them, and anyone could see that {name} had had much the best of it.
  When the light failed the fallen were reckoned, and {foe} had paid far more than {name}.
  {foe} had not run, but that was all that could be said. The day went to {name}.

saga-end-ahead: |
  Dusk parted them. The fallen were valued, and the reckoning favoured {name}.
  Neither side would yield, but {foe} had lost more in worth, and the day was given to {name}.
  It took the lawspeaker to settle it, wergild against wergild, and {name} came out ahead.

saga-end-draw:
  any: |
    The light failed with nothing to choose between {name} and {foe}.
    {name} and {foe} parted level, and neither side was pleased.
  -dead -foe.dead: |
    Time was called with nobody down, and it was judged a draw.

saga-end-both-routed: |
  Both sides had fled, and the ravens had the field to themselves.
  {name} ran one way and {foe} the other, and each told it as a victory. It was a draw.

saga-walkover: |
  {name} waited until noon, but {foe} did not come.
  {foe} had gone home, and {name} went through without a blow.

saga-lots: |
  Since weapons could not part them, lots were cast, and they fell for {name}.

saga-ahead:
  -shared: |
    {name} now stood highest, with {points}.
    At the fires the talk was of {name}, who led with {points}.
    No one had done better than {name}, with {points}.
  shared: |
    {name} had {points}, but did not have them alone.
    The best score was {points}, and {name} had to share it.

saga-champion: |
  So {full} won the highest honour, and here the saga ends.
  The prize went to {full}. Cattle die and kin die, but that will be remembered.
  {full} had the high seat that night, and no one had a better right to it.
