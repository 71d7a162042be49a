# A tag such as v0.1.0 builds the wheels and the archives, and attaches them to a draft release.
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
          # zig links against glibc 2.17, so that the binary runs on old distributions too.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, options: --zig --compatibility manylinux2014 --sdist }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Build the wheel
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          pip install maturin==1.17.0 "ziglang==0.17.1; sys_platform == 'linux'"
          maturin build --release --target "$TARGET" --out dist ${{ matrix.options }}
      - name: Install it, solve a board and catch a wrong solution
        run: |
          pip install --no-index dist/*.whl
          [ "$(castle-defense solve examples/board.txt)" = 11 ]
          status=0
          castle-defense check examples/wrong.py --json >report.json || status=$?
          [ "$status" = 1 ]
          jq --exit-status '.verdict == "wrong-answer" and .diagnosis.mistakes == ["instant-kill"]' report.json
      - name: Use it as a learner on Windows would
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $env:CASTLE_DEFENSE = (Get-Command castle-defense).Source
          $env:PATH = "$env:JAVA_HOME_17_X64\bin;$env:PATH"
          python -X utf8 .ci/on_windows.py --verbose
      - name: Pack the wheel's binary as an archive
        run: |
          name="castle-defense-$TARGET"
          binary=$(command -v castle-defense)
          if [ "$RUNNER_OS" = Windows ]; then binary="${binary%.exe}.exe"; fi
          mkdir -p "$name/completions"
          cp -r "$binary" README.md README.ko.md LICENSE-* examples "$name"
          "$binary" man --lang en >"$name/castle-defense.1"
          for shell in bash zsh fish powershell; do
            "$binary" completions "$shell" --lang en >"$name/completions/castle-defense.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum castle[-_]defense-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --repo "$GITHUB_REPOSITORY" castle[-_]defense-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
