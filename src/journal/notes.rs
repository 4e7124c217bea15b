use crate::engine::Code;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Blank,
    No,
    Yes,
}

/// The player's grid of digits and positions. Nothing checks it against the secret.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Notes([Row; Code::BASE]);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Row {
    in_code: Mark,
    in_slot: [Mark; Code::MAX_LENGTH],
}

impl Notes {
    /// Whether `digit` is in `slot`, or with no slot, in the code at all.
    ///
    /// A digit that is out is in no slot, and one that is in a slot is in the code.
    pub fn get(&self, digit: u8, slot: Option<usize>) -> Mark {
        let row = self.0[usize::from(digit)];
        match slot {
            _ if row.in_code == Mark::No => Mark::No,
            Some(slot) => row.in_slot[slot],
            None if row.in_slot.contains(&Mark::Yes) => Mark::Yes,
            None => row.in_code,
        }
    }

    /// Makes [`Self::get`] give `mark`, and drops the marks that stand against that.
    pub fn set(&mut self, digit: u8, slot: Option<usize>, mark: Mark) {
        let row = &mut self.0[usize::from(digit)];
        let unmark = |other: &mut Mark, against| {
            if *other == against && mark != against {
                *other = Mark::Blank;
            }
        };
        if let Some(slot) = slot {
            row.in_slot[slot] = mark;
            unmark(&mut row.in_code, Mark::No);
        } else {
            row.in_code = mark;
            row.in_slot.iter_mut().for_each(|other| unmark(other, Mark::Yes));
        }
    }
}
