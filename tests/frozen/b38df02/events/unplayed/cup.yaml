title: The Coming Cup
seed: 5d1c7be09a3f46e2b8d04a71c6f39e58
live: true
rules: leaderboard
prize: A silver spur
intro: Welcome to the **meadow**.
deadline: New Year
knights: [Sir Aubin, Dame Brune]
