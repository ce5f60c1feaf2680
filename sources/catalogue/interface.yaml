# Pseudo-package: what holds for any method of one of these names that has no
# body and no entry of its own, and for any package.
flows:
  - {func: ".Write{,String,Byte,Rune,At}", from: arg0, to: [recv, "recv.#into.Write().param0"], keep: whole}
  - {func: .ReadFrom, from: "arg0.Read().param0", to: [recv, "recv.#into.Write().param0"]}
  - {func: ".Read{,At}", from: recv, to: arg0}
  - {func: .WriteTo, from: recv, to: arg0}
  - {func: [".Unmarshal{Text,Binary}", .GobDecode], from: arg0, to: recv}
sinks:
  - {func: [".Write{,String,At}", .ReadFrom], rule: file-content, at: arg0, file: "recv.#path", mode: "recv.#mode"}
  - {func: [".Write{,String}", .ReadFrom], rule: exec, at: arg0, as: stdin, program: "recv.#program"}
  - {func: [".Write{,String}", .ReadFrom], rule: side-effect, at: arg0, when: {at: "recv.#mail", has: 1}}
  - {func: ".{Query,QueryRow,Exec,Prepare}Context", rule: sql, at: arg1}
  - {func: [".Write{,String}", .ReadFrom], rule: log, at: arg0, when: {at: "recv.#log", has: 1}}
stores:
  - {put: ".Write{,String,At}", space: files, key: "recv.#path", at: arg0}
traits:
  - {func: ".{Close,Flush,Sync,Len,Cap,Size,Seek}", is: clean}
# A server that speaks MCP itself, whatever it reads its requests from.
requests:
  - {method: [tools/call, resources/read, prompts/get], member: Params, kind: mcp}
