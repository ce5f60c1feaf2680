name: Mailgun
# The rest is read from its source.
sinks:
  - {func: ".{Client,Mailgun}.Send", rule: side-effect, at: arg1}
  - {func: ".{Client,Mailgun}.ReSend", rule: side-effect, at: arg2}
