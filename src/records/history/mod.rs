//! The player's games. The result is the same in any reading order, and duplicates are ignored.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use jiff::civil::Date;
use strum::VariantArray;

use super::play_order::in_the_order_played;
use super::streak::{Dailies, Streak};
use super::{GameRecord, GameStage, HowPlayed, Match, Opponent, RecordKey, Rivalry, Tally};
use crate::engine::{GameId, Rules};

/// The games, with their totals kept up to date, so that no screen has to go through them all.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    /// The finished games, in the order in which they ended.
    pub games: Vec<PastGame>,
    /// The unfinished games, the latest first.
    pub saved: Vec<GameRecord>,
    /// The latest played first.
    rule_sets: Vec<RuleSet>,
    /// For each day whose daily is finished, its index in `games`.
    dailies: BTreeMap<Date, usize>,
    /// For each key, its index in `games`.
    by_key: HashMap<RecordKey, usize>,
    /// The ids of all finished games, also of those that had no guess.
    known_ids: HashSet<GameId>,
    /// Those of them whose secret the player chose.
    chosen_ids: HashSet<GameId>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastGame {
    pub record: GameRecord,
    pub how_played: HowPlayed,
    /// If it is a duel that counts: its match, as it stood afterwards.
    in_match: Option<Match>,
}

/// The finished games under one set of rules.
#[derive(Debug, Clone, PartialEq, Eq)]
struct RuleSet {
    rules: Rules,
    /// Indices in [`History::games`], the oldest first.
    games: Vec<usize>,
    tally: Tally,
    /// The latest played first.
    rivalries: Vec<(Opponent, Rivalry)>,
}

impl History {
    pub fn new(finished: Vec<GameRecord>, saved: Vec<GameRecord>) -> Self {
        let mut history = Self { saved, ..Self::default() };
        history.games.reserve_exact(finished.len());
        for (record, how_played) in in_the_order_played(finished) {
            history.push(record, how_played);
        }
        history
    }

    /// Takes in a game that has just been stored. If it is finished, it is the latest to end.
    pub(super) fn apply(&mut self, record: GameRecord) {
        self.saved.retain(|saved| saved.key != record.key);
        if self.by_key.contains_key(&record.key) {
            return;
        }
        if record.stage() >= GameStage::Over {
            let how_played = HowPlayed::of(&record, !self.known_ids.contains(&record.id));
            self.push(record, how_played);
        } else {
            self.saved.insert(0, record);
        }
    }

    fn push(&mut self, record: GameRecord, how_played: HowPlayed) {
        self.known_ids.insert(record.id);
        if how_played == HowPlayed::Chosen {
            self.chosen_ids.insert(record.id);
        }
        // A game without a guess is needed only to mark later ones as replays. A daily is kept.
        if record.game.clues().is_empty() && record.daily_date().is_none() {
            return;
        }
        let index = self.games.len();
        self.by_key.insert(record.key, index);
        if how_played != HowPlayed::Replay {
            self.dailies.extend(record.daily_date().map(|date| (date, index)));
        }

        let rules = record.game.rules();
        let rule_set =
            to_the_front(&mut self.rule_sets, |set| set.rules == rules, || RuleSet::new(rules));
        let mut in_match = None;
        if let Some((opponent, outcome)) = record.counted_duel() {
            let (_, rivalry) = to_the_front(
                &mut rule_set.rivalries,
                |&(other, _)| other == opponent,
                || (opponent, Rivalry::default()),
            );
            in_match = Some(rivalry.add(record.key, opponent, Some(outcome)));
        }
        let game = PastGame { record, how_played, in_match };
        rule_set.games.push(index);
        rule_set.tally.add(&game);
        self.games.push(game);
    }

    /// The finished games under one set of rules, the oldest first.
    pub fn under(
        &self,
        rules: Rules,
    ) -> impl DoubleEndedIterator<Item = &PastGame> + ExactSizeIterator + Clone {
        self.indices_under(rules).iter().map(|&index| &self.games[index])
    }

    /// One of those games, counted from the latest.
    pub fn latest_under(&self, rules: Rules, back: usize) -> Option<&PastGame> {
        self.games.get(*self.indices_under(rules).iter().nth_back(back)?)
    }

    pub fn tally(&self, rules: Rules) -> &Tally {
        static NO_GAMES: Tally = Tally::EMPTY;
        self.rule_set(rules).map_or(&NO_GAMES, |set| &set.tally)
    }

    /// The sets of rules that have statistics, the latest played first.
    pub fn rule_sets(&self) -> impl Iterator<Item = Rules> {
        let decided = self.saved.iter().filter(|saved| saved.counted_duel().is_some());
        self.rule_sets
            .iter()
            .map(|set| set.rules)
            .chain(decided.map(|duel| duel.game.rules()))
            .unique()
    }

