//! What the board shows, and what it keeps in view.

use itertools::{Itertools, iproduct};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::gallery::{long_game, mid_game};
use crate::engine::Rules;
use crate::records::Opponent;
use crate::testing::Player;

#[test]
fn all_ten_rows_show_from_80_by_24_up() {
    let games = [Player::at_board("7582"), Player::at_board("75821"), long_game(9)];
    for (mut player, size) in iproduct!(games, iproduct!((80..170).step_by(7), (24..56).step_by(3)))
    {
        let text = player.shot(size).text().replace('▸', " ");
        assert!(text.contains("│  1") && text.contains("│ 10"), "{text}");
    }
}

#[test]
fn the_boards_of_a_duel_stay_level() {
    let mut player = Player::in_a_duel(Opponent::Coach);
    for guess in ["0123", "0124", "0125", "0126", "0127", "0128", "0129", "0132"] {
        player = player.press(guess).press("Enter");
        for size in [(80, 20), (80, 24), (120, 40)] {
            let text = player.shot(size).text().replace('▸', " ");
            let numbers = |line: &str| {
                line.split('│')
                    .filter_map(|cell| cell.get(..3)?.trim().parse::<u8>().ok())
                    .collect_vec()
            };
            let rows = text.lines().map(numbers).filter(|numbers| numbers.len() == 2).collect_vec();
            assert!(!rows.is_empty() && rows.iter().all(|pair| pair[0] == pair[1]), "{text}");
        }
    }
}

#[test]
fn the_mark_of_a_digit_that_is_in_stands_outside_its_tile() {
    let mut player = Player::at_board("7582").press("4567 Enter Tab 5 Space Space Tab");
    for (size, mark) in [((40, 12), "✓ 6"), ((80, 24), "in  "), ((120, 40), "in  ")] {
        let shot = player.shot(size);
        assert_eq!(shot.buffer[shot.find(mark)].bg, Color::Reset);
    }
}

#[test]
fn in_a_small_window_the_legend_gives_way_to_the_notes_and_the_clues_stay() {
    let text = mid_game().press("Esc Tab").shot((60, 20)).text();
    assert!(text.contains(" 1  0   1   2   3") && text.contains("4th"), "{text}");
    assert!(!text.contains("right place\n"), "{text}");
}

#[test]
fn the_notes_take_room_only_once_they_are_used_and_stand_under_their_tiles() {
    assert!(
        !mid_game().text().contains("in?") && !mid_game().press("Tab Tab").text().contains("in?")
    );
    for (size, tile) in [((80, 24), "0▌"), ((160, 45), "0   1   2   3   4")] {
        let shot = mid_game().press("Tab").shot(size);
        assert_eq!(shot.find("[·]").x + 1, shot.find(tile).x);
    }
}

#[test]
fn tiles_and_pegs_wear_their_colours() {
    let shot = Player::at_board("7582").press("4567 Enter").shot((80, 24));
    let palette = crate::config::Palette::color();
    let indexed = |colour| match colour {
        crate::config::Colour::Indexed(index) => Color::Indexed(index),
        other => panic!("{other:?}"),
    };
    let tile = &shot.buffer[shot.find("6   7")];
    assert_eq!((tile.fg, tile.bg), (indexed(palette.inks[6]), indexed(palette.tiles[6])));
    let pegs = shot.find("● ○ · ·");
    for (x, colour) in [(pegs.x, palette.exact), (pegs.x + 2, palette.misplaced)] {
        let peg = &shot.buffer[(x, pegs.y)];
        assert_eq!((peg.fg, peg.bg), (indexed(colour), Color::Reset));
    }
}

#[test]
fn equal_digits_in_two_rows_never_fuse() {
    let mut player = Player::at_board("7582").press("0123 Enter 0124 Enter 0125 Enter");
    for size in iproduct!((40..170).step_by(20), (12..50).step_by(2)) {
        let buffer = player.shot(size).buffer;
        for x in 0..size.0 {
            // A tile is at most three full rows tall, and then holds no character as text.
            for (upper, lower) in (0..size.1).map(|y| &buffer[(x, y)]).tuple_windows() {
                let touch =
                    upper.bg != Color::Reset && upper.bg == lower.bg && upper.symbol() == "0";
                assert!(!touch || upper.modifier.contains(Modifier::UNDERLINED), "{size:?}");
            }
        }
    }
}

#[test]
fn a_digit_marked_out_is_struck_through_on_the_board() {
    let shot = Player::at_board("7582").press("0123 Enter Tab 3 Space Tab 3").shot((50, 24));
    let struck =
        shot.buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::CROSSED_OUT));
    assert_eq!(struck.map(Cell::symbol).collect::<String>(), "333");
}

#[test]
fn the_codes_left_and_the_clash_warning_each_have_a_switch() {
    let shown = |keys| {
        let mut player = mid_game().press(keys);
        let text = player.prose();
        assert_eq!(text.contains("would earn"), text.contains('✗'));
        (player.press("Esc").text().contains("1440"), text.contains("can't be the secret"))
    };
    assert_eq!(
        ["", "s Up Right Esc", "s Up Up Right Esc"].map(shown),
        [(true, true), (false, true), (true, false)]
    );
}

