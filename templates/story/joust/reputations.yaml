# What a knight has become: a dodger, a crest-hunter, or a feller of other knights.
# A reputation is set up and paid off in `remark`, and called back in `form`.
# Only the `remark` that gives a byname says who coined it, or why.
offers:
  facts: dodger crest-hunter feller unbeaten top-seed to-the-last rode-final
  words: byname times outings wins

# What the crowd calls him, with its article.
byname:
  dodger: |
    the Eel
    the Hare
    the Fox
    the Shadow
    the Swallow
    the Weasel
  crest-hunter: |
    the Barber
    the Magpie
    the Plucker
    the Hatter
    the Shearer
  feller: |
    the Hammer
    the Woodcutter
    the Mallet
    the Reaper
    the Thunderbolt
    the Avalanche
    the Flail
    the Millstone

# Before the final. He has done it in so many {outings}, which is {times} for a crest or a fall.
# A guard names the words that any of its phrases use, so that none of them is always dealt first.
known-for:
  dodger outings: |
    {name} had dodged in {outings}, and everyone wondered whether {he} would dare to today.
    {name} had been known to dodge, so {foe} could not afford to fall behind.
    People who had hooted {name} for dodging had paid double for their seats today.
    {name} had dodged on the way here, and the old guard had not forgiven it.
    {name} had shown that {he} would sooner dodge than be hit and admired.
    {name} could dodge, as we had seen, and would not be too proud to do it again.
    {name} was a known dodger, and {foe} might arrive to find nothing there to hit.
    {name} knew how to duck a lance, and what the benches say about it.
    Two old knights near me had stopped speaking over {name's} dodging.
    A dodge was part of {name's} armoury, and {foe} would have to allow for it.
    What some called dodging, {name} called good sense.
    {name} had been called a coward for dodging, though not to {his} face.
  dodger byname!: |
    The benches hailed {name} as {byname}, and today they said it fondly.
    Against {name}, {byname}, {foe} could not afford to fall behind.
    Whether {name}, {byname}, would dodge in a final was the question on every bench.
    {name} had begun signing {his} letters "{byname}".
    {name}, {byname}, might be hard for {foe} to hit.
    "Catch {byname} if you can," sang {name's} people.
    Boys who had jeered {name} as {byname} were now practising the dodge behind the stand.
    {name's} dodging had earned the name of {byname}, and a good many imitators.
  crest-hunter times: |
    {name} had taken a crest {times}, and {foe's} plume stood up very tall.
    A captured plume hung from {name's} bridle, as a hint to {foe}.
    {name} had shown an eye fine enough to pick off a crest at the gallop.
    Nobody had forgotten the feathers that {name} sent flying.
    {name} had shown that {he} could lift a crest, which counts double.
    Somebody had been left without a plume on {name's} account, as {foe} well knew.
    {name} had proved able to hit a plume, which makes a shield look like a barn door.
    With {name} about, {foe's} armourer had sewn the crest on with wire.
    {name's} tent pole already wore another knight's feathers.
    A lead of one lance would mean little against {name}, who could take a crest.
    {name} practised on thistle heads, and had already done the same to a crest.
    The gallery remembered {name} chiefly for a stolen plume.
    {name} had shown the light hand that it takes to carry off a crest.
    {name} had a trophy in feathers already, and room beside it for {foe's}.
  crest-hunter byname!: |
    {name} came as {byname}, with captured plumes sewn along {his} saddle-cloth.
    A banner for {name} said only "{byname}", in letters made of feathers.
    {foe} had chosen to wear a tall plume, even against {name}, {byname}.
    Half the crowd wore a feather for {name}, {byname}.
    Two bald helms were carried on poles behind {name}, {byname}.
    {foe} would be riding a good crest towards {name}, {byname}.
    The gallery pointed out {name} to its guests as {byname}.
  feller times outings: |
    {name} had ended {outings} with a felling blow, and needed only one opening.
    No lead would be safe against {name}, who had won {outings} outright.
    The surgeon had been called out {times} to {name's} opponents.
    {name's} strength was the heavy blow, and there were bruises in the camp to prove it.
    It was said among the grooms that whoever {name} hit squarely stayed hit.
    More than once {name} had left the judges with no need to count.
    {foe} would [need|want] a [firm|deep|sure] seat, for {name} [carried|had] a [heavy|fearsome] lance.
    {name} had won {outings} by sheer weight of blow.
    Anyone who had been felled by {name} winced at the mere sight of that lance.
    The armourer knew {name's} work by sight, having beaten out so much of it.
    {name} had won {outings} by a blow that made counting needless.
    The litter-bearers had learned to put down their dinner when {name} rode.
    Those who had met {name's} lance compared it to riding into a gatepost.
    One good blow was all that {name} asked, and {he} had found it {times}.
  feller byname!: |
    The chant of "{byname}" went up for {name} once more.
    The surgeon had laid in extra linen on hearing that {name}, {byname}, would ride.
    Every child in the town was playing at being {name}, {byname}.
    {foe} had to stand up to {name}, {byname}, which others had failed to do.
    An inn by the bridge had already been renamed {byname}, after {name}.
    {name} had not asked to be {byname}, but had begun to turn round at the name.
    Gingerbread figures of {name}, sold as {byname}, came with a fallen knight thrown in.
    The litter-bearers had moved up to the rail for {name}, {byname}.
    It was as {byname} that {name} was cheered, by people hoping for one more crash.
    The smiths beat out "{byname}" on their anvils as {name} passed.

# The champion's reputation, paid off. With `to-the-last`, he lived up to it in his last joust.
# With `rode-final`, that joust was a final, and he won it.
legend:
  dodger to-the-last rode-final!: |
    {name} won as {he} had ridden before, by knowing when not to be hit.
    The dodge that the benches jeered at has made a champion, and the squires are all practising it.
    Let nobody say again that dodging takes no nerve, for {name} did it with everything to lose.
    They will argue about {name's} dodges for years, and {he} will have been champion the whole time.
    The old guard say that a champion should not dodge, and {name} has promised to think about it.
    {name} has taught us that a knight may duck and still stand highest.
  dodger -to-the-last rode-final!: |
    The benches had called {name} a dodger, but {he} won the last joust without dodging once.
    Those who remember {name's} dodging should remember too that there was none in the last joust.
    {name} had dodged on the way, but faced every lance at the last.
    All those who came to hoot a dodge from {name} had to take their hoots home again.
    The dodger's name that {name} had carried was left behind in the last joust.
    {name} could dodge, and at the end, with everyone expecting it, chose not to.
  dodger: |
    {name} dodged when it suited, and the roll does not record hoots.
  crest-hunter to-the-last rode-final!: |
    {name} had a taste for crests, and indulged it even at the last.
    Few would dare to try for a crest in a final, and {name} took one.
    {name} goes home with captured feathers enough to stuff a small pillow.
    Plumes will be worn shorter next year, on {name's} account.
  crest-hunter -to-the-last rode-final!: |
    {name} was first noticed for taking a crest, and won the last joust with plainer blows.
    The feathers that {name} took will hang beside the wreath.
    We shall remember {name} carrying off a plume, but the last joust was won without one.
    {name} took no crest at the last, and seems content with leaves in place of feathers.
    The ballad will make much of {name's} eye for a crest, though the end owed nothing to it.
    {name} has offered to give back all captured feathers, now that there is a wreath to wear.
    Having shown that {he} could take a crest, {name} finished by showing that {he} did not need to.
    Somewhere on the road tonight is a knight without a plume, boasting of having lost it to {name}.
  crest-hunter: |
    {name} goes home with another knight's feathers, as well as the title.
  feller to-the-last rode-final!: |
    Not for the first time, {name} left the judges no need to count.
    {name} had won by force before, and had kept one blow for the end.
    The heavy lance that brought {name} here did not fail at the end.
    Few champions have left the judges so little to count.
    To have been felled by {name} is already something to boast of.
    The surgeon, who has followed {name's} progress closely, hopes for a holiday.
    The armourers will be beating out {name's} dents until the next tourney.
    Everyone knew what {name's} lance could do, and knowing was no help.
    Bruises from {name} are being shown round the ale tent, at a penny a look.
    {name} came here to hit hard, and never saw cause to change the plan.
    Saddlers will be building higher cantles after this, and naming them for {name}.
    Other champions have been cleverer, but I never saw one hit harder than {name}.
  feller -to-the-last rode-final!: |
    {name} had won by force before, and at the last showed that {he} could win by patience.
    Known for felling opponents, {name} won the last joust without felling anyone.
    The great blow did not come at the end, and {name} proved not to need it.
    We had taken {name} for a mere breaker of knights, and the last joust corrected us.
    After the crashes of earlier days, it was by plain counting that {name} came home.
    {name} got here by force, and won by outriding one who could not be forced.
    The heavy lance made {name} feared, but the steady one made {him} champion.
    Those who called it luck that {name's} foes kept falling have gone quiet.
  feller: |
    In all, {name} won {outings} by striking the other knight down.
  byname to-the-last rode-final!: |
    It is as {byname} that the ballads will have {name}.
    The crowd was still chanting "{byname}" when the torches were lit.
    {name} means to have "{byname}" sewn on {his} banner.
    The herald, after some thought, has added "{byname}" to {name's} titles.
  byname -to-the-last rode-final!: |
    {name} will always be {byname} here, though the last joust was won another way.
    Those who know {name} as {byname} will have to get used to saying champion.
