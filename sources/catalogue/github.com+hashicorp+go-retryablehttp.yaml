name: go-retryablehttp
sources:
  - {func: [".{,Client.}{Get,Head,Post,PostForm}", .Client.Do, .RoundTripper.RoundTrip], kind: web}
  - {func: .Request.SetResponseHandler, kind: web, at: arg0.param0}
sinks:
  - {func: ".{,Client.}{Get,Head,Post,PostForm}", rule: http-url, at: arg0}
  - {func: .NewRequest, rule: http-url, at: arg1, until: result0.Request.URL}
  - {func: .NewRequestWithContext, rule: http-url, at: arg2, until: result0.Request.URL}
flows:
  - {func: .NewRequest, from: arg1, to: result0.Request.URL, keep: whole, clears: [http-url, http-path]}
  - {func: .NewRequestWithContext, from: arg2, to: result0.Request.URL, keep: whole, clears: [http-url, http-path]}
  - {func: .FromRequest, from: arg0, to: result0.Request, keep: same}
traits:
  - {func: .Client.Do, is: uses, at: arg0.Request, by: recv.HTTPClient}
  - {func: .Client.Do, is: uses, at: "arg0.Request.Header.*", by: recv.HTTPClient}
