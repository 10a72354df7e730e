# What the scan and the parser, a program of its own, both need.
set(shared_sources files/origin.c files/vocabulary.c parse/facts.c parse/mailbox.c)
acc_add_stage(scan_terms SOURCES ${shared_sources} USES stage_locate stage_policy)
target_compile_definitions(stage_scan_terms PUBLIC
  ACC_CLANG_RESOURCE_DIR="${LibClang_RESOURCE_DIR}" ACC_CLANG_LIBRARY="${LibClang_LIBRARY}")

file(GLOB parser_sources CONFIGURE_DEPENDS parse/libclang/*.c)
add_executable(acc-parse ${parser_sources})
target_link_libraries(acc-parse PRIVATE stage_scan_terms LibClang::clang)
set_target_properties(acc-parse PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-rewrite" INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS acc-parse RUNTIME DESTINATION libexec/acc-rewrite)
acc_ship(parse/precompiled.cuh share/acc-rewrite/precompiled.cuh)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  *.c files/*.c parse/*.c classify/*.c)
list(REMOVE_ITEM sources ${shared_sources})
acc_add_stage(scan SOURCES ${sources} USES stage_scan_terms stage_database)
add_dependencies(stage_scan acc-parse)
