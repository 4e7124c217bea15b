use std::sync::LazyLock;

use insta::assert_snapshot;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use strum::VariantArray;

use super::{Drawn, draw};
use crate::app::screens::PuzzleScreen;
use crate::app::screens::home::Entry;
use crate::app::{Action, Key, Mode, Shown};
use crate::engine::Rules;
use crate::engine::testing::{rules, seeded};
use crate::journal::Opponent;
use crate::testing::{Player, any_key};
use crate::tutor::Grade;

const OPENING: &str = "0123 Enter 4567 Enter 1548 Enter 5297 Enter";
const SIZES: [(u16, u16); 4] = [(40, 12), (80, 24), (120, 36), (160, 45)];

/// A frame as the runtime would draw it.
pub struct Shot {
    buffer: Buffer,
    drawn: Drawn,
}

impl Shot {
    pub fn text(&self) -> String {
        let row = |cells: &[Cell]| {
            cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned()
        };
        self.buffer.content.chunks(self.buffer.area.width.max(1).into()).map(row).join("\n")
    }

    /// Where `text` first stands.
    #[track_caller]
    fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let before =
            &screen[..screen.find(text).unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))];
        let x = before.chars().rev().take_while(|&c| c != '\n').count();
        let y = before.matches('\n').count();
        Position::new(x.try_into().unwrap(), y.try_into().unwrap())
    }

    fn shows_a_way_out(&self) -> bool {
        ["q quit", "Esc back", "Esc stay"].iter().any(|keys| self.text().contains(keys))
    }
}

impl Player {
    pub fn shot(&mut self, (width, height): (u16, u16)) -> Shot {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = draw(&self.state, &mut buffer);
        self.act(Action::Drawn(drawn.scroll));
        Shot { buffer, drawn }
    }

    pub fn text(&mut self) -> String {
        self.shot((80, 24)).text()
    }

    /// The screen's words as one line. In so tall and narrow a window no sentence is beside a board.
    pub fn prose(&mut self) -> String {
        self.clone().shot((60, 54)).text().split_whitespace().join(" ")
    }

    #[track_caller]
    fn click(mut self, size: (u16, u16), text: &str) -> Self {
        let shot = self.shot(size);
        self.act(Action::Command(shot.drawn.command_at(shot.find(text)).expect(text)));
        self
    }
}

fn mid_game() -> Player {
    Player::at_board("7582").press(OPENING).press("7531")
}

fn won() -> Player {
    at_rest(Player::at_board("7582").press(OPENING).press("7531 Enter 7582 Enter"))
}

fn at_rest(mut player: Player) -> Player {
    while player.state.next_tick().is_some() {
        player.act(Action::Tick);
    }
    player
}

fn lesson(index: usize, keys: &str) -> Player {
    Player::at_home().press(&format!("l {}", index + 1)).press(keys)
}

fn no_puzzle() -> Player {
    let mut player = Player::at_home();
    player.state.open(PuzzleScreen::Missing(Rules::default(), Grade::Hard));
    player
}

/// A game without a limit, after this many wrong guesses.
fn long_game(guesses: usize) -> Player {
    let rules = Rules::default().with_unlimited_attempts();
    let play = |player: Player, guess| player.press(&format!("{guess} Enter"));
    let mut player = Player::under(rules, "7582");
    player.state.preferences.config.show_codes_left = false;
    rules.codes().take(guesses).fold(player, play)
}

/// Some of them take a search to reach, so they are made once for all the tests.
fn every_screen() -> Vec<(&'static str, Player)> {
    static SCREENS: LazyLock<Vec<(&str, Player)>> = LazyLock::new(reach_every_screen);
    SCREENS.clone()
}

