use std::ops::Range;

/// Which of a screen's rows are in view. Every screen scrolls through this type.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scroll {
    first: usize,
    visible: usize,
    total: usize,
    /// Whether the player has scrolled, so that the row in focus may be out of view.
    is_manual: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScrollBy {
    Rows(isize),
    Pages(isize),
}

impl Scroll {
    /// Shows `visible` of `total` rows, moving no further than it takes to show each of the `foci`
    /// in turn. Without any, it shows the top.
    pub fn fitted(self, total: usize, visible: usize, foci: &[usize]) -> Self {
        let mut first = self.first;
        if !self.is_manual {
            for &row in if foci.is_empty() { &[0] } else { foci } {
                first = first.min(row).max((row + 1).saturating_sub(visible));
            }
        }
        Self { first: first.min(total.saturating_sub(visible)), visible, total, ..self }
    }

    /// Keeps the position but forgets the sizes, which the next frame measures again.
    pub fn unmeasured(self) -> Self {
        Self { visible: 0, total: 0, ..self }
    }

    pub fn rows(self) -> Range<usize> {
        self.first..self.total.min(self.first + self.visible)
    }

    /// How many rows are out of view.
    pub fn overflow(self) -> usize {
        self.total.saturating_sub(self.visible)
    }

    pub(super) fn by(&mut self, amount: ScrollBy) {
        let rows = match amount {
            ScrollBy::Rows(rows) => rows,
            // One row of the last page stays in view, so that the reader keeps their place.
            ScrollBy::Pages(pages) => pages * (self.visible.max(2) - 1).cast_signed(),
        };
        self.first = self.first.saturating_add_signed(rows);
        self.is_manual = true;
    }

    /// Goes back to the focus, or to the top where there is none.
    pub(super) fn follow_focus(&mut self) {
        self.is_manual = false;
    }
}
