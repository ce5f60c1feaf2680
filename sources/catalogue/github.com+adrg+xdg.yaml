name: xdg
# The relative name is reported where it enters, so the result can stand for its directory.
sinks:
  - {func: ".{Config,Data,State,Cache,Runtime}File", rule: file-write, at: arg0}
  - {func: ".Search{Config,Data,State,Cache,Runtime}File", rule: file-read, at: arg0}
traits:
  - {func: ".{,Search}ConfigFile", is: config}
  - {func: ".{,Search}{Config,Data,State,Cache,Runtime}File", is: clean}