fn reach_every_screen() -> Vec<(&'static str, Player)> {
    let review = won().press("Enter");
    vec![
        ("home", Player::at_home()),
        ("friends_game", mid_game().press("m").choose(Entry::Friend).press("5tx")),
        ("settings", Player::at_home().press("s")),
        ("board", mid_game()),
        ("five_digits", Player::at_board("00742").press("r y 01234 Enter 00")),
        ("won", won()),
        ("quitting", mid_game().press("q")),
        ("replacing", mid_game().press("n")),
        ("notes", mid_game().press("Tab 0o 3o 5 Down Down y 7i 2 Down x")),
        ("hint", Player::at_board("7582").press("0123 Enter 4567 Enter h")),
        ("walk", Player::at_board("7582").press("0123 Enter 4567 Enter 1548 Enter h")),
        ("repair", Player::at_board("7582").press("0123 Enter 4567 Enter 5782 hh")),
        ("table", Player::at_board("7582").press(OPENING).press("h")),
        ("coachs_guess", Player::at_board("7582").press(OPENING).press("g Left")),
        ("puzzle", Player::at_the_lock().press("hh hh hh h")),
        ("puzzle_notes", Player::at_the_lock().press("Tab 7i h")),
        ("proof", Player::at_the_lock().press("042 Enter Right Right")),
        ("no_puzzle", no_puzzle()),
        ("review", review.clone()),
        ("review_of_a_good_guess", review.clone().press("Up")),
        ("review_better_guess", review.clone().press("b")),
        ("review_proof", review.clone().press("w")),
        ("retry", review.press("Enter 7592 Enter")),
        ("course", Player::at_home().press("l")),
        ("lesson", lesson(3, "")),
        ("lesson_pegs", lesson(0, "Enter 1")),
        ("lesson_marks", lesson(1, "Enter 5o")),
        ("lesson_wrong", lesson(3, "Enter 0123 Enter")),
        ("lesson_splitting", lesson(5, "Enter 0123 Enter")),
        ("guided", Player::at_home().press("g 0123 Enter")),
        ("codebreaker", Player::at_home().press("b 01 Enter 1")),
        ("contradiction", Player::at_home().press("b 04 Enter e 4567 01 Enter")),
        ("discarding", Player::at_home().press("b 01 Enter Esc")),
        ("found", Player::at_home().press("b 4 Enter")),
        ("no_statistics", Player::at_home().press("t")),
        ("statistics", Player::with_history().press("t")),
        (
            "calendar",
            Player::at_home()
                .choose(Entry::Daily)
                .press("Enter 7145 Enter Esc Up Enter 0123 Enter m Enter Left"),
        ),
        ("duel_code", Player::at_home().choose(Entry::Duel).press("39")),
        ("duel", Player::in_a_duel(Opponent::Adept).press("0123 Enter 4567 Enter 1548 Enter 52")),
        ("duel_notes", Player::in_a_duel(Opponent::Adept).press("0123 Enter Tab 0o")),
        (
            "duel_won",
            at_rest(Player::in_a_duel(Opponent::Novice).press("0123 Enter 0124 Enter 7582 Enter")),
        ),
        ("handing_over", Player::at_home().pick(Entry::Friend).press("Right Enter 7582 Enter")),
        ("new_game", Player::at_board("7582")),
        ("classic", Player::under(rules(4, 6, true), "5032").press("0011 Enter 23")),
        ("daily_won", at_rest(Player::at_home().press("d 7145 Enter"))),
        (
            "lost",
            at_rest(
                Player::under(Rules::default().with_attempts(2).unwrap(), "7582")
                    .press("0123 Enter 0124 Enter"),
            ),
        ),
        ("helping", Player::at_home().press("d h")),
        ("challenge", won().press("c")),
        ("selecting", won().press("c s")),
        ("help", mid_game().press("?")),
    ]
}

#[test]
fn every_mode_has_a_screen_that_looks_as_approved() {
    let mut modes = Mode::VARIANTS.to_vec();
    for (name, mut player) in every_screen() {
        modes.retain(|&mode| mode != player.state.mode());
        let sizes = [(80, 24), (40, 12)].map(|size| player.shot(size).text());
        assert_snapshot!(name, sizes.join(&format!("\n{}\n", "=".repeat(40))));
    }
    assert_eq!(modes, []);
}

#[test]
fn a_large_window_is_composed_for() {
    for (name, mut player) in every_screen() {
        if ["new_game", "notes", "review", "course", "statistics", "duel"].contains(&name) {
            assert_snapshot!(format!("large_{name}"), player.shot((160, 45)).text());
        }
    }
}

fn assert_a_way_out_is_in_view(sizes: &[(u16, u16)]) {
    for ((name, mut player), &(width, height)) in iproduct!(every_screen(), sizes) {
        let is_playable = width >= 40 && height >= 12;
        assert_eq!(
            player.shot((width, height)).shows_a_way_out(),
            is_playable,
            "{name} at {width}x{height}"
        );
    }
}

