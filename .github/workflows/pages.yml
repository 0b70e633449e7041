# Tests the site, then publishes it.
# In a fork, first enable workflows, and set Settings > Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # The build runs other people's code, so it has no right to publish.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/nqueens
            ~/.cache/trunk
            ~/.cargo/registry/cache
            ~/.cargo/registry/index
            target
          key: pages-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh') }}-${{ hashFiles('Cargo.*', 'Trunk.toml') }}
          # tools.sh never removes a tool that it no longer uses, so a change to it starts from nothing.
          restore-keys: pages-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh') }}-
      - run: scripts/test
      - run: scripts/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
