name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm install --global npm@11
      - name: Package
        run: npm run package -- --tag "$TAG" --manifest "$RELEASES/latest/download/system.json" --download "$RELEASES/download/$TAG/velvet-dice.zip"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd release && zip --recurse-paths velvet-dice-roll20.zip roll20)
          gh release create "$TAG" release/system.json release/*.zip --verify-tag --generate-notes
