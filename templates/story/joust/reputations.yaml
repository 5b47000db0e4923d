# What a knight has become: a dodger, a crest-hunter, or a feller of other knights.
# A reputation is set up and paid off in `remark`, and called back in `form`.
offers:
  facts: dodger crest-hunter feller unbeaten top-seed to-the-last
  words: byname times victims wins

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
    the Falconer
    the Shearer
  feller: |
    the Hammer
    the Woodcutter
    the Ram
    the Reaper
    the Thunderbolt
    the Bull
    the Flail
    the Millstone

# Before the final. He has done it {times}.
known-for:
  dodger: |
    {name} had dodged {times} on the way, and everyone wondered whether {he} would dare to today.
    {name} had been known to dodge, so {foe} could not afford to fall behind.
    Some had hooted {name} for dodging, but here {he} {was/were} in the final.
    There had been a dodge in {name's} tourney, and some had not forgiven it.
    {name} had shown that {he} would sooner dodge and win than be hit and admired.
  dodger byname!: |
    The benches had named {name} {byname} for dodging, and today they said it fondly.
    {name}, called {byname}, had dodged {times} and was still here.
    {name} had dodged {his} way to the name of {byname}, and {foe} could not afford to fall behind.
    The benches had taken to calling {name} {byname}, for being so hard to hit.
    Whether {name}, {byname}, would dodge in a final was the question on every bench.
  crest-hunter: |
    {name} had taken a crest {times}, and {foe's} plume stood up very tall.
    A captured plume hung from {name's} bridle, to remind {foe} where to expect the point.
    {name} had shown an eye fine enough to pick off a crest at the gallop.
    Nobody had forgotten the feathers that {name} sent flying.
  crest-hunter byname!: |
    {name} came as {byname}, with the plumes that earned the name sewn along {his} saddle-cloth.
    Crests had made {name's} name, which in the camp is {byname}.
    The camp's name for {name} was {byname}, and {foe} had chosen to wear a tall plume regardless.
  feller: |
    {name} had struck down {victims}, and needed only one opening.
    No lead was safe against {name}, who had felled {victims}.
    {name} had sent {victims} to the surgeon.
    {name's} strength was the heavy blow, as {victims} could testify.
    It was said in the camp that whoever {name} hits squarely stays hit.
    More than once {name} had left the judges with nothing to count.
    {foe} would need a firm seat, for {name} had a heavy lance and a record to prove it.
  feller byname!: |
    The chant of "{byname}" went up for {name} once more.
    {name} had felled {victims}, and was {byname} to everyone here.
    The crowd called {name} {byname}, and {victims} knew why.
    {name}, called {byname}, had kept the surgeon busy.
    Every child in the town knew {name} as {byname}.
    {foe} had to stay in the saddle against {name}, {byname}, which others had failed to do.

# The champion's reputation, paid off. With `to-the-last`, he lived up to it in his last joust.
legend:
  dodger to-the-last: |
    {name} dodged even in the last joust, and let nobody say that it takes no nerve.
    {name} won as {he} had won before, by knowing when not to be hit.
    The dodge that the benches jeered at has made a champion, and the squires are all practising it.
  dodger -to-the-last: |
    The benches had called {name} a dodger, but {he} won the last joust without dodging once.
    Those who remember {name's} dodging should remember too that {he} rode straight when it mattered most.
    {name} had dodged on the way, but met every lance at the last.
  dodger byname: |
    The name of {byname} was given in scorn, and {he} {means/mean} to have it on {his} banner.
  crest-hunter to-the-last: |
    {name} came for crests, and took one even at the last.
  crest-hunter -to-the-last: |
    {name} made {his} name on a plume, and won the title with plainer blows.
    The feathers that {name} took will hang beside the prize.
    We shall remember the crest that {name} carried off, but it was steadiness that won.
  crest-hunter byname: |
    {byname} goes home with feathers enough for a pillow, and the title too.
  feller to-the-last: |
    {name} finished as {he} had gone on, with the other knight down.
    {name} struck down {victims} in all.
    The heavy lance that brought {name} here did not fail at the end.
    Few champions have left the judges so little to count.
    There are {victims} who can show you the bruise that {name} left.
  feller -to-the-last: |
    {name} had won by force before, and at the last showed that {he} could win by patience.
    Known for felling opponents, {name} won the last joust without a fall.
    The great blow did not come at the end, and {name} proved not to need it.
  feller byname: |
    It is as {byname} that the ballads will have {name}.
    The crowd was still chanting "{byname}" when the torches were lit.
