name: SendGrid
sinks:
  - {func: [".Client.Send{,WithContext}", ".{API,MakeRequest*}"], rule: side-effect}
