name: google/uuid
# A UUID prints as hex digits and dashes, whatever it was parsed from. It can
# still choose a record, so it stays tainted for side-effect.
sanitizers:
  - {func: ".UUID.{String,URN}", rules: [exec, file, file-content, http, sql, log]}
traits:
  - {func: ".New{MD5,SHA1,Hash}", is: clean}
