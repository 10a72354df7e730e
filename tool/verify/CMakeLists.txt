acc_add_stage(record SOURCES build/nvcc_edit.c build/record.c USES stage_database)
add_executable(record-nvcc build/record_nvcc.c)
target_link_libraries(record-nvcc PRIVATE stage_record)
set_target_properties(record-nvcc PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-rewrite")
install(TARGETS record-nvcc DESTINATION libexec/acc-rewrite)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  *.c sandbox/*.c build/*.c compare/*.c stages/*.c)
list(REMOVE_ITEM sources build/nvcc_edit.c build/record.c build/record_nvcc.c)
acc_add_stage(verify SOURCES ${sources}
  USES stage_apply stage_scan stage_record stage_locate PkgConfig::Jansson)
add_dependencies(stage_verify record-nvcc)
