name: shellescape
sanitizers:
  - {func: ".Quote{,Command}", proof: quoted, at: arg0}
