# For when the same thing happens to several creatures at once. {who} is always plural.
prose:
  together.condition: ["{who} are {name}.", "That leaves {who} {name}."]
  together.marker: ["{who} each take a marker of {variant}."]
  together.flight: ["{who} get away.", "{who} are gone into the dark.", "{who} scatter."]
  together.unharmed.resisted: ["{who} come through it untouched.", "{who} are spared.", "{who} are none the worse."]
  together.unharmed.immune: ["It does nothing to {who}."]
  together.check.passed: ["{who} keep their feet.", "{who} pull back in time."]
  together.check.failed: ["It is too much for {who}."]
  together.draws: ["{who} spend the round getting the right weapons in hand.", "{who} fumble for their weapons."]
  together.echo: ["It happens [once|{others} times] more.", "So [does one|do {others}] more."]