#[test]
fn every_screen_draws_at_the_sizes_where_its_layout_changes() {
    assert_a_way_out_is_in_view(
        &iproduct!([0, 39, 40, 76, 80, 120, 200], [0, 11, 12, 18, 20, 24, 30, 60]).collect_vec(),
    );
}

#[test]
#[ignore = "a full sweep"]
fn every_screen_draws_at_every_size() {
    let widths = (0..40).step_by(13).chain(40..90).chain((90..200).step_by(9));
    assert_a_way_out_is_in_view(
        &iproduct!(widths, (0..33).chain((33..60).step_by(4))).collect_vec(),
    );
}

#[test]
fn every_attempt_of_the_default_game_is_in_view_from_80_by_24_up() {
    for size in iproduct!((80..170).step_by(7), (24..56).step_by(3)) {
        let text = Player::at_board("7582").shot(size).text();
        assert!(text.contains("│▸ 1") && text.contains("│ 10"), "{text}");
    }
}

#[test]
fn the_notes_take_room_only_once_they_are_used_and_stand_under_their_tiles() {
    assert!(
        !mid_game().text().contains("in?") && !mid_game().press("Tab Tab").text().contains("in?")
    );
    for (size, tile) in [((80, 24), "▐0▌"), ((160, 45), "0     1     2")] {
        let shot = mid_game().press("Tab").shot(size);
        assert_eq!(shot.find("[·]").x + 1, shot.find(tile).x + u16::from(size.0 == 80));
    }
}

#[test]
fn a_message_offers_only_keys_that_work_where_it_is_shown() {
    let mut retry = won().press("Enter Enter h h");
    assert!(
        retry.prose().contains("(Enter: play it)") && !retry.prose().contains("g:"),
        "{}",
        retry.prose()
    );
    let mut noting = Player::at_board("7582").press("0134 Enter h h Tab");
    assert!(noting.prose().contains("(h: more)"), "{}", noting.prose());
}

#[test]
fn every_key_in_a_footer_does_something() {
    assert_footers_keys_do_something(&[(80, 24)]);
}

#[test]
#[ignore = "a full sweep"]
fn at_all_sizes_every_key_in_a_footer_does_something() {
    assert_footers_keys_do_something(&SIZES);
}

fn assert_footers_keys_do_something(sizes: &[(u16, u16)]) {
    for ((name, mut player), &size) in iproduct!(every_screen(), sizes) {
        let before = player.shot(size);
        for binding in player.state.offers().filter(|binding| binding.shown != Shown::Never) {
            let has_effect = |&(key, _): &(Key, _)| {
                let mut after = player.clone();
                after.act(Action::Key(key));
                after.effects != player.effects || after.shot(size).buffer != before.buffer
            };
            assert!(binding.keys.iter().any(has_effect), "{} on {name} at {size:?}", binding.label);
        }
    }
}

