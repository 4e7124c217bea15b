//! Notes as text: a group of letters for each digit.

use itertools::{Itertools, iproduct};

use crate::engine::Code;
use crate::records::Notes;
use crate::tutor::{Fact, Facts};

/// The cells of the notes in their stored order, each as the fact that it holds.
fn cells() -> impl Iterator<Item = Fact> {
    let slots = [None].into_iter().chain((0..Code::MAX_LENGTH).map(Some));
    iproduct!(0..10, slots).map(|(digit, slot)| Fact { digit, slot, holds: true })
}

/// None if there are no marks.
pub fn write(Notes { marked }: Notes) -> Option<String> {
    let letter = |cell| match (marked.contains(cell), marked.contains(!cell)) {
        (true, _) => 'y',
        (_, true) => 'x',
        _ => '.',
    };
    let groups = cells().map(letter).chunks(1 + Code::MAX_LENGTH);
    (!marked.is_empty()).then(|| groups.into_iter().map(String::from_iter).join(" "))
}

pub fn read(text: Option<&str>) -> Option<Notes> {
    let Some(text) = text else { return Some(Notes::default()) };
    let mut marked = Facts::default();
    let letters = text.bytes().filter(|&letter| letter != b' ');
    for cell in cells().zip_longest(letters) {
        match cell.both()? {
            (cell, b'y') => marked |= cell.into(),
            (cell, b'x') => marked |= (!cell).into(),
            (_, b'.') => {}
            _ => return None,
        }
    }
    Some(Notes { marked })
}
