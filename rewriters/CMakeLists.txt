file(GLOB sources CONFIGURE_DEPENDS core/*.c edits/*.c rules/*.c)
acc_add_stage(rewriters SOURCES ${sources} USES stage_scan stage_ptx)
acc_ship(gaps share/acc-rewrite/gaps)
acc_ship(policies share/acc-rewrite/policies)
