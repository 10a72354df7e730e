acc_add_stage(rewriters
  SOURCES active_mask.c added_include.c api.c arch.c arguments.c dynamic_shared.c expression.c
    field.c finding.c
    guard.c header.c include_place.c inline_ptx.c launch.c name_clash.c pasted_name.c placeholders.c rule.c rules.c
    shared_alignment.c unmapped.c warp_sync.c
  USES stage_scan)
acc_ship(policies share/acc-rewrite/policies)
