use super::View;
use super::room::Room;
use super::theme::Theme;
use crate::app::{Message, State, share_text};

pub fn view(state: &State, theme: &Theme, room: Room) -> View {
    let play = &state.board.play;
    let lines = share_text(play).lines().map(|line| theme.prose(line)).collect();
    let mut view = View::headed("Challenge a friend", &play.id.to_string(), theme, room);
    view.messages
        .push(Message::plain("Copied, if your terminal allows it. If not, select the text above."));
    // A border would be selected along with the text.
    view.with_page("", lines, state.scroll, theme, room.without_borders())
}