    /// The games that lessons take the player's mistakes from, the latest first.
    pub fn recent_games(&self) -> impl Iterator<Item = &GameRecord> {
        PastGame::latest_own(self.games.iter())
    }

    pub fn rivalry(&self, rules: Rules, opponent: Opponent) -> Rivalry {
        self.rivalry_before(None, rules, opponent)
    }

    /// The match that a duel is part of, with that duel in the score once it is decided.
    pub fn match_of(&self, duel: &GameRecord) -> Option<Match> {
        if let Some(finished) = self.find(duel.key) {
            return finished.in_match;
        }
        let opponent = duel.duel().filter(|_| duel.counts_as_a_duel())?.opponent;
        let mut rivalry = self.rivalry_before(Some(duel.key), duel.game.rules(), opponent);
        Some(rivalry.add(duel.key, opponent, duel.duel_outcome().map(|(_, outcome)| outcome)))
    }

    /// The opponent of the latest open duel under these `rules`, or else of the latest unfinished match.
    pub fn unfinished_opponent(&self, rules: Rules) -> Option<Opponent> {
        let open = self
            .saved
            .iter()
            .filter(|saved| saved.game.rules() == rules)
            .filter_map(GameRecord::duel);
        let mut played = self.rivalries_under(rules).iter().map(|&(opponent, _)| opponent);
        open.map(|duel| duel.opponent)
            .next()
            .or_else(|| played.find(|&opponent| self.rivalry(rules, opponent).open_since.is_some()))
    }

    /// The weakest opponent who is not beaten, or else the strongest.
    pub fn next_to_beat(&self, rules: Rules) -> Opponent {
        let mut weakest_first = Opponent::VARIANTS.iter().copied();
        weakest_first
            .find(|&opponent| !self.rivalry(rules, opponent).is_beaten())
            .unwrap_or(Opponent::Coach)
    }

    /// Whether a game with this id has been finished.
    pub fn knows(&self, id: GameId) -> bool {
        self.known_ids.contains(&id)
    }

    /// Whether the player chose the secret of this id.
    pub fn is_own_code(&self, id: GameId) -> bool {
        self.chosen_ids.contains(&id)
    }

    /// The finished duels, and then those that are decided but still go on, up to the one `open`.
    fn rivalry_before(&self, open: Option<RecordKey>, rules: Rules, opponent: Opponent) -> Rivalry {
        let finished = self.rivalries_under(rules).iter().find(|&&(other, _)| other == opponent);
        let mut rivalry = finished.map(|&(_, rivalry)| rivalry).unwrap_or_default();
        for saved in self.saved.iter().rev().take_while(|saved| Some(saved.key) != open) {
            if let Some((other, outcome)) = saved.counted_duel()
                && other == opponent
                && saved.game.rules() == rules
            {
                rivalry.add(saved.key, opponent, Some(outcome));
            }
        }
        rivalry
    }

    pub fn find(&self, key: RecordKey) -> Option<&PastGame> {
        self.games.get(*self.by_key.get(&key)?)
    }

    /// The finished daily of `date`.
    pub fn daily(&self, date: Date) -> Option<&PastGame> {
        self.games.get(*self.dailies.get(&date)?)
    }

    pub fn dailies(&self, today: Date) -> Dailies {
        let finished = self.dailies.values().map(|&index| &self.games[index].record);
        Dailies::new(self.saved.iter().chain(finished), today)
    }

    pub fn streak(&self, today: Date) -> Streak {
        self.dailies(today).streak()
    }

    fn rule_set(&self, rules: Rules) -> Option<&RuleSet> {
        self.rule_sets.iter().find(|set| set.rules == rules)
    }

    fn indices_under(&self, rules: Rules) -> &[usize] {
        self.rule_set(rules).map_or(&[], |set| &set.games)
    }

    fn rivalries_under(&self, rules: Rules) -> &[(Opponent, Rivalry)] {
        self.rule_set(rules).map_or(&[], |set| &set.rivalries)
    }
}

impl PastGame {
    /// The last ten of the `games` whose secret the player did not know, the latest first. Advice
    /// on what to learn comes from these.
    pub fn latest_own<'a>(
        games: impl DoubleEndedIterator<Item = &'a Self>,
    ) -> impl Iterator<Item = &'a GameRecord> {
        games.rev().filter(|game| game.how_played.may_count()).map(|game| &game.record).take(10)
    }
}

impl RuleSet {
    fn new(rules: Rules) -> Self {
        Self { rules, games: Vec::new(), tally: Tally::EMPTY, rivalries: Vec::new() }
    }
}

/// Moves the wanted item to the front of `items`, or puts a `new` one there.
fn to_the_front<T>(
    items: &mut Vec<T>,
    is_wanted: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let item = items.iter().position(is_wanted).map_or_else(new, |index| items.remove(index));
    items.insert(0, item);
    &mut items[0]
}

#[cfg(test)]
mod tests;
