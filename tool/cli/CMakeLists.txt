acc_add_stage(cli
  SOURCES check.c fixed.c options.c progress.c vendor.c verify_options.c
  USES stage_report stage_scan)

add_executable(acc-rewrite main.c)
target_link_libraries(acc-rewrite PRIVATE stage_cli)
install(TARGETS acc-rewrite)
# For --vendor. Small systems leave out share/doc.
acc_ship(../../LICENSE share/acc-rewrite/LICENSE)
