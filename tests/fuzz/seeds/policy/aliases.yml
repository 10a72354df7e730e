version: 1
library: x
advice: &a port it
prefixes: [x_]
portable: [y]
guards:
  X_H: &m {manual: *a}
  Y_H: *m
namespaces:
  x: {to: acc::x, members: [f]}
