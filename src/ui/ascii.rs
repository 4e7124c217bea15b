use ratatui::buffer::Buffer;

/// Stands for a character that has no stand-in, as in a path.
pub const UNKNOWN: char = '&';

/// Replaces each character beyond ASCII with a plain one, so that the layout stays as it is.
pub fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', stand_in));
    }
}

pub fn stand_in(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        '●' => '@',
        '○' => 'o',
        '←' | '‹' => '<',
        '→' | '›' | '▸' | '»' => '>',
        '↑' => '^',
        '↓' => 'v',
        '✓' => 'Y',
        '✗' => 'X',
        '•' | '★' => '*',
        '█' | '▇' => '#',
        '─' => '-',
        '│' => '|',
        '·' | '…' | '╭' | '╮' => '.',
        '╰' | '╯' => '\'',
        _ => UNKNOWN,
    }
}
