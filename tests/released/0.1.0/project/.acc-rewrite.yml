version: 1
exclude: [third_party/]
allow: ["backend/**"]
rules:
  inline-ptx: off
  unused-waiver: on
policies: [torch, ci/wrappers.yml]
baseline: .acc-rewrite-baseline
verify:
  build-cmd: make app
  test-cmd: ./app
  timeout: 900
python:
  accelerator-module: team.device
