//! What the guide says in a first game: one thing at a time, when it first matters.

use crate::english::spelt;
use crate::play::{ActiveGame, HasWorkbench};

pub fn advice(game: &ActiveGame) -> String {
    let bench = game.bench();
    let rules = bench.rules();
    let length = spelt(rules.length());
    let blank_row = bench.clues().iter().find(|clue| clue.feedback().correct() == 0);
    let notes =
        "Press Tab for the notes, type a digit, and press o for out or i for in. Tab comes back.";
    match (bench.clues(), blank_row) {
        _ if game.game().is_over() => "Enter reviews your guesses. After that, Learn on the home \
                                       screen shows how good players think."
            .to_owned(),
        ([], _) => {
            let different = if rules.duplicates() { "" } else { " different" };
            format!(
                "The goal: find a secret number of {length}{different} digits from 0 to {}. Each \
                 guess earns pegs that tell how close it is. Type any {length}{different} digits, \
                 then press Enter.",
                rules.symbols() - 1
            )
        }
        ([_], _) => "● is a right digit in the right place, and ○ a right digit in the wrong \
                     place. The pegs never tell which digit earned them. Now try some other \
                     digits."
            .to_owned(),
        ([_, _], _) => "As you type, each row shows what it would earn if your guess were the \
                        secret. With ✓ on every row, your guess could win."
            .to_owned(),
        ([_, _, _], Some(clue)) => format!(
            "{} earned no pegs, so the secret has none of its digits. {notes}",
            clue.guess()
        ),
        ([_, _, _], None) => format!("Sure of a digit? {notes} Stuck? Press h."),
        _ => "Look for a guess with ✓ on every row. If you are stuck, h gives a hint, and h again \
              leads to a guess."
            .to_owned(),
    }
}
