name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian, for its Chromium package; the image brings a current Rust.
    container: rust:trixie
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: .ci/run release
        if: github.ref_type == 'tag'

  native:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - run: echo "NEWER_JAVA_HOME=$JAVA_HOME" >> "$GITHUB_ENV"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: cargo test --locked
      - run: mvn --batch-mode --file ffi-c/java/pom.xml package
      - run: python -m pip install "pip>=25.1"
      - run: python -m pip install ".[web]" --group dev
      # The pages are the same on every system, and the Linux job plays them. It also has what
      # the manual's commands need. Without CI, a test whose program is absent here is skipped.
      - run: env -u CI python -m pytest -m "not packaging and not browser" -k "not test_shell"
        env:
          PARLOUR_JAR: ffi-c/java/target/parlour.jar
