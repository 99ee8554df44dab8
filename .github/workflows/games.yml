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
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - name: Install
        run: |
          sudo apt-get update
          sudo apt-get install --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install .
      - name: Check
        run: pnp check --strict --format github
      - name: Print
        if: ${{ !cancelled() }}
        run: pnp build
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: print-and-play
          path: |
            output/**/*.pdf
            output/**/rulebook.html
