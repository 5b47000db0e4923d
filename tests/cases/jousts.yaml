# Model-written jousts on given dice. A roll reads "side kind need=face", and a re-roll adds what
# granted it. The first pass of each "Real dice" case is from a joust of the Blessed Helm tourney,
# as written up in public at arborell.com.

- case: "A saved wound still breaks the lance; one lance ahead is 6 to 4"
  rules: leaderboard
  a: {ploys: [shield]}
  b: {ploys: [swipe]}
  dice: [4, 4, 5, 2, 3, 2, 1, 1]
  ploys: [[shield, swipe], [shield, swipe], [shield, swipe]]
  rolls: [a hit 4=4, a wound 4=4, b save 5=5, b hit 3=2, a hit 4=3, b hit 3=2, a hit 4=1, b hit 3=1]
  result: {winner: a, outcome: lances, lances: [1, 0], wounds: [0, 0], points: [6, 4]}

- case: "The faster ploy unhorses, and the fallen knight does not strike"
  rules: leaderboard
  a: {ploys: [helm]}
  b: {ploys: [shield]}
  dice: [6, 4, 4, 3]
  ploys: [[helm, shield]]
  rolls: [b hit 4=6, b wound 4=4, a save 5=4, a seat 4=3]
  result: {winner: b, outcome: unhorsed, lances: [0, 1], wounds: [1, 0], points: [0, 10]}

- case: "Equal ploys strike at once, and two falls are a draw"
  rules: leaderboard
  a: {ploys: [helm]}
  b: {ploys: [helm]}
  dice: [4, 3, 5, 1, 5, 3, 2, 2]
  ploys: [[helm, helm]]
  rolls: [a hit 4=4, a wound 3=3, b save 6=5, b seat 4=1, b hit 4=5, b wound 3=3, a save 6=2, a seat 4=2]
  result: {winner: null, outcome: draw, lances: [1, 1], wounds: [1, 1], points: [5, 5]}

- case: "The third wound knocks out with no seat roll"
  rules: leaderboard
  a: {ploys: [shield]}
  b: {ploys: [swipe]}
  dice: [4, 4, 1, 4, 1, 5, 5, 2, 6, 2, 6, 6, 4]
  ploys: [[shield, swipe], [shield, swipe], [shield, swipe]]
  rolls: [a hit 4=4, a wound 4=4, b save 5=1, b seat 4=4, b hit 3=1, a hit 4=5, a wound 4=5, b save 5=2, b seat 4=6, b hit 3=2, a hit 4=6, a wound 4=6, b save 5=4]
  result: {winner: a, outcome: knocked_out, lances: [3, 0], wounds: [0, 3], points: [10, 0]}

- case: "A crest is two lances, and a leader may dodge"
  rules: leaderboard
  a: {ploys: [crest, shield, {ahead: dodge, else: helm}]}
  b: {ploys: [swipe]}
  dice: [5, 4, 2, 1, 3, 3, 4]
  ploys: [[crest, swipe], [shield, swipe], [dodge, swipe]]
  rolls: [a hit 5=5, a crest 4=4, b hit 3=2, a hit 4=1, b hit 3=3, b wound 4=3, b hit 5=4]
  result: {winner: a, outcome: lances, lances: [2, 0], wounds: [0, 0], points: [8, 2]}

- case: "Level after three passes: the last striking ploy repeats"
  rules: leaderboard
  a: {ploys: [shield, helm, dodge]}
  b: {ploys: [swipe, crest, dodge]}
  dice: [1, 1, 1, 4, 2, 2, 4, 3, 6, 3, 1]
  ploys: [[shield, swipe], [helm, crest], [dodge, dodge], [helm, swipe], [helm, swipe]]
  rolls: [a hit 4=1, b hit 3=1, a hit 4=1, b hit 5=4, a hit 4=2, b hit 3=2, a hit 4=4, a wound 3=3, b save 6=6, b hit 3=3, b wound 4=1]
  result: {winner: a, outcome: lances, lances: [1, 0], wounds: [0, 0], points: [6, 4]}

