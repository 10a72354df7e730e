acc_add_stage(apply SOURCES diff.c plan.c write.c USES stage_rewriters stage_locate)
