rules:
  # That example runs no code of the pull request's outside the jail.
  dangerous-triggers:
    ignore: [fork-review.yml]
  unpinned-uses:
    config:
      policies:
        # These are pinned by major tag, not by commit. Any other action needs a commit's hash.
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
        OWNER/codex-exec-action: ref-pin
  # The examples use a repository secret, so that they work as soon as they are copied.
  secrets-outside-env:
    ignore:
      - fix-failed-ci.yml
      - fork-review.yml
      - issue-triage.yml
      - pull-request-review.yml
      - release-notes.yml
      - required-review.yml