- case: "An extra pass is ridden out, so the slower knight can level it"
  rules: leaderboard
  a: {ploys: [shield]}
  b: {ploys: [helm]}
  dice: [1, 1, 1, 1, 1, 1, 4, 4, 6, 4, 3, 6, 1, 4, 3, 1, 4]
  ploys: [[shield, helm], [shield, helm], [shield, helm], [shield, helm], [shield, helm]]
  rolls: [a hit 4=1, b hit 4=1, a hit 4=1, b hit 4=1, a hit 4=1, b hit 4=1, a hit 4=4, a wound 4=4, b save 5=6, b hit 4=4, b wound 3=3, a save 6=6, a hit 4=1, b hit 4=4, b wound 3=3, a save 6=1, a seat 4=4]
  result: {winner: b, outcome: lances, lances: [1, 2], wounds: [1, 0], points: [4, 6]}

- case: "A wood elf leads the Impetuous Knight in the first pass only"
  rules: leaderboard
  a: {virtue: impetuous, ploys: [helm]}
  b: {origin: wood elf, ploys: [swipe, shield]}
  dice: [2, 1, 3, 4, 2, 3]
  ploys: [[helm, swipe], [helm, shield]]
  rolls: [b hit 2=2, b wound 4=1, a hit 4=3, a hit 4=4, a wound 2=2, b seat 4=3]
  result: {winner: a, outcome: unhorsed, lances: [1, 0], wounds: [0, 1], points: [10, 0]}

- case: "Full plate, and an elf's skill and frailty"
  rules: leaderboard
  a: {origin: high elf, ploys: [shield]}
  b: {origin: empire, ploys: [swipe]}
  dice: [3, 4, 4, 3, 3, 4, 4, 2, 2, 3, 4, 3, 4, 1]
  ploys: [[shield, swipe], [shield, swipe], [shield, swipe]]
  rolls: [a hit 3=3, a wound 4=4, b save 4=4, b hit 3=3, b wound 3=3, a save 5=4, a seat 4=4, a hit 3=2, b hit 3=2, a hit 3=3, a wound 4=4, b save 4=3, b seat 4=4, b hit 3=1]
  result: {winner: a, outcome: lances, lances: [2, 1], wounds: [1, 1], points: [6, 4]}

- case: "Discipline makes no seat roll"
  rules: leaderboard
  a: {ploys: [shield]}
  b: {virtue: discipline, ploys: [swipe]}
  dice: [4, 4, 1, 1, 4, 4, 1, 1, 1, 1]
  ploys: [[shield, swipe], [shield, swipe], [shield, swipe]]
  rolls: [a hit 4=4, a wound 4=4, b save 5=1, b hit 3=1, a hit 4=4, a wound 4=4, b save 5=1, b hit 3=1, a hit 4=1, b hit 3=1]
  result: {winner: a, outcome: lances, lances: [2, 0], wounds: [0, 2], points: [8, 2]}

- case: "An automatic hit is 3+ against Dodge, and a 6 always hits"
  rules: leaderboard
  a: {virtue: joust, ploys: [shield, shield, dodge]}
  b: {ploys: [swipe, dodge, crest]}
  dice: [1, 2, 3, 2, 6, 4]
  ploys: [[shield, swipe], [shield, dodge], [dodge, crest]]
  rolls: [a wound 4=1, b hit 3=2, a hit 3=3, a wound 4=2, b hit 6=6, b crest 4=4]
  result: {winner: b, outcome: lances, lances: [0, 2], wounds: [0, 0], points: [2, 8]}

