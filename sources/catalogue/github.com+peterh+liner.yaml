name: liner
flows:
  # A prompt is shown, and does not come back as a line. A suggestion may.
  - {func: .State.PromptWithSuggestion, from: arg1, to: result0}
traits:
  - {func: ".State.{,Password}Prompt", is: clean}
