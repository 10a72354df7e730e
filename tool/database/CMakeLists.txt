acc_add_stage(database
  SOURCES database.c entry.c host_options.c language.c nvcc_command.c nvcc_macros.c nvcc_options.c
    parse_flags.c words.c
  USES stage_locate PkgConfig::Jansson)
