name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 25, cache: maven}
      - run: .ci/run

  image:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    strategy:
      fail-fast: false
      matrix:
        include:
          - kind: jvm
            java: temurin
            build: ./earthshade package
            file: deploy/Containerfile
            suffix: ""
          - kind: native
            java: graalvm
            build: ./mvnw verify -Dnative
            file: deploy/native.Containerfile
            suffix: -native
    name: ${{ matrix.kind }} image
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - uses: actions/setup-java@v4
        with:
          distribution: ${{ matrix.java }}
          java-version: 25
          cache: maven
      - run: ${{ matrix.build }}
      - run: docker build --file ${{ matrix.file }} --tag earthshade .
      - name: Serve and search on a read-only root
        run: |
          docker run --detach --name earthshade --read-only --tmpfs /tmp:exec --cap-drop ALL \
            --publish 127.0.0.1:8080:8080 earthshade
          deploy/smoke-test.sh http://127.0.0.1:8080
          docker exec earthshade ready
      - if: failure()
        run: docker logs earthshade
      - name: Publish a release's image
        if: github.ref_type == 'tag'
        env:
          TOKEN: ${{ github.token }}
          SUFFIX: ${{ matrix.suffix }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}$SUFFIX
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker tag earthshade "$image"
          docker push "$image"
