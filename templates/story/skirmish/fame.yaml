# What hangs on a fight, what is remembered before it, and who is praised after it. As in
# fights.yaml, a warband's name takes no "was", "were" or possessive. Each scene for saga-repute,
# saga-payoff and saga-need has just one of the facts that their guards begin with.
offers:
  facts: >
    alone duels league knockout both through despite for-final for-third with-series summit
    safe hopeless all-or-nothing win-will-do must-win big-win-will-do in-doubt
    whole fled survivor unmarked unbeaten feared winless quick won lost
    revenge first-defeat first-win stood fled-again streak leader-again
    named leader second fell last-stand leader-last
  words: >
    chief goal place names when previous wins losses fights beaten best total
    running nth band felled victim stand line

saga-stakes:
  for-final: |
    Only the prize remained to be fought for.
    The winner would have the high seat at the feast.
    The [winner|victor] would be champion.
    They fought for the prize itself.
    There was one high seat, and two to claim it.
    Whoever won would have the prize.
    The prize lay between them.
    One of them would end the day as champion.
  for-third: |
    They fought for third place.
    Third place was at stake.
    The winner would be third.
    This was for third.
    These two had third place to settle.
    Each had lost a semi-final, and one would be third.
    The prize was beyond them now, but neither meant to go home fourth.
  summit: |
    These two headed the league.
    The two stood first and second in the league, and the whole camp came to watch.

saga-need:
  safe -both -second: |
    {name} had {goal} already, whatever came of this.
    Win or lose, {name} could be sure of {goal}.
  safe second: |
    {name} had made sure of {place} already, win or lose.
  safe both: |
    Each had {goal} already, whatever came of this.
  hopeless -both -second: |
    For {name}, {goal} was out of reach.
    {name} could no longer hope for {goal}.
  hopeless second: |
    For {name}, {place} was already out of reach.
  hopeless both: |
    Neither could hope for {goal}, so they fought for their good names.
    It was too late for either to win {goal}.
  all-or-nothing -both -second: |
    A win would give {name} {goal}, and a defeat would end all hope of it.
    For {name} it was simple: win and have {goal}, or lose and go without.
  all-or-nothing second: |
    {name} would have {place} with a win, but not with a defeat.
  all-or-nothing both: |
    The winner would have {goal}, and the loser would not.
  win-will-do -both -second: |
    A win would make {name} sure of {goal}.
    {name} had only to win to be certain of {goal}.
  win-will-do second: |
    {name} had only to win to be sure of {place}.
  win-will-do both: |
    Whoever won would be sure of {goal}.
  must-win -both -second: |
    For {name}, a defeat would rule out {goal}, and a win might not secure it.
    A defeat would cost {name} {goal}, and even a win might not be enough.
  must-win second: |
    {name} could not afford to lose, and even a win might not be enough.
  must-win both: |
    The loser would have no hope of {goal}, and the winner no promise of it.
  big-win-will-do -both -second: |
    {name} could make sure of {goal}, but only by winning well.
  big-win-will-do second: |
    {name} would have to win well to be sure of {place}.
  big-win-will-do both: |
    Either could make sure of {goal}, but only by winning well.
  in-doubt -both -second: |
    {name} still had hopes of {goal}, though no result here would make it certain.
  in-doubt second: |
    {name} still had hopes of {place}, but could not make sure of it here.
  in-doubt both: |
    Both still had hopes of {goal}, and no result here would make it certain.

saga-settled:
  through -despite: |
    That result made {names} sure of {goal}.
    Now {names} could be certain of {goal}.
  through despite: |
    Though beaten, {names} could now be sure of {goal}.
  -through despite: |
    For {names}, victory was not enough to bring {goal}.
  -through -despite second: |
    The same result left {names} with no hope of {place}.
  -through -despite -second: |
    That result ended all hope of {goal} for {names}.
    {names} now had no hope of {goal}.

saga-left-to-a-die: |
  The table could not part {names}, so {goal} would hang on the throw of a die.

saga-repute:
  fled: |
    {name} had run from {previous} last time, and had that to live down.
    Nobody had let {name} forget the flight from {previous}.
    {name} had fled from {previous}, and some wondered if it would happen again.
  survivor: |
    {name} had been one wound from falling against {previous}, and had won anyway.
    Last time {name} had been badly hurt, and had still beaten {previous}.
  unmarked: |
    {name} had come this far without a wound.
    Nobody had yet drawn blood from {name}.
  unmarked both!: |
    Neither had yet been wounded.
    Both had come this far without a scratch.
  unbeaten: |
    {name} came with {wins} and no defeat.
    Nobody had yet beaten {name}.
    {name} had {wins} so far, and had yet to lose.
  unbeaten best: |
    {name} had not lost yet, and {best} alone had [felled|struck down|accounted for] {total}.
  feared: |
    {best} had [felled|struck down|accounted for] {total} so far for {name}.
    [Strangers asked after|All eyes were on|Children pointed out] {best} of {name}, who had [felled|struck down|accounted for] {total}.
    Among {name} the one to watch was {best}, who had [brought down|felled|struck down] {total} already.
    {foe} had been warned of {best}, who had [felled|struck down|accounted for] {total} so far.
  winless: |
    {name} had yet to win, after {fights}.
    {fights} had brought {name} no victory.
  quick: |
    {name} had needed only one turn against {previous}.
    {name} had finished {previous} inside one turn.
  quick both!: |
    Each had needed only one turn to beat the last opponent.
    Both had made short work of their last foes.
  won: |
    {name} came fresh from beating {previous}.
    {name} had seen off {previous}, and walked the taller for it.
    Last time {name} had got the better of {previous}.
  lost: |
    {name} had lost to {previous} last time, and meant to do better.
    {name} still smarted from losing to {previous}.
    Things had gone badly for {name} against {previous}.

