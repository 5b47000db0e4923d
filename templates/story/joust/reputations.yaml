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
    {name} is known for guarding a lead with a dodge, so {foe} could not afford to fall behind.
    The benches had hooted {name} for dodging, and here {he} {was/were}, while the hooters' favourites sat and watched.
    There had been a dodge in {name's} tourney, and some had not forgiven it.
    {name} had shown that {he} would sooner dodge and win than be hit and admired.
  dodger byname!: |
    They had named {name} {byname} for dodging, and meant it unkindly; today some wore it on their caps.
    This was {byname}, who had dodged {times} and was still here.
    {name} had dodged {his} way to the name of {byname}, and {foe} knew what would happen to a lead let slip.
    All week they had called {name} {byname}, and nobody had found the way to stop {him}.
    Whether {byname} would dodge in a final was the question on every bench.
  crest-hunter: |
    {name} had taken a crest {times}, and {foe's} plume stood up very tall.
    A captured plume hung from {name's} bridle, to remind {foe} where to expect the point.
    {name} had shown an eye fine enough to pick off a crest at the gallop.
    Nobody had forgotten the feathers that {name} sent flying.
  crest-hunter byname!: |
    {name} came as {byname}, with the plumes that earned the name sewn along {his} saddle-cloth.
    Crests had made {name's} name, which in the camp is {byname}.
    {byname}, they call {name}, and {foe} had chosen to wear a tall plume regardless.
  feller: |
    {name} had struck down {victims}, and needed only one opening.
    No lead was safe against {name}, who had felled {victims}.
    {name} had sent {victims} to the surgeon.
    {name's} strength is the single heavy blow, as several in the stands could testify.
    It was said in the camp that whoever {name} hits squarely stays hit.
    More than once {name} had left the judges with nothing to count.
    Those whom {name} had felled sat together in the second row, stiffly.
    {foe} would need a firm seat, for {name} had a heavy lance and a record to prove it.
  feller byname!: |
    The chant of "{byname}" had followed {name} all week, and it started now.
    {name} had felled {victims}, and is {byname} to everyone here.
    They call {name} {byname}, and the knights who know why were watching from cushions.
    This was {byname}, whose lance had kept the surgeon busy.
    Children who could not tell you {name's} name could tell you about {byname}.
    {foe} had to stay in the saddle against {byname}, which others had failed to do.

# The champion's reputation, paid off. With `to-the-last`, he lived up to it in his last joust.
legend:
  dodger to-the-last: |
    {he} dodged to the very end, and let nobody say that it takes no nerve.
    {he} won it as {he} had won before, by knowing when not to be hit.
    The dodge that they jeered at has made a champion, and the squires are all practising it.
  dodger -to-the-last: |
    They had called {him} a dodger, and {he} won the last joust without dodging once.
    Those who remember {his} dodging should remember too that {he} rode straight when it mattered most.
    {he} had dodged on the way, but met every lance at the last.
  dodger byname: |
    The name of {byname} was given in scorn, and {he} {means/mean} to have it on {his} banner.
  crest-hunter to-the-last: |
    {he} came for crests, and took one even at the last.
  crest-hunter -to-the-last: |
    {he} made {his} name on a plume, and won the title with plainer blows.
    The feathers that {he} took will hang beside the prize.
    We shall remember the crest that {he} carried off, but it was steadiness that won.
  crest-hunter byname: |
    {byname} goes home with feathers enough for a pillow, and the title too.
  feller to-the-last: |
    {he} finished as {he} had gone on, with the other knight down.
    {he} struck down {victims} in all, and the last was the best.
    The heavy lance that brought {him} here did not fail at the end.
    Few champions have left the judges so little to count.
    Ask anyone who met {him} what the secret is, and they will show you the bruise.
  feller -to-the-last: |
    {he} had won by force before, and at the last showed that {he} could win by patience.
    Known for felling opponents, {he} took the last joust on skill alone.
    The great blow did not come at the end, and {he} proved not to need it.
  feller byname: |
    It is as {byname} that the ballads will have {him}.
    They were still chanting "{byname}" when the torches were lit.
