use itertools::Itertools;
use ratatui::layout::Size;
use ratatui::text::{Line, Span, Text};

use crate::ui::theme::{Paint, Theme};

const ART: &str = include_str!("../../../assets/title.txt");
/// The art, with the gap after its last letter.
const SIZE: Size = Size::new(60, 3);
const LETTER_WIDTH: usize = 6;

/// The game's name, as large as fits. Its ten letters wear the colours of the ten digits.
pub fn title(space: Size, theme: &Theme) -> Text<'static> {
    let zoom = (space.width / SIZE.width).min(space.height / SIZE.height).min(2);
    if zoom == 0 || !theme.has_blocks {
        return theme.on_tiles("MASTERMIND").into();
    }
    let line = |row: String| {
        let letters = row.chars().chunks(LETTER_WIDTH * usize::from(zoom));
        let letter = |(cells, paint): (_, Paint)| {
            Span::styled(Iterator::collect::<String>(cells), paint.edge)
        };
        letters.into_iter().zip(theme.tiles).map(letter).collect::<Line>()
    };
    let half = |row: &str, filled| {
        row.chars().map(|cell| if [filled, '█'].contains(&cell) { "██" } else { "  " }).collect()
    };
    let zoomed = |row| {
        if zoom == 1 { vec![String::from(row)] } else { vec![half(row, '▀'), half(row, '▄')] }
    };
    ART.lines().flat_map(zoomed).map(line).collect()
}