#[test]
fn tiles_wear_their_colours_and_the_pegs_are_a_cluster() {
    let shot = Player::at_board("7582").press("4567 Enter").shot((80, 24));
    let palette = crate::config::Palette::color();
    let indexed = |colour| match colour {
        crate::config::Colour::Indexed(index) => Color::Indexed(index),
        other => panic!("{other:?}"),
    };
    let tile = &shot.buffer[shot.find("6   7")];
    assert_eq!((tile.fg, tile.bg), (indexed(palette.inks[6]), indexed(palette.tiles[6])));
    assert_eq!(shot.buffer[shot.find("●○··")].bg, Color::Reset, "a peg is no tile");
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
fn the_terminals_cursor_stands_on_the_active_slot_or_entry() {
    for (mut player, text, offset) in [
        (mid_game(), "[1]", 1),
        (mid_game().press("Tab"), "[·]", 1),
        (Player::at_home().pick(Entry::Learn), "▸ Learn", 0),
        (Player::at_home().press("s Up"), "▸ Codes left", 0),
        (Player::at_home().press("b"), "[_]", 1),
    ] {
        for size in &SIZES[..2] {
            let shot = player.shot(*size);
            let Position { x, y } = shot.find(text);
            assert_eq!(shot.drawn.cursor, Some(Position::new(x + offset, y)), "{text}");
        }
    }
}

#[test]
fn the_mouse_reaches_the_menus_the_notes_and_the_keys_in_the_help() {
    let size = (80, 24);
    let settings = Player::at_home().click(size, "Standard").click(size, "Settings");
    let board = settings.click(size, "‹     4").click(size, "Enter play");
    assert_eq!(board.rules().to_string(), "3 digits from 0-5, duplicates");
    let mut noted = board.click(size, "▐5▌").click(size, "Tab notes").click(size, "[·]");
    assert!(noted.text().contains("in? [x]") && noted.bench().draft.slots()[0] == Some(5));

    let small = (40, 12);
    let help = mid_game().click(small, "? help").press(&"Down ".repeat(9));
    assert_eq!(help.click(small, "clear the row").bench().draft.code(), None);
}

#[test]
fn a_digit_marked_out_is_struck_through_on_the_board() {
    let shot = Player::at_board("7582").press("0123 Enter Tab 3o Tab 3").shot((50, 24));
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
fn no_color_sets_no_colour_and_ascii_has_a_stand_in_for_every_character() {
    for ((name, mut player), size) in iproduct!(every_screen(), SIZES) {
        player.state.preferences.config.palette = crate::config::PaletteName::Mono;
        let is_plain = |cell: &Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
        assert!(player.shot(size).buffer.content.iter().all(is_plain), "{name}");
        player.state.preferences.config.ascii = true;
        let text = player.shot(size).text();
        assert!(text.is_ascii() && !text.contains(super::ascii::UNKNOWN), "{name}:\n{text}");
    }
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
    let text = at_rest(Player::under(rules, "7582").press("0123 Enter r 4 Backspace p")).text();
    assert!(
        text.contains("7   5   8   2") && text.contains("The secret number was 7582."),
        "{text}"
    );
}

#[test]
fn with_animation_off_the_secret_is_shown_at_once_and_nothing_ticks() {
    let mut player = Player::at_board("7582");
    player.state.preferences.config.animate = false;
    player = player.press("7582 Enter");
    assert_eq!(player.state.next_tick(), None);
    assert!(player.text().contains("7   5   8   2  ← secret"));
}

#[test]
fn the_guesses_scroll_and_typing_brings_the_active_row_back() {
    let mut player = long_game(29);
    assert!(player.text().contains("▸30"));
    player = player.press("PgUp PgUp PgUp");
    assert!(player.text().contains("  1  0   1   2   3"));
    assert!(player.press("5").text().contains("▸30"));
}

#[test]
fn a_hint_about_the_first_of_many_rows_leaves_the_draft_in_view() {
    let guesses = ["0134", "0143", "0314", "0341", "0413", "0431", "1034", "1043"];
    let play = |player: Player, guess| player.press(guess).press("Enter");
    let mut player = guesses.into_iter().fold(Player::at_board("7582"), play).press("h");
    assert_eq!(player.bench().hints.rows().first(), Some(&0));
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
fn a_path_keeps_its_end_and_none_of_its_control_characters() {
    let mut player = Player::at_home().press("s");
    player.state.preferences.source.file = Some("設".repeat(99) + "a\x1b[31m\u{9b}\x07b.toml");
    let text = player.text().replace('\n', "");
    assert!(text.contains("b.toml") && !text.contains(char::is_control), "{text}");
}

#[derive(Debug, Clone)]
enum Input {
    Key(Key),
    /// On one of the things that can be clicked.
    Click(prop::sample::Index),
    Resize(u16, u16),
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn any_keys_clicks_and_sizes_leave_a_way_out_in_view(inputs in prop::collection::vec(prop_oneof![
        4 => any_key().prop_map(Input::Key),
        4 => any::<prop::sample::Index>().prop_map(Input::Click),
        1 => (40..170u16, 12..50u16).prop_map(|(width, height)| Input::Resize(width, height)),
    ], 40..60)) {
        for (name, mut player) in every_screen() {
            let mut size = (80, 24);
            for input in &inputs {
                let shot = player.shot(size);
                prop_assert!(shot.shows_a_way_out(), "from {}:\n{}", name, shot.text());
                prop_assert!(shot.drawn.cursor.is_none_or(|cursor| shot.buffer.area.contains(cursor)));
                match *input {
                    Input::Key(key) => player.act(Action::Key(key)),
                    Input::Click(index) => player.act(Action::Command(index.get(&shot.drawn.buttons).1)),
                    Input::Resize(width, height) => size = (width, height),
                }
            }
        }
    }
}
