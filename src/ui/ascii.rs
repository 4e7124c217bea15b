use ratatui::buffer::Buffer;

/// Replaces each character beyond ASCII with a plain one, so that the layout stays as it is.
pub fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(match cell.symbol() {
            "●" => '@',
            "○" => 'o',
            "·" | "…" => '.',
            "←" | "‹" => '<',
            "→" | "›" => '>',
            "↑" | "▲" => '^',
            "↓" | "▼" => 'v',
            "✓" => 'Y',
            "■" => '#',
            "─" | "□" => '-',
            "│" => '|',
            "╭" | "╮" | "╰" | "╯" => '+',
            _ => '?',
        });
    }
}
