name: go-github-selfupdate
sources:
  - {func: "/selfupdate.{,Updater.}{DetectLatest,DetectVersion,UpdateCommand,UpdateSelf}", kind: web, at: result0}
sinks:
  - {func: "/selfupdate.{,Updater.}Detect{Latest,Version}", rule: http-path, at: arg0}
  - {field: "/selfupdate.Release.Repo{Owner,Name}", rule: http-path}
  - {func: /selfupdate.UpdateTo, rule: http-url, at: arg0}
  - {func: "/selfupdate.{,Updater.}UpdateTo", rule: file-write, at: arg1}
  - {func: "/selfupdate.{,Updater.}UpdateCommand", rule: file-write, at: arg0}
  # Whoever names the repository picks the new program.
  - {func: "/selfupdate.{,Updater.}UpdateSelf", rule: file-content, at: arg1}
  - {func: "/selfupdate.{,Updater.}UpdateCommand", rule: file-content, at: arg2}
  - {field: "/selfupdate.Config.Enterprise{Base,Upload}URL", rule: http-url}
  - {field: /selfupdate.Config.APIToken, rule: http-header}
traits:
  - {type: /selfupdate.Updater, is: inert}
