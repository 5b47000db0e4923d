# A fight as a whole, from the side of one warband. Its name may be singular or plural, so these
# are in the past tense, and never give it "was", "were" or a possessive.
# Several fights share a day, so it is a horn that ends one, and not the dusk.
# A warband of one is `alone`, and has pronouns. With `both`, the same holds of the foe.
offers:
  facts: >
    alone shields tattoos berserkers wheels close still one hits blood level leaderless opening
    swift unhurt light grievous knockout shared berserker tattooed missile mounted chariot armour mail shield
    blade knife axe point blunt heavy fists
    both alike one-stance wall headless shaken ahead costly duel melee shooting moving one-sided parry mighty outnumbered matched closing
    routed flawless whole again final mourning stunned buckler
    given-routed given-wiped-out given-felled given-well-ahead given-ahead given-forfeit
    given-draw given-both-routed
    to-charge to-hold to-shoot to-form-up to-nearest to-leader to-weakest to-attack to-balanced to-guard
  words: >
    count chief following landmark weapon shots fighting left dead points stance
    device turns survivor commander fallen knots shaft shooter target
    nth when slayer names sharing wins losses fights best total
  anyone: armourer smith friend someone

saga-present:
  any: |
    {full} came to the muster {count} strong.
    {full} answered the call, {count} in all.
  chief: |
    {chief} came in at the head of {full}, with {following}.
    {full} had {chief} for leader, and behind came {following}.
    {chief} brought {full} to the muster, and was followed by {following}.
  chief tattoos: |
    Blue tattoos were to be seen among {full}. {chief} led, with {following}.
  chief wheels: |
    The rattle of wheels announced {full}. {chief} led, with {following}.
  chief shields: |
    {full} came in behind painted shields: {chief} first, and then {following}.

duel-present:
  any: |
    There was one called {full}, who had come a long way to fight.
    {full} came to the holm with the morning tide.
    {full} gave {his} name in a voice that carried.
    {full} paced out the ground, and seemed content with it.
  heroic: |
    {full} came to win a name that would outlast {him}.
    {full} walked up from the shore, and the crowd made way.
  weapon: |
    {full} came with a {weapon} that had seen use.
    {full} sat apart and saw to {his} {weapon}.
  mail: |
    {full} came in a mail shirt worth a farm.
  berserker: |
    {full} was given room at the fire, for it was known how the fury took {him}.
  tattooed: |
    {full} wore no armour but the blue marks of {his} gods.
  fists -missile: |
    {full} brought no weapon, and nobody liked to ask why.
  mounted -chariot: |
    {full} rode in, and looked over the others from the saddle.

saga-boast:
  cry alone: |
    {his} war-cry was "{cry}".
  cry -alone: |
    Their war-cry was "{cry}".
    All soon learned the cry of "{cry}".
  motto -alone: |
    "{motto}" was the saying in that camp.
  motto alone: |
    {he} had a saying: "{motto}".

saga-call:
  -close: |
    {full} marched out against {foe.full}.
    Now {full} faced {foe.full}.
    {full} armed to meet {foe.full}.
    {host} called out {full} and {foe.full}.
    {full} took the south of the field, and {foe.full} the north.
  heroic: |
    To the sound of horns, {full} went out to meet {foe.full}.
  count matched: |
    {full} met {foe.full} with {count} warriors on each side.
  count foe.count -matched: |
    {full} brought {count} warriors to the field, and {foe.full} brought {foe.count}.
    {full} stood {count} strong, and {foe.full} {foe.count}.
  chief foe.chief: |
    {chief} drew up {full} to the south, and {foe.chief} drew up {foe.full} to the north.
    {chief} led out {full}, and {foe.chief} brought {foe.full} to meet them.
  landmark -close: |
    {full} met {foe.full} within sight of {landmark}.
    Ravens rose from {landmark} as {full} and {foe.full} took the field.
  device foe.device -close: |
    {full} raised the banner of the {device} at one end of the field, and {foe.full} that of the {foe.device} at the other.
  close: |
    {full} and {foe.full} stood toe to toe, waiting for the word.
    {full} and {foe.full} were drawn up within arm's reach of each other.
  cry: |
    {full} raised the cry of "{cry}" at the sight of {foe.full}.

