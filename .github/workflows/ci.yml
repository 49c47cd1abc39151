name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, for its Chromium package; the image brings a current Rust.
    container: rust:trixie
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # That Debian's default JDK is 21, and the Panama example needs 22 or later.
          EXTRA_PACKAGES: openjdk-25-jdk
