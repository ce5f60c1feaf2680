flows:
  # A method that computes leaves the answer in its receiver, and returns that.
  - {func: &computes [".{Int,Float,Rat}.{Set*,Abs,Neg,Add,Sub,Mul,Quo}", ".Int.{Div,Mod,Rem,Exp,Sqrt,Lsh,Rsh,And,Or,Xor,Not,AndNot,ModInverse,ModSqrt,MulRange,Binomial}", ".Float.{Copy,Parse,Sqrt}", .Rat.Inv], from: args, to: recv}
  - {func: *computes, from: recv, to: result0, keep: same}
  - {func: &divides ".Int.{Divide,DivMod,QuoRem}", from: [arg0, arg1], to: [recv, arg2]}
  - {func: *divides, from: recv, to: result0, keep: same}
  - {func: *divides, from: arg2, to: result1, keep: same}
  - {func: .Int.UnmarshalJSON, from: arg0, to: recv}
  - {func: .Int.FillBytes, from: recv, to: [arg0, result0]}
