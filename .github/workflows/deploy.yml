name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  deploy:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          QUADRILLE_OWNER: ${{ vars.QUADRILLE_OWNER || 'The Quadrille authors' }}
          QUADRILLE_URL: ${{ steps.pages.outputs.base_url }}
          QUADRILLE_SOURCE: ${{ github.server_url }}/${{ github.repository }}
          QUADRILLE_MANUAL: ${{ github.server_url }}/${{ github.repository }}/blob/main/docs/playing.md
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
