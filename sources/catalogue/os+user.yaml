traits:
  - {field: .User.HomeDir, is: home}
