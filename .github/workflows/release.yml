name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          # Built on an Arm machine, which may not be able to run it.
          - { os: macos-latest, target: x86_64-apple-darwin, cross: true }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      # The command then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add "$TARGET"
      - run: cargo build --release --locked --bin mayan --target "$TARGET"
      - name: Solve a board
        if: ${{ !matrix.cross }}
        run: test "$(echo '1  1 0  1 0  0  1 0  0' | "target/$TARGET/release/mayan")" = '3 0 -1'
      - name: Pack
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "mayan-$TARGET.zip" LICENSE README.md "./target/$TARGET/release/mayan.exe"
          else
            tar -czf "mayan-$TARGET.tar.gz" LICENSE README.md -C "target/$TARGET/release" mayan
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: mayan-${{ matrix.target }}.*
          if-no-files-found: error

  publish:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: actions/download-artifact@v7
        with:
          path: assets
          merge-multiple: true
      - run: npm pack --pack-destination assets
      - run: sha256sum -- * > ../SHA256SUMS
        working-directory: assets
      - name: Attach everything to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber assets/* SHA256SUMS
