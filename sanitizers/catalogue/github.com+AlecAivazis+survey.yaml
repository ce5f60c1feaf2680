name: survey
flows:
  # What a person types is clean; what they pick is one of the options.
  - {func: .AskOne, from: arg0.Options, to: arg1, when: {at: arg0, type: .Select}}
  - {func: .AskOne, from: arg0.Options, to: arg1, when: {at: arg0, type: .MultiSelect}}
confirmations:
  - {func: .AskOne, shows: arg0, verdict: "arg1.*", when: {at: arg0, type: .Confirm}}
traits:
  - {func: .Ask, is: clean}
