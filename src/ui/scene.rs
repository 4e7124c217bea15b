//! The words of a step, as lessons, hints and proofs all show them.

use ratatui::text::Line;

use super::message::{Message, Tone};
use super::theme::Theme;
use super::widgets::exhibit::Exhibit;
use crate::wording::scene::{Role, Scene};

/// The step before, in grey. It gives way to an exhibit, which needs the room.
pub fn before(previous: Option<&Scene>, scene: &Scene, theme: &Theme) -> Option<Message> {
    let previous = previous.filter(|_| scene.exhibit.is_empty())?;
    Some(Tone::Quiet.say(theme.without_tiles(&previous.beat.text)))
}

pub fn sentence(scene: &Scene) -> Message {
    let tone = match scene.role {
        Role::Reason => Tone::Plain,
        Role::Rule => Tone::Strong,
        Role::Right => Tone::Success,
        Role::Wrong => Tone::Warning,
    };
    tone.say(&scene.beat.text)
}

/// The `words` of a scene with its exhibit below them, as one message so that neither is left out.
pub fn with_exhibit(mut words: Vec<Message>, scene: &Scene, width: u16, theme: &Theme) -> Message {
    if !scene.exhibit.is_empty() {
        let exhibit = Exhibit { columns: &scene.exhibit, bars: Exhibit::USUAL_BARS, theme };
        words.extend([gap(), Message::Lines(exhibit.lines(width))]);
    }
    Message::Group(words)
}

/// An empty line inside a group of messages.
pub fn gap() -> Message {
    Message::Lines(vec![Line::default()])
}
