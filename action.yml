name: taintvet
description: Fail a pull request that lets untrusted data reach a privileged operation in a Go program
branding:
  icon: shield
  color: red

inputs:
  packages:
    description: Package patterns, separated by white space
    default: ./...
  working-directory:
    description: The directory of the Go module
    default: .
  new-from-rev:
    description: Block only what the merge base with this revision does not have. "auto" is a pull request's base branch, and "none" blocks every finding that is not in the baseline
    default: auto
  args:
    description: Further flags, separated by white space
    default: ""
  binary:
    description: A taintvet that is installed already. Without it, the action builds its own version with the Go on the PATH
    default: ""

outputs:
  sarif:
    description: The path of the SARIF log, which is empty if the analysis failed
    value: ${{ steps.taintvet.outputs.sarif }}
  html:
    description: The path of the HTML report, which is empty if the analysis failed
    value: ${{ steps.taintvet.outputs.html }}

runs:
  using: composite
  steps:
    - id: taintvet
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
      env:
        INPUT_PACKAGES: ${{ inputs.packages }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_NEW_FROM_REV: ${{ inputs.new-from-rev }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_BINARY: ${{ inputs.binary }}
