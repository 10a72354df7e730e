acc_add_stage(report
  SOURCES advice.c blockers.c bugs.c build_advice.c format.c github.c html.c json.c json_writer.c
    line_hash.c printable.c report.c sarif.c stats.c text.c verify_report.c
  USES stage_gate stage_verify stage_locate PkgConfig::Gio PkgConfig::Jansson)
acc_ship(report.html share/acc-rewrite/report.html)
