file(GLOB sources CONFIGURE_DEPENDS *.c)
acc_add_stage(gate SOURCES ${sources}
  USES stage_python stage_rewriters stage_policy stage_database stage_source PkgConfig::Gio)
