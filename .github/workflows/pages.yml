# Publishes the playground. In the repository's settings, Pages must have "GitHub Actions" as its source.
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build
        env:
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          npm --prefix web ci
          RUSTUP_TOOLCHAIN=stable npm --prefix web run build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
