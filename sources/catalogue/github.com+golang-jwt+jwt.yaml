name: golang-jwt
flows:
  - {func: ".{,Parser.}ParseWithClaims", from: arg0, to: [arg1, result0]}
  - {func: .Parser.ParseUnverified, from: arg0, to: [arg1, results]}
