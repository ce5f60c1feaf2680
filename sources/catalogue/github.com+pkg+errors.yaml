name: pkg/errors
flows:
  - {func: .New, from: arg0, to: result0, keep: text}
  - {func: .Errorf, from: [arg0, arg1], to: result0, keep: format}
  - {func: ".{Wrap,Wrapf,WithMessage,WithMessagef}", from: args, to: result0, keep: whole}
  - {func: ".{WithStack,Cause,Unwrap}", from: arg0, to: result0, keep: same}
traits:
  - {func: ".{New,Errorf}", is: non-nil}
