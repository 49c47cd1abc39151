name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  # What cannot be built from Linux: everything for macOS, and the C library for MSVC.
  macos:
    strategy:
      matrix:
        include:
          - { target: aarch64-apple-darwin, apple: arm64, java: aarch64 }
          - { target: x86_64-apple-darwin, apple: x86_64, java: x86_64 }
    runs-on: macos-latest
    env:
      CARGO_BUILD_TARGET: ${{ matrix.target }}
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: rustup target add ${{ matrix.target }}
      - run: pipx run "maturin>=1.9.4,<2" build --locked --release --target ${{ matrix.target }} --out dist
      - run: |
          cmake -S ffi-c -B target/cmake -DCMAKE_SYSTEM_NAME=Darwin \
            -DCMAKE_SYSTEM_PROCESSOR=${{ matrix.apple }} -DCMAKE_OSX_ARCHITECTURES=${{ matrix.apple }}
          cmake --build target/cmake --target package
          cp target/cmake/parlour-c-* dist
      - run: |
          cargo build --locked --release --package parlour-jni
          mkdir -p libraries/${{ matrix.java }}
          cp target/${{ matrix.target }}/release/libparlour_jni.dylib libraries/${{ matrix.java }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: |
            dist
            libraries

  msvc:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - shell: bash
        run: |
          cmake -S ffi-c -B target/cmake
          cmake --build target/cmake --config Release --target package
          mkdir -p built/dist
          cp target/cmake/parlour-c-* built/dist
      - uses: actions/upload-artifact@v6
        with:
          name: msvc
          path: built

  release:
    needs: [test, macos, msvc]
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/download-artifact@v7
        with:
          path: ${{ runner.temp }}/built
          merge-multiple: true
      - run: make dist
        env:
          MORE_LIBRARIES: ${{ runner.temp }}/built/libraries
      - run: gh release create "$GITHUB_REF_NAME" --draft dist/* "$RUNNER_TEMP"/built/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
