flows:
  - {func: "/{gzip,zlib,flate,lzw}.NewWriter*", from: arg0, to: "result0.#into", keep: same}
  - {func: "/{gzip,zlib,flate,lzw}.Writer.Reset", from: arg0, to: "recv.#into", keep: same}
  - {func: "/{gzip,zlib,flate,lzw,bzip2}.NewReader*", from: arg0, to: result0.source, keep: same}
  - {func: "/{gzip,zlib,flate,lzw,bzip2}.NewReader*", from: "arg0.Read().param0", to: result0}
  - {func: ["/{gzip,lzw}.Reader.Reset", "/{zlib,flate}.Resetter.Reset"], from: "arg0.Read().param0", to: recv}
