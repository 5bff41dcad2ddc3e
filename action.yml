name: testsniff
description: Finds test smells and broken tests in Java and Kotlin projects
branding:
  icon: search
  color: purple

inputs:
  paths:
    description: Folders or source files to check, one per line
    default: .
  format:
    description: The report's format. By default `github` (annotations), or what the extension of `output` says.
  output:
    description: A file to write the report to, in place of the log
  fail-on:
    description: Fail the step on a finding of this severity or above. One of `info`, `warning`, `error` and `never`.
  min-severity:
    description: Show findings of this severity and above
  config:
    description: A configuration file, if not the project's `testsniff.toml`
  baseline:
    description: Report only findings that this baseline file does not hold
  changed-since:
    description: Report only on tests that changed since this git revision

# Inputs reach the scripts as environment variables, never as script text.
runs:
  using: composite
  steps:
    - id: release
      name: Download the released testsniff, if this version is one
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
      run: bash .github/action/download.sh
    - id: sources
      name: Identify this version of testsniff
      if: steps.release.outputs.downloaded != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        hash=$(find Cargo.toml Cargo.lock crates -type f | sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"
    - id: cache
      if: steps.release.outputs.downloaded != 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/testsniff
        key: testsniff-${{ runner.os }}-${{ runner.arch }}-${{ steps.sources.outputs.hash }}
    - id: build
      name: Build testsniff
      if: steps.release.outputs.downloaded != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: cargo install --locked --path crates/testsniff --root "$RUNNER_TEMP/testsniff"
    # Before the check, since a job that fails saves nothing at its end.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/testsniff
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Check the tests
      shell: bash
      env:
        TESTSNIFF: ${{ runner.temp }}/testsniff/bin/testsniff
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_MIN_SEVERITY: ${{ inputs.min-severity }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CHANGED_SINCE: ${{ inputs.changed-since }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/check.sh"
