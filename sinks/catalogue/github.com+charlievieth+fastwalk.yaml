name: fastwalk
sinks:
  - {func: .Walk, rule: file-read, at: arg1, as: tree}
flows:
  - {func: .Walk, from: arg1, to: arg2.param0}
  - {func: ".Ignore{DuplicateDirs,DuplicateFiles,PermissionErrors}", from: arg0, to: result0, keep: same}
traits:
  - {func: .Walk, is: sync}
  - {func: ".{StatDirEntry,DirEntryDepth}", is: clean}
