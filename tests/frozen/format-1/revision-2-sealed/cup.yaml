title: Cup
seed: 6f1d0c8e52a94b7fb3e0a1c4d9f27e99
live: true
knights: [Sir Kay, Sir Odo, Sir Brun, Sir Tor, Sir Bors]
rounds:
  1: {withdraw: [Sir Kay]}
