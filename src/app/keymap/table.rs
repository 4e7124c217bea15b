//! The bindings of each mode, in the order that the footer shows them.

use super::Key::{self, Backspace, Char, Ctrl, Delete, Down, Enter, Esc, Left, PageDown, PageUp, Right, Tab, Up};
use super::FooterPriority::{self, Always, IfRoom, Last, Never, UnlessCramped};
use super::{Binding, Mode};
use crate::app::prompt::Choice;
use crate::app::screens::{board, codebreaker, course, home, lesson, puzzle, review, secret, settings, stats};
use crate::app::{Command, Common, ScrollBy};
use crate::play::draft::Edit;
use crate::play::{BenchAction, note_cursor};

impl Mode {
    pub fn bindings(self) -> Vec<Binding> {
        let groups = match self {
            Self::Home => vec![home(), vec![settings_key(Never), help(), quit()]],
            Self::TypingId => vec![typing_id(), vec![help()]],
            Self::Settings => vec![settings(), vec![help(), quit()]],
            Self::Hiding => vec![draft(IfRoom), hiding(), clear(), ways_out()],
            Self::HandingOver => vec![handing_over(), ways_out()],
            Self::Playing => vec![draft(UnlessCramped), playing(), clear(), ways_out()],
            Self::Noting => vec![marks(), noting(), vec![hint(), step_back(), undo(), help(), quit()]],
            Self::Finished => vec![finished(), ways_out()],
            Self::Review => vec![review(), ways_out()],
            Self::Course => vec![course(), ways_out()],
            Self::Reading => vec![reading(), ways_out()],
            Self::Answering => vec![draft(IfRoom), answering(), clear(), ways_out()],
            Self::Marking => vec![marks(), vec![answer(), hint(), step_back(), undo()], ways_out()],
            Self::Proof => vec![proof(), ways_out()],
            Self::Scoring => vec![draft(IfRoom), scoring(), clear(), ways_out()],
            Self::Statistics => vec![statistics(), ways_out()],
            Self::Help => vec![vec![scroll(), back(), close_the_help(), quit()]],
            Self::Quitting => vec![quitting()],
            Self::Confirming => vec![confirming()],
        };
        groups.into_iter().flatten().chain(anywhere()).collect()
    }
}

fn bind<C: Into<Command>>(keys: impl IntoIterator<Item = (Key, C)>, shown: FooterPriority, label: &'static str, help: &'static str) -> Binding {
    Binding { keys: keys.into_iter().map(|(key, command)| (key, command.into())).collect(), shown, label, help }
}

fn digits<C>(command: impl Fn(u8) -> C) -> impl Iterator<Item = (Key, C)> {
    ('0'..='9').map(Char).zip((0..).map(command))
}

fn home() -> Vec<Binding> {
    use home::Command::{Change, Confirm, Move};
    vec![
        bind([(Enter, Confirm)], Always, "choose", "choose the row"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "pick", "pick a row"),
        bind([(Left, Change(-1)), (Right, Change(1))], IfRoom, "change", "change the choice beside it"),
    ]
}

fn typing_id() -> Vec<Binding> {
    use home::Command::{CancelId, Confirm, EraseId, TypeId};
    vec![
        bind(('0'..='9').chain('a'..='z').map(|c| (Char(c), TypeId(c))), Never, "type", "type a friend's id"),
        bind([(Enter, Confirm)], Always, "play", "play the game with that id"),
        bind([(Backspace, EraseId), (Delete, EraseId)], IfRoom, "erase", "erase a character"),
        bind([(Esc, CancelId)], Always, "back", "go back"),
    ]
}

fn settings() -> Vec<Binding> {
    use settings::Command::{Change, Erase, Leave, Move, Play, Type};
    vec![
        bind([(Enter, Play)], Always, "play", "start a game with these settings"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "pick", "pick a setting"),
        bind([(Left, Change(-1)), (Right, Change(1))], IfRoom, "change", "change it"),
        bind(('0'..='9').map(|digit| (Char(digit), Type(digit))), IfRoom, "type", "type a number"),
        bind([(Backspace, Erase), (Delete, Erase)], Never, "erase", "erase a digit"),
        bind([(Esc, Leave)], Always, "back", "save your changes, and go back"),
    ]
}

