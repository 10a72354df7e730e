# acc::solver_cpu checks arguments and calls LAPACKE. Set both of these to use another one.
find_path(ACC_LAPACKE_INCLUDE_DIR lapacke.h)
find_library(ACC_LAPACKE_LIBRARY lapacke)
if(NOT ACC_LAPACKE_INCLUDE_DIR OR NOT ACC_LAPACKE_LIBRARY)
  message(STATUS "acc::solver_cpu is left out: install liblapacke-dev")
  return()
endif()

acc_add_cpu_library(solver "${ACC_LAPACKE_LIBRARY}")
target_include_directories(acc_solver_cpu SYSTEM PRIVATE "${ACC_LAPACKE_INCLUDE_DIR}")
