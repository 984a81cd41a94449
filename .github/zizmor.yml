rules:
  unpinned-uses:
    config:
      policies:
        # These are pinned by major tag, not by commit. Any other action needs a commit's hash.
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
        OWNER/codex-exec-action: ref-pin