#[test]
fn two_hidden_secrets_with_the_same_feedback_draw_the_same_screen() {
    let drawn =
        |secret| Player::at_board(secret).press("0123 Enter 4567 Enter 89").shot((80, 24)).buffer;
    assert_eq!(drawn("7582"), drawn("9571"));
}

#[test]
fn the_secret_stays_in_view_after_a_loss() {
    let rules = Rules::default().with_attempts(1).unwrap();
    let text =
        Player::at_rest(Player::under(rules, "7582").press("0123 Enter r 4 Backspace p")).text();
    assert!(
        text.contains("7   5   8   2") && text.contains("The secret number was 7582."),
        "{text}"
    );
}

#[test]
fn the_words_do_not_tell_the_secret_before_its_tiles_do() {
    let mut lost =
        Player::under(Rules::default().with_attempts(1).unwrap(), "7582").press("0123 Enter");
    assert!(!lost.text().contains("7582"));
}

#[test]
fn with_animation_off_the_secret_is_shown_at_once_and_nothing_ticks() {
    let mut player = Player::at_board("7582");
    player.state.services.preferences.for_this_run().animate = false;
    player = player.press("7582 Enter");
    assert_eq!(player.state.next_tick(), None);
    assert!(player.text().contains("7   5   8   2   ← secret"));
}

#[test]
fn the_guesses_scroll_and_typing_brings_the_active_row_back() {
    let mut player = long_game(29);
    assert!(player.text().contains("▸30"));
    player = player.press("PgUp PgUp PgUp");
    assert!(player.text().contains("1  0   1   2   3"));
    assert!(player.press("5").text().contains("▸30"));
}

#[test]
fn a_hint_about_the_first_of_many_rows_leaves_the_draft_in_view() {
    let guesses = ["0134", "0143", "0314", "0341", "0413", "0431", "1034", "1043"];
    let play = |player: Player, guess| player.press(guess).press("Enter");
    let mut player = guesses.into_iter().fold(Player::at_board("7582"), play).press("h");
    assert!(player.text().contains("» 1"));
    assert!(player.shot((40, 12)).text().contains("▸ 9 [_]"));
}

#[test]
fn the_thousandth_guess_is_in_line_with_those_before() {
    let mut player = long_game(1000);
    let board = player.shot((80, 24));
    assert_eq!(board.find(" 999  ").x, board.find("1000  ").x);
    let review = player.press("7582 Enter Enter").press(&"Down ".repeat(999)).shot((80, 24));
    assert_eq!(review.find(" 999  ").x, review.find("1000  ").x);
}

#[test]
fn the_reveal_toggle_and_the_settings_are_in_sight_in_any_window() {
    for (mut player, size) in
        iproduct!([Player::at_board("7582"), mid_game()], [(40, 12), (80, 24)])
    {
        let text = player.shot(size).text();
        assert!(text.contains("r reveal") && text.contains("s settings"), "{text}");
    }
}

#[test]
fn both_boards_of_the_largest_duel_fit_80_by_24() {
    assert!(Player::at_home().press("Right Right Duel").text().contains("← yours"));
}

#[test]
fn the_footer_of_the_board_names_the_digits_and_the_arrows() {
    for mut player in [Player::at_board("7582"), mid_game(), Player::in_a_duel(Opponent::Adept)] {
        let text = player.text();
        assert!(
            ["0-9 type", "←→ move", "↑↓ change"].iter().all(|keys| text.contains(keys)),
            "{text}"
        );
    }
}

#[test]
fn the_rows_of_a_duel_stand_apart_and_are_large_in_a_large_window() {
    let mut player = Player::in_a_duel(Opponent::Adept).press("0123 Enter 4567 Enter");
    for (size, pitch) in [((80, 24), 2), ((120, 40), 3)] {
        let shot = player.shot(size);
        assert_eq!(shot.find("│  2 ").y - shot.find("│  1 ").y, pitch);
    }
}

#[test]
fn the_opponents_codes_left_are_a_sentence_only_where_its_board_is_not_shown() {
    let mut player = Player::in_a_duel(Opponent::Adept).press("0123 Enter");
    assert_eq!(
        [(80, 24), (50, 24)].map(|size| player.shot(size).text().contains("The adept has")),
        [false, true]
    );
}

#[test]
fn the_board_of_the_review_holds_still() {
    let mut review = super::gallery::won().press("Enter Down");
    let places = (0..6).map(|_| {
        review = review.clone().press("Up");
        let shot = review.shot((60, 20));
        (shot.find("7   5   8   2"), shot.text().contains('╰'))
    });
    assert!(places.collect_vec().iter().all_equal());
}

#[test]
fn a_score_is_never_split_over_two_lines() {
    let mut player = Player::at_home().winning(Opponent::Adept, 1);
    assert!((40..90).all(|width| player.shot((width, 40)).text().contains("1-0.")));
}
