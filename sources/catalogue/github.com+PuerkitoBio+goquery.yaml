name: goquery
sources:
  - {func: .NewDocument, kind: web}
sinks:
  - {func: .NewDocument, rule: http-url, at: arg0}
flows:
  - {func: ".Selection.{SetAttr,SetText,SetHtml,AppendHtml,PrependHtml}", from: args, to: recv}
  - {func: ".Selection.{SetAttr,SetText,SetHtml,AppendHtml,PrependHtml}", from: recv, to: result0, keep: same}
traits:
  - {func: ".*", is: pure}
