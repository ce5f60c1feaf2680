name: go-git
sources:
  - {func: ["/plumbing/object.File.{Contents,Lines}", /plumbing/object.Blob.Reader], kind: file}
  # Whoever wrote the repository chose its names and messages too.
  - func:
      - ".Repository.{,Blob,Commit,Tag,Tree}Object{,s}"
      - ".Repository.{Log,Head,Reference,References,Branches,Tags,Notes}"
      - ".Remote.List{,Context}"
      - "/plumbing/object.{Get,Decode}{Blob,Commit,Object,Tag,Tree}"
    kind: file
  # Git's config and .gitmodules are files in the project (S3).
  - {func: [".Repository.{Config,ConfigScoped,Branch}", ".Remote.{Config,String}", .Submodule.Config], kind: file}
  - {func: ".{Repository,Worktree}.Grep", kind: file}
sinks:
  - {field: [.CloneOptions.URL, ".{Fetch,Pull,Push}Options.RemoteURL", /config.RemoteConfig.URLs], rule: http-url}
  - {field: /plumbing/transport.ProxyOptions.URL, rule: http-url}
  - field:
      - /plumbing/transport/http.TokenAuth.Token
      - "/plumbing/transport/http.BasicAuth.{Username,Password}"
      - "/plumbing/transport/ssh.Password.{User,Password}"
      - "/plumbing/transport.ProxyOptions.{Username,Password}"
    rule: http-header
  - {func: [.PlainClone, ".PlainInit{,WithOptions}"], rule: file-write, at: arg0, as: tree}
  - {func: .PlainCloneContext, rule: file-write, at: arg1, as: tree}
  - {func: ".PlainOpen{,WithOptions}", rule: file-read, at: arg0, as: tree}
  - {func: ".Worktree.{Remove,RemoveGlob,Move}", rule: file-write, as: tree}
traits:
  - {func: "/plumbing/object.*Iter.ForEach", is: sync}
  - {func: ".Worktree.Commit", is: clean}
  - {func: ["/plumbing.Reference.Hash", "/plumbing/object.{Object,Blob,Commit,Tag,Tree}.ID"], is: clean}
  - {field: ["/plumbing/object.{Blob,Commit,Tag,Tree,TreeEntry}.Hash", "/plumbing/object.Commit.{TreeHash,ParentHashes}", /plumbing/object.Tag.Target], is: metadata}
