name: Colly
sources:
  - {func: ".Collector.On{HTML,XML}", kind: web, at: arg1.param0}
  - {func: ".Collector.On{Response,ResponseHeaders,Scraped,Error}", kind: web, at: arg0.param0}
sinks:
  - {func: [".{Collector,Request}.{Visit,Post,PostRaw,PostMultipart}", ".Collector.{Head,SetProxy}", /queue.Queue.AddURL], rule: http-url, at: arg0}
  - {func: .Collector.Request, rule: http-url, at: arg1}
  - {func: .Collector.Request, rule: http-header, at: arg4}
  - {field: .Request.Headers, rule: http-header}
  - {func: .Response.Save, rule: file-write, at: arg0}
  - {func: .Response.Save, rule: file-content, at: recv.Body, file: arg0}
traits:
  - {func: ".HTMLElement.ForEach{,WithBreak}", is: sync}
  - {field: .Response.StatusCode, is: metadata}
