use insta::assert_snapshot;
use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::draw;
use crate::app::testing::{Player, any_keys};
use crate::app::{Action, State};
use crate::engine::Rules;
use crate::engine::testing::seeded;

const OPENING: &str = "0123 Enter 4567 Enter 1548 Enter 5297 Enter";

fn paint(state: &State, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(state, &mut buffer);
    buffer
}

fn screen(player: &Player, width: u16, height: u16) -> String {
    let buffer = paint(&player.state, width, height);
    let row =
        |cells: &[Cell]| cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned();
    buffer.content.chunks(width.into()).map(row).collect::<Vec<_>>().join("\n")
}

fn mid_game() -> Player {
    Player::at_board("7582").press(OPENING).press("7531")
}

/// A game without a limit, after this many wrong guesses.
fn long_game(guesses: usize) -> Player {
    let rules = Rules::default().with_unlimited_attempts();
    let play = |player: Player, guess| player.press(&format!("{guess} Enter"));
    rules.codes().take(guesses).fold(Player::under(rules, "7582"), play)
}

fn every_screen() -> Vec<(&'static str, Player)> {
    vec![
        ("welcome", Player::at_welcome()),
        ("board", mid_game()),
        ("five_digits", Player::at_board("00742").press("r 01234 Enter 00")),
        ("won", Player::at_board("7582").press(OPENING).press("7582 Enter")),
        ("question", mid_game().press("q")),
        ("notes", mid_game().press("Tab 0o 3o 5 Right y 7i 2x")),
        ("hint", Player::at_board("7582").press(OPENING).press("hh")),
        ("review", Player::at_board("7582").press(OPENING).press("7531 Enter 7582 Enter Enter")),
        ("solve", Player::at_welcome().press("b 01 Enter 1")),
        ("contradiction", Player::at_welcome().press("b 04 Enter e 4567 01 Enter")),
        ("no_statistics", Player::at_welcome().press("t")),
        ("statistics", Player::with_history().press("t")),
        ("past_games", Player::with_history().press("t Down Down")),
        ("share", Player::at_board("7582").press(OPENING).press("7582 Enter c")),
        ("help", mid_game().press("?")),
    ]
}

#[test]
fn every_screen_looks_as_approved() {
    for (name, player) in every_screen() {
        let sizes = [(80, 24), (40, 12)].map(|(width, height)| screen(&player, width, height));
        assert_snapshot!(name, sizes.join(&format!("\n{}\n", "=".repeat(40))));
    }
    assert_snapshot!("large_board", screen(&mid_game(), 120, 40));
}

#[test]
fn every_screen_draws_at_every_size_with_a_way_out_in_view() {
    for (name, player) in every_screen() {
        for (width, height) in
            (0..=100).flat_map(|width| (0..=40).map(move |height| (width, height)))
        {
            let text: String =
                paint(&player.state, width, height).content.iter().map(Cell::symbol).collect();
            let playable = width >= 40 && height >= 12;
            assert_eq!(
                text.contains("q quit") || text.contains("Esc "),
                playable,
                "{name} at {width}x{height}"
            );
        }
    }
}

#[test]
fn tiles_and_pegs_wear_their_colours() {
    let buffer = paint(&Player::at_board("7582").press("4567 Enter").state, 80, 24);
    let rows = buffer.content.chunks(80);
    let row =
        rows.into_iter().find(|row| row.iter().any(|cell| cell.bg == Color::Indexed(35))).unwrap();
    let colours =
        |symbol| row.iter().find(|cell| cell.symbol() == symbol).map(|cell| (cell.fg, cell.bg));
    assert_eq!(colours("4"), Some((Color::Indexed(16), Color::Indexed(35))));
    assert_eq!(colours("6"), Some((Color::Indexed(231), Color::Indexed(27))));
    assert_eq!(colours("●"), Some((Color::Indexed(35), Color::Reset)));
    assert_eq!(colours("○"), Some((Color::Indexed(166), Color::Reset)));
}

#[test]
fn a_digit_marked_out_is_struck_through_on_the_board() {
    let buffer = paint(&Player::at_board("7582").press("0123 Enter Tab 3o Tab 3").state, 50, 24);
    let struck = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::CROSSED_OUT));
    assert_eq!(struck.map(Cell::symbol).collect::<String>(), " 3  3 ");
}

#[test]
fn the_codes_left_and_the_clash_warning_each_have_a_switch() {
    let shown = |keys| {
        let text = screen(&mid_game().press(keys), 80, 24);
        (text.contains("1440"), text.contains("can't be the secret"))
    };
    assert_eq!(
        ["", "s Up Right Esc", "s Up Up Right Esc"].map(shown),
        [(true, true), (false, true), (true, false)]
    );
}

#[test]
fn a_hint_is_shown_even_where_a_clash_warning_would_fill_the_messages() {
    assert!(screen(&mid_game().press("hh"), 40, 12).contains("Hint: try"));
}

#[test]
fn no_color_sets_no_colour_and_loses_no_text() {
    for (name, mut player) in every_screen() {
        let coloured = screen(&player, 70, 24);
        player.state.no_color = true;
        let buffer = paint(&player.state, 70, 24);
        assert!(
            buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
        assert_eq!(screen(&player, 70, 24), coloured);
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_character() {
    for (name, mut player) in every_screen() {
        let unknowns = screen(&player, 80, 24).matches('?').count();
        player.state.config.ascii = true;
        let text = screen(&player, 80, 24);
        assert!(text.is_ascii() && text.matches('?').count() == unknowns, "{name}:\n{text}");
    }
}

#[test]
fn two_hidden_secrets_with_the_same_feedback_draw_the_same_screen() {
    let drawn =
        |secret| paint(&Player::at_board(secret).press("0123 Enter 4567 Enter 89").state, 80, 24);
    assert_eq!(drawn("7582"), drawn("9571"));
}

#[test]
fn the_secret_stays_in_view_after_a_loss() {
    let rules = Rules::default().with_attempts(1).unwrap();
    let text =
        screen(&Player::under(rules, "7582").press("0123 Enter r 4 Esc Backspace p"), 80, 24);
    assert!(
        text.contains("Secret  7   5   8   2")
            && text.contains("The secret number was 7582. You made 1 guess."),
        "{text}"
    );
}

#[test]
fn the_active_row_stays_in_view_however_far_the_guesses_are_scrolled() {
    let mut player = long_game(29);
    assert!(screen(&player, 80, 24).contains(">  30"));
    player = player.press(&"PgUp ".repeat(20));
    let overflow = draw(&player.state, &mut paint(&player.state, 80, 24));
    player.act(Action::Drawn { overflow });
    let top = screen(&player, 80, 24);
    assert!(top.contains(">  30") && top.contains("  1   0   1   2   3"), "{top}");
    assert_ne!(screen(&player.press("PgDn"), 80, 24), top);
}

#[test]
fn control_characters_in_a_path_never_reach_the_screen() {
    let mut player = Player::at_welcome();
    player.state.source.file = Some("a\x1b[31m\u{9b}\x07b.toml".to_owned());
    let text = screen(&player, 80, 24).replace('\n', "");
    assert!(text.contains("b.toml") && !text.contains(char::is_control));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whatever_is_pressed_the_footer_stays_in_view(keys in any_keys(150), width in 40..100u16, height in 12..45u16) {
        let mut player = Player::with_history();
        for key in keys {
            player.press_key(key);
            let text = screen(&player, width, height);
            prop_assert!(text.contains("q quit") || text.contains("Esc "), "{}", text);
        }
    }
}
