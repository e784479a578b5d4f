name: Installers

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["installers/**", "**/pom.xml", ".github/workflows/installers.yml"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the package installs on the most systems. Windows 2022 has WiX 3.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          # JDK 17's jpackage leaves a Mac's package unsigned, which Apple silicon does not run.
          java-version: ${{ runner.os == 'macOS' && 21 || 17 }}
          cache: maven
      - run: installers/build

      - name: Install the .deb and run the demo
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./installers/target/*.deb
          preceptor demo --no-window
      - name: Install the .msi and run the demo
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $msi = (Get-Item installers/target/*.msi).FullName
          $setup = Start-Process msiexec -ArgumentList "/i `"$msi`" /qn" -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          $env:PATH += ';' + [Environment]::GetEnvironmentVariable('PATH', 'User')
          preceptor demo --no-window
      - name: Open the .dmg and run the demo
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -readonly -mountpoint "$RUNNER_TEMP/image" installers/target/*.dmg
          "$RUNNER_TEMP/image/Preceptor.app/Contents/app/bin/preceptor" demo --no-window

      - uses: actions/upload-artifact@v4
        with:
          name: preceptor-${{ runner.os }}
          path: installers/target/preceptor*
          if-no-files-found: error
          compression-level: 0
