name: go-shellquote
sanitizers:
  - {func: .Join, proof: quoted, at: arg0}
