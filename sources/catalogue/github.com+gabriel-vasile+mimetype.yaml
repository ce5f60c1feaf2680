name: mimetype
sinks:
  - {func: .DetectFile, rule: file-read, at: arg0}
traits:
  # The data only selects one of the library's own constants.
  - {func: ".Detect{,Reader,File}", is: clean}
