//! One step as the player meets it. Lessons, hints, proofs and verdicts are all lists of these.

use itertools::Itertools;

use super::table;
use crate::engine::Feedback;
use crate::solver::Outcomes;
use crate::text_style::TextStyle;
use crate::tutor::Beat;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub beat: Beat,
    pub role: Role,
    /// Guesses whose answers are shown beside the words. All are made in one position.
    pub exhibit: Vec<Column>,
    /// Where a guess is being scored: the pegs that it has earned so far.
    pub pegs: Option<Feedback>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Reason,
    /// What an example comes to.
    Rule,
    Right,
    Wrong,
}

/// How one guess splits the codes: as a table if they are few, and otherwise as bars.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    pub label: &'static str,
    pub outcomes: Outcomes,
    pub is_better: bool,
    /// What the guess costs, in a few characters, if it was judged.
    pub cost: Option<String>,
}

impl From<Beat> for Scene {
    /// A step that lights only some digits also lights each one that its sentence draws as a tile.
    fn from(mut beat: Beat) -> Self {
        if !beat.digits.is_empty() {
            beat.digits.extend(beat.text.chars().filter_map(TextStyle::tile));
        }
        Self { beat, role: Role::Reason, exhibit: Vec::new(), pegs: None }
    }
}

impl Scene {
    pub fn all(beats: impl IntoIterator<Item = Beat>) -> Vec<Self> {
        beats.into_iter().map(Self::from).collect()
    }

    pub fn new(role: Role, beat: Beat) -> Self {
        Self { role, ..beat.into() }
    }

    pub fn showing(self, exhibit: impl Into<Vec<Column>>) -> Self {
        Self { exhibit: exhibit.into(), ..self }
    }
}

impl Column {
    pub fn new(label: &'static str, outcomes: Outcomes) -> Self {
        Self { label, outcomes, is_better: false, cost: None }
    }

    pub fn better(label: &'static str, outcomes: Outcomes) -> Self {
        Self { is_better: true, ..Self::new(label, outcomes) }
    }
}

/// The `scenes` for a screen reader: a line for each, and then what it adds to the exhibit.
pub fn as_lines(scenes: &[Scene], style: TextStyle) -> String {
    let mut told: Vec<String> = Vec::new();
    let mut lines = Vec::new();
    for scene in scenes {
        let exhibit = table::spoken(&scene.exhibit, style).into_iter();
        let new = exhibit.filter(|line| !told.contains(line)).collect_vec();
        told.extend(new.clone());
        lines.push(scene.beat.text.clone());
        lines.extend(new);
    }
    lines.join("\n")
}
