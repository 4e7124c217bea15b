//! What counts, as a player meets it.

use jiff::ToSpan;
use proptest::prelude::*;

use crate::app::Action;
use crate::engine::testing::seeded;
use crate::play::arrival::Arrival;
use crate::records::{HowPlayed, Logbook, Opponent};
use crate::testing::Player;

const SOUND: &str = "012 Enter 201 Enter";
/// Its second guess costs a whole one.
const WASTEFUL: &str = "012 Enter 345 Enter 201 Enter";

fn after_sound_games(player: Player, count: usize) -> Player {
    (0..count).fold(player, |player, _| player.starting("201").press(SOUND))
}

#[test]
fn help_does_not_wipe_out_the_mistakes_before_it() {
    let player = after_sound_games(Player::at_home(), 3).starting("201");
    let ending = player.press("012 Enter 345 Enter h Ctrl-U 201 Enter").at_rest().prose();
    assert!(ending.contains("4.97") && ending.contains("5.22"), "{ending}");
}

#[test]
fn a_game_is_the_last_if_it_ended_last_whenever_it_began() {
    let saved = Player::at_board("201").press("012 Enter 345 Enter Home");
    let resumed = after_sound_games(saved, 10).press("Resume");
    let ending = resumed.press("201 Enter").at_rest().prose();
    assert!(ending.contains("4.97") && ending.contains("5.17"), "{ending}");
}

#[test]
fn after_a_game_under_a_wrong_clock_the_next_still_show_their_rating() {
    let mut player = after_sound_games(Player::at_home(), 2);
    let now = player.now;
    player.now.time += (30 * 24).hours();
    player = after_sound_games(player, 1);
    player.now = now;
    let ending = player.starting("201").press(WASTEFUL).at_rest().prose();
    assert!(ending.contains("4.97") && ending.contains("5.22"), "{ending}");
}

#[test]
fn a_daily_that_is_opened_again_does_not_claim_to_change_the_rating() {
    let player = Player::at_home().press("Daily 0123 Enter 0124 Enter 7145 Enter");
    let daily = player.latest_entries().next().unwrap();
    let mut player = (0..3).fold(player, |player, _| player.starting("7582").press("7582 Enter"));
    player.act(Action::Arrived(Arrival::Over(daily.try_into().unwrap()).into()));
    let ending = player.at_rest().prose();
    assert!(ending.contains("Your rating 5.") && !ending.contains("was"), "{ending}");
}

#[derive(Debug, Clone)]
enum Step {
    Keys(&'static str),
    Duel,
    /// Opens a friend's game, again and again.
    SameId,
}

/// The duels that are lost, and the games that were played out with the guesses of each.
fn blemishes(Logbook { history, .. }: &Logbook) -> (usize, Vec<String>) {
    let lost = history.rivalry(crate::engine::Rules::default(), Opponent::Coach).duels.lost;
    let counted = history.games.iter().filter(|game| game.how_played.may_count());
    let unaided = |game: &crate::records::PastGame| {
        let is_played_out = game.how_played == HowPlayed::PlayedOut;
        format!(
            "{} {is_played_out} {:?} {:?}",
            game.record.key,
            game.record.helped_from,
            game.record.game.clues()
        )
    };
    (lost, counted.map(unaided).collect())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn nothing_takes_away_a_loss_or_a_mistake(steps in prop::collection::vec((any::<bool>(), prop_oneof![
        6 => prop::sample::select(&[
            "0123 Enter 0124 Enter 0125 Enter 0126 Enter 0127 Enter 0128 Enter 0129 Enter",
            "0123 Enter", "7582 Enter", "h y", "r y", "n y", "Home", "Resume",
        ][..]).prop_map(Step::Keys),
        1 => Just(Step::Duel),
        2 => Just(Step::SameId),
    ]), 10..30)) {
        // Two machines, whose histories are joined after every step.
        let mut machines = [Player::at_home(), Player::on_another_machine()];
        let mut before = (0, Vec::new());
        let mut now = machines[0].now;
        for (is_second, step) in steps {
            let machine = &mut machines[usize::from(is_second)];
            let mut player = machine.clone();
            player.now = now;
            let has_a_save = player.latest_entries().any(|entry| !entry.is_finished());
            *machine = match step {
                Step::Keys("Resume") if !has_a_save => player.press("Home"),
                Step::Keys(keys) => player.press(keys),
                Step::Duel => player.press("Home").starting_a_duel(Opponent::Coach),
                Step::SameId => {
                    player = player.press("Home");
                    player.act(Action::Paste("5TXV1AW2GV".into()));
                    player
                }
            };
            now = machine.now;

            let after = blemishes(&Logbook::new(machines.iter().flat_map(Player::latest_entries).collect()));
            prop_assert!(after.0 >= before.0 && before.1.iter().all(|game| after.1.contains(game)));
            before = after;
        }
    }
}
