# A name stands for both versions: Marshal and Unmarshal are in each, with their data in the same places.
flows:
  - {func: ".Marshal{,Indent}", from: arg0, to: result0, keep: encoded, tag: json}
  - {func: .MarshalWrite, from: arg1, to: "arg0.Write().param0", keep: encoded, tag: json}
  - {func: .MarshalEncode, from: arg1, to: "arg0.#into.Write().param0", keep: encoded, tag: json}
  - {func: .Encoder.Encode, from: arg0, to: "recv.#into.Write().param0", keep: encoded, tag: json}
  - {func: ".{Indent,Compact,HTMLEscape}", from: arg1, to: "arg0.Write().param0", keep: whole}

  # Either version calls either method.
  - {func: ".Unmarshal{,Decode}", from: arg0, to: &target [arg1, "arg1.UnmarshalJSON().param0", "arg1.UnmarshalJSONFrom().param0"], keep: decoded, tag: json}
  - {func: .UnmarshalRead, from: "arg0.Read().param0", to: *target, keep: decoded, tag: json}
  - {func: .Decoder.Decode, from: recv, to: [arg0, "arg0.UnmarshalJSON().param0", "arg0.UnmarshalJSONFrom().param0"], keep: decoded, tag: json}

  - {func: &decoders [.NewDecoder, /jsontext.NewDecoder], from: arg0, to: result0.source, keep: same}
  - {func: *decoders, from: "arg0.Read().param0", to: result0}
  - {func: /jsontext.Decoder.Reset, from: arg0, to: recv.source, keep: same}
  - {func: /jsontext.Decoder.Reset, from: "arg0.Read().param0", to: recv}
  - {func: [.NewEncoder, /jsontext.NewEncoder], from: arg0, to: "result0.#into", keep: same}
  - {func: /jsontext.Encoder.Reset, from: arg0, to: "recv.#into", keep: same}
  - {func: "/jsontext.Encoder.Write{Token,Value}", from: arg0, to: "recv.#into.Write().param0", keep: whole}

  # RawMessage is a type of its own only under GOEXPERIMENT=nojsonv2.
  - {func: [/jsontext.Value.UnmarshalJSON, .RawMessage.UnmarshalJSON], from: arg0, to: recv}
  - {func: "/jsontext.Value.{Clone,String}", from: recv, to: result0, keep: text}
  - {func: ["/jsontext.Value.MarshalJSON", "/jsontext.Token.{Clone,String}"], from: recv, to: result0, keep: whole}
  - {func: /jsontext.String, from: arg0, to: result0, keep: whole}
  - {func: "/jsontext.Append{Format,Quote}", from: [arg0, arg1], to: result0, keep: whole}

  # Options carry the program's funcs to the call that runs them.
  - {func: ".Unmarshal{,From}Func", from: arg0, to: "result0.#decodes", keep: same}
  - {func: ".Marshal{,To}Func", from: arg0, to: "result0.#encodes", keep: same}
  - {func: ".Join{Unmarshalers,Options}", from: "arg0.elem.*.#decodes", to: "result0.#decodes", keep: same}
  - {func: ".Join{Marshalers,Options}", from: "arg0.elem.*.#encodes", to: "result0.#encodes", keep: same}
  - {func: .WithUnmarshalers, from: "arg0.#decodes", to: "result0.#decodes", keep: same}
  - {func: .WithMarshalers, from: "arg0.#encodes", to: "result0.#encodes", keep: same}
  - {func: /jsontext.NewDecoder, from: "arg1.elem.*.#decodes", to: "result0.#decodes", keep: same}
  - {func: /jsontext.NewEncoder, from: "arg1.elem.*.#encodes", to: "result0.#encodes", keep: same}
  - {func: /jsontext.Decoder.Reset, from: "arg1.elem.*.#decodes", to: "recv.#decodes", keep: same}
  - {func: /jsontext.Encoder.Reset, from: "arg1.elem.*.#encodes", to: "recv.#encodes", keep: same}
  - {func: /jsontext.Decoder.Options, from: "recv.#decodes", to: "result0.#decodes", keep: same}
  - {func: /jsontext.Encoder.Options, from: "recv.#encodes", to: "result0.#encodes", keep: same}
  - {func: ".Unmarshal{,Decode}", from: arg0, to: "arg2.elem.*.#decodes.params"}
  - {func: .UnmarshalRead, from: "arg0.Read().param0", to: "arg2.elem.*.#decodes.params"}
  - {func: .UnmarshalDecode, from: arg0, to: "arg0.#decodes.params"}
  - {func: .Marshal, from: arg0, to: "arg1.elem.*.#encodes.params"}
  - {func: ".Marshal{Write,Encode}", from: arg1, to: "arg2.elem.*.#encodes.params"}
  - {func: .MarshalEncode, from: arg1, to: "arg0.#encodes.params"}
  # Into the elements, so that the result still shows all that was encoded.
  - {func: .Marshal, from: "arg1.elem.*.#encodes.result0", to: result0.elem}
  - {func: .MarshalWrite, from: "arg2.elem.*.#encodes.result0", to: "arg0.Write().param0"}
  - {func: .MarshalEncode, from: ["arg0.#encodes.result0", "arg2.elem.*.#encodes.result0"], to: "arg0.#into.Write().param0"}
traits:
  - {func: [.Decoder.More, /jsontext.Decoder.PeekKind], is: clean}
  - {func: [".Unmarshal{,Read,Decode}", ".Marshal{,Write,Encode}"], is: sync}
