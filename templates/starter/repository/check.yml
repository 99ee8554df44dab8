# On GitHub, this checks the game at each push and keeps its PDFs with the run.
# Once, under Settings > Secrets and variables > Actions > Variables, set PNP_GIT_URL to the address of pnp's
# repository. The packages named `pnp` in package indexes belong to other people.
name: Check and print

on: [push, pull_request]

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
      - name: Install
        env:
          PNP_GIT_URL: ${{ vars.PNP_GIT_URL }}
        run: |
          pipx install "git+${PNP_GIT_URL:?Set the repository variable PNP_GIT_URL, as the top of this workflow says.}"
          sudo apt-get update
          sudo apt-get install --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Check
        env:
          # The pull request's base, or what the branch was before this push.
          BASE: ${{ github.event.pull_request.base.sha || (!github.event.created && !github.event.forced && github.event.before) || 'HEAD' }}
        run: pnp check --since "$BASE" --strict --format github
      - name: Print
        run: pnp build
      - uses: actions/upload-artifact@v7
        with:
          name: print-and-play
          path: output/**/*.pdf
