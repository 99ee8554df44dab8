name: Games

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check-and-print:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
          cache: pip
      - name: Install
        run: |
          sudo apt-get update
          sudo apt-get install --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install .
      - name: Check
        env:
          # The pull request's base, or what the branch was before this push.
          BASE: ${{ github.event.pull_request.base.sha || (!github.event.created && !github.event.forced && github.event.before) || 'HEAD' }}
        run: pnp check --since "$BASE" --strict --format github
      - name: Print
        if: ${{ !cancelled() }}
        run: pnp build
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: print-and-play
          path: |
            output/**/*.pdf
            output/**/rulebook.html
