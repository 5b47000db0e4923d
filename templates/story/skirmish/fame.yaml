# What hangs on a fight, what is remembered before it, and who is praised after it. As in
# fights.yaml, a warband's name takes no "was", "were" or possessive. Each scene for saga-repute,
# saga-payoff and saga-need has just one of the facts that their guards begin with.
offers:
  facts: >
    alone duels league knockout both through despite for-final for-third with-series summit
    safe hopeless all-or-nothing win-will-do must-win big-win-will-do in-doubt
    whole fled survivor unmarked unbeaten feared winless quick won lost
    revenge first-defeat first-win stood fled-again marked streak leader-again
    named leader second fell last-stand leader-last
  words: >
    chief goal names when previous wins losses fights beaten best total
    running nth band felled victim stand line

saga-stakes:
  for-final -with-series: |
    One fight was left, and the prize went with it.
  for-final: |
    Only the prize remained to be fought for.
    The high seat would go to the winner.
    The winner would be champion.
    It was for the prize, and both knew it.
    There was one high seat, and two to claim it.
    Whoever won would have the prize.
  for-third -with-series: |
    Both had come within one win of the final, and there was third place to settle.
  for-third: |
    They fought for third place, and for a better ending.
    Each had lost a semi-final, and one would be third.
    The prize was beyond them now, but neither meant to go home fourth.
  summit: |
    These two headed the league.
    They stood first and second, and the whole camp came to watch.

saga-need:
  safe -both -second: |
    {name} had {goal} already, whatever came of this.
    Win or lose, {name} could be sure of {goal}.
  safe second: |
    {name} had that much already, win or lose.
  safe both: |
    Each had {goal} already, whatever came of this.
  hopeless -both -second: |
    For {name}, {goal} was out of reach.
    {name} could no longer hope for {goal}.
  hopeless second: |
    For {name} it was out of reach already.
  hopeless both: |
    Neither could hope for {goal}, so they fought for their good names.
    It was too late for either to win {goal}.
  all-or-nothing -both -second: |
    {name} would have {goal} with a win, and lose it with a defeat.
    For {name} it was simple: win and have {goal}, or lose and go without.
  all-or-nothing second: |
    {name} would have it with a win, and lose it with a defeat.
  all-or-nothing both: |
    The winner would have {goal}, and the loser would not.
  win-will-do -both -second: |
    A win would make {name} sure of {goal}.
    {name} had only to win to be certain of {goal}.
  win-will-do second: |
    {name} had only to win to be sure of it.
  win-will-do both: |
    Whoever won would be sure of {goal}.
  must-win -both -second: |
    {name} could not lose and still hope for {goal}.
    Defeat would cost {name} all hope of {goal}.
  must-win second: |
    {name} could not afford to lose, and even a win might not be enough.
  must-win both: |
    The loser would have no hope of {goal}, and the winner no promise of it.
  big-win-will-do -both -second: |
    {name} could make sure of {goal}, but only by winning well.
  big-win-will-do second: |
    {name} would have to win well to be sure of it.
  big-win-will-do both: |
    Either could make sure of {goal}, but only by winning well.
  in-doubt -both -second: |
    {name} still had hopes of {goal}, though no result here would make it certain.
  in-doubt second: |
    {name} still had hopes of it, but could not make sure here.
  in-doubt both: |
    Both still had hopes of {goal}, and no result here would make it certain.

saga-settled:
  through -despite: |
    The day's fight made {names} sure of {goal}.
    Now {names} could be certain of {goal}.
  through despite: |
    Though beaten, {names} could now be sure of {goal}.
  -through despite: |
    For {names}, victory had come too late to bring {goal}.
  -through -despite second: |
    For {names} the hope of it was gone.
  -through -despite -second: |
    For {names}, the hope of {goal} was gone.
    The day's fight left {names} with no way to {goal}.

saga-repute:
  fled: |
    {name} had run from {previous} last time, and had that to live down.
    Nobody had let {name} forget the flight from {previous}.
    {name} had broken before {previous}, and some wondered if it would happen again.
  survivor: |
    {name} had been one wound from falling against {previous}, and had won anyway.
    {previous} had hurt {name} badly, and had still lost.
  unmarked: |
    {name} had come through {fights} without a wound.
    Nobody had yet drawn blood from {name}.
  unmarked both!: |
    Neither had yet been wounded.
    Both had come this far without a scratch.
  unmarked -fights: |
    {name} had beaten {previous} without taking a wound.
  unbeaten: |
    {name} came with {wins} and no defeat.
    Nobody had yet beaten {name}.
    {name} had {wins} already, and no defeat.
  unbeaten best: |
    {name} had not lost yet, and {best} alone had felled {total}.
  feared: |
    {best} had felled {total} so far for {name}, and was pointed out to strangers.
    Among {name} the one to watch was {best}, who had {total} foes down already.
    {foe} had been warned of {best}, who had felled {total} by now.
  winless: |
    {name} had yet to win, after {fights}.
    {fights} had brought {name} no victory.
  quick: |
    {name} had needed only one turn against {previous}.
    {previous} had not lasted a turn against {name}.
  won: |
    {name} came fresh from beating {previous}.
    {name} had seen off {previous}, and walked the taller for it.
    Last time {name} had got the better of {previous}.
  lost: |
    {name} had a defeat by {previous} to make good.
    {name} still smarted from losing to {previous}.
    Things had gone badly for {name} against {previous}.

