name: GoFrame
sources:
  # The configuration is searched for in the working directory first (S3).
  - {func: "/os/gcfg.Config.{,Must}{Get,GetWithEnv,GetWithCmd,Data}", kind: file}
  - {func: /database/gdb.DB.GetConfig, kind: file}
  - {func: "/os/gfile.Get{Contents,Bytes}{,WithCache}", kind: file, file: arg0}
  - {func: "/os/gfile.Open{,File}", kind: file, file: arg0}
  - {func: "/os/gfile.ReadLines{,Bytes}", kind: file, at: arg1.param0, file: arg0}
  - {func: &verbs ["/net/gclient.Client.{Get,Post,Put,Patch,Delete,Head}{,Bytes,Content,Var}"], kind: web}
  - {func: &requests ["/net/gclient.Client.{DoRequest,RequestBytes,RequestContent,RequestVar}"], kind: web}
  - {type: /net/ghttp.Request, kind: request}
sinks:
  - {func: *verbs, rule: http-url, at: arg1}
  - {func: *requests, rule: http-url, at: arg2}
  - {func: "/net/gclient.Client.{,Set}Prefix", rule: http-url, at: arg0}
  - {func: "/net/gclient.Client.{Header,HeaderRaw,SetHeader,SetHeaderMap,SetHeaderRaw}", rule: http-header}
  - {func: "/os/gproc.{,Must}Shell{,Run,Exec}", rule: exec, at: arg1, as: line}
  - {func: /os/gproc.NewProcessCmd, rule: exec, at: arg0, as: line}
  - {func: /os/gproc.NewProcess, rule: exec, at: arg0, as: program}
  - {func: /os/gproc.NewProcess, rule: exec, at: arg1, as: argv, program: arg0}
  - func:
      - "/os/gfile.{Get{Contents,Bytes}{,WithCache},Open,ReadLines,ReadLinesBytes,Copy,CopyFile,CopyDir}"
      - "/net/ghttp.Response.ServeFile{,Download}"
    rule: file-read
    at: arg0
  - {func: "/os/gfile.{DirNames,ScanDir*}", rule: file-read, at: arg0, as: tree}
  - {func: ["/os/gfile.{Mkdir,Create,OpenFile,OpenWithFlag*,RemoveFile,Truncate,Put*}", /net/ghttp.UploadFile.Save], rule: file-write, at: arg0}
  - {func: "/os/gfile.{Remove,RemoveAll,Chmod}", rule: file-write, at: arg0, as: tree}
  - {func: "/os/gfile.{Move,Rename}", rule: file-write, at: [arg0, arg1], as: tree}
  - {func: "/os/gfile.Copy{,File,Dir}", rule: file-write, at: arg1}
  - {func: "/os/gfile.Put*", rule: file-content, at: arg1, file: arg0}
  - {func: "/database/gdb.DB.{Query,Exec,Prepare,GetAll,GetOne,GetValue,GetArray,GetCount}", rule: sql, at: arg1}
  - {func: /database/gdb.DB.GetScan, rule: sql, at: arg2}
  - {func: "/database/gdb.TX.{Query,Exec,Prepare,GetAll,GetOne,GetValue,GetCount}", rule: sql, at: arg0}
  - {func: /database/gdb.TX.GetScan, rule: sql, at: arg1}
  - {func: ["/database/gdb.{DB,TX,Model}.Raw", "/database/gdb.Model.{Wheref,WhereOrf,Order,Group}"], rule: sql, at: arg0}
  # A struct or a map in this place is bound, not spliced in.
  - {func: "/database/gdb.Model.{Where,WhereOr,Having}", rule: sql, at: arg0, when: {at: arg0, type: "{string}"}}
flows:
  # A condition only selects rows (P3).
  - {func: "/database/gdb.Model.{Where*,Having,Order*,Group,Page,Limit,Data}", from: recv, to: result0}
