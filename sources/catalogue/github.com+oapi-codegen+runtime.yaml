name: oapi-codegen
flows:
  - {func: ".StyleParam{,WithOptions}", from: [arg2, arg3], to: result0, keep: whole}
  - {func: .StyleParamWithLocation, from: [arg2, arg4], to: result0, keep: whole}
  - {func: ".Bind{StringToObject,StringToObjectWithOptions,JSONBody,JSONValue}", from: arg0, to: arg1}
  - {func: ".Bind{Form,Multipart}", from: arg1, to: arg0}
  - {func: ".{BindForm,UnmarshalDeepObject}", from: arg2, to: arg0}
  - {func: .BindStyledParameterWithOptions, from: arg2, to: arg3}
  - {func: .BindStyledParameter, from: arg3, to: arg4}
  - {func: ".Bind{StyledParameterWithLocation,QueryParameter,QueryParameterWithOptions,RawQueryParameter}", from: arg4, to: arg5}
  - {func: .JSONUnmarshal, from: arg0, to: &target [arg1, "arg1.UnmarshalJSON().param0"], keep: decoded, tag: json}
  - {func: .JSONUnmarshalRead, from: "arg0.Read().param0", to: *target, keep: decoded, tag: json}
  - {func: .JSONMarshal, from: arg0, to: result0, keep: encoded, tag: json}
  - {func: .JSONMarshalWrite, from: arg1, to: arg0.Write().param0, keep: encoded, tag: json}
sanitizers:
  # A value is escaped for a query (location 1) or a path (2), and for nothing else.
  - {func: .StyleParamWithLocation, proof: escaped, at: arg4, rules: [http-path], when: {at: arg3, equals: 1}}
  - {func: .StyleParamWithLocation, proof: escaped, at: arg4, rules: [http-path], when: {at: arg3, equals: 2}}
  - func: .StyleParamWithOptions
    proof: escaped
    at: arg3
    rules: [http-path]
    when: [{at: arg4.ParamLocation, equals: 1}, {at: arg4.AllowReserved, equals: "false"}]
  - {func: .StyleParamWithOptions, proof: escaped, at: arg3, rules: [http-path], when: {at: arg4.ParamLocation, equals: 2}}
traits:
  - {func: ".Bind{Styled,RawQuery}Parameter*", is: unescapes, marks: "%+"}
