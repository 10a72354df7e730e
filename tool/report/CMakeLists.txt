acc_add_stage(report
  SOURCES build_advice.c github.c html.c json.c printable.c report.c sarif.c stats.c text.c
    verify_report.c
  USES stage_gate stage_verify stage_locate PkgConfig::Jansson)
acc_ship(report.html share/acc-rewrite/report.html)
