name: promptui
flows:
  # What a person types is clean; what they pick is one of the items.
  - {func: .Prompt.Run, from: recv.Default, to: result0}
  - {func: ".Select.{Run,RunCursorAt}", from: recv.Items, to: result1}
confirmations:
  - {func: .Prompt.Run, shows: recv.Label, verdict: result1, when: {at: recv.IsConfirm, equals: "true"}}
