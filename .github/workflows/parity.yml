# The authenticated gate. It downloads Mojang's JARs, so it runs only once the repository variable
# ACCEPT_MOJANG_EULA is `true`. It uploads mismatch files and reports, never game files or exports.
name: parity

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  authenticated:
    # GitHub gives no variables to a pull request from a fork; it is gated when it is merged.
    if: github.event_name != 'pull_request' || !github.event.pull_request.head.repo.fork
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      HORIZON_CACHE: ${{ github.workspace }}/.local/cache
    steps:
      - name: Require acceptance of the EULA
        if: vars.ACCEPT_MOJANG_EULA != 'true'
        run: |
          echo "::error::Read Mojang's EULA, then set the repository variable ACCEPT_MOJANG_EULA to true."
          exit 1
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - name: Cache the JDK and the JARs
        uses: actions/cache@v4
        with:
          path: ${{ env.HORIZON_CACHE }}
          key: horizon-${{ runner.os }}-${{ hashFiles('oracle/pins/*.json', 'horizon/parity/game/jvm/jdk.py') }}
      - run: make setup && echo "$PWD/.local/venv/bin" >> "$GITHUB_PATH"
      - run: horizon prepare --accept-eula
      - name: Compare with vanilla
        run: >
          horizon parity --oracle vanilla --junit .local/junit.xml --html .local/parity.html
          --markdown "$GITHUB_STEP_SUMMARY"
      - run: horizon verify .local/parity --require authenticated
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: parity
          include-hidden-files: true
          if-no-files-found: ignore
          path: |
            .local/parity/*/mismatches/*.json
            .local/parity/*/scoped-parity.json
            .local/junit.xml
            .local/parity.html
