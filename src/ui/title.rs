use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::Theme;

const ART: &str = include_str!("../../assets/title.txt");
const NAME: &str = "MASTERMIND";
/// The columns that a letter of the art takes, with the gap after it.
const LETTER: usize = 6;
pub const WIDTH: usize = LETTER * NAME.len();

/// The name in large letters. Its ten letters wear the colours of the ten digits.
pub fn large(theme: &Theme) -> Vec<Line<'static>> {
    let row = |row: &str| {
        let cells: Vec<char> = format!("{row:WIDTH$}").chars().collect();
        let letter = |(cells, tile): (&[char], Style)| {
            Span::styled(String::from_iter(cells), Style { fg: tile.bg, ..Style::new() })
        };
        cells.chunks(LETTER).zip(theme.tiles).map(letter).collect::<Line>().centered()
    };
    ART.lines().map(row).collect()
}

/// The name on one row of tiles.
pub fn small(theme: &Theme) -> Line<'static> {
    let tile = |(letter, style)| Span::styled(format!(" {letter} "), style);
    NAME.chars().zip(theme.tiles).map(tile).collect::<Line>().centered()
}
