# Attaches the files to host, and the npm tarball, to the release of a tag.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  # The build runs other people's code, so it has no right to publish.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: scripts/test
      # Packing builds the site, and the zip with it.
      - run: mkdir release && npm pack --pack-destination release && cp dist/nqueens.zip release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip ./*.tgz --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
