sources:
  - {func: ["/{elf,macho,pe,plan9obj}.Open", /macho.OpenFat, /buildinfo.ReadFile], kind: file, file: arg0}
sinks:
  - {func: ["/{elf,macho,pe,plan9obj}.Open", /macho.OpenFat, /buildinfo.ReadFile], rule: file-read, at: arg0}
