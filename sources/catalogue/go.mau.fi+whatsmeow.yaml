name: whatsmeow
sources:
  - {func: ".Client.*", kind: web, when: {at: arg0, type: context.Context}}
  - {func: ".Client.AddEventHandler{,WithSuccessStatus}", kind: web, at: arg0.param0}
  - {func: .Client.DownloadToFile, kind: web, at: arg2}
sinks:
  - {func: .Client.SetProxyAddress, rule: http-url, at: arg0}
  - {func: /store/sqlstore.New, rule: http-url, at: arg2, as: host, when: [{at: arg1, differs: sqlite}, {at: arg1, differs: sqlite3}]}
  - {func: /store/sqlstore.New, rule: file-write, at: arg2, when: {at: arg1, equals: sqlite}}
  - {func: /store/sqlstore.New, rule: file-write, at: arg2, when: {at: arg1, equals: sqlite3}}
traits:
  - {type: .Client, is: inert}
  - {field: "/types.MessageSource.{Chat,Sender}", is: metadata}
