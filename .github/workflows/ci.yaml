name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The oldest system supported, so that what is built here runs on newer ones. An init reaps the orphans that tests
    # wait to see gone.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 45
    env:
      CCACHE_DIR: /tmp/ccache
    steps:
      - name: Install what the checkout needs
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: .ci/run
      - name: Package
        if: github.ref_type == 'tag'
        run: |
          test "$(build/bin/chess-server --version)" = "chess-server ${GITHUB_REF_NAME#v}"
          scripts/package
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: dist
          path: build/dist

  publish:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - name: Publish the image
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker build -f docker/Dockerfile --build-arg JOBS=4 -t "$image:${GITHUB_REF_NAME#v}" -t "$image:latest" .
          echo "$GH_TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          docker push --all-tags "$image"
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Publish the package and the one-file client
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
