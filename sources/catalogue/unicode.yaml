flows:
  - {func: /utf8.EncodeRune, from: arg1, to: arg0}
traits:
  - {func: ".Is{Letter,Digit,Number,Lower,Upper}", is: letters}
