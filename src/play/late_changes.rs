//! What changes to the settings do to a game that is open already, and to the one after it.

use super::ActiveGame;
use super::arrival::{DuelWish, Request, Wanted};
use crate::config::{Change, Config, Setting};
use crate::engine::{Code, Game, GameId, Rules};
use crate::records::{GameKind, Match, MatchScore};

/// The settings that a game is played by, and which of them it can still change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameSettings {
    values: Config,
    kind: GameKind,
    secret: Code,
    is_untouched: bool,
    in_match: Option<Match>,
}

/// Until when a change has to wait.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lateness {
    NextGame,
    NextMatch,
}

impl GameSettings {
    /// `in_match` is the match that the game is part of, if any.
    pub fn of(active: &ActiveGame, in_match: Option<Match>) -> Self {
        let game = active.game();
        Self {
            values: Config {
                rules: game.rules(),
                hard: game.is_hard(),
                reveal_secret: active.is_revealed(),
                ..Config::default()
            },
            kind: active.kind().clone(),
            secret: game.secret(),
            is_untouched: game.clues().is_empty() && !game.is_over(),
            in_match,
        }
    }

    /// None if the game can take all the `changes` that concern it.
    pub fn lateness(&self, changes: &[Change]) -> Option<Lateness> {
        let wanted = self.values.with_all(changes);
        if wanted.rules != self.values.rules && self.same_kind_under(wanted.rules).is_none() {
            return Some(if self.match_goes_on() {
                Lateness::NextMatch
            } else {
                Lateness::NextGame
            });
        }
        let misses_hard_mode = wanted.hard != self.values.hard && self.hard_mode(changes).is_none();
        let misses_reveal =
            wanted.reveal_secret != self.values.reveal_secret && self.reveal(changes).is_none();
        (misses_hard_mode || misses_reveal).then_some(Lateness::NextGame)
    }

    /// The game that takes this one's place, if the `changes` bring new rules in time.
    pub fn replacement(&self, changes: &[Change]) -> Option<Request> {
        let Config { rules, hard, .. } = self.values.with_all(changes);
        let wanted = self.same_kind_under(rules).filter(|_| rules != self.values.rules)?;
        Some(Request { wanted, is_hard: hard })
    }

    /// This game's rules, but for what the player has set `by_hand`.
    pub fn next_rules(&self, by_hand: &[Change]) -> Rules {
        self.values.with_all(by_hand).rules
    }

    /// The game that `n` starts. It is like this one, but for what the player has set `by_hand`.
    pub fn next_game(&self, by_hand: &[Change], config: &Config) -> Request {
        let changed = self.values.with_all(by_hand);
        let is_hard = changed.hard || config.hard;
        let wanted = match &self.kind {
            // The daily's rules are not the player's choice.
            GameKind::Daily { .. } => {
                return Request { wanted: Wanted::Game(config.rules), is_hard: config.hard };
            }
            GameKind::Duel(duel) => {
                let opponent = self.in_match.map_or(duel.opponent, Match::next_opponent);
                let rules = if self.match_goes_on() { self.values.rules } else { changed.rules };
                Wanted::Duel(DuelWish::against(opponent, rules))
            }
            GameKind::Ordinary
            | GameKind::Guided
            | GameKind::Chosen(_)
            | GameKind::Challenge { .. } => Wanted::Game(changed.rules),
        };
        Request { wanted, is_hard }
    }

    /// Whether the game is now to be in hard mode. None if that stays as it is.
    pub(super) fn hard_mode(&self, changes: &[Change]) -> Option<bool> {
        self.is_untouched.then(|| self.values.with_all(changes).hard)
    }

    /// Whether the secret is now to be shown. None if that stays as it is.
    pub(super) fn reveal(&self, changes: &[Change]) -> Option<bool> {
        let is_changed = changes.iter().any(|change| change.setting() == Setting::REVEAL);
        (is_changed && self.is_untouched && self.kind.may_start_revealed())
            .then(|| self.values.with_all(changes).reveal_secret)
    }

    /// A match is played under one set of rules, from its first guess to its end.
    fn match_goes_on(&self) -> bool {
        self.in_match.is_some_and(|Match { score, .. }| {
            !score.is_final() && (!self.is_untouched || score != MatchScore::default())
        })
    }

    /// None if the game can't be dealt again under these `rules`.
    fn same_kind_under(&self, rules: Rules) -> Option<Wanted> {
        if !self.is_untouched || self.match_goes_on() {
            return None;
        }
        let same_secret = || Some(GameId::of(&Game::new(rules, self.secret).ok()?, 0));
        Some(match &self.kind {
            GameKind::Ordinary => Wanted::Game(rules),
            GameKind::Guided => Wanted::Guided(rules),
            &GameKind::Chosen(for_whom) => Wanted::Chosen(same_secret()?, for_whom),
            GameKind::Duel(duel) => Wanted::Duel(DuelWish {
                mine: Some(duel.game.secret()),
                secret: if self.kind.has_a_chosen_secret() { Some(same_secret()?) } else { None },
                ..DuelWish::against(duel.opponent, rules)
            }),
            // The id of such a game holds its rules.
            GameKind::Daily { .. } | GameKind::Challenge { .. } => return None,
        })
    }
}
