#!/bin/sh
# Read by the checkout's launcher and by the installed one.

# Prints a number that changes whenever one of these programs or files is replaced.
fingerprint() {
  first=$(command -v "$1")
  shift
  # shellcheck disable=SC2012
  LC_ALL=C TZ=UTC ls -lnL "$first" "$@" | cksum | cut -d ' ' -f 1
}

# The window starts sooner from an archive of its classes, which Java writes as it closes. This
# prints the option that uses the archive $1, or that has it written in place of any beside it.
sharing() {
  # One under 36 MB is from a window that never showed a case, and so lacks most of the classes.
  if [ -f "$1" ] && [ "$(wc -c <"$1")" -gt 36000000 ]; then
    printf '%s\n' "-XX:SharedArchiveFile=$1"
  elif folder=$(dirname -- "$1") && mkdir -p -- "$folder" 2>/dev/null && [ -w "$folder" ]; then
    rm -f -- "$folder"/*.jsa
    printf '%s\n' "-XX:ArchiveClassesAtExit=$1"
  else
    echo -Xshare:auto
  fi
}