duel-call:
  any: |
    {full} walked out to face {foe.full}.
    {full} and {foe.full} exchanged greetings and took their places.
    The ground was marked with hazel rods, and {full} stepped inside them to meet {foe.full}.
    {host} called out {full} and {foe.full}.
    Now {full} faced {foe.full}.
    {host} spoke the law of the duel over {full} and {foe.full}.
    {full} was at the duelling-ground early, and {foe.full} did not hurry.
    The crowd parted for {full} and {foe.full}.
    {full} armed to meet {foe.full}.
    {full} nodded to {foe.full}, who nodded back.
  heroic: |
    {full} and {foe.full} saluted each other as equals.
    {full} came out with head high, and so did {foe.full}.
  close -mounted -foe.mounted: |
    A cloak was pegged out, and {full} and {foe.full} each set a foot on it.
    {full} and {foe.full} stood so near that each could hear the other breathe.
    {full} stepped up close to {foe.full}.
    {full} stood eye to eye with {foe.full}.
    One pace parted {full} from {foe.full}.
  weapon matched: |
    {full} and {foe.full} [each carried|had each brought|had both chosen] a {weapon}.
  weapon foe.weapon -matched: |
    {full} came out with a {weapon}, and {foe.full} with a {foe.weapon}.
  shield: |
    {full} looked at {foe.full} over the rim of a shield.
    {full} took up {his} shield and faced {foe.full}.
  berserker: |
    {full} had begun to howl before {foe.full} was even in place.
  foe.berserker -berserker: |
    {full} waited while {foe.full} worked {foe.himself} into a fury.
  cry: |
    {full} met {foe.full} with a shout of "{cry}".

# There is an {nth} from the third meeting on, here and at the fight's end, if all before were drawn.
saga-again:
  -nth: |
    There had to be a winner, so they were given time to recover and sent out afresh.
    A draw settled nothing, and when both sides were fit they met again.
    Once both sides were rested and whole, it was all to do again.
  nth: |
    Rested and whole again, they came out for the {nth} time.
    By the {nth} meeting the onlookers were bringing stools and food.
    When they were fit for their {nth} meeting, neither had any surprises left.
    The wagers had all been made afresh before they met for the {nth} time.

# The die that chose the stand-in's stance.
saga-spare-stance: |
  A die chose the stance that {name} would take at close quarters: "{stance}".
  The bones were thrown for the stance of {name} in melee, and they said "{stance}".
  For hand-to-hand fighting, a die gave {name} the stance "{stance}".

duel-approach:
  -still: |
    The two started toward each other.
    Both set out across the field.
  still: |
    The gap between them narrowed.
    The two drew nearer.

duel-quicker:
  opening: |
    {name} moved first.
    {name} was the quicker.
    At the [word|signal|horn], {name} sprang.
    {name} was first off the mark.
    {name} broke the stillness.
    {name} did not wait to be asked.
  -opening: |
    {name} came [on|in].
    They circled until {name} saw a chance.
    {name} was the first to tire of waiting.
    {name} [took up|renewed] the fight.
    {name} made the next move.
    {name} shifted {his} grip.
    {name} edged to the [left|right], looking for a way in.
    {name} would allow no rest.
    {name} shook the sweat from {his} eyes.
  -opening light: |
    Wound or no wound, {name} moved first.
  -opening grievous!: |
    {name} was swaying, yet moved first.
    {name} knew that {his} strength would not last, and hurried.
    {name} dragged {himself} back to the attack.

