# A pairing of several jousts. {wins} is its score, the larger figure first.
offers:
  facts: no-score decider all-square one-away in-front one-back taken uncounted
  words: wins needed length

# Before a joust. If either leads, it is {name}.
series-stake:
  no-score: |
    It was the best of {length}, and the first to win {needed} would have it.
    One joust would not settle this, for the winner would need {needed}.
    The herald gave out the terms, which were the best of {length}.
    They were to ride until one of them had won {needed} jousts.
  decider: |
    With the series at {wins}, whoever won this joust would take it.
    Neither could afford to lose again, with the series at {wins}.
    The series stood at {wins}, and the next win would end it.
  all-square: |
    The series stood level, at {wins}.
    With the series at {wins}, neither had the upper hand.
  one-away: |
    {name} led the series {wins}, and one more win would do.
    {foe} trailed {wins} in the series, and could not afford another defeat.
    {name} was one win from the series, and {foe} had to stop it here.
  in-front: |
    {name} led the series {wins}, with work still to do.
    The series stood at {wins} in favour of {name}.

# After it. {name} has won the joust, unless it was `uncounted`.
series-score:
  taken: |
    The win gave {name} the series, {wins}.
    The series was {name's}, by {wins}.
    At {wins}, {name} had the series, and {foe} came over to say so.
    {name} had taken the series {wins}.
  in-front: |
    {name} was ahead in the series, {wins}, but {foe} was not beaten yet.
    The series now stood at {wins} for {name}, and {foe} called for a fresh lance.
    {name} led the series {wins}, and {foe} would have another chance.
  all-square: |
    {name} had squared the series at {wins}, and {foe} had it all to do again.
    {name} had drawn level with {foe} in the series, at {wins}.
    The series was even again, {wins}, and {foe} no longer had a joust in hand.
  one-back: |
    {name} had one joust back, though {foe} still led the series {wins}.
    {foe's} lead in the series was cut to {wins}.
  uncounted: |
    A draw counts for nothing in a series.
    The score in the series stayed as it was.
