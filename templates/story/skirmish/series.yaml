# A pairing of several fights. {wins} is its score, the larger figure first. As in fights.yaml, a
# warband's name takes no "was", "were" or possessive.
offers:
  facts: no-score decider all-square one-away in-front one-back taken uncounted
  words: wins needed length

# Before a fight. If either leads, it is {name}.
saga-series-stake:
  no-score: |
    The law was the best of {length} fights, so {needed} had to be won.
    It would go to the first to win {needed} fights.
    One fight would not settle it, for {needed} wins were needed.
  decider: |
    The count stood at {wins}, and the next win would end it.
    At {wins}, neither could afford another defeat.
  all-square: |
    They came out again with the count level, at {wins}.
    The count stood at {wins} when they met again.
  one-away: |
    {name} led by {wins}, and needed one win more.
    They met again, and {foe} could not afford another defeat.
  in-front: |
    {name} led by {wins} when they came out again.
    They armed once more, with the count at {wins} for {name}.

# After it. {name} has won the fight, unless it was `uncounted`.
saga-series-score:
  taken: |
    So {name} took the series, by {wins}.
    That ended it, at {wins} in favour of {name}.
    The count closed at {wins} for {name}.
  in-front: |
    {name} led by {wins}, but {foe} would come again.
    The count was {wins} for {name}, with more fighting to come.
  all-square: |
    {name} had drawn level, at {wins}.
    Now the count was even, at {wins}.
  one-back: |
    {name} had won one back, though {foe} still led by {wins}.
  uncounted: |
    That fight left the count as it was.
    The fight counted for neither.
