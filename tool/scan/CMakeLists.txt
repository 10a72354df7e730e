# What the scan and the parser, a program of its own, both need.
acc_add_stage(scan_terms SOURCES mailbox.c origin.c vocabulary.c USES stage_locate stage_policy)
target_compile_definitions(stage_scan_terms PUBLIC
  ACC_CLANG_RESOURCE_DIR="${LibClang_RESOURCE_DIR}" ACC_CLANG_LIBRARY="${LibClang_LIBRARY}")

add_executable(acc-parse parser/collector.c parser/launch_arguments.c parser/main.c parser/parse.c
  parser/visitor.c)
target_link_libraries(acc-parse PRIVATE stage_scan_terms LibClang::clang)
set_target_properties(acc-parse PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-rewrite" INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS acc-parse RUNTIME DESTINATION libexec/acc-rewrite)
acc_ship(precompiled.cuh share/acc-rewrite/precompiled.cuh)

acc_add_stage(scan
  SOURCES cache.c codebase.c declarations.c environment.c includes.c name_chain.c names.c outline.c parser_process.c
    parsing.c planner.c prefilter.c prelude.c scan.c thread.c unit.c
    unresolved_names.c uses.c
  USES stage_scan_terms stage_database)
add_dependencies(stage_scan acc-parse)
