#!/bin/sh
# Records docs/demo.gif from the program itself. It needs vhs, which conda-forge has, and Chromium.
set -eu
cd "$(dirname "$0")/.."

cargo build --release
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

# A saved duel fixes the secret, and its key fixes the opponent's choices.
key=0068b0a079bc95c2
mkdir -p "$home/mastermind/saves"
cat > "$home/mastermind/saves/$key.json" <<END
{"version":4,"key":"$key","id":"5TXV1AW2GV","origin":"random","guesses":[],
 "duel":{"opponent":"adept","mine":"3906","guesses":[]}}
END

PATH="$PWD/target/release:$PATH" XDG_CONFIG_HOME="$home" XDG_DATA_HOME="$home" vhs docs/demo.tape
