# acc::sparse_cpu is the project's own code. No library of Debian's has single precision, both
# widths of index and all three formats, so each call would have to convert its whole matrix.
acc_add_cpu_library(sparse)
