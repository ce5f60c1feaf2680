name: Amazon SES
sinks:
  - {func: ".Client.Send{,Bulk}Email", rule: side-effect, at: arg1}
