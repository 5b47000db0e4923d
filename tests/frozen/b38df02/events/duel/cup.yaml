title: The Island
seed: 5d1c7be09a3f46e2b8d04a71c6f39e58
live: true
rules: dark-ages
prize: A silver spur
intro: Welcome to the **meadow**.
house_rules: {format: knockout, start: contact, most_models: 1}
warbands:
  - {name: Hervor, player: kettle, pronouns: she, model: "rank 5, sword, medium armour, shield"}
  - {name: Angantyr, model: "rank 5, hand axe, light armour, shield"}
