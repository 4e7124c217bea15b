//! Home: the title, a menu in three groups, and a sentence about the picked row.

mod words;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use self::words::RowWords;
use crate::app::screens::Home;
use crate::app::screens::home::{Command, MenuItem};
use crate::ui::Context;
use crate::ui::layout::cells;
use crate::ui::message::Tone;
use crate::ui::widgets::choice::Choice;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::menu::{MARKER, MARKER_WIDTH};
use crate::ui::widgets::messages::{Messages, Overflow};
use crate::ui::widgets::title::title;

/// The width of the large title. The menu starts under its first letter.
const WIDTH: u16 = 60;

const LABEL_WIDTH: u16 = 12;
const CHOICE_WIDTH: u16 = 16;
const NARROWEST_DETAIL: u16 = 16;
const SENTENCE_HEIGHT: u16 = 2;
/// The rows that begin the second and the third group.
const GROUP_STARTS: [MenuItem; 2] = [MenuItem::Learn, MenuItem::Friend];

impl<'a> StatefulWidget for &'a Home {
    type State = Context<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, context: &mut Context) {
        let services = &context.state.services;
        let title = title((area.width, area.height / 7).into(), context.theme);
        let body = Footer::below(area, buffer, context);
        // Details may run on past the title's right edge.
        let indent = (body.width.saturating_sub(WIDTH) / 2).saturating_sub(MARKER_WIDTH - 1);
        let column = Rect { x: body.x + indent, width: body.width - indent, ..body };

        let text_width = (column.width - MARKER_WIDTH).min(WIDTH + 4);
        let about = Tone::Plain.say(words::about(self, self.picked(services), services));
        let messages = Messages::new(vec![about], Overflow::DropFirst, text_width, context);
        let text_height = messages.needed_height().max(SENTENCE_HEIGHT).min(body.height / 2);

        let title_height = cells(title.height());
        let lines = menu_lines(&self.items(services), body.height - title_height - text_height);
        let menu_height = cells(lines.len()).min(body.height - title_height - text_height);
        let gap = ((body.height - title_height - menu_height - text_height) / 3).min(2);
        let [top, menu, text] = Layout::vertical([title_height, menu_height, text_height])
            .flex(Flex::Center)
            .spacing(gap)
            .areas(column);

        let title_place = Rect { x: body.x, width: body.width, ..top }
            .centered_horizontally(Length(cells(title.width())));
        title.render(title_place, buffer);
        // Any further messages may use the free lines below.
        let text = Rect::new(text.x + MARKER_WIDTH, text.y, text_width, body.bottom() - text.y);
        messages.render(text, buffer, context);

        let picked = lines.iter().position(|&line| line == Some(self.picked(services)));
        let shown = context.scroll(menu, buffer, lines.len(), 1, &Vec::from_iter(picked));
        for (line, place) in lines[shown].iter().zip(menu.rows()) {
            if let Some(item) = *line {
                render_row(self, item, place, buffer, context);
            }
        }
    }
}

/// The `items` with as many empty lines between them as the `height` has room for.
fn menu_lines(items: &[MenuItem], height: u16) -> Vec<Option<MenuItem>> {
    let in_groups =
        |item| if GROUP_STARTS.contains(&item) { vec![None, Some(item)] } else { vec![Some(item)] };
    let grouped = items.iter().copied().flat_map(in_groups).collect_vec();
    let airy = Itertools::intersperse(items.iter().copied().map(in_groups), vec![None]).concat();
    let fits = |lines: &Vec<_>| lines.len() + 3 <= height.into();
    [airy, grouped]
        .into_iter()
        .find(fits)
        .unwrap_or_else(|| items.iter().copied().map(Some).collect())
}

fn render_row(home: &Home, item: MenuItem, area: Rect, buffer: &mut Buffer, context: &mut Context) {
    let theme = context.theme;
    let services = &context.state.services;
    let is_picked = item == home.picked(services);
    let RowWords { label, choice, details } = words::row(home, item, services);
    let widths = [Length(MARKER_WIDTH), Length(LABEL_WIDTH), Length(CHOICE_WIDTH), Fill(1)];
    let [marker_place, label_place, choice_place, detail_place] =
        Layout::horizontal(widths).areas(area);

    let shown = home.resumed(services).filter(|_| item == MenuItem::Resume);
    context
        .button(area, shown.map_or(Command::Choose(item), |(_, open)| Command::Resume(open.key())));
    let style = if is_picked { theme.accent.bold() } else { Style::new() };
    Span::styled(label, style).render(label_place, buffer);
    if is_picked {
        Span::styled(MARKER, style).render(marker_place, buffer);
        context.drawn.cursor = Some(area.as_position());
    }
    if detail_place.width >= NARROWEST_DETAIL {
        let detail = details.iter().find(|detail| detail.len() <= detail_place.width.into());
        let style = if is_picked { theme.accent } else { theme.frame };
        Span::styled(detail.map_or("", String::as_str), style).render(detail_place, buffer);
    }

    let Some(name) = choice else { return };
    if let Some(id) = home.typed_id.as_ref().filter(|_| item == MenuItem::Friend) {
        let field = Rect { x: choice_place.x + 2, width: CHOICE_WIDTH - 2, ..choice_place };
        Span::styled(name, style).render(field, buffer);
        context.drawn.cursor = Some((field.x + cells(id.len()), field.y).into());
    } else if is_picked {
        let change = |steps| Command::PickAndChange(item, steps).into();
        Choice::Picked { name: &name, change: &change }.render(choice_place, buffer, context);
    } else {
        Choice::Other { name: &name, pick: Command::Pick(item).into() }.render(
            choice_place,
            buffer,
            context,
        );
    }
}
