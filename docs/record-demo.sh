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

# Three earlier duels put the player ahead by two to one.
duel() {
  printf '{"version":4,"key":"0068b0a079b%s","id":"%s","origin":"random","guesses":[%s],' "$1" "$2" "$3"
  printf '"duel":{"opponent":"adept","mine":"3906","guesses":[%s]},"finished":"2026-12-25"}\n' "$4"
}
wrong='"9387","3174","5970","3069"'
{
  duel 10000 9VP9251YD5 '"0123","4567","1854","7145"' "$wrong"
  duel 20000 NMCG2MDG7G '"0123","0132","4567","1047","2507","6307","6037"' "$wrong"',"3906"'
  duel 30000 Q0N7W59Q6H '"0123","1456","2578","8935","9385"' "$wrong"',"3960"'
} > "$home/mastermind/history.jsonl"

PATH="$PWD/target/release:$PATH" XDG_CONFIG_HOME="$home" XDG_DATA_HOME="$home" vhs docs/demo.tape
