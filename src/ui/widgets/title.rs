use itertools::Itertools;
use ratatui::layout::Size;
use ratatui::text::{Line, Span, Text};

use crate::ui::theme::{Paint, Theme};

const ART: &str = include_str!("../../../assets/title.txt");
/// The art, with the gap after its last letter.
const SIZE: Size = Size::new(60, 3);
const LETTER_WIDTH: usize = 6;

/// The game's name, in large letters if they fit. Its ten letters wear the colours of the ten digits.
pub fn title(space: Size, theme: &Theme) -> Text<'static> {
    if space.width < SIZE.width || space.height < SIZE.height || !theme.has_blocks {
        return theme.on_tiles("MASTERMIND").into();
    }
    let line = |row: &str| {
        let letters = row.chars().chunks(LETTER_WIDTH);
        let letter = |(cells, paint): (_, Paint)| {
            Span::styled(Iterator::collect::<String>(cells), paint.edge)
        };
        letters.into_iter().zip(theme.tiles).map(letter).collect::<Line>()
    };
    ART.lines().map(line).collect()
}
