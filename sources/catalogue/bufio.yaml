flows:
  - {func: ".New{Reader,ReaderSize,Scanner}", from: arg0, to: result0.source, keep: same}
  - {func: ".New{Reader,ReaderSize,Scanner}", from: "arg0.Read().param0", to: result0}
  - {func: .Reader.Reset, from: arg0, to: recv.source, keep: same}
  - {func: .Reader.Reset, from: "arg0.Read().param0", to: recv}
  - {func: ".NewWriter{,Size}", from: arg0, to: "result0.#into", keep: same}
  - {func: .Writer.Reset, from: arg0, to: "recv.#into", keep: same}
  - {func: .NewReadWriter, from: arg0, to: result0.Reader, keep: same}
  - {func: .NewReadWriter, from: arg1, to: result0.Writer, keep: same}
traits:
  - {func: ".Scanner.{Scan,Err,Buffer}", is: clean}
  - {func: [.Scanner.Scan, ".Reader.Read{String,Line,Bytes,Byte,Rune}"], is: waits}
