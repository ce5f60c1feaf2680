flows:
  - {func: ".{Quote,QuoteToASCII,QuoteToGraphic,Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}", from: arg0, to: result0, keep: whole}
traits:
  - {func: .ParseBool, is: parses}
  - {func: .Unquote, is: unescapes, marks: "\"'`"}
  - {func: ".*", is: pure}
sanitizers:
  - {func: ".{Atoi,ParseInt,ParseUint}", rules: [sql, http-path], at: arg0}
  - {func: ".{Atoi,ParseInt,ParseUint}", proof: element, at: arg0}
