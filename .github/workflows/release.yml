# A tag such as v1.2.3 publishes the image for amd64 and arm64, and a release with the archives and
# a compose file that uses that image.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: The tag is the program's version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      # A later clippy's new lints must not stop a release.
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      - run: sudo apt-get update && sudo apt-get install --yes nginx
      - run: scripts/check

  build:
    needs: check
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build the image and the archive
        run: |
          docker build --file docker/Dockerfile --tag tengen \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
            --label "org.opencontainers.image.version=${GITHUB_REF_NAME#v}" .
          docker build --file docker/Dockerfile --target archive --output "$RUNNER_TEMP/archive" .
      - name: It serves and stores
        run: |
          docker run --detach --name tengen --read-only --publish 127.0.0.1:8080:8080 tengen
          curl --fail --retry 10 --retry-all-errors --json '{"game":{"rules":"omok"}}' \
            --output /dev/null http://127.0.0.1:8080/api/rooms
          docker exec tengen tengen health
      - name: Push it
        env:
          ARCH: ${{ matrix.arch }}
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCH"
          docker tag tengen "$image"
          docker push "$image"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.arch }}
          path: ${{ runner.temp }}/archive/*.tar.gz
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: assets
          merge-multiple: true
      - name: Give both images one name
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          version="${GITHUB_REF_NAME#v}"
          docker buildx imagetools create --tag "$image:$version" --tag "$image:latest" \
            "$image:$version-amd64" "$image:$version-arm64"
      - name: Make the release
        run: |
          sed -e "s|image: localhost/tengen|image: ghcr.io/${GITHUB_REPOSITORY,,}:latest|" -e '/^    build:/d' \
            docker/compose.yaml >assets/compose.yaml
          (cd assets && sha256sum -- *.tar.gz compose.yaml >SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes assets/*
