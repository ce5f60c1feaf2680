name: go-selfupdate
sources:
  - {func: ".{,Updater.}{DetectLatest,DetectVersion,UpdateCommand,UpdateSelf}", kind: web, at: result0}
  - {func: ".*Source.{ListReleases,DownloadReleaseAsset}", kind: web}
sinks:
  - {func: [".{,Updater.}Detect{Latest,Version}", ".*Source.ListReleases"], rule: http-path, at: arg1}
  - {func: .UpdateTo, rule: http-url, at: arg1}
  - {field: ".Release.{,Validation}AssetURL", rule: http-url}
  - {func: .UpdateTo, rule: file-write, at: arg3}
  - {func: .Updater.UpdateTo, rule: file-write, at: arg2}
  - {func: ".{,Updater.}UpdateCommand", rule: file-write, at: arg1}
  # Whoever names the repository picks the new program.
  - {func: ".{,Updater.}UpdateSelf", rule: file-content, at: arg2}
  - {func: ".{,Updater.}UpdateCommand", rule: file-content, at: arg3}
  - {func: /update.Apply, rule: file-content, at: arg0}
  - {field: ["/update.Options.{TargetPath,OldSavePath}", .Config.OldSavePath], rule: file-write}
  - {field: [".{Gitea,GitLab,Http}Config.BaseURL", ".GitHubConfig.Enterprise{Base,Upload}URL"], rule: http-url}
  - {field: ".{Gitea,GitHub,GitLab}Config.APIToken", rule: http-header}
traits:
  - {type: .Updater, is: inert}
