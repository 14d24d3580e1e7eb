name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The system that lutin is developed on, with the oldest Rust that it supports.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy
      - run: cargo +1.95 clippy --locked --package demo-mq --features audio,pads -- -D warnings
      # The scenes' tests verify every recording that was made on Linux, to the pixel.
      - run: cargo +1.95 test --locked --package lutin-core --package lutin-soft --package scenes
