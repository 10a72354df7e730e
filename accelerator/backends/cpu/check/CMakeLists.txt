# The checker, which observes the runtime and the engine. Each layer uses only those after it:
#   start -> accesses, barriers, transfers, faults, commands, allocations -> history, complaints
#   -> waits -> flags -> block -> regions, written -> order -> timeline, sites -> report
#   -> suppressions, trace -> turn
set(sources accesses.c allocations.c barriers.c block.c commands.c complaints.c faults.c flags.c
  history.c order.c regions.c report.c sites.c start.c suppressions.c timeline.c trace.c transfers.c
  turn.c variables.c waits.c written.c)
list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
target_sources(acc_cpu PRIVATE ${sources})
# Every access of a kernel passes through here, so it is optimised in a debug build too.
set_source_files_properties(${sources} TARGET_DIRECTORY acc_cpu PROPERTIES COMPILE_OPTIONS -O2)

find_program(ACC_SYMBOLIZER NAMES llvm-symbolizer-22 llvm-symbolizer)
if(ACC_SYMBOLIZER)
  set_property(SOURCE trace.c TARGET_DIRECTORY acc_cpu
    PROPERTY COMPILE_DEFINITIONS SYMBOLIZER="${ACC_SYMBOLIZER}")
endif()

# acc-cc --check links this into each program, to start the checker before the first allocation.
add_library(acc_cpu_check SHARED system_calls.c)
target_link_libraries(acc_cpu_check PRIVATE acc_cpu ${CMAKE_DL_LIBS})
acc_install_target(acc_cpu_check)
