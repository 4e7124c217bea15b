use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::exercise::render_work;
use crate::app::Common;
use crate::app::screens::Retry;
use crate::play::HasWorkbench;
use crate::ui::message::Tone;
use crate::ui::theme::TILES;
use crate::ui::widgets::board_layout::BoardLayout;
use crate::ui::widgets::heading::Heading;
use crate::ui::{Context, scene, workbench};
use crate::wording::exercise;

impl<'a> StatefulWidget for &'a Retry {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let exercise = &*self.exercise;
        let title = format!("Guess {} again", exercise.clues().len() + 1);
        let heading = Heading::titled(&title);
        if exercise.is_right().is_none() {
            return render_work(exercise, heading, None, area, buffer, context);
        }
        let theme = context.theme;
        let text = |width| {
            let invitation =
                Tone::Quiet.say("Change the row to try another.").offering(Common::Back, "back");
            let said = |verdict| {
                scene::with_exhibit(
                    vec![scene::sentence(&verdict), invitation.clone()],
                    &verdict,
                    width,
                    theme,
                )
            };
            exercise::verdict(exercise, TILES).into_iter().map(said).collect()
        };
        BoardLayout::work(heading, workbench::rows_and_draft(exercise, context), None, &text)
            .render_on_a_stage(area, buffer, context);
    }
}