# How a finalist came there.
saga-road:
  beaten -league: |
    {name} had got past {beaten}.
    {name} had beaten {beaten}.
    {beaten} had already lost to {name}.
    {name} had overcome {beaten}.
    {beaten} had [failed|been unable] to [stop|halt|withstand] {name}.
    {name} had put out {beaten}.
    {beaten} [had learned|could vouch for|knew too well] what {name} could do.
    {name} had [bested|defeated] {beaten}.
    {name} had [seen off|disposed of] {beaten}.
  beaten -losses league -best: |
    {name} had got past {beaten}, and had yet to lose.
    {name} had beaten {beaten}, and lost to nobody.
  beaten losses -best: |
    {name} had beaten {beaten}, but had also suffered {losses}.
    {name} had overcome {beaten}, though not without {losses} on the way.
  wins -beaten -league: |
    {name} had needed {wins} to get here.
    {wins} lay behind {name}.
  wins -beaten -losses league -best: |
    {name} came with {wins} and no defeat.
    {name} had {wins}, and had yet to lose.
  wins -beaten losses -best: |
    {name} had {wins} to show, and {losses}.
    {name} came with {wins} and {losses}.
  best -losses league: |
    {name} came unbeaten, and {best} alone had [felled|struck down|accounted for] {total} for them.
    Nobody had beaten {name}, for whom {best} had [felled|struck down|accounted for] {total}.
    {name} had yet to lose, [thanks not least to|thanks in part to] {best}, who had [felled|struck down] {total}.
    {best} had [brought down|felled|struck down] {total} for {name}, who had yet to lose.
  best losses: |
    {name} [came with|had|could count] {wins} [against|and] {losses}, and {best} had [felled|struck down|accounted for] {total} for them.
    {name} had {wins} to set against {losses}, and a hero in {best}, who had [felled|struck down|accounted for] {total}.
    {name} had survived {losses}, and [looked to|trusted in|relied on] {best}, who had [felled|brought down] {total}.
    {best} had [brought down|felled|struck down] {total} for {name}, who had come through in spite of {losses}.
    {name} had [got here|come through|reached the final] [despite|in spite of] {losses}, and {best} alone had [felled|struck down|brought down|accounted for] {total}.
    {name}, with {losses} along the way, [would be leaning on|expected much of|pinned their hopes on] {best}, who had [felled|struck down] {total}.

saga-payoff:
  revenge: |
    So the defeat in {when} was repaid.
    {name} had been waiting since {when} to beat {foe}.
  first-defeat: |
    After {wins}, {name} had now met defeat.
    It was the first defeat for {name}, after {wins}.
  first-win: |
    It had taken {fights}, but {name} had a win at last.
    It was a first victory for {name}, and the sweeter for the wait.
  stood: |
    Nobody spoke any more of the day when {name} ran.
    {name} had run last time, and had now wiped out the shame.
  fled-again: |
    {name} had fled last time, and had now done it again.
  streak: |
    {name} now had {running} wins running.
    {name} had now won {running} in a row.
  leader-again: |
    For the {nth} time, {name} had seen their leader struck down.
  leader-again chief!: |
    It was the {nth} fight in which {chief} had been struck down.

