use crate::engine::Code;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Blank,
    No,
    Yes,
}

/// A digit's mark for the whole code, and then for each slot.
type Row = [Mark; 1 + Code::MAX_LENGTH];

/// The player's grid of digits and positions. Nothing checks it against the secret.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Notes(pub [Row; Code::BASE]);

impl Notes {
    /// Whether `digit` is in `slot`, or with no slot, in the code at all.
    ///
    /// A digit that is out is in no slot, and one that is in a slot is in the code.
    pub fn get(&self, digit: u8, slot: Option<usize>) -> Mark {
        let [in_code, in_slot @ ..] = self.0[usize::from(digit)];
        match slot {
            _ if in_code == Mark::No => Mark::No,
            Some(slot) => in_slot[slot],
            None if in_slot.contains(&Mark::Yes) => Mark::Yes,
            None => in_code,
        }
    }

    /// Makes [`Self::get`] give `mark`, and drops the marks that stand against that.
    pub fn set(&mut self, digit: u8, slot: Option<usize>, mark: Mark) {
        let [in_code, in_slot @ ..] = &mut self.0[usize::from(digit)];
        let unmark = |other: &mut Mark, against| {
            if *other == against && mark != against {
                *other = Mark::Blank;
            }
        };
        if let Some(slot) = slot {
            in_slot[slot] = mark;
            unmark(in_code, Mark::No);
        } else {
            *in_code = mark;
            for other in in_slot {
                unmark(other, Mark::Yes);
            }
        }
    }
}
