name: acc-rewrite
description: Fails on direct CUDA use, and marks each one on the pull request.
branding: {icon: cpu, color: blue}

inputs:
  paths:
    description: Files and folders, one a line. By default the database's entries, or the whole checkout.
  database:
    description: The folder of compile_commands.json.
  baseline:
    description: A baseline, unless .acc-rewrite.yml names it.
  changed-since:
    description: Report only on files that changed since this ref, which must have been fetched.
  shard:
    description: I/N, to split the run over a matrix.
  sarif-file:
    description: Also write SARIF to this file, for github/codeql-action/upload-sarif.
  arguments:
    description: More arguments, one a line, such as --policy=torch.

runs:
  using: composite
  steps:
    - name: Install what building acc-rewrite needs
      shell: bash
      run: command -v acc-rewrite || "$GITHUB_ACTION_PATH/scripts/install-packages"
    - name: Check for direct CUDA use
      shell: bash
      run: '"$GITHUB_ACTION_PATH/hooks/github-action"'
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_DATABASE: ${{ inputs.database }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CHANGED_SINCE: ${{ inputs.changed-since }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
