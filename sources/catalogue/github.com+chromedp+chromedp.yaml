name: chromedp
# Up to v0.16 an action fills a pointer; later ones hold the value that Run returns.
sources:
  - {func: ".{Text,TextContent,OuterHTML,InnerHTML,Value,Nodes,Attributes,AttributesAll,Evaluate,EvaluateAsDevTools,Poll}", kind: web, at: [result0, arg1]}
  - {func: ".{Title,Location}", kind: web, at: [result0, arg0]}
  - {func: ".{AttributeValue,JavascriptAttribute}", kind: web, at: [result0, arg2]}
  - {func: ".{Call,Events,NavigateResponse,RunResponse}", kind: web}
  - {func: ".Listen{,Target,Browser}", kind: web, at: arg1.param0}
  - {func: .WithChildTargets, kind: web, at: arg0.param2}
sinks:
  - {func: ".{Navigate,NavigateResponse,ProxyServer}", rule: http-url, at: arg0}
  - {func: .NewRemoteAllocator, rule: http-url, at: arg1}
  - {func: ".{Evaluate,EvaluateAsDevTools,Poll,PollFunction,CallFunctionOn,ExecPath}", rule: exec, at: arg0, as: program}
  - {func: .Flag, rule: exec, as: argv}
  - {func: .Env, rule: exec, at: arg0, as: env}
  - {func: .SetUploadFiles, rule: file-read, at: arg1}
  - {func: .UserDataDir, rule: file-write, at: arg0, as: tree}
flows:
  - {func: .Run, from: arg1, to: results}
