name: go-git
sources:
  - {func: ["/plumbing/object.File.{Contents,Lines}", /plumbing/object.Blob.Reader], kind: file}
sinks:
  - {field: [.CloneOptions.URL, ".{Fetch,Pull,Push}Options.RemoteURL", /config.RemoteConfig.URLs], rule: http-url}
  - {func: [.PlainClone, ".PlainInit{,WithOptions}"], rule: file-write, at: arg0, as: tree}
  - {func: .PlainCloneContext, rule: file-write, at: arg1, as: tree}
  - {func: ".PlainOpen{,WithOptions}", rule: file-read, at: arg0, as: tree}
  - {func: ".Worktree.{Remove,RemoveGlob,Move}", rule: file-write, as: tree}
traits:
  - {func: "/plumbing/object.*Iter.ForEach", is: sync}
  - {func: ".Worktree.Commit", is: clean}
