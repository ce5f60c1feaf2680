traits:
  - {func: ["/{sha1,sha256,sha512,sha3,md5}.Sum*", "/rand.*"], is: clean}
sinks:
  - {func: /tls.Dial, rule: http-url, at: arg1, as: host}
  - {func: ["/tls.{DialWithDialer,Dialer.DialContext}"], rule: http-url, at: arg2, as: host}
  - {func: /tls.Dialer.Dial, rule: http-url, at: arg1, as: host}
