name: Release

# A tag such as v0.2.0 makes a draft release with an archive and a wheel for each platform, and a Maven repository
# that holds the plug-ins and every platform's binary.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: testsniff-${{ github.ref_name }}-${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/testsniff${{ contains(matrix.target, 'windows') && '.exe' || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # On Linux this builds against an old glibc, so the binary runs on old distributions too.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out wheels
      - name: Try the binary
        run: |
          test "$("$PROGRAM" --version)" = "testsniff ${GITHUB_REF_NAME#v}"
          "$PROGRAM" check examples/library --fail-on never
      - name: Pack it
        run: |
          mkdir dist "$NAME"
          cp wheels/*.whl dist
          cp "$PROGRAM" README.md LICENSE-MIT LICENSE-APACHE "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$NAME.zip" "$NAME"; else tar -czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  plugins:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          path: archives
          merge-multiple: true
      - run: bash .github/release/maven-repository.sh "$GITHUB_REF_NAME" archives
      - uses: actions/upload-artifact@v4
        with:
          name: maven-repository
          path: archives/*-maven-repository.zip

  release:
    needs: [build, plugins]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum testsniff-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" testsniff-* SHA256SUMS --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
