acc_add_stage(policy SOURCES policy.c policy_file.c yaml_tree.c USES stage_source PkgConfig::Yaml)
