- id: pnp-check
  name: pnp check
  description: Check the games of this repository for mistakes and contradictions.
  entry: pnp check --since HEAD
  language: python
  # A deleted picture breaks a game too, and pre-commit would run no hook for a commit that only deletes files.
  always_run: true
  # A game is checked whole, whichever of its files changed.
  pass_filenames: false
