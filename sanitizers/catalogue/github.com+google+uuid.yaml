name: google/uuid
# A UUID prints as hex digits and dashes, whatever it was parsed from. It can
# still choose a record, so it stays tainted for side-effect.
sanitizers:
  - {func: ".UUID.{String,URN}", rules: [exec, file, file-content, http, sql, log]}
  # Parse does not look at the bytes that stand for braces, so it can pass a leading slash.
  - {func: .Validate, proof: element, at: arg0}
traits:
  - {func: ".New{MD5,SHA1,Hash}", is: clean}
