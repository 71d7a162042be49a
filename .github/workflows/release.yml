# A tag such as v0.1.0 builds the binaries and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --target "$TARGET"
      - name: Catch a wrong solution with it
        run: |
          "target/$TARGET/release/castle-defense" check examples/wrong.py >report.txt || true
          grep instant-kill report.txt
      - name: Pack
        run: |
          name="castle-defense-$TARGET"
          binary="target/$TARGET/release/castle-defense"
          if [ "$RUNNER_OS" = Windows ]; then binary="$binary.exe"; fi
          mkdir -p "$name/completions" dist
          cp -r "$binary" README.md README.ko.md LICENSE-* examples "$name"
          "$binary" man --lang en >"$name/castle-defense.1"
          for shell in bash zsh fish powershell; do
            "$binary" completions "$shell" --lang en >"$name/completions/castle-defense.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum castle-defense-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --repo "$GITHUB_REPOSITORY" castle-defense-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
