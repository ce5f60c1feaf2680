name: zerolog
sinks:
  - func:
      - ".{Event,Context}.{Str,Strs,Stringer,Bytes,RawJSON,Any,Interface,Fields,Err,AnErr,Errs,Object}"
      - ".Event.{Msg,Msgf}"
      - ".Logger.{Print,Printf,Println,Err}"
      - "/log.{Print,Printf,Err}"
    rule: log
flows:
  - {func: .Logger.WithContext, from: arg0, to: result0, keep: same}
traits:
  - {func: ".{Event,Context}.*", is: pure}
  - {type: ".{Logger,Event,Context}", is: inert}
