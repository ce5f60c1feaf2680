name: taintvet guard
confirmations:
  - {func: .Gate.Confirm, shows: [arg1, arg2]}
  - {func: .ConfirmValue, shows: [arg2, arg3]}
sanitizers:
  - {func: .ConfinePath, proof: confined, at: arg2}
  - {func: .QuoteShell, proof: quoted, at: arg1}
  - {func: .AllowURL, rules: [http-url, http-path], at: arg1}
  - {func: .OneOf, proof: member, at: arg1, with: arg2}
  - {client: .Gate.PublicClient}
sources:
  # Whatever a Tainted holds is untrusted, wherever it was made or stored.
  - {func: [.Expose, .Tainted.MarshalJSON], kind: external}
  - {func: .Map, kind: external, at: arg1.param0}
  - {func: .Sanitize, kind: external, at: arg3.param0}
flows:
  - {func: ".{Taint,Concat}", from: arg0, to: result0, keep: whole}
  - {func: .Expose, from: arg1, to: result0}
  - {func: .Map, from: arg0, to: arg1.param0}
  - {func: .Map, from: arg1.result0, to: result0}
  - {func: .Sanitize, from: arg2, to: arg3.param0}
  - {func: .Sanitize, from: arg3.result0, to: result0, keep: same}
  - {func: .ConfinePath, from: arg2, to: result0}
  - {func: ".{QuoteShell,AllowURL}", from: arg1, to: result0}
  - {func: .OneOf, from: arg2, to: result0}
  - {func: .Run.Do, from: arg2.result0, to: result0, keep: same}
traits:
  - {func: [".{Len,SHA256,ConfirmValue}", .Gate.Confirm, ".Tainted.{ID,String,Format,LogValue}"], is: clean}
  - {func: [".{Map,Sanitize}", .Run.Do], is: sync}
