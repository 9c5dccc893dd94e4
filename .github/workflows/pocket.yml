# Publishes the pocket app to GitHub Pages. docs/pocket.md says how to turn it on.
name: Publish the pocket app

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install -c constraints.txt .
      - run: blackjack pocket build/pocket
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/pocket
      - id: deploy
        uses: actions/deploy-pages@v4
