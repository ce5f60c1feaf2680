flows:
  - {func: [.Hash.Sum, /maphash.Hash.Sum], from: arg0, to: result0}
traits:
  - {func: "/maphash.{Bytes,String,Comparable,Hash.Sum64}", is: clean}
