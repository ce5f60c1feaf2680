name: mapstructure
flows:
  - {func: .NewDecoder, from: arg0.Result, to: "result0.#result", keep: same}
  - {func: .Decoder.Decode, from: arg0, to: "recv.#result.*"}
