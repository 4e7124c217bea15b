//! Stops the second half of a double click from pressing a button that has only just appeared.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::app::Command;

/// Nobody reads a new screen and aims at it in less time than this.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Clicks {
    last: Option<(Instant, Position, Option<Command>)>,
}

impl Clicks {
    /// The command to run for a click on `button`. A quick second click runs none if the first has
    /// put something else under the pointer.
    pub fn aimed(
        &mut self,
        now: Instant,
        at: Position,
        button: Option<Command>,
    ) -> Option<Command> {
        let mut aimed_at = button;
        if let Some((then, there, earlier)) = self.last
            && now.duration_since(then) < DOUBLE_CLICK
            && there.y == at.y
            && there.x.abs_diff(at.x) <= 1
        {
            aimed_at = earlier;
        }
        self.last = Some((now, at, aimed_at));
        button.filter(|_| button == aimed_at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Common;

    #[test]
    fn a_quick_click_in_the_same_place_counts_only_on_the_same_button() {
        let [back, quit] = [Common::Back, Common::Quit].map(|command| Some(command.into()));
        let start = Instant::now();
        let mut clicks = Clicks::default();
        let mut click = |millis, x, button| {
            clicks.aimed(start + Duration::from_millis(millis), Position::new(x, 3), button)
        };
        assert_eq!([click(0, 5, back), click(100, 5, back)], [back; 2]);
        assert_eq!([click(200, 6, quit), click(600, 5, quit)], [None; 2]);
        assert_eq!([click(1200, 5, quit), click(1250, 20, back)], [quit, back]);
    }
}
