name: yaml.v3
flows:
  - {func: .Marshal, from: arg0, to: result0, keep: encoded}
  - {func: .NewEncoder, from: arg0, to: "result0.#writer", keep: same}
  - {func: .Encoder.Encode, from: arg0, to: "recv.#writer.Write().param0", keep: encoded}
  - {func: .Unmarshal, from: arg0, to: arg1, keep: decoded, tag: yaml}
