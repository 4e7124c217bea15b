//! The screens in the player's guide are the program's own.

use crate::testing::Player;

const GUIDE: &str = include_str!("../../../docs/playing.md");

#[test]
fn the_guide_shows_a_real_game() {
    let mut player = Player::at_board("7582");
    let mut outdated = String::new();
    for keys in ["0123 Enter", "4567 Enter 1548 Enter 5297 Enter 7531", "Enter 7582 Enter", "Enter"]
    {
        player = player.press(keys).at_rest();
        let screen = format!("```text\n{}\n```\n", player.text());
        if !GUIDE.contains(&screen) {
            outdated += &screen;
        }
    }
    assert!(outdated.is_empty(), "docs/playing.md should show these screens:\n{outdated}");
}
