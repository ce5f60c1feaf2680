name: mafredri/cdp
sources:
  - {func: [".Runtime.{Evaluate,CallFunctionOn}", ".DOM.Get{Document,OuterHTML,Attributes}", "/devtool.DevTools.{Create,CreateURL,Get,List,Version}"], kind: web}
sinks:
  - {func: ["/protocol/page.NewNavigateArgs", /protocol/target.NewCreateTargetArgs, /devtool.New], rule: http-url, at: arg0}
  - {field: [/protocol/page.NavigateArgs.URL, /protocol/target.CreateTargetArgs.URL], rule: http-url}
  - {func: [/devtool.DevTools.CreateURL, /rpcc.DialContext], rule: http-url, at: arg1}
  - {func: "/protocol/runtime.New{Evaluate,CallFunctionOn}Args", rule: exec, at: arg0, as: program}
  - {field: /protocol/runtime.EvaluateArgs.Expression, rule: exec, as: program}
traits:
  # The browser's own address, which no page chooses.
  - {field: "/devtool.{Target,Version}.WebSocketDebuggerURL", is: metadata}
