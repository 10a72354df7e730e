acc_add_stage(record SOURCES nvcc_edit.c record.c USES stage_database)
add_executable(record-nvcc record_nvcc.c)
target_link_libraries(record-nvcc PRIVATE stage_record)
set_target_properties(record-nvcc PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-rewrite")
install(TARGETS record-nvcc DESTINATION libexec/acc-rewrite)

acc_add_stage(verify
  SOURCES build.c build_stages.c cmake_cache.c copy.c entries.c failure.c interrupt.c line_shift.c
    mounts.c project.c ptx_stage.c ptx_text.c ptx_units.c read_watch.c rescan.c run.c
    runner.c scratch.c stage.c summary.c survey.c test_suite.c test_witness.c verify.c
  USES stage_apply stage_scan stage_record stage_locate PkgConfig::Jansson)
add_dependencies(stage_verify record-nvcc)
