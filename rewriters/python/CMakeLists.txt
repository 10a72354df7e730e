file(GLOB sources CONFIGURE_DEPENDS *.c)
acc_add_stage(python SOURCES ${sources} USES stage_rewriters stage_source)
