name: go-tfe
sources:
  - {func: ".*.*", kind: web, when: {at: arg0, type: context.Context}}
  - {func: ".ClientRequest.Do{,JSON}", kind: web, at: arg1}
sinks:
  - {field: .Config.Address, rule: http-url}
  - {func: [.ConfigurationVersions.Upload, ".{ConfigurationVersions,RegistryModules}.UploadTarGzip", .StateVersions.UploadSanitizedState, ".StateVersions.Download"], rule: http-url, at: arg1}
  # The other methods escape the names and IDs in a path.
  - func:
      - ".{PolicySetParameters,Stacks,TaskStages}.List"
      - ".{TaskResults,TaskStages,TestRuns,TestVariables}.Read"
      - ".{RunTasks.Delete,TaskStages.Override,TestRuns.Cancel,TestRuns.ForceCancel,TestVariables.Update,TestVariables.Delete}"
      - ".{ConfigurationVersions.CreateForRegistryModule,WorkspaceRunTasks.Create}"
    rule: http-path
    at: arg1
  - {func: .RegistryModules.ReadTerraformRegistryModule, rule: http-path, at: [arg1, arg2]}
  # The URL is taken to be relative to the client's.
  - {func: ".Client.NewRequest{,WithAdditionalQueryParams}", rule: http-path, at: arg1}
  - {field: ".Config.{,Registry}BasePath", rule: http-path}
  - {field: ".Config.{Token,Headers}", rule: http-header}
  - {func: ".{ConfigurationVersions,PolicySetVersions,RegistryModules}.Upload", rule: file-read, at: arg2, as: tree}
traits:
  - {type: .Client, is: inert}
