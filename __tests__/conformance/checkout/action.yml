name: Stand-in for actions/checkout
description: Fetches one commit from the stand-in for GitHub, with the job's token, and keeps no credential.
inputs:
  ref:
    description: The commit. Default is that of the event.
  persist-credentials:
    description: Has to be false.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        REF: ${{ inputs.ref || github.sha }}
        PERSIST: ${{ inputs.persist-credentials }}
        TOKEN: ${{ github.token }}
      run: |
        test "$PERSIST" = false
        git init --quiet
        git -c "http.extraheader=Authorization: basic $(printf "x-access-token:$TOKEN" | base64 -w0)" \
          fetch --quiet --depth=1 "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$REF"
        git checkout --quiet --detach FETCH_HEAD
