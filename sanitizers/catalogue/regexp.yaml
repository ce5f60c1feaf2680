flows:
  - {func: ".{MustCompile,Compile}", from: arg0, to: "result0.#pattern", keep: same}
sanitizers:
  - {func: ".Match{,String}", proof: match, at: arg1, with: arg0, verdict: result0}
  - {func: ".Regexp.{Match,MatchString,Find,FindSubmatch,FindStringSubmatch,FindStringIndex}", proof: match, at: arg0, with: "recv.#pattern", verdict: result0}
  - {func: ".Regexp.ReplaceAll{,Literal}{,String}", proof: replace, at: arg0, with: ["recv.#pattern", arg1]}
traits:
  - {func: ".*", is: pure}
