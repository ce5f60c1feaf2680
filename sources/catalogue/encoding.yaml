# Package json has a file of its own.
flows:
  - {func: "/xml.Marshal{,Indent}", from: arg0, to: result0, keep: encoded, tag: xml}
  - {func: /xml.Unmarshal, from: arg0, to: arg1, keep: decoded, tag: xml}
  - {func: /asn1.Unmarshal, from: arg0, to: arg1}
  - {func: ["/{xml,gob,hex,ascii85}.NewDecoder", /csv.NewReader], from: arg0, to: result0.source, keep: same}
  - {func: ["/{xml,gob,hex,ascii85}.NewDecoder", /csv.NewReader], from: "arg0.Read().param0", to: result0}
  - {func: "/{base64,base32}.NewDecoder", from: arg1, to: result0.source, keep: same}
  - {func: "/{base64,base32}.NewDecoder", from: "arg1.Read().param0", to: result0}
  - {func: /csv.Reader.Read, from: recv, to: result0}
  - {func: /binary.Read, from: "arg0.Read().param0", to: arg2}
  - {func: "/xml.Decoder.Decode{,Element}", from: recv, to: arg0, keep: decoded, tag: xml}
  - {func: "/gob.Decoder.Decode{,Value}", from: recv, to: arg0, keep: typed}
  - {func: ["/{xml,gob,hex,ascii85}.NewEncoder", /hex.Dumper, /csv.NewWriter], from: arg0, to: "result0.#into", keep: same}
  - {func: "/{base64,base32}.NewEncoder", from: arg1, to: "result0.#into", keep: same}
  - {func: "/{xml,gob}.Encoder.Encode", from: arg0, to: "recv.#into.Write().param0", keep: encoded}
  - {func: [/csv.Writer.WriteAll, /gob.Encoder.EncodeValue], from: arg0, to: "recv.#into.Write().param0", keep: whole}
  - {func: ["/{base64,base32}.Encoding.{Encode,Decode}", "/{hex,ascii85}.{Encode,Decode}"], from: arg1, to: arg0}
  - {func: ["/binary.*.PutUint{16,32,64}", "/binary.Put{Uvarint,Varint}"], from: arg1, to: arg0}
  - {func: /binary.Encode, from: arg2, to: arg0}
  - {func: "/xml.Encoder.Encode{Element,Token}", from: args, to: "recv.#into.Write().param0", keep: whole}
traits:
  - {func: ["/{base64,base32}.Encoding.DecodeString", /hex.DecodeString], is: unescapes}
