name: go-github
sources:
  - {func: ["/github.*Service.*", /github.Client.BareDo], kind: web}
  # The context has moved from Do to NewRequest.
  - {func: /github.Client.Do, kind: web, at: [result0, arg1], when: {at: arg0, type: net/http.Request}}
  - {func: /github.Client.Do, kind: web, at: [result0, arg2], when: {at: arg0, type: context.Context}}
  - {func: "/github.{ParseWebHook,ValidatePayload}", kind: request}
sinks:
  # A service formats its leading strings (an owner, a repository, an ID) into the
  # path unescaped. Options are encoded, and other structs are the body.
  - func: &named "/github.{Actions,Activity,Admin,Agents,AgentTasks,Apps,Authorizations,Billing,Checks,Classroom,CodeQuality,CodeScanning,CodesOfConduct,Codespaces,Copilot,Dependabot,DependencyGraph,Enterprise,Gists,Git,Gitignores,Interactions,IssueImport,Issues,Licenses,Marketplace,Migration,Organizations,PrivateRegistries,Projects,PullRequests,Reactions,Repositories,SCIM,SecretScanning,SecurityAdvisories,SubIssue,Teams,Users}Service.*"
    rule: http-path
    at: arg1
    when: {at: arg1, type: string}
  - {func: *named, rule: http-path, at: arg2, when: {at: arg2, type: string}}
  # Of the later strings, branches, refs and environments are escaped, and these are not.
  - func:
      - "/github.{Actions,Agents,Codespaces,Dependabot}Service.*{RepoSecret,RepoVariable,ByFileName,CustomImageVersion,CodespaceInOrg}"
      - "/github.{AgentTasks,CodeScanning,DependencyGraph,Issues,Migration,SecurityAdvisories,Teams}Service.*"
      - "/github.EnterpriseService.{*Assignment,*TeamMember*,*CustomImageVersion,EnableDisableSecurityFeature}"
      - "/github.GitService.Get{Blob,BlobRaw,Commit,Tag,Tree}"
      - /github.PullRequestsService.ListPullRequestsWithCommit
      - "/github.RepositoriesService.{*Collaborator,CreateFile,UpdateFile,DeleteFile,CreateComment,GetCommit,GetCommitRaw}"
      - "/github.RepositoriesService.{GetPermissionLevel,GetReleaseByTag,ListAttestations,ListBranchesHeadCommit,ListCommitComments}"
    rule: http-path
    at: arg3
    when: {at: arg3, type: string}
  - func: ["/github.ActionsService.*Env{Secret,Variable}", "/github.{Issues,Teams}Service.*", /github.PullRequestsService.GetMergeAsyncResult]
    rule: http-path
    at: arg4
    when: {at: arg4, type: string}
  # The URL is taken to be relative to the client's.
  - {func: /github.Client.NewRequest, rule: http-path, at: arg1}
  - {func: /github.Client.NewRequest, rule: http-path, at: arg2, when: {at: arg0, type: context.Context}}
  - {func: "/github.{WithURLs,WithEnterpriseURLs,Client.WithEnterpriseURLs}", rule: http-url}
  - {field: "/github.Client.{Base,Upload}URL", rule: http-url, at: value.Host, as: host}
  - {func: "/github.{,Client.}WithAuthToken", rule: http-header, at: arg0}
traits:
  - {type: /github.Client, is: inert}
