flows:
  - {func: ".{Sprintf,Errorf}", from: [arg0, arg1], to: result0, keep: format}
  - {func: ".{Sprint,Sprintln}", from: arg0, to: result0, keep: text}
  - {func: .Appendf, from: [arg1, arg2], to: result0, keep: format}
  - {func: .Appendf, from: arg0, to: result0, keep: whole}
  - {func: ".{Append,Appendln}", from: args, to: result0, keep: text}
  - {func: .Fprintf, from: [arg1, arg2], to: "arg0.Write().param0", keep: format}
  - {func: ".{Fprint,Fprintln}", from: arg1, to: "arg0.Write().param0", keep: text}
  - {func: ".Sscan{,ln}", from: arg0, to: arg1}
  - {func: .Sscanf, from: arg0, to: arg2}
  - {func: ".Fscan{,ln}", from: "arg0.Read().param0", to: arg1}
  - {func: .Fscanf, from: "arg0.Read().param0", to: arg2}
traits:
  - {func: ".*", is: pure}
  - {func: ".{Print,Scan}{,f,ln}", is: clean}
  - {func: ".{Scan,Fscan}{,f,ln}", is: waits}
  - {func: .Errorf, is: non-nil}
