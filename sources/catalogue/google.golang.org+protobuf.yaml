name: Protocol Buffers
flows:
  # A message is passed as an interface, which the default does not fill.
  - {func: ["/proto.{,UnmarshalOptions.}Unmarshal", "/encoding/{protojson,prototext}.{,UnmarshalOptions.}Unmarshal"], from: arg0, to: arg1}
  - {func: /proto.Merge, from: arg1, to: arg0}
  - {func: /types/known/anypb.Any.UnmarshalTo, from: recv, to: arg0}
