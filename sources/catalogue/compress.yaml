flows:
  - {func: "/{gzip,zlib,flate}.NewWriter{,Level}", from: arg0, to: "result0.#into", keep: same}
