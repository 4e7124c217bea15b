//! An exercise, in a lesson or as a second try at a guess: the work on it, and steps about it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::{Clue, Pattern};
use crate::play::{Exercise, Goal, HasWorkbench, RowCheck};
use crate::solver::OpeningRule;
use crate::tutor::Facts;
use crate::ui::layout::ROOMY;
use crate::ui::message::{Message, Tone};
use crate::ui::theme::{TILES, Theme};
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::guess_rows::{GuessRows, RowContent, SideColumn};
use crate::ui::widgets::heading::Heading;
use crate::ui::widgets::notes_grid::NotesGrid;
use crate::ui::{Context, scene, workbench};
use crate::wording::exercise;
use crate::wording::scene::Scene;

/// The exercise while it waits for an answer. The `reminder` stays in view below the other words.
pub fn render_work(
    exercise: &Exercise,
    heading: Heading,
    reminder: Option<&Message>,
    area: Rect,
    buffer: &mut Buffer,
    context: &mut Context,
) {
    let theme = context.theme;
    let bench = exercise.bench();
    let checks = workbench::checks(exercise, context);
    let mut board = workbench::rows_and_draft(exercise, context);
    let mut keypad = workbench::notes(exercise);
    let mut task = Tone::Strong.say(exercise::task(exercise, TILES));
    match *exercise.goal() {
        Goal::Pegs { secret, .. } => {
            board.show_secret(secret);
            task = Tone::Strong.say(format!(
                "{} Type how many ●, then how many ○.",
                exercise::task(exercise, TILES)
            ));
        }
        Goal::Mark(_) => {
            board.rows.pop();
            board.margin = SideColumn::default();
            // Only digits are asked for, so the places wait until the player moves down to them.
            keypad.has_places = bench.cursor.slot.is_some();
        }
        _ => {}
    }
    let text = |width| {
        // The last message is the one that stays in a small window.
        let mut messages = workbench::messages(exercise, &checks, width, theme);
        let hint = messages.pop_if(|_| bench.hints.shown().is_some());
        messages.splice(..0, hint.is_some().then(|| task.clone()));
        let mut kept = vec![hint.unwrap_or(task.clone())];
        kept.extend((reminder.is_some() && area.height >= ROOMY).then(scene::gap));
        kept.extend(reminder.cloned());
        messages.push(Message::Group(kept));
        messages
    };
    BoardLayout::work(heading, board, Some(keypad), &text).render_on_a_stage(area, buffer, context);
}

/// An example or a verdict, at one of its steps.
pub struct Showing<'a> {
    pub exercise: &'a Exercise,
    /// Never empty.
    pub scenes: &'a [Scene],
    pub step: usize,
    /// What is said after the step's own sentence.
    pub remarks: Vec<Message>,
}

impl Showing<'_> {
    pub fn render(&self, heading: Heading, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let theme = context.theme;
        let shown = &self.scenes[self.step];
        let previous = self.scenes[..self.step].last();
        let text = |width| {
            let words = [vec![scene::sentence(shown)], self.remarks.clone()].concat();
            scene::before(previous, shown, theme)
                .into_iter()
                .chain([scene::with_exhibit(words, shown, width, theme)])
                .collect()
        };
        BoardLayout::work(heading, self.board(theme), self.digits(), &text)
            .render_on_a_stage(area, buffer, context);
    }

    fn board(&self, theme: &Theme) -> GuessRows<'static> {
        let rules = self.exercise.bench().rules;
        let clues = self.exercise.clues();
        let shown = &self.scenes[self.step];
        let mut board = GuessRows::new(rules.length(), clues);
        board.notes = self.known();
        if let Goal::Pegs { secret, guess } = *self.exercise.goal() {
            board.show_secret(secret);
            board.rows.push(
                RowContent::Played(Clue::new(guess, shown.pegs.unwrap_or(secret.score(guess))))
                    .into(),
            );
        }
        if self.scenes.iter().any(|scene| scene.beat.draft.is_some()) {
            let built = self.scenes[..=self.step].iter().rev().find_map(|scene| scene.beat.draft);
            let draft = built.unwrap_or(Pattern::empty(rules));
            // An exhibit needs the room.
            if shown.exhibit.is_empty() && self.exercise.shows_would_earn(draft) {
                workbench::show_checks(&mut board, &RowCheck::each(draft, clues, rules), theme);
            }
            board.rows.push(RowContent::Unscored(draft).into());
        }
        board.light(&shown.beat);
        board
    }

    /// The row of all digits, where the steps are about some that no row may have.
    fn digits(&self) -> Option<NotesGrid> {
        let shown = &self.scenes[self.step];
        let notes = match self.exercise.goal() {
            Goal::Mark(_) => Some(self.known()),
            Goal::Opening(contrast)
                if shown.exhibit.is_empty()
                    && matches!(contrast.opening.rule, OpeningRule::Fit { .. }) =>
            {
                None
            }
            _ => return None,
        };
        let keypad = NotesGrid::keypad(self.exercise.bench().rules);
        Some(NotesGrid {
            notes,
            takes_clicks: false,
            has_places: false,
            beat: Some(shown.beat.clone()),
            ..keypad
        })
    }

    /// What the exercise gives, and what the steps have found so far.
    fn known(&self) -> Facts {
        let rules = self.exercise.bench().rules;
        let found_by = |scenes: &[Scene]| {
            scenes
                .iter()
                .fold(Facts::default(), |found, scene| found | scene.beat.finds)
                .with_consequences(rules)
        };
        let given = if let Goal::Mark(marks) = self.exercise.goal() {
            marks.given
        } else {
            Facts::default()
        };
        (given - found_by(self.scenes)).with_consequences(rules)
            | found_by(&self.scenes[..=self.step])
    }
}
