flows:
  - {func: "/{json,xml}.Marshal{,Indent}", from: arg0, to: result0, keep: encoded}
  - {func: "/{json,xml,asn1}.Unmarshal", from: arg0, to: arg1}
  - {func: "/json.{Indent,Compact,HTMLEscape}", from: arg1, to: "arg0.Write().param0", keep: whole}
  - {func: /json.Unmarshal, from: arg0, to: "arg1.UnmarshalJSON().param0"}
  - {func: /json.Decoder.Decode, from: recv, to: "arg0.UnmarshalJSON().param0"}
  - {func: /json.RawMessage.UnmarshalJSON, from: arg0, to: recv}
  - {func: ["/{json,xml,gob,hex}.NewDecoder", /csv.NewReader], from: arg0, to: result0.source, keep: same}
  - {func: ["/{json,xml,gob,hex}.NewDecoder", /csv.NewReader], from: "arg0.Read().param0", to: result0}
  - {func: "/{json,xml,gob}.Decoder.Decode{,Element}", from: recv, to: arg0}
  - {func: ["/{json,xml,gob,hex}.NewEncoder", /csv.NewWriter], from: arg0, to: "result0.#into", keep: same}
  - {func: "/{base64,base32}.NewEncoder", from: arg1, to: "result0.#into", keep: same}
  - {func: "/{json,xml,gob}.Encoder.Encode", from: arg0, to: "recv.#into.Write().param0", keep: encoded}
  - {func: /csv.Writer.WriteAll, from: arg0, to: "recv.#into.Write().param0", keep: whole}
  - {func: ["/{base64,base32}.Encoding.{Encode,Decode}", "/hex.{Encode,Decode}"], from: arg1, to: arg0}
  - {func: "/binary.*.PutUint{16,32,64}", from: arg1, to: arg0}
traits:
  - {func: "/json.Decoder.More", is: clean}
