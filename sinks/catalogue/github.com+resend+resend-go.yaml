name: Resend
# The rest is read from its source.
sinks:
  - {func: [".{Emails,Batch}Svc{,Impl}.Send{,WithContext,WithOptions}", ".BroadcastsSvc{,Impl}.Send{,WithContext}"], rule: side-effect}
