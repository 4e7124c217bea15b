//! Leaving a game, for another or for the shell, without losing anything unasked.

use super::{Effect, Message, Mode, Solve, State};
use crate::engine::Rules;

/// What the player wants, once they have said what becomes of the game under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Quit,
    NewGame(Rules),
    NewSolve,
}

/// What becomes of the game on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    GiveUp,
    Save,
}

impl Wish {
    /// The keys of the question that the wish raises, if it raises one.
    pub(super) fn question(self, state: &State) -> Option<Mode> {
        match self {
            Self::Quit if state.board.is_under_way() => Some(Mode::Leaving),
            Self::NewGame(_) if state.board.is_under_way() => Some(Mode::Replacing),
            Self::Quit | Self::NewSolve if state.solve.is_under_way() => Some(Mode::Discarding),
            _ => None,
        }
    }
}

/// Grants a wish at once, unless it would discard guesses.
pub fn ask(state: &mut State, wish: Wish) -> Vec<Effect> {
    if wish.question(state).is_some() {
        state.wish = Some(wish);
        return Vec::new();
    }
    grant(state, wish, Fate::Save)
}

pub fn grant(state: &mut State, wish: Wish, fate: Fate) -> Vec<Effect> {
    state.wish = None;
    match wish {
        Wish::Quit => {
            state.board.leave(fate);
            return vec![Effect::Exit];
        }
        Wish::NewGame(rules) => {
            let was_under_way = state.board.is_under_way();
            state.board.leave(fate);
            state.notice = was_under_way.then(|| match state.board.game().ending() {
                Some(ending) => Message::strong(ending.to_string()),
                None => Message::strong("The other game is saved for later."),
            });
            state.deal(rules);
        }
        Wish::NewSolve => state.solve = Solve::new(state.config.rules),
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::app::testing::Player;
    use crate::app::{Action, Key};
    use crate::engine::Status;
    use crate::journal::Playthrough;

    fn under_way() -> Player {
        Player::at_board("7582").press("0123 Enter 45")
    }

    /// The status of the game last kept, and the line left on the normal screen.
    fn outcome(player: &Player) -> (Option<Status>, Option<String>) {
        assert!(player.has_left());
        (player.kept().last().map(|play| play.game.status()), player.state.farewell())
    }

    #[test]
    fn quitting_a_game_under_way_asks_whether_to_give_up_or_save() {
        assert!(!under_way().press("q").has_left());
        let given_up =
            (Some(Status::GaveUp), Some("The secret number was 7582. You made 1 guess.".into()));
        assert_eq!(outcome(&under_way().press("qq")), given_up);
        let saved =
            (Some(Status::Playing), Some("The game is saved. Run mastermind to resume it.".into()));
        assert_eq!(outcome(&under_way().press("qs")), saved);
    }

    #[test]
    fn control_c_saves_and_leaves_from_any_screen() {
        for detour in ["", "q", "n", "?", "s", "Tab", "s b", "s t"] {
            let mut player = under_way().press(detour);
            player.press_key(Key::Ctrl('c'));
            assert_eq!(outcome(&player).0, Some(Status::Playing), "{detour}");
        }
    }

    #[test]
    fn an_untouched_game_is_left_at_once_unrecorded_and_tells_its_secret_unless_it_is_the_daily() {
        let told = Some("The secret number was 7582. You made 0 guesses.".into());
        assert_eq!(outcome(&Player::at_board("7582").press("q")), (None, told));
        assert_eq!(outcome(&Player::at_welcome().press("q")), (None, None));

        let daily = |keys| {
            let (mut player, day) = (Player::at_welcome(), date(2026, 12, 25));
            player.act(Action::Opened(Box::new(Playthrough::daily(day, day, 1))));
            outcome(&player.press(keys))
        };
        assert_eq!(daily("q"), (None, None));
        assert_eq!(daily("rq").0, Some(Status::Playing));
    }

    #[test]
    fn a_new_game_keeps_the_rules_and_the_old_one_is_recorded_or_saved() {
        let player = Player::at_board("007").press("123 Enter n q");
        assert_eq!(player.notice(), "The secret number was 007. You made 1 guess.");
        assert_eq!((player.guesses().len(), player.rules().length()), (0, 3));
        assert_eq!(player.kept().last().unwrap().game.status(), Status::GaveUp);
        assert_eq!(under_way().press("n s").kept().last().unwrap().game.status(), Status::Playing);
    }

    #[test]
    fn escape_destroys_nothing() {
        for detour in [
            "q Esc",
            "n Esc",
            "? Esc",
            "s Right Down Right Esc",
            "s Enter Esc Esc",
            "Tab Esc",
            "Esc",
        ] {
            let player = under_way().press(detour);
            assert_eq!(
                (player.state.mode(), player.state.board),
                (Mode::Playing, under_way().state.board),
                "{detour}"
            );
        }
    }
}
