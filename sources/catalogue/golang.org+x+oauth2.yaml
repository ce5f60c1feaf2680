name: x/oauth2
# A token is not a source: it comes from the endpoint that the program chose to
# trust with its secret, and its one use is to be sent back in a header.
sinks:
  - {field: [".Endpoint.{TokenURL,DeviceAuthURL}", "/{clientcredentials,jwt}.Config.TokenURL"], rule: http-url}
  - {field: .Token.AccessToken, rule: http-header}
sources:
  - {func: .Transport.RoundTrip, kind: web}
traits:
  - {func: ".Config.{Exchange,DeviceAccessToken,PasswordCredentialsToken}", is: clean}
  - {func: .S256ChallengeFromVerifier, is: clean}
