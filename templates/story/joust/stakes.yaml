# What hangs on a joust, from what is known at that point of the day, and what it settles for others.
offers:
  facts: |
    for-title both as-well all-or-nothing win-will-do must-win big-win-will-do in-doubt alone through
  words: cut next group team wins fate

# {name's} place is in doubt. With `both`, {foe's} is in the same way; with `as-well`, {foe's} was just told.
at-stake:
  all-or-nothing -both: |
    For {name} it was simple: a win would bring <goal>, and a defeat would not.
    A win would give {name} <goal>, and a defeat would end all hope of it.
    <goal> hung on this one joust for {name}.
  all-or-nothing both: |
    The winner would have <goal>, and the loser would not.
    This joust was for <goal>, and only one of the two could have it.
  win-will-do -both: |
    A win of any kind would make {name} sure of <goal>.
    {name} had only to win to be certain of <goal>.
    <goal> was {name's} for the price of one more win.
    Victory here would secure {name} <goal>.
    {name} could make sure of <goal> by winning.
  win-will-do both: |
    Whichever of them won would be sure of <goal>.
    Each knew that a win would secure <goal>.
    <goal> was waiting for the winner.
  must-win -both: |
    {name} could not lose and still hope for <goal>.
    A defeat would end {name's} chance of <goal>.
    With <goal> at stake, {name} could not afford to lose.
    {name} still had a chance of <goal>, but not if {he} lost here.
    If {name} lost, <goal> would be gone for good.
  must-win both: |
    The loser could give up all hope of <goal>.
    Both were still in the race for <goal>, and the loser would be out of it.
    Defeat would cost either of them the last chance of <goal>.
  big-win-will-do -both: |
    A big enough win would make {name} sure of <goal>; a narrow one might not.
    {name} needed to win well to be certain of <goal>.
    With a [big|wide|handsome] enough win, {name} could be sure of <goal>.
  big-win-will-do both: |
    Either could make sure of <goal>, but only by winning well.
  in-doubt -both: |
    {name} was in the running for <goal>, and needed every point.
    <goal> might yet be {name's}.
    {name's} hopes of <goal> would rise or sink with this joust.
  in-doubt both: |
    Both were in the running for <goal>, and every point would count.
    A win would bring either of the two much nearer to <goal>.
  as-well win-will-do!: |
    [Any win|A bare win|Victory] would make {name} safe.
    {name} [would be safe with a win|needed only a win to be safe].
    For {name}, winning would be enough.
  as-well must-win!: |
    For {name}, a defeat would be the end.
    {name} would be out of the race if {he} lost.
    A defeat would put {name} out of the race.
  as-well big-win-will-do!: |
    {name} could be certain only after a big win.
    {name} would need a big win to be safe.
  as-well in-doubt!: |
    {name} was in the race too, and needed every point.

goal:
  -for-title: |
    a place in the top {cut}
    a place in {next}
    a top-{cut} finish
  for-title: |
    the title
    first place

# {name} has ridden already, and does not yet know his fate.
looking-on: |
  {name}, whose hopes now hung on other people's lances, came to the rail to watch.
  {name} stood by the scorer's table, still not knowing whether {he} had done enough.
  Among those watching was {name}, who could do nothing now but wait.
  {name}, still neither safe nor out, watched from the gate.

# After their joust, {name} or {group} still cannot be sure.
must-wait:
  alone: |
    {name} could only unarm, and wait for others to ride.
    Whether {name} had done enough now depended on others.
    {name's} fate was still open, and no longer in {his} own hands.
    Nothing was settled for {name}, who would be haunting the scorer's table.
    {name} was neither safe nor out.
  group: |
    {group} could be sure of nothing until others had ridden.
    {group} would both have to wait, and watch the board.

# The jousts have left {group} level across the line.
left-to-a-die: |
  The table could not part {group}, so a die would have to say who had <goal>.
  The jousts had left {group} dead level, with a die to be thrown at sunset for <goal>.

# This joust has settled it for {name} or {group}, who rode earlier. {fate} is "through" or "out".
cut-settles:
  alone through: |
    At the rail {name} let out a long breath, for this joust had put {him} through.
    Over by the tents a cheer went up, for the result had made {name} safe.
    {name}, who had been waiting on this joust, was through.
  alone -through: |
    A squire went to break it to {name}, whom this result had put out.
    {name}, who had been waiting on this joust, could no longer qualify.
    The result shut out {name}, who had been watching from the rail.
  group: |
    The result put {group} {fate}, after all their waiting.
    The waiting was over for {group}, who were {fate}.
  for-title alone through!: |
    The result of the joust left {name} beyond reach at the top of the table.
  for-title alone -through!: |
    The result of the joust ended {name's} hopes of the title.

# {name's} team would be sure of the day with this win. It stands at {wins}, his team's first.
team-stake:
  -both: |
    With the score at {wins}, a win here would give {team} the day.
    {name} could settle the whole day for {team}.
    {team} needed only one more win, and {foe} stood in the way.
    If {name} won, {foe.team} could not catch up.
  both: |
    The teams stood level, and whoever won this would win the day.
    At {wins}, everything hung on this, and both sides were on their feet.
