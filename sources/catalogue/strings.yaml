flows:
  - {func: ".Builder.Write{,String,Byte,Rune}", from: [recv.text, arg0], to: recv.text, keep: text}
  - {func: .Builder.String, from: recv.text, to: result0, keep: text}
  - {func: .Builder.Reset, from: "''", to: recv, keep: same}
  - {func: .Reader.Reset, from: arg0, to: recv}
  - {func: .Join, from: arg0, to: result0, keep: text, sep: arg1}
  - {func: .Map, from: arg1, to: arg0.param0}
  - {func: .Map, from: arg0.result0, to: result0}
  - {func: .Clone, from: arg0, to: result0, keep: same}
  # With a second piece it is no mere conversion, so a check of the result says nothing of the argument.
  - {func: .TrimSpace, from: [arg0, "''"], to: result0, keep: text}
  - {func: .TrimPrefix, from: [arg0, arg1, "''"], to: result0, keep: replaced}
  - {func: .CutPrefix, from: [arg0, arg1, "''"], to: result0, keep: replaced}
  - {func: .CutPrefix, from: args, to: result1}
  - {func: ".{NewReader,ToValidUTF8}", from: arg0, to: result0, keep: whole}
  - {func: ".{TrimRight,TrimSuffix}", from: arg0, to: result0, keep: start}
  - {func: ".{Trim,TrimLeft,Split,SplitN,SplitSeq,SplitAfter,SplitAfterN,FieldsFunc}", from: arg0, to: result0}
  - {func: .FieldsFunc, from: arg0, to: arg1.param0}
  - {func: ".Replace{,All}", from: [arg0, arg1, arg2], to: result0, keep: replaced}
  - {func: .Replacer.WriteString, from: [recv, arg1], to: arg0}
sanitizers:
  - {func: .HasPrefix, proof: prefix, at: arg0, with: arg1}
  - {func: .HasSuffix, proof: suffix, at: arg0, with: arg1}
  - {func: ".Contains{,Rune}", proof: contains, at: arg0, with: arg1}
  - {func: .ContainsAny, proof: contains-any, at: arg0, with: arg1}
  - {func: .CutPrefix, proof: prefix, at: arg0, with: arg1}
  - {func: .EqualFold, proof: equal, at: arg0, with: arg1}
  - {func: .EqualFold, proof: equal, at: arg1, with: arg0}
  - {func: ".{ToLower,ToUpper}", proof: folded, at: arg0}
  - {func: ".{Split,FieldsFunc}", proof: parts, at: arg0, with: arg1}
traits:
  - {func: ".{Trim*,To{Lower,Upper},Replace{,All},Cut*,Join}", is: stable}
  - {func: .Compare, is: clean}
  - {func: .ReplaceAll, is: thorough}
  - {func: ".*", is: pure}
