acc_add_stage(locate SOURCES backend.c files.c installation.c program.c rocm.c toolkit.c vendored.c
  USES stage_source PkgConfig::Gio)