- case: "The reserve is kept for the seat roll"
  rules: leaderboard
  a: {favour: wimple, ploys: [shield]}
  b: {ploys: [helm]}
  dice: [1, 2, 4, 3, 1, 2, 5, 1, 1, 1, 1]
  ploys: [[shield, helm], [shield, helm], [shield, helm]]
  rolls: [a hit 4=1, a hit 4=2 favour, b hit 4=4, b wound 3=3, a save 6=1, a seat 4=2, a seat 4=5 favour, a hit 4=1, b hit 4=1, a hit 4=1, b hit 4=1]
  result: {winner: b, outcome: lances, lances: [0, 1], wounds: [1, 0], points: [4, 6]}

- case: "Audacity wakes against a Helm, not against a Shield"
  rules: leaderboard
  a: {virtue: audacity, ploys: [shield]}
  b: {ploys: [helm, shield]}
  dice: [1, 4, 2, 4, 5, 1, 1, 1, 2, 2]
  ploys: [[shield, helm], [shield, shield], [shield, shield]]
  rolls: [a hit 4=1, a hit 4=4 virtue, a wound 4=2, a wound 4=4 virtue, b save 5=5, b hit 4=1, a hit 4=1, b hit 4=1, a hit 4=2, b hit 4=2]
  result: {winner: a, outcome: lances, lances: [1, 0], wounds: [0, 0], points: [6, 4]}

- case: "A die decides who leads, and a fall costs a second wound"
  rules: full-tilt
  a: {ploys: [shield]}
  b: {ploys: [shield]}
  dice: [3, 4, 4, 1, 2]
  ploys: [[shield, shield]]
  rolls: [a first 4=3, b hit 4=4, b wound 4=4, a save 5=1, a seat 4=2]
  result: {winner: b, outcome: unhorsed, lances: [0, 1], wounds: [2, 0]}

- case: "The second wound ends it"
  rules: full-tilt
  a: {ploys: [shield]}
  b: {ploys: [helm]}
  dice: [4, 4, 1, 4, 1, 4, 4, 1]
  ploys: [[shield, helm], [shield, helm]]
  rolls: [a hit 4=4, a wound 4=4, b save 5=1, b seat 4=4, b hit 4=1, a hit 4=4, a wound 4=4, b save 5=1]
  result: {winner: a, outcome: knocked_out, lances: [2, 0], wounds: [0, 2]}

- case: "Real dice, first pass: 3 5 3 3 6 4 1 5 2"
  rules: leaderboard
  a: {virtue: discipline, favour: veil, reserve: 0, ploys: [helm]}
  b: {virtue: purity, favour: girdle, reserve: 0, rerolls: [wound], ploys: [helm]}
  dice: [3, 5, 3, 3, 6, 4, 1, 5, 2, 1, 1, 4, 3, 6, 1]
  ploys: [[helm, helm], [helm, helm], [helm, helm]]
  rolls: [a hit 4=3, a hit 4=5 favour, a wound 3=3, b save 6=3, b save 6=6 virtue, b hit 4=4, b wound 3=1, b wound 3=5 favour, a save 6=2, a hit 4=1, b hit 4=1, a hit 4=4, a wound 3=3, b save 6=6, b hit 4=1]
  result: {winner: a, outcome: lances, lances: [2, 1], wounds: [1, 0], points: [6, 4]}

- case: "Real dice, first pass: 5 3 3"
  rules: leaderboard
  a: {virtue: valour, favour: girdle, rerolls: [seat], ploys: [shield]}
  b: {virtue: purity, ploys: [helm]}
  dice: [5, 3, 3, 1, 1, 1, 4, 3, 6]
  ploys: [[shield, helm], [shield, helm], [shield, helm]]
  rolls: [a hit 4=5, a wound 4=3, b hit 4=3, a hit 4=1, b hit 4=1, a hit 4=1, b hit 4=4, b wound 3=3, a save 6=6]
  result: {winner: b, outcome: lances, lances: [0, 1], wounds: [0, 0], points: [4, 6]}
