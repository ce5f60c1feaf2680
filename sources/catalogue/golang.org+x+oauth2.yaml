name: x/oauth2
# A token is not a source: it comes from the endpoint that the program chose to
# trust with its secret, and its one use is to be sent back in a header.
sinks:
  - {field: [".Endpoint.{TokenURL,DeviceAuthURL}", "/{clientcredentials,jwt}.Config.TokenURL"], rule: http-url}
  - {func: .StaticTokenSource, rule: http-header, at: arg0}
  - {func: .Token.SetAuthHeader, rule: http-header, at: recv}
sources:
  - {func: .Transport.RoundTrip, kind: web}
traits:
  - {func: ".Config.{Exchange,DeviceAccessToken,PasswordCredentialsToken}", is: clean}
  - {func: .S256ChallengeFromVerifier, is: clean}