duel-pause:
  light foe.unhurt: |
    {name} wiped the blood away.
    {name} did not so much as glance at the wound.
    {name} spat, and came on guard again.
    {name} tried the hurt, and found that it would bear.
  light foe.unhurt -again: |
    The witnesses [marked|called] first blood.
    A shout went up for first blood.
  light foe.unhurt jest wry: |
    {name} said that {he} had had worse from brambles.
    {name} remarked that it had been a good shirt.
  light foe.unhurt heroic: |
    {name} bore the wound without a word.
  light foe.light: |
    Now both were bleeding, and neither spoke of stopping.
    Each had marked the other, and the grass was spotted red.
    They drew breath, with one wound each.
  grievous foe.unhurt: |
    {name} could not take another wound, and knew it.
    {name} was asked to yield, and refused.
    {name} swayed, but stayed up.
    {name's} friends had fallen silent.
    Only will kept {name} upright now.
  grievous foe.light: |
    Both were bleeding, but {name} could not take another wound.
    {foe} was hurt, but {name} was swaying.
    Both had bled, {name} far the worse.
  grievous foe.grievous: |
    Both could barely stand, and the next wound would settle it.
    Whoever drew blood next would win.
    Neither could take another wound.
  grievous heroic: |
    {name} could hardly stand, and still would not give a step.

saga-chase:
  one -both!: |
    {survivor} hurried on in search of a fight.
  -still -both: |
    With no foe in reach, {name} [hurried on over the trampled grass|broke into a run|ran on].
    {name} ran to come to grips again.
  -still -both -one foe.one!: |
    {name} ran at {foe.survivor}.
    {name} set off across the field toward {foe.survivor}.
    {name} turned on {foe.survivor} at a run.
  still -both: |
    {name} hurried on across the trampled field, but came to grips with nobody.
    {name} ran on, winded now, and still could not close.
  both: |
    The fight had scattered, and both sides ran to join it again.

saga-rush:
  -still -both: |
    {name} went forward fast.
    {name} broke into a run.
    {name} came on at a run.
    {name} set off at full speed.
    {name} raised a shout and ran forward.
  -still -both shields: |
    {name} ran forward with shields bouncing.
  -still both: |
    On either side the warriors broke into a run.
    Each side set off running, with weapons held high.
    The two sides closed at a run.
    A shout went up on either side, and both ran in.
    Turf flew as both sides started running.
    Both sides dashed forward, yelling.
    Crows scattered as the two sides ran out.
    From both ends the warriors came running.
  -still both opening: |
    At the horn the two sides rushed forward.
    The horn sounded, and both sides broke into a run.
    The two sides ran forward from their ends of the field.
  -still both heroic: |
    The two sides surged forward, and the ground shook.
  still -both: |
    {name} pounded on over the rough ground, breathing hard.
    Still {name} came on at a run, with gear rattling.
  still both: |
    Both sides ran on, and larks burst up from under their feet.
    The gap closed fast, and the shouting gave way to hard breathing.
    The two sides pounded on toward each other over the tussocks.
    The drumming of feet grew louder as both sides ran on.

# Up to half of those who move may be running, so these give no pace.
saga-advance:
  -still -both: |
    {name} went forward.
    {name} moved up through the grass, watching the enemy.
  still -both: |
    {name} worked their way a little nearer through the long grass.
    {name} kept coming.
  -still both: |
    Both sides moved up, each watching the other.
    The two sides drew nearer.
  still both: |
    The two sides came on toward each other, gear clinking.
    A hare started from the shrinking ground between the two sides.

saga-edge-forward:
  -both: |
    Part of {name} went forward, and the rest waited.
    {name} sent some forward and kept the rest back.
  both: |
    Some went forward on each side, and the rest waited.

saga-stand:
  -both: |
    {name} stood fast.
    {name} did not stir from the spot.
  both: |
    Neither side moved.

saga-give-ground:
  -alone -both -one names: |
    {names} drew back.
    {names} drew off, to keep out of reach.
    {names} gave ground, to keep room to shoot.
    {names} retreated before the enemy.
  -alone -both -one -names: |
    Several of {name} gave ground, to keep room to shoot.
    Some of {name} drew back, and kept their distance.
  one -both: |
    {survivor} gave ground, to keep room to shoot.
    {survivor} drew off, watching the nearest foe.
  alone -both: |
    {name} gave ground.
  both: |
    There was some backing away on both sides.

saga-wall-marches:
  -still -both: |
    The wall of {name} moved forward, like a fence on legs.
    {name} came on behind locked shields, step by step.
  still -both: |
    The wall of {name} ground on, rim scraping against rim.
    {name} kept the shields together and kept walking.
  both: |
    The two walls walked toward each other.

saga-wall-parts: |
  The wall of {name} could not get through in line, and broke ranks.
  There was no room ahead for a shieldwall, so {name} broke ranks.

saga-wall-broken:
  headless: |
    Without {commander}, the wall of {name} *came apart*.
    The wall of {name} had formed on {commander}, and now it *broke*.
  -headless: |
    {commander} had nobody alongside now, and the wall of {name} was *broken*.
    The wall of {name} had *broken*, leaving {commander} with no neighbour.

saga-volley:
  -hits one: |
    {shooter} tried {shaft} at {target}, and missed.
    {shaft} from {shooter} went wide of {target}.
    {shooter} sent {shaft} toward {target}, but it found only turf.
  -hits -one: |
    {name} got off {shots} without a hit.
    {name} [loosed|spent] {shots}, [to no purpose|and hit only grass|in vain].
  -hits -one -alone: |
    {shooter} sent {shaft} past {target}, and {name} did no better with the rest of their shooting.
  -hits jest wry: |
    The shooting of {name} did the turf some harm.
  hits -stunned: |
    {shooter} hit {target} with {shaft}, but it did not bite.
    {shaft} from {shooter} [struck|clipped|caught] {target} and [glanced|spun] away.
    {shooter} found {target} with {shaft}, but drew no blood.
    {target} was rapped by {shaft} from {shooter}, and took no hurt.
  stunned: |
    {shaft} from {shooter} left {target} *stunned* for a moment.
    {shooter} *stunned* {target} with {shaft}, but drew no blood.

saga-deadlock:
  -hits: |
    In the melee not a blow landed.
    At close quarters nobody could get a blow home.
  hits: |
    What landed in the melee drew no blood.
    The melee was loud work, but nobody was wounded.
    There was pushing and striking, but no wound came of it.

# The {fighting} are in one melee, or else in {knots} separate ones.
saga-press:
  any: |
    [Before long|In moments|Presently] {fighting} warriors were [trading blows|at close quarters|in the thick of it].
    Soon {fighting} warriors were fighting hand to hand.
    The fighting spread until {fighting} warriors were in it.
    The din rose as {fighting} warriors hacked and shoved.
  -knots: |
    Soon {fighting} warriors were locked in one melee.
  knots: |
    Soon {fighting} warriors were fighting, in {knots} separate knots.
    Before long there were {knots} separate melees.
    The fight broke into {knots} knots of struggling warriors.

# One turn in which nobody was wounded.
saga-lull:
  -shooting -moving: |
    For a while nobody came to harm.
    Little changed, and the ravens waited.
  shooting: |
    There was some shooting, but it wounded nobody.
    The shooting drew no blood.
  moving -shooting: |
    There was some shifting of ground, and nobody came to harm.
    The turn passed in manoeuvring, without a wound.

saga-leaderless:
  -wall both: |
    Now {name} had no leader either.
    {name} had now lost their leader too.
  -wall -both: |
    {name} now had no leader.
    A groan went up from {name} as their leader fell.
    {name} [had lost their leader|had nobody to lead them now].
    The cry ran through {name} that their leader was down.
  wall: |
    {name} had lost their leader, and their wall *came apart*.
    The wall of {name} *broke* with the fall of their leader.

# From the side that lost more in the turn.
saga-count:
  -level: |
    {name} now had {left} [standing|upright|in the fight], and {foe} {foe.left}.
    That left {name} with {left}, and {foe} with {foe.left}.
    {name} had {left} [left|remaining|still up], and {foe} {foe.left}.
  level: |
    Each side now had {left} standing.
    It was now {left} against {left}.

# With `mourning`, the sentence before has told of their leader's fall. Otherwise it may have been
# about the other side, so each of these gives its cause.
saga-holds:
  mourning -one!: |
    Even so, they did not run.
    Yet they kept their nerve.
    But the rest held firm.
  outnumbered!: |
    {name} stood {left} against {foe.left} now, but did not run.
    Down to {left} against {foe.left}, {name} fought on.
    {name} had only {left} left to face {foe.left}, but kept their nerve.
  -both -one leaderless: |
    Though their leader was down, {name} [did not lose heart|kept their nerve].
    Even without their leader, {name} [fought on|held firm].
  -both -one -leaderless: |
    For all their losses, {name} [kept their nerve|did not lose heart].
    {name} had been hard hit, but their nerve held.
  -both -one -leaderless heroic: |
    For all their losses, {name} remembered their oaths and fought on.
  -both one: |
    {survivor} would not yield.
    {survivor} could have fled, but did not.
  both: |
    Both sides had cause to run, and neither did.
    Neither side lost its nerve.

saga-rallies:
  -both -one blood -mourning!: |
    Their losses only hardened {name}, and they *rallied*.
    {name} had been wavering, but now anger got the better of fear, and they *rallied*.
  mourning -one!: |
    Yet that stung them out of their wavering, and they *rallied*.
  -both -one: |
    {name} had been wavering, but now *took heart*.
    {name} shook off their fear and *rallied*.
    {name} stopped wavering and *rallied*.
  -both one: |
    {survivor} had been near to flight, but now *took heart*.
  both: |
    Both sides had been wavering, and both *took heart* again.

saga-wavers:
  mourning -one!: |
    They began to *waver*.
    Fear got in among them, and they *wavered*.
  outnumbered!: |
    Down to {left} against {foe.left}, {name} began to *waver*.
    {name} had {left} left to face {foe.left}, and *wavered*.
  -both -one leaderless: |
    With their leader down, {name} began to *waver*.
    {name} felt the want of a leader, and *wavered*.
  -both -one -leaderless -ahead: |
    Shaken by their losses, {name} began to *waver*.
    {name} had been hard hit, and they *wavered*.
  -both -one -leaderless ahead: |
    {name} had the numbers, but their losses shook them, and they *wavered*.
    Though they still had more standing, {name} began to *waver*.
  -both one: |
    Alone, {survivor} began to *waver*.
    It was a lonely place to stand, and {survivor} *wavered*.
    {survivor} *wavered*, and looked for a way out.
  -both one heroic: |
    {survivor} *wavered*, and no one could call it shameful.
  both: |
    Both sides were shaken by their losses, and both *wavered*.

saga-routs:
  mourning -one!: |
    It was more than they could bear, and they *fled*.
    They had been wavering already, and now they *broke and ran*.
  outnumbered -shaken!: |
    {name} had been wavering already, and at {left} against {foe.left} they *broke and ran*.
    With {left} left to face {foe.left}, {name} could bear no more, and *fled*.
  -both -one: |
    {name} had been wavering already, and now *broke and ran*.
    This time the nerve of {name} gave out, and they *fled*.
    {name} could bear no more, and *took to flight*.
    Nobody could steady {name}, and they *fled*.
  -both -one shaken -mourning!: |
    Both sides were wavering now, but it was {name} who *broke and ran*.
  -both -one -shaken ahead -mourning!: |
    {name} still had the numbers but no longer the heart, and *fled*.
  -both one: |
    {survivor} could bear no more, and *fled*.
    {survivor} saw no sense in staying, and *fled*.
  both: |
    Then the nerve of both sides gave out together, and they *ran*.

# With `final`, the fight has decided who is champion.
saga-end-felled:
  any: |
    {foe} [had to be|was] [carried|borne] off, and [the victory went to|the fight was given to] {name}.
    {name} stood over the fallen foe until the victory was declared.
    The victory was cried for {name}, and the cry was taken up outside the ring.
  duel -grievous: |
    The witnesses named {name} the winner, and nobody disputed it.
    {name} wiped {his} face, and heard {himself} named the winner.
    {name} had won, and stayed to help {foe} up.
    {name} was the winner, and sent for water for {foe}.
  duel jest wry: |
    {name} had won, and {foe} was in no state to dispute it.
  duel heroic: |
    {name} had won, and would not be cheered until {foe} had been tended.
  swift: |
    {name} had won in less time than it takes to drain a horn.
  unhurt alone: |
    {name} walked away the winner, without a wound.
  grievous -final!: |
    {name} had won, though one more wound would have turned it the other way.
    The victory went to {name}, who could hardly stand to hear it given.
    Both had to be helped from the ground, but {name} went as the winner.
  final nth -grievous!: |
    At the {nth} meeting, {name} had won the final at last.
  final -nth -grievous!: |
    {name} had won the final.
    It was [over|done|finished], and the final [belonged|went] to {name}.
    The last victory belonged to {name}.
    {name} had won, and [bowed|gave a salute] to the fallen.
    The final was [cried|declared] for {name}.
    [The witnesses|The judge|Every witness] declared for {name}.
  final grievous!: |
    {name} had won the final, though one more wound would have lost it.
    {name} had won, and had to be held upright to hear it.
    The final went to {name}, who could barely stand.

saga-end-wiped-out:
  any: |
    So the field belonged to {name}.
    {foe} had fought to the last, but {name} had the victory.
  dead -alone: |
    {name} had won outright, with {dead} of their own fallen.
  -dead -alone: |
    {name} had won outright, and lost nobody.
  final!: |
    {foe} had fought to the last, but {name} had won the final.
    So the final went to {name}.
    {name} had won the final outright.
    The field, and the final, belonged to {name}.

saga-end-routed:
  any: |
    {name} had won, and let {foe} go.
    So the field and the victory were left to {name}.
    {name} had won, and gathered up what {foe} had dropped.
  jest wry -alone: |
    {name} had won, and each of them remembered having done most of it.
  heroic -alone: |
    {name} stood masters of the field, and raised the shout of victory.
  dead foe.dead -alone: |
    {name} had the victory, and turned to look after their own fallen.
  -dead foe.dead -alone: |
    {name} had won, and every one of them was still standing.
  costly foe.dead -final!: |
    {name} had lost {dead} to the other side's {foe.dead}, but victory goes to those who stay.
    So {name} won by nerve, having lost more warriors than {foe} had.
  final costly!: |
    {name} had lost {dead}, but had stayed on the field, and so had won the final.
    {name} had suffered the more, and had won the final by nerve alone.
  final -costly!: |
    {name} held the field, and had won the final.
    So the final went to {name}, and the cheering followed {foe} out of sight.
    For a moment {name} hardly believed it, but the field was empty and the final won.

saga-end-well-ahead:
  any: |
    When the horn ended the fight, {name} had clearly won.
    The horn ended it, and {name} had won by a wide margin.
    The horn sounded. {foe} had [paid far more dearly|come off much the worse|suffered far more], and the victory went to {name}.
    At the horn the reckoning did not take long: {name} had won.
  heroic: |
    The horn sounded on a great victory for {name}.
  costly -final!: |
    At the horn {name} had more warriors down, but {foe} had lost far better ones, and so {name} won.
  final!: |
    The last horn [sounded|blew], and [nobody needed|few waited for|none doubted] the reckoning: the final [went|belonged] to {name}.
    At the last horn {foe} had suffered far the worse, and {name} had won the final.

saga-end-ahead:
  any: |
    The horn ended the fight, and when the losses were weighed {name} had the victory.
    At the horn {foe} had come off somewhat the worse, and the fight was given to {name}.
    The horn sounded with the field still in dispute, but {name} had suffered less, and won.
  costly -final!: |
    At the horn {name} had more warriors down, but {foe} had lost better ones, and so {name} won.
  final!: |
    The horn sounded, and the whole field waited while the losses were weighed. {name} had won the final.
    After the last horn the losses were weighed twice over, and both reckonings gave the final to {name}.

saga-end-draw:
  dead: |
    At the horn each side had suffered as much as the other, and it was a draw.
    The horn sounded, the losses were weighed, and {name} and {foe} came out level.
  -dead: |
    The horn sounded, and it was judged a draw.
    At the horn neither could claim the victory, so it was a draw.
  -dead nth!: |
    The horn sounded on their {nth} draw.
    So that was a draw too, and the crowd groaned.
    At the horn they were no nearer a verdict: another draw.
  -dead duel: |
    Only a fall could win it, so at the horn it was called a draw.

saga-end-both-routed:
  any: |
    The ravens had the field to themselves, and it was called a draw.
  jest wry: |
    {name} ran one way and {foe} the other, and each told it as a victory. It was a draw.

saga-walkover: |
  {name} waited until noon, but {foe} did not come.
  {foe} had gone home, and {name} won without a blow.

# A result that the organiser gave. Nothing is known of how the fight went.
saga-given:
  given-routed: |
    Word came that {name} had put {foe} to flight.
    It is told only that {foe} broke and ran, and that {name} held the field.
  given-wiped-out: |
    Word came that {name} had left none of {foe} standing.
    It is told only that {foe} fell to the last, and that {name} held the field.
  given-felled: |
    Word came that {name} had felled {foe}.
    It is told only that {foe} fell, and that {name} walked away.
  given-well-ahead: |
    Word came that {name} had had much the better of {foe}.
    It is told only that {foe} fared far worse than {name}.
  given-ahead: |
    Word came that {name} had had a little the better of {foe}.
    It is told only that it was close, and that {name} won.
  given-forfeit: |
    {foe} gave up the fight, and it was counted a win for {name}.
  given-draw: |
    Word came that {name} and {foe} had parted even.
  given-both-routed: |
    Word came that both {name} and {foe} had fled the field.

saga-lots: |
  Since weapons could not part them, lots were cast, and {name} won.

saga-device:
  -alone: |
    Their banner bore the {device}.
    They fought under the sign of the {device}.
    Their sign was the {device}.
  alone: |
    {his} sign was the {device}.
    {he} {was/were} known by the sign of the {device}.
    {he} fought under the sign of the {device}.

saga-plans:
  -alike: |
    {name} meant to <saga-plan>, and {foe} to <foe.saga-plan>.
    {name} had resolved to <saga-plan>, while {foe} meant to <foe.saga-plan>.
    {name} planned to <saga-plan>, and {foe} to <foe.saga-plan>.
  alike to-charge: |
    Both sides meant to settle it hand to hand.
    Both sides had resolved to charge.
    Neither side had any plan but to get at the other.
  alike to-charge to-leader foe.to-leader -alone -foe.alone!: |
    Each side had orders to charge, and to go for the other's leader.
    Both leaders were marked for the other side's charge.
  alike to-charge to-leader -foe.to-leader -foe.alone!: |
    Both sides meant to charge, and {name} had orders to go for the enemy's leader.
    Neither side had come to wait, and {name} had marked out the other's leader.
    It was to be a charge on both sides, with {name} hunting the opposing leader.
    Both wanted close quarters, and {name} wanted the enemy's leader most of all.
  alike to-charge -to-leader foe.to-leader -alone!: |
    Each side was bent on charging, and {foe} had eyes only for the other's leader.
    Nobody meant to hang back, and among {foe} the word was to get at the enemy's leader.
    It would be charge against charge, with {foe} aiming for the leader opposite.
    Both sides were for rushing in, and {foe} had picked the other leader as their prey.
  alike to-hold: |
    Each side had resolved to let the other come to it.
  alike to-shoot: |
    Both sides meant to win by shooting.
  alike to-form-up: |
    Both sides put their trust in the shieldwall.
    It was to be wall against wall, if both had their way.
    Each side meant to lock shields when the other drew near.

saga-plan:
  to-charge: |
    close quickly
    charge
    come to blows
    rush straight in
  to-charge to-leader -foe.alone!: |
    hunt the enemy's leader
    charge at the enemy's leader
    go for the other side's leader
  to-charge to-weakest -foe.alone!: |
    hunt the weakest of the enemy
    charge the weakest foes first
    fall on the weakest foes
  to-hold: |
    hold the ground
    stand and wait
    let the enemy come
  to-shoot: |
    get in range and shoot
    win by shooting
    trust to missiles
  to-form-up: |
    advance and form a shieldwall
    meet the enemy in a shieldwall
    fight behind a shieldwall
    lock shields once the enemy was near

duel-plans:
  any: |
    {name} <duel-bearing>, while {foe} <foe.duel-bearing>.
    {name} <duel-bearing>; {foe} <foe.duel-bearing>.
    {name} <duel-bearing>, and {foe} <foe.duel-bearing>.
  one-stance to-attack -berserker -foe.berserker!: |
    Both leaned in [hungrily|eagerly], with hardly a guard between them.
    Anyone could see from their [open|careless] guards that neither had come to wait.
    Both stood [wide open|unguarded], each [daring|inviting] the other to try.
  one-stance to-guard!: |
    Both kept a [close|tight] guard, each waiting for the other's mistake.
    They eyed each other for a long while, [well covered|guards high].

# The first melee, where no one model began it.
saga-meeting:
  opening: |
    At the word, the two sides fell on each other.
    The horn sounded, and the fighting began at once.
  -opening: |
    Then the two sides met.
    The two sides came together with a crash.

# Two or more turns in which nobody was wounded.
saga-quiet:
  melee -duel: |
    For {turns} there was hand-to-hand fighting, but nobody was wounded.
    {turns} of shoving and striking drew no blood.
  melee duel: |
    For {turns} they wore a circle in the grass, and neither could wound the other.
    The two fought on for {turns} without drawing blood, until the sweat ran into their eyes.
    {turns} of the same hard work followed, and brought aching arms but no wound.
    No blood came of the next {turns}, though the onlookers shouted themselves hoarse.
  -melee shooting moving: |
    {turns} went by in manoeuvring and shooting, and nobody was wounded.
    For {turns} warriors shifted and missiles flew, but no blood was drawn.
  -melee shooting -moving: |
    For {turns} there was only shooting, and it wounded nobody.
  -melee -shooting moving closing!: |
    The gap narrowed for {turns} more.
    For {turns} the distance shrank, and no blow was struck.
  -melee -shooting moving: |
    {turns} went by in manoeuvring, without a blow struck.
  -melee -shooting -moving: |
    For {turns} nobody gained a yard or struck a blow.

# A whole fight in which nobody was wounded, or one fought again in which nobody fell.
saga-stalemate:
  blood -duel: |
    Blood was shed, but after {turns} nobody had fallen.
    {turns} of fighting drew blood, but brought nobody down.
  duel light foe.unhurt: |
    {turns} brought one light wound, to {name}, and no fall.
    {foe} drew blood once in {turns}, but could not bring {name} down.
  duel light foe.light: |
    In {turns} each took a light wound, and neither fell.
    After {turns} both were bleeding a little, and both were standing.
  duel grievous -foe.grievous: |
    {name} was grievously hurt, yet was still standing after {turns}.
    {foe} came within one wound of winning, but {name} lasted out the {turns}.
  duel grievous foe.grievous: |
    After {turns} both were grievously hurt, yet neither had fallen.
  melee -blood: |
    They fought for {turns}, and nobody was wounded.
    In {turns} not a drop of blood was drawn.
    {turns} passed, and every blow missed or failed to wound.
  -melee -blood: |
    In {turns} they never came to blows, and nobody was wounded.
    {turns} passed at a distance, and no blood was drawn.

# Those who fell in a turn with too many falls to tell each.
saga-others: |
  In that turn {name} also lost {fallen}.
  Of {name}, {fallen} *fell* as well.

saga-last-one:
  -foe.one: |
    Of {name} only {survivor} was left, against {foe.left}.
    Now {survivor} [stood|remained] alone for {name}, [facing|against] {foe.left}.
    {survivor} looked round for the rest of {name}, and saw them all on the ground.
    That left {survivor} to uphold the name of {name} against {foe.left}.
    All of {name} were down but {survivor}.
    There was nobody now to guard the back of {survivor}, the last of {name}.
  foe.one: |
    Only {survivor} of {name} and {foe.survivor} of {foe} were left standing.
    It had come down to {survivor} for {name} and {foe.survivor} for {foe}.

# From the side that won when they last met.
saga-feud:
  any: |
    The two had met in {when}, and {foe} had a defeat to repay.
    {name} had beaten {foe} in {when}, and it had not been forgotten.
  routed: |
    {foe} had run from {name} in {when}, and had heard about it ever since.
  slayer foe.chief!: |
    {name} had beaten {foe} in {when}, and {foe.chief} had not forgotten being felled by {slayer}.
    When the two met in {when}, {slayer} had felled {foe.chief}, and {name} had won.

saga-ahead:
  -shared: |
    {name} now stood highest in the league, with {points}.
    At the fires the talk was of {name}, who led the league with {points}.
    {name} headed the league, with {points}.
  shared names: |
    {names} stood level at the top of the league, with {points} each.
    {names} shared the lead in the league, on {points}.
  shared -names: |
    {sharing} shared the lead in the league, on {points}.

# {wins} leaves out drawn fights, so these do not say that every fight was won.
saga-champion:
  any: |
    {full} took the high seat.
    So the prize went to {full}.
  flawless -whole!: |
    {full} took the prize, with {wins} and no defeat.
    Nobody had beaten {full}, who now had the prize.
    {full} took the high seat, unbeaten.
    The prize went to {full}, after {wins}.
    {wins} had brought {full} to the high seat.
    {wins} had earned {full} the prize.
    After {wins}, {full} could claim the prize.
    {full} had {wins}, and the prize.
    For {wins}, {full} received the prize.
    {full} received the prize before them all.
    Everyone rose as {full} took the prize.
  flawless whole!: |
    Unbeaten and unwounded, {full} had the prize.
    {full} took the high seat without a wound to show for it.
    {full} came unscathed to the prize.
    Nobody had drawn blood from {full}, who now took the prize.
    The prize went to {full}, who had won it without taking a wound.
  losses wins!: |
    {full} had [known|tasted|met] defeat, but now [took|won|claimed] the high seat.
    The prize went to {full}, after {wins} and {losses}.
    {full} had [risen|come back|recovered] from defeat to [take|win|carry off] the prize.

# The loser of a fight. With `blood`, the winner was wounded.
saga-salute:
  duel -heroic -final: |
    By evening {name} was going through the fight, stroke by stroke, for anyone who would listen.
    {name} would not be comforted until someone brought ale.
    {name} sent word later that it had been fairly done.
    When the bandages were on, {name} asked when they might meet again.
    {name} bore the stitching better than the sympathy.
    A place was kept for {name} at the fire, on the side away from the smoke.
  duel -heroic -final swift: |
    {name} had come a long way for so short a fight, and said so afterwards.
  duel -heroic -final weapon: |
    A child picked up {name's} {weapon}, and held it very carefully until it should be wanted.
    {name} asked for {his} {weapon} before {he} asked for water.
  duel -heroic blood: |
    {name} had at least left a mark that {foe} would feel in cold weather.
    {name} was glad to hear that the winner needed binding up too.
  duel -heroic final: |
    {name}, grey with pain, insisted on being propped up to see the prize given.
    The second cheer was for {name}, and it lasted nearly as long.
    {name} had come within one fight of the prize, and nobody there forgot it.
    As soon as {he} could speak, {name} asked to take the winner's hand.
    Many who had wagered on {name} came afterwards to say that they would again.
    {name} lay looking at the sky for a time, and then managed a smile.
    Somebody spread a good cloak over {name}, and would take no thanks.
    The poets promised {name} a verse, and kept their word.
  heroic alone -routed: |
    {name} had not flinched, and was cheered for it.
    No one thought the less of {name}, who had fought until {he} fell.
    A place was kept for {name} among the bravest at the fire.
    {name} had lost the fight, but no honour.
    The onlookers had a cheer for {name} too.
    It was said that few could have stood against {foe} that day, and that {name} had dared to.
  heroic alone blood: |
    {name} had made {foe} pay in blood, and that was remembered.
    {foe} would carry {name's} mark, and be proud of it.
  heroic -alone -routed: |
    {name} had fought to the end, and lost no honour.
    There was no shame in it for {name}, who had never turned to flight.
    {foe} saluted {name} before leaving the field.
  heroic -alone routed: |
    {name} had borne much before they broke, and nobody mocked them.
    Nobody who had seen that fight reproached {name}.
