# Attaches the kit, the one-file site and the npm tarball to the release of a tag such as v0.2.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Build and attach
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tarball=$(scripts/pack)
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md
          gh release upload "$GITHUB_REF_NAME" --clobber dist/nimsum-kit.zip dist/nimsum.html "$tarball"
