#!/bin/sh
# Records docs/demo.gif from the program itself. It needs vhs, which conda-forge has, and Chromium.
set -eu
cd "$(dirname "$0")/.."

cargo build --release
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

PATH="$PWD/target/release:$PATH" XDG_CONFIG_HOME="$home" XDG_DATA_HOME="$home" vhs docs/demo.tape
