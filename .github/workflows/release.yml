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
  archive:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, platform: linux-x86_64, binary: katabasis }
          - { runner: macos-15, platform: macos-arm64, binary: katabasis }
          - { runner: windows-2025, platform: windows-x86_64, binary: katabasis.exe }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.100.1
      - name: Build, and prove every level
        run: scripts/play check
      - name: Pack
        env:
          NAME: katabasis-${{ github.ref_name }}-${{ matrix.platform }}
          BINARY: target/release/${{ matrix.binary }}
        run: |
          mkdir "$NAME" archives
          cp -r "$BINARY" README.md CHANGELOG.md LICENSE-* assets/fonts/*-OFL.txt docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cargo build --release --locked --features no-console
            cp "$BINARY" "$NAME/Katabasis and Wake.exe"
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.platform }}
          path: archives

  release:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  # The repository's github-pages environment must allow deployments from tags.
  site:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.100.1
      - run: scripts/web --build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
