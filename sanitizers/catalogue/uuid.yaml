# Its text is hex digits and dashes. Which record that names is still the
# sender's choice, so side-effect is not cleared.
sanitizers:
  - {func: .UUID.String, rules: [exec, file, file-content, http, sql, log]}
  - {func: .Parse, proof: element, at: arg0}
traits:
  - {func: .UUID.Compare, is: clean}
