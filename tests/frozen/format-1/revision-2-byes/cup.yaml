title: Cup
seed: mill-cup-0
rules: knockout
knights: [Sir Kay, Sir Odo, Sir Brun, Sir Tor, Sir Bors, Sir Gawain]
rounds:
  2: {withdraw: [Sir Odo]}
