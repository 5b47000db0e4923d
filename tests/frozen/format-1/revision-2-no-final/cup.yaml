title: Cup
seed: 6f1d0c8e52a94b7fb3e0a1c4d9f27e99
rules: knockout
house_rules: {third_place: true}
knights: [Sir Kay, Sir Odo, Sir Brun, Sir Tor]
rounds:
  2: {withdraw: [Sir Kay]}
