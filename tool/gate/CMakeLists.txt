acc_add_stage(gate
  SOURCES baseline.c catalog.c config.c file_kind.c fingerprint.c gate.c git.c patterns.c scope.c
          selection.c waivers.c walk.c
  USES stage_python stage_rewriters stage_policy stage_database stage_source)
