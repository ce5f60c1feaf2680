traits:
  - {func: ["/{sha1,sha256,sha512,sha3,md5}.Sum*", "/rand.*"], is: clean}
  - {func: "/mldsa.*", is: pure}
sinks:
  - {func: /tls.Dial, rule: http-url, at: arg1, as: host}
  - {func: ["/tls.{DialWithDialer,Dialer.DialContext}"], rule: http-url, at: arg2, as: host}
  - {func: /tls.Dialer.Dial, rule: http-url, at: arg1, as: host}
  - {func: /tls.LoadX509KeyPair, rule: file-read}
flows:
  - {func: ["/{cipher.Stream,rc4.Cipher}.XORKeyStream", /cipher.BlockMode.CryptBlocks, "/cipher.Block.{En,De}crypt"], from: arg1, to: arg0}
  - {func: /subtle.XORBytes, from: [arg1, arg2], to: arg0}
  - {func: /subtle.ConstantTimeCopy, from: arg2, to: arg1}