fn draft(shown: FooterPriority) -> Vec<Binding> {
    let edit = BenchAction::Edit;
    let arrows = if shown == UnlessCramped { shown } else { Last };
    vec![
        bind(digits(|digit| edit(Edit::Digit(digit))), shown, "type", "type a digit"),
        bind([(Left, edit(Edit::Left)), (Right, edit(Edit::Right))], arrows, "move", "move along the row"),
        bind([(Up, edit(Edit::Up)), (Down, edit(Edit::Down))], arrows, "change", "change the digit"),
        bind([(Backspace, edit(Edit::Erase)), (Delete, edit(Edit::Erase))], Never, "erase", "erase a digit"),
        bind([(Ctrl('u'), edit(Edit::Clear))], Never, "clear", "clear the row"),
    ]
}

fn hiding() -> Vec<Binding> {
    vec![bind([(Enter, BenchAction::Submit)], Always, "done", "set the row as your code")]
}

fn handing_over() -> Vec<Binding> {
    vec![
        bind([(Enter, secret::Command::HandOver)], Always, "play here", "let your friend play at this keyboard"),
        challenge(secret::Command::Share),
    ]
}

fn playing() -> Vec<Binding> {
    vec![
        bind([(Enter, BenchAction::Submit)], Always, "play", "play the guess"),
        hint(),
        step_back(),
        bind([(Char('r'), BenchAction::Reveal)], Always, "reveal", "show or hide the secret"),
        settings_key(Always),
        to_notes(),
        undo(),
        bind([(Char('p'), BenchAction::Previous)], Never, "previous", "copy the previous guess; again for the one before"),
        new_game(board::Command::NewGame, Last),
        lesson_key(board::Command::Learn),
    ]
}

fn finished() -> Vec<Binding> {
    vec![
        new_game(board::Command::NewGame, Always),
        bind([(Enter, board::Command::Review)], Always, "review", "review the game with the coach"),
        lesson_key(board::Command::Learn),
        challenge(board::Command::Share),
        settings_key(IfRoom),
    ]
}

fn answering() -> Vec<Binding> {
    vec![
        answer(),
        hint(),
        step_back(),
        to_notes(),
        undo(),
        bind([(Char('r'), BenchAction::Reveal)], IfRoom, "reveal", "give up, and see the answer and its proof"),
        new_game(puzzle::Command::Another, Last),
    ]
}

fn proof() -> Vec<Binding> {
    use puzzle::Command::{Another, Share, Step};
    vec![
        bind([(Left, Step(-1)), (Right, Step(1))], Always, "proof", "step through the proof"),
        new_game(Another, IfRoom),
        challenge(Share),
    ]
}

fn marks() -> Vec<Binding> {
    use note_cursor::Command::{self as Note, Across, Cycle, Jump};
    let note = BenchAction::Note;
    vec![
        bind([(Char(' '), note(Cycle))], Always, "mark", "mark the cell no, then yes, then blank again"),
        bind(digits(|digit| note(Jump(digit))), IfRoom, "digit", "jump to a digit"),
        bind([(Left, note(Across(-1))), (Right, note(Across(1)))], Last, "digit", "move between the digits"),
        bind([(Up, note(Note::Down(-1))), (Down, note(Note::Down(1)))], IfRoom, "place", "move between the places"),
    ]
}

fn noting() -> Vec<Binding> {
    let leave = BenchAction::Note(note_cursor::Command::Leave);
    vec![bind([(Tab, leave)], Always, "board", "go back to the board"), bind([(Esc, leave)], Never, "back", "go back")]
}

fn review() -> Vec<Binding> {
    use review::Command::{BetterGuess, CoachsGame, Learn, Move, TryAgain};
    vec![
        bind([(Up, Move(-1)), (Down, Move(1))], Always, "pick", "pick a guess"),
        bind([(Enter, TryAgain)], IfRoom, "retry", "try that guess again"),
        bind([(Char('b'), BetterGuess)], IfRoom, "better", "show or hide a better guess"),
        bind([(Char('c'), CoachsGame)], IfRoom, "coach", "show or hide the coach's game against this secret"),
        lesson_key(Learn),
    ]
}

fn course() -> Vec<Binding> {
    use course::Command::{Move, OpenPicked};
    vec![
        bind([(Enter, OpenPicked)], Always, "learn", "open the lesson"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "pick", "pick a lesson"),
    ]
}

fn scoring() -> Vec<Binding> {
    use codebreaker::Command::{CancelCorrection, CorrectPrevious, EditGuess, Restart};
    vec![
        answer(),
        bind([(Char('e'), EditGuess)], IfRoom, "edit guess", "type another guess over the computer's"),
        bind([(Char('p'), CorrectPrevious)], IfRoom, "previous", "correct the previous answer; again for the one before"),
        new_game(Restart, IfRoom),
        bind([(Esc, CancelCorrection)], Always, "back", "leave the answer as it was"),
    ]
}

