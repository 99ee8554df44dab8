- id: pnp-check
  name: pnp check
  description: Check the games of this repository for mistakes and contradictions.
  entry: pnp check
  language: python
  files: \.(ya?ml|csv|tsv|xlsx|json|md|svg|png|jpe?g|ttf|otf)$
  # A game is checked whole, whichever of its files changed.
  pass_filenames: false
