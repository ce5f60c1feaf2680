flows:
  - {func: ".Buffer.Write{,String,Byte,Rune}", from: [recv.text, arg0], to: recv.text, keep: text}
  - {func: ".Buffer.{String,Bytes}", from: recv.text, to: result0, keep: text}
  - {func: .Buffer.Reset, from: "''", to: recv, keep: same}
  # What is left is only a part of what was written.
  - {func: ".Buffer.{Next,ReadBytes,ReadString}", from: recv, to: results}
  - {func: ".Buffer.{Read,WriteTo}", from: recv, to: arg0}
  - {func: &cuts ".Buffer.{Truncate,Next,Read,ReadBytes,ReadString,WriteTo}", from: recv.text, to: new.rest}
  - {func: *cuts, from: new.rest, to: recv.text, keep: text}
  - {func: .Reader.Reset, from: arg0, to: recv}
  - {func: .Join, from: arg0, to: result0, keep: text, sep: arg1}
  - {func: .Clone, from: arg0, to: result0, keep: text}
  - {func: ".{TrimSpace,NewReader,NewBuffer}", from: arg0, to: result0, keep: whole}
  - {func: .NewBufferString, from: arg0, to: result0.text, keep: text}
sanitizers:
  - {func: .Equal, proof: equal, at: arg0, with: arg1}
  - {func: .Equal, proof: equal, at: arg1, with: arg0}
traits:
  - {func: .TrimSpace, is: cuts, cut: space}
  - {func: ".{Trim,Cut}Prefix", is: cuts, cut: prefix}
  - {func: ".Trim{,Left}", is: cuts, cut: runes}
  - {func: ".{TrimSuffix,CutSuffix,TrimRight}", is: cuts, cut: end}
  - {func: ".Cut{,Last}", is: cuts, cut: [end, piece]}
  - {func: ".Split{,After}{,N,Seq}", is: cuts, cut: piece}
  - {func: ".{Fields,FieldsSeq,Lines}", is: cuts, cut: word}
  - {func: .Compare, is: clean}
  - {func: ".*", is: pure}