# A hero for whom saga-hero does not do. The `second` is the best of the other side.
saga-worthy:
  last-stand leader-last lost -fled!: |
    The winners themselves praised {name}, the last of {band}, who had brought down {victim}.
    {band} could be proud of {name}, who had felled {victim} while fighting alone.
  last-stand leader-last fled!: |
    {band} had fled, but not before {name}, the last of them, had brought down {victim}.
  last-stand leader-last -lost felled!: |
    Great honour went to {name}, who had [felled|brought down|accounted for] {felled}, {victim} among them, and had fought on alone.
  last-stand leader-last -lost -felled!: |
    Great honour went to {name}, the last of {band}, who had brought down {victim}.
  last-stand -leader-last stand!: |
    Both sides praised {name}, who had felled {stand} while fighting alone.
    What people remembered was {name}, left alone, felling {stand}.
  last-stand -leader-last -stand fled!: |
    Before fleeing, {name} had stood alone and felled a foe.
  last-stand -leader-last -stand -fled!: |
    Both sides praised the lone stand of {name}, the last of {band}.
  victim -felled -lost: |
    Much was made of {name}, who had brought down {victim}.
    {name} had felled the leader of {foe}, and was given a ring for it.
    The best cut of the meat went to {name}, for bringing down {victim}.
    All evening {name} was asked to show how {victim} had been felled.
    {band} drank that night to {name}, who had felled {victim}.
  victim alone: |
    {name} had faced a whole warband, and had felled its leader.
  victim felled -lost -alone: |
    For {band}, {name} had [felled|brought down|accounted for] {felled}, {victim} among them.
    {band} gave their thanks to {name}, who had [brought down|struck down|accounted for] {felled}, [including|among them|not least] {victim}.
  victim -felled lost: |
    {band} had something to be proud of, for {name} had brought down {victim}.
    {band} could at least say that {name} had felled {victim}.
    It was some comfort to {band} that {name} had felled the other side's leader.
  victim felled lost: |
    No blame fell on {name}, who had [brought down|struck down|accounted for] {felled} for {band}, {victim} among them.
    {band} could still boast of {name}, who had [felled|brought down|accounted for] {felled}, [including|among them|not least] {victim}.
  felled -victim -lost: |
    For {band}, {name} had [felled|brought down|accounted for] {felled}.
    {name} had [brought down|struck down|accounted for] {felled}, and earned a good seat at the fire.
  felled -victim lost: |
    {name} had [felled|brought down|accounted for] {felled} for {band}, [and deserved better|but it was not enough|all in vain].
    [Nobody blamed|There was praise even so for|The winners spoke well of] {name}, who had [brought down|struck down|accounted for] {felled} for {band}.
  felled -victim alone!: |
    Single-handed, {name} had [felled|brought down|accounted for] {felled}.

saga-toast: |
  {host} raised the first horn to {best} of {name}.
  "I saw nobody today like {best}," said {host}, and {name} cheered.
  {host} sent a cup across to {best} of {name}, for the day's best deeds.

saga-through: |
  {names} would fight on for the prize.
  Only {names} would go on, and the rest would watch.

saga-best: |
  None of the winners had done more than {best}, who had [felled|struck down|accounted for] {total} in all.
  The first cup was for {best}, who had [felled|struck down|accounted for] {total} since the muster.
  A [song|verse|lay] was made [for|about] {best}, who had [brought down|felled|struck down] {total} [in all|since the muster].
  [The hero's portion|The first cup|The seat of honour] [went|was given] to {best}, [who in all had felled|whose tally of foes was] {total}.
  {best} had [felled|brought down] {total} in all, and was [carried shoulder-high|toasted until dawn|given a new cloak].
  {best}, who had felled {total} [in all|since the muster], [drank|was served] before any other.
  The poets [counted|reckoned] {total} foes felled by {best}, and [named|listed] every one.

saga-farewell:
  duels: |
    "Let it be cut in stone," said {host}.
    "Nobody will need to ask your names again," said {host}.
    {host} declared peace between all who had fought.
    "Well fought, all of you," said {host}.
    {host} drank to the champion, and every horn went up.
    "Wealth goes and strength goes," said {host}, "but this will be remembered."
    "Go home and tell it as it happened," said {host}. "It needs nothing added."
    "It is settled, and all here are witnesses," said {host}. "Go home in peace."
    And there the saga ends.
    "Sing it well," {host} told the poets.
    In the morning the tents came down, and the story went home by every road.
  -duels: |
    "Hang up the shields," said {host}. "They have earned it."
    "You came as strangers, and you will go home as a story," said {host}.
    "Let no feud come of this," said {host}, and made the leaders swear it.
    "There is hay to get in somewhere," said {host}. "Go and be farmers for a while."
    {host} broke the war-arrow, and so released them all.
    Next day the warbands marched away, each by its own road.
    The grass grew back, but the field kept the winners' name.
    "I have judged many hostings," said {host}, "and I shall bore my grandchildren with this one."

# Players' own lines. Each sentence tells nothing else, since it goes if the line is struck out.
saga-entrance: |
  {name} had this to say: "{line}".
  From {name} came these words: "{line}".

saga-taunt:
  alone: |
    {name} looked {foe} over and said: "{line}".
    {name} spoke so that all could hear: "{line}".
  -alone: |
    A shout came across from {name}: "{line}".
  chief: |
    {chief} stepped out in front of {name} and called: "{line}".

saga-victory:
  alone: |
    {name} got {his} breath and said: "{line}".
  any: |
    The last word went to {name}: "{line}".

saga-defeat:
  alone: |
    When {name} could speak, it was to say: "{line}".
  -alone: |
    From the fires of {name} came only this: "{line}".
    {name} had this to say of it: "{line}".