fn statistics() -> Vec<Binding> {
    use stats::Command::{Learn, Move, ReviewPicked, Turn};
    vec![
        bind([(Left, Turn(-1)), (Right, Turn(1))], Always, "rules", "see the games under other rules"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "games", "pick a past game"),
        bind([(Enter, ReviewPicked)], IfRoom, "review", "review the game with the coach"),
        lesson_key(Learn),
    ]
}

fn quitting() -> Vec<Binding> {
    vec![
        bind([(Char('q'), Choice::Yes)], Always, "quit", "quit, with the game saved"),
        bind([(Char('g'), Choice::GiveUp)], Always, "give up", "give the game up, and quit"),
        stay(),
    ]
}

fn confirming() -> Vec<Binding> {
    vec![bind([(Char('y'), Choice::Yes)], Always, "yes", "answer yes"), stay()]
}

fn stay() -> Binding {
    bind([(Esc, Choice::Cancel)], Always, "stay", "stay in the game as it is")
}

fn answer() -> Binding {
    bind([(Enter, BenchAction::Submit)], Always, "answer", "give your answer")
}

fn reading() -> Vec<Binding> {
    use lesson::Command::{GoOn, Skip, StepBack, StepOn};
    vec![
        bind([(Enter, GoOn)], Always, "next", "go on to the next step, exercise or lesson"),
        bind([(Left, StepBack), (Right, StepOn)], Always, "step", "go a step back, or on"),
        bind([(Tab, Skip)], IfRoom, "skip", "skip to the next exercise"),
        scroll(),
    ]
}

fn step_back() -> Binding {
    bind([(Char('b'), BenchAction::StepBack)], IfRoom, "step back", "go back a step in the hints")
}

fn hint() -> Binding {
    bind([(Char('h'), BenchAction::HINT)], Always, "hint", "get a hint, which counts as help; again for its next step")
}

fn to_notes() -> Binding {
    bind([(Tab, BenchAction::Note(note_cursor::Command::Enter))], IfRoom, "notes", "go to the notes")
}

fn undo() -> Binding {
    bind([(Char('u'), BenchAction::Undo)], Last, "undo", "undo a change to the row or the notes")
}

fn new_game(command: impl Into<Command>, shown: FooterPriority) -> Binding {
    bind([(Char('n'), command)], shown, "new", "start a new game")
}

fn lesson_key(command: impl Into<Command>) -> Binding {
    bind([(Char('l'), command)], IfRoom, "learn", "open the lesson that would have helped, or else Practice")
}

fn challenge(command: impl Into<Command>) -> Binding {
    bind([(Char('c'), command)], IfRoom, "challenge", "copy a challenge for a friend")
}

fn settings_key(shown: FooterPriority) -> Binding {
    bind([(Char('s'), Common::Settings)], shown, "settings", "open the settings")
}

fn scroll() -> Binding {
    bind([(Up, Common::Scroll(ScrollBy::Rows(-1))), (Down, Common::Scroll(ScrollBy::Rows(1)))], IfRoom, "scroll", "scroll")
}

fn ways_out() -> Vec<Binding> {
    vec![back(), help(), quit()]
}

fn clear() -> Vec<Binding> {
    vec![bind([(Esc, BenchAction::Edit(Edit::Clear))], Always, "clear", "clear the row")]
}

fn back() -> Binding {
    bind([(Esc, Common::Back)], Always, "back", "go back")
}

fn help() -> Binding {
    bind([(Char('?'), Common::Help)], Always, "help", "show the help")
}

fn close_the_help() -> Binding {
    bind([(Char('?'), Common::Back)], Never, "close", "close the help")
}

fn quit() -> Binding {
    bind([(Char('q'), Common::Quit)], Always, "quit", "quit")
}

fn anywhere() -> [Binding; 4] {
    [
        bind([(PageUp, Common::Scroll(ScrollBy::Pages(-1))), (PageDown, Common::Scroll(ScrollBy::Pages(1)))], Last, "page", "scroll by a page"),
        bind([(Ctrl('c'), Common::Exit), (Ctrl('d'), Common::Exit)], Never, "leave", "quit at once, with the game saved"),
        bind([(Ctrl('l'), Common::Repaint)], Never, "repaint", "draw the screen afresh"),
        bind([(Ctrl('z'), Common::Suspend)], Never, "suspend", "suspend to the shell"),
    ]
}
