use crate::engine::Code;

/// Counts where each digit stands in some candidates, to tell which digits and places are known.
pub struct Census {
    codes: usize,
    /// For each digit, how many of the codes hold it.
    holding: [usize; Code::BASE],
    /// For each digit and slot, how many have it there.
    placing: [[usize; Code::MAX_LENGTH]; Code::BASE],
}

impl Census {
    pub fn of(candidates: &[Code]) -> Self {
        let mut holding = [0; Code::BASE];
        let mut placing = [[0; Code::MAX_LENGTH]; Code::BASE];
        for code in candidates {
            for (slot, digit) in code.digits().iter().enumerate() {
                placing[usize::from(*digit)][slot] += 1;
                if !code.digits()[..slot].contains(digit) {
                    holding[usize::from(*digit)] += 1;
                }
            }
        }
        Self { codes: candidates.len(), holding, placing }
    }

    pub fn is_out(&self, digit: u8) -> bool {
        self.holding[usize::from(digit)] == 0
    }

    pub fn is_in(&self, digit: u8) -> bool {
        self.holding[usize::from(digit)] == self.codes
    }

    /// Whether the digit may be in, and may be out.
    pub fn is_open(&self, digit: u8) -> bool {
        !self.is_in(digit) && !self.is_out(digit)
    }

    pub fn may_stand(&self, digit: u8, slot: usize) -> bool {
        self.placing[usize::from(digit)][slot] > 0
    }

    pub fn stands(&self, digit: u8, slot: usize) -> bool {
        self.placing[usize::from(digit)][slot] == self.codes
    }

    /// Whether some slot is known to hold the digit.
    pub fn is_placed(&self, digit: u8) -> bool {
        (0..Code::MAX_LENGTH).any(|slot| self.stands(digit, slot))
    }
}
