acc_add_stage(rewriters SOURCES finding.c USES stage_source)
acc_ship(policies share/acc-rewrite/policies)
