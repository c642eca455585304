name: test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: tools/test

  # These runners have no GPU, so the jobs build everything and run only what needs no GL.
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Build the checkout
        run: |
          cmake -B build -DBLENDLAB_FETCH=ON
          cmake --build build --config Release --parallel
          build/bin/blendlab-teapot --help
      - name: Build a project of one's own
        run: |
          cmake -DDIR=my-glass -DDEMO=teapot -P tools/new-lib/new.cmake
          cmake -S my-glass -B my-glass/build
          cmake --build my-glass/build --config Release --parallel