# How a finalist came there.
saga-road:
  beaten -league: |
    {name} had got past {beaten} to be here.
    {name} had come by way of {beaten}.
  beaten -losses league: |
    {name} had got past {beaten}, and had not been beaten.
    {name} had beaten {beaten}, and lost to nobody.
  beaten losses: |
    {name} had beaten {beaten}, and had come through {losses}.
    {name} had wins over {beaten} to set against {losses}.
  wins -beaten -losses: |
    {name} came with {wins} and no defeat.
    {name} had {wins}, and nobody had yet found an answer.
  wins -beaten losses: |
    {name} had {wins} to show, and {losses}.
  alone whole beaten!: |
    No blade had marked {name} in beating {beaten}.
    {name} came unwounded from fighting {beaten}.
    {name} had put down {beaten} without taking a wound.
    {name} had beaten {beaten}, and [had not yet bled|was still unmarked|had no scar to show].
  best beaten -losses!: |
    {name} had beaten {beaten} and lost to nobody, and {best} alone had felled {total}.
    Nobody had stopped {name}, for whom {best} had felled {total}.
  best beaten losses!: |
    {name} had come through {losses} and beaten {beaten}, with {total} foes felled by {best}.
    {name} had wins over {beaten} to set against {losses}, and had {best}, who had felled {total}.

saga-payoff:
  revenge: |
    So the defeat in {when} was repaid.
    {name} had been waiting since {when} to beat {foe}.
  first-defeat: |
    After {wins}, {name} had been beaten at last.
    It was the first defeat for {name}, after {wins}.
  first-win: |
    It had taken {fights}, but {name} had a win at last.
    It was a first victory for {name}, and the sweeter for the wait.
  stood: |
    Nobody spoke any more of the day when {name} ran.
    {name} had run last time, and had now wiped out the shame.
  fled-again: |
    {name} had now fled twice running.
  unmarked: |
    In {fights}, nobody had yet wounded {name}.
    After {fights}, {name} had yet to bleed.
  marked: |
    Until that day nobody had drawn blood from {name}.
    It was the first fight in which {name} had bled.
  streak: |
    {name} now had {running} wins running.
    {name} had now won {running} in a row.
  leader-again: |
    For the {nth} time, {name} had to carry a leader from the field.
  leader-again chief!: |
    It was the {nth} time that {chief} had been carried from the field.

# A hero for whom saga-hero does not do. The `second` is the best of the other side.
saga-worthy:
  last-stand leader-last lost!: |
    The tale that was told afterwards was of {name}, the last of {band}, who stood alone and brought down {victim}.
    The honour of the day went to {name}, who had no friend left standing and still felled {victim}.
  last-stand leader-last -lost!: |
    The chief honour went to {name}, the last of {band}, who had brought down {victim}.
  last-stand -leader-last lost!: |
    All praised {name}, who had fought on alone and felled {stand}.
  last-stand -leader-last -stand!: |
    All agreed that {name}, the last of {band}, had done well to fell a foe.
  last-stand -leader-last -lost!: |
    All the praise was for {name}, who had fought on alone and felled {stand}.
  victim -felled -lost: |
    Much was made of {name}, who had brought down {victim}.
    {name} had felled the leader of {foe}, and was given a ring for it.
    {band} drank that night to {name}, for the fall of {victim}.
  victim alone: |
    {name} had faced a whole warband, and had felled its leader.
  victim felled -lost: |
    For {band}, {name} had felled {felled}, {victim} among them.
    {band} gave most thanks to {name}, who had felled {felled}, including {victim}.
  victim -felled lost: |
    {band} had one thing to be proud of, for {name} had brought down {victim}.
    {name} had felled {victim}, and that could not be taken from {band}.
    There was comfort for {band} in {name}, who had felled the other side's leader.
  victim felled lost: |
    No blame fell on {name}, who had felled {felled} for {band}, {victim} among them.
    {band} could still boast of {name}, who had felled {felled}, including {victim}.
  felled -victim -lost: |
    For {band}, {name} had felled {felled}.
    {name} had put down {felled}, and had a good place at the fire.
  felled -victim lost: |
    {name} had felled {felled} for {band}, and deserved better.
    Nobody blamed {name}, who had put down {felled} for {band}.

# The hero's count over the whole event.
saga-tally: |
  Since the muster, {total} foes had fallen to {name}.
  In all, {name} had now felled {total}.

saga-toast: |
  {host} raised the first horn to {best} of {name}.
  "I saw nobody today like {best}," said {host}, and {name} cheered.
  {host} sent a cup across to {name}, for {best}.

saga-through: |
  {names} would fight on for the prize.
  The rest would watch, for only {names} went on.

saga-best: |
  None of the winners had done more than {best}, with {total} felled.
  The first cup was for {best}, who had felled {total}.
  A song was made for {best}, who had felled {total} in all.
  The place of honour went to {best}, who had felled {total} since the muster.
  {best} had felled {total} in all, and was given the champion's portion.

saga-farewell: |
  "Let it be cut in stone," said {host}.
  "You came as strangers," said {host}. "Nobody will need to ask your names again."
  {host} broke the tally-stick and threw it in the fire.
  "Well fought, all of you," said {host}, "and best fought by the last."
  {host} pledged the champion, and every horn went up.
  "Cattle die and kin die," said {host}, "but this will be remembered."
  "Go home and tell it as it happened," said {host}. "It needs nothing added."
  "It is settled, and all here are witnesses," said {host}. "Go home in peace."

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
