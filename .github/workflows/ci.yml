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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "25"
      - run: echo "NEWER_JAVA_HOME=$JAVA_HOME" >> "$GITHUB_ENV"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: cargo test --locked
      - run: mvn --batch-mode --file ffi-c/java/pom.xml package
      - run: python -m pip install "pip>=25.1"
      - run: python -m pip install ".[web]" --group dev
      # The pages are the same on every system, and the Linux job plays them in Chromium.
      - run: python -m pytest --ignore tests/python/test_web_pages.py
        env:
          PARLOUR_JAR: ffi-c/java/target/parlour.jar
