traits:
  - {type: .Command, is: flag}
