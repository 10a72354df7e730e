acc_add_stage(verify SOURCES stage.c verify.c USES stage_apply stage_scan stage_database stage_locate)
