# The engine that runs kernels. Each layer uses only those after it:
#   stubs, by_address -> launch -> thread_pool -> grid -> children, preempt, calls, grid_barrier
#   -> scheduler, loops -> waits, exchange -> spin, deadlock -> fault -> worker -> the rest
set(sources block_state.c by_address.c calls.c children.c deadlock.c division.c engine_log.c
  exchange.c fault.c fiber.c grid.c grid_barrier.c launch.c loops.c preempt.c profile.c scheduler.c
  spin.c stacks.c stubs.c thread_pool.c waits.c worker.c)
list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
target_sources(acc_cpu PRIVATE ${sources})

# Every barrier passes through here, so it is optimised in a debug build too.
set_source_files_properties(${sources} TARGET_DIRECTORY acc_cpu PROPERTIES COMPILE_OPTIONS -O2)
