//! The bindings of each mode, in the order that the footer shows them.

use strum::VariantArray;

use super::Key::{self, Backspace, Char, Ctrl, Delete, Down, Enter, Esc, Left, PageDown, PageUp, Right, Tab, Up};
use super::Shown::{self, Always, IfRoom, Last, Never};
use super::{Binding, Mode};
use crate::journal::Skill;
use crate::play::draft::Edit;
use crate::app::prompt::Choice;
use crate::app::screens::{board, codebreaker, course, home, lesson, puzzle, review, secret, settings, stats};
use crate::app::{Command, Common, ScrollBy};
use crate::play::{BenchAction, note_cursor};

impl Mode {
    pub fn bindings(self) -> Vec<Binding> {
        let groups = match self {
            Self::Home => vec![home(), course_key(), shortcuts(Never), settings_key(Never), help_and_quit()],
            Self::TypingId => vec![typing_id(), vec![help()]],
            Self::Settings => vec![settings(), shortcuts(Never), back(), help_and_quit()],
            Self::Hiding => vec![draft(), hiding(), back(), help_and_quit()],
            Self::HandingOver => vec![handing_over(), back(), help_and_quit()],
            Self::Playing => vec![draft(), playing(), new_game(Last), elsewhere(), help_and_quit()],
            Self::Noting => vec![noting(), vec![undo(), hint()], help_and_quit()],
            Self::Finished => vec![finished(), new_game(IfRoom), shortcuts(Never), elsewhere(), back(), help_and_quit()],
            Self::Puzzling => vec![draft(), puzzling(), another_puzzle(Last), elsewhere(), help_and_quit()],
            Self::Choosing => vec![draft(), choosing(), back(), help_and_spare_quit()],
            Self::Course => vec![course(), back(), help_and_quit()],
            Self::Reading => vec![going_on(), reading(), back(), help_and_quit()],
            Self::Pegging => vec![draft(), vec![answer()], back(), help_and_quit()],
            Self::Marking => vec![marks(), vec![answer(), hint(), undo()], back(), help_and_spare_quit()],
            Self::Proof => vec![proof(), another_puzzle(IfRoom), elsewhere(), back(), help_and_quit()],
            Self::Review => vec![review(), back(), help_and_spare_quit()],
            Self::Waiting => vec![reading(), back(), help_and_quit()],
            Self::Scoring => vec![draft(), scoring(), restart(), elsewhere(), help_and_quit()],
            Self::Found => vec![restart(), elsewhere(), back(), help_and_quit()],
            Self::Statistics => vec![statistics(), back(), help_and_quit()],
            Self::Helping => vec![helping()],
            Self::Help => vec![reading(), closing_help()],
            Self::Quitting => vec![prompt(Some("save and leave"))],
            Self::Replacing => vec![prompt(Some("save for later"))],
            Self::Discarding => vec![prompt(None)],
        };
        groups.into_iter().flatten().chain(anywhere()).collect()
    }
}

fn bind<C: Into<Command>>(keys: impl IntoIterator<Item = (Key, C)>, shown: Shown, label: &'static str, help: &'static str) -> Binding {
    Binding { keys: keys.into_iter().map(|(key, command)| (key, command.into())).collect(), shown, label, help }
}

fn digits<C>(command: impl Fn(u8) -> C) -> impl Iterator<Item = (Key, C)> {
    ('0'..='9').map(Char).zip((0..).map(command))
}

fn home() -> Vec<Binding> {
    use home::Command::{Change, Confirm, GuidedGame, Length, Move};
    vec![
        bind([(Enter, Confirm)], Always, "choose", "open the entry"),
        bind([(Char('g'), GuidedGame)], IfRoom, "guided game", "play your first game with a guide"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "pick", "pick an entry"),
        bind([(Left, Change(-1)), (Right, Change(1))], IfRoom, "change", "change the choice beside it"),
        bind(digits(Length), Never, "length", "type a length, which may be 3, 4 or 5"),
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
    use settings::Command::{Change, Digit, Erase, Move, Play, SaveDefaults, Unlimited};
    vec![
        bind([(Enter, Play)], Always, "play", "start a game with these settings"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "pick", "pick a setting"),
        bind([(Left, Change(-1)), (Right, Change(1))], IfRoom, "change", "change it"),
        bind(digits(Digit), Never, "type", "type a number"),
        bind([(Backspace, Erase), (Delete, Erase)], Never, "erase", "erase a digit"),
        bind([(Char('u'), Unlimited)], Never, "unlimited", "allow unlimited attempts"),
        bind([(Char('w'), SaveDefaults)], IfRoom, "save as defaults", "save the settings as the defaults"),
    ]
}

fn draft() -> Vec<Binding> {
    let edit = BenchAction::Edit;
    vec![
        bind(digits(|digit| edit(Edit::Digit(digit))), IfRoom, "type", "fill the slot and move on"),
        bind([(Left, edit(Edit::Left)), (Right, edit(Edit::Right))], Last, "move", "move between the slots"),
        bind([(Up, edit(Edit::Up)), (Down, edit(Edit::Down))], Last, "change", "change the digit"),
        bind([(Backspace, edit(Edit::Erase)), (Delete, edit(Edit::Erase))], Never, "erase", "erase a digit"),
    ]
}

fn hiding() -> Vec<Binding> {
    vec![bind([(Enter, BenchAction::Submit)], Always, "done", "set the row as your code")]
}

fn handing_over() -> Vec<Binding> {
    vec![
        bind([(Enter, secret::Command::HandOver)], Always, "play here", "let your friend play at this keyboard"),
        bind([(Char('c'), secret::Command::Share)], Always, "challenge", "copy a challenge for a friend"),
    ]
}

fn playing() -> Vec<Binding> {
    vec![
        clear([Esc, Ctrl('u')]),
        bind([(Enter, BenchAction::Submit)], Always, "guess", "play the guess"),
        hint(),
        bind([(Char('w'), BenchAction::PROOF_STEP)], Never, "proof", "get the next step of the full proof"),
        bind([(Char('g'), BenchAction::COACHS_GUESS)], Last, "coach's guess", "type the coach's guess"),
        to_notes(),
        undo(),
        bind([(Char('p'), BenchAction::Previous)], Last, "previous", "copy the previous guess; again for the one before"),
        bind([(Char('r'), board::Command::Reveal)], IfRoom, "reveal", "show or hide the secret"),
    ]
}

fn choosing() -> Vec<Binding> {
    vec![
        clear([Ctrl('u')]),
        answer(),
        hint(),
        to_notes(),
        undo(),
    ]
}

fn clear(keys: impl IntoIterator<Item = Key>) -> Binding {
    bind(keys.into_iter().map(|key| (key, BenchAction::Edit(Edit::Clear))), Never, "clear", "clear the row")
}

fn answer() -> Binding {
    bind([(Enter, BenchAction::Submit)], Always, "answer", "give your answer")
}

fn course() -> Vec<Binding> {
    use course::Command::{Move, Open, OpenPicked};
    vec![
        bind([(Enter, OpenPicked)], Always, "learn", "open the skill's lesson"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "pick", "pick a skill"),
        bind(('1'..).map(Char).zip(Skill::VARIANTS.iter().copied().map(Open)), Never, "open", "open the skill of that number"),
    ]
}

fn going_on() -> Vec<Binding> {
    vec![bind([(Enter, lesson::Command::GoOn)], Always, "go on", "go on to the next exercise, or the next lesson")]
}

fn undo() -> Binding {
    bind([(Char('u'), BenchAction::Undo)], IfRoom, "undo", "undo a change to the row or the notes, a hint's too")
}

fn to_notes() -> Binding {
    bind([(Tab, BenchAction::Note(note_cursor::Command::Enter))], IfRoom, "notes", "go to the notes")
}

fn hint() -> Binding {
    bind([(Char('h'), BenchAction::HINT)], Always, "hint", "get a hint; again for the next")
}

fn puzzling() -> Vec<Binding> {
    vec![
        clear([Esc, Ctrl('u')]),
        answer(),
        hint(),
        to_notes(),
        undo(),
        bind([(Char('r'), puzzle::Command::ShowAnswer)], Last, "reveal", "give up, and see the answer and its proof"),
    ]
}

fn proof() -> Vec<Binding> {
    use puzzle::Command::{Share, Step};
    vec![
        bind([(Left, Step(-1)), (Right, Step(1))], Always, "proof", "step through the proof"),
        bind([(Char('c'), Share)], IfRoom, "challenge a friend", "copy the command that opens this puzzle"),
    ]
}

fn another_puzzle(shown: Shown) -> Vec<Binding> {
    vec![bind([(Char('n'), puzzle::Command::Another)], shown, "new", "start another puzzle of this grade")]
}

fn noting() -> Vec<Binding> {
    let leave = BenchAction::Note(note_cursor::Command::Leave);
    let leaving = vec![bind([(Tab, leave)], Always, "board", "go back to the board"), bind([(Esc, leave)], Never, "back", "go back")];
    [marks(), leaving].concat()
}

fn marks() -> Vec<Binding> {
    use note_cursor::Command::{self as Note, Across, Cycle, Jump, Toggle, ToggleDigit};
    let note = BenchAction::Note;
    vec![
        bind([(Char('o'), note(ToggleDigit(false)))], IfRoom, "out", "mark that the digit is not in the code"),
        bind([(Char('i'), note(ToggleDigit(true)))], IfRoom, "in", "mark that the digit is in the code"),
        bind(digits(|digit| note(Jump(digit))), IfRoom, "digit", "jump to a digit"),
        bind([(Char('x'), note(Toggle(false)))], Last, "no", "mark the cell no"),
        bind([(Char('y'), note(Toggle(true)))], Last, "yes", "mark the cell yes"),
        bind([(Char(' '), note(Cycle))], Last, "next mark", "go through the marks"),
        bind([(Backspace, note(Note::Erase)), (Delete, note(Note::Erase))], Never, "erase", "erase a mark"),
        bind([(Left, note(Across(-1))), (Right, note(Across(1)))], Last, "digit", "move between the digits"),
        bind([(Up, note(Note::Down(-1))), (Down, note(Note::Down(1)))], Last, "position", "move between the positions"),
    ]
}

fn finished() -> Vec<Binding> {
    vec![
        bind([(Enter, board::Command::Review)], Always, "review", "review the game with the coach"),
        bind([(Char('l'), board::Command::Learn)], IfRoom, "learn it", "open the lesson that would have saved you most"),
        bind([(Char('c'), board::Command::Share)], IfRoom, "challenge", "copy a challenge for a friend"),
    ]
}

fn review() -> Vec<Binding> {
    use review::Command::{BetterGuess, Learn, Move, TryAgain, Why};
    vec![
        bind([(Up, Move(-1)), (Down, Move(1))], Always, "rows", "choose a row"),
        bind([(Left, Move(-1)), (Right, Move(1))], Never, "rows", "choose a row"),
        bind([(Enter, TryAgain)], IfRoom, "try again", "try that guess again"),
        bind([(Char('b'), BetterGuess)], IfRoom, "better guess", "show or hide a better guess, and the table of the two"),
        bind([(Char('l'), Learn)], IfRoom, "learn this", "open the lesson that would have helped"),
        bind([(Char('w'), Why)], IfRoom, "why", "show or hide the proof of the cause"),
    ]
}

fn new_game(shown: Shown) -> Vec<Binding> {
    vec![bind([(Char('n'), board::Command::NewGame)], shown, "new", "start a new game")]
}

fn scoring() -> Vec<Binding> {
    use codebreaker::Command::{Back, CorrectPrevious, EditGuess};
    vec![
        clear([Ctrl('u')]),
        answer(),
        bind([(Char('e'), EditGuess)], IfRoom, "edit guess", "type another guess over the proposed one"),
        bind([(Char('p'), CorrectPrevious)], IfRoom, "previous", "correct the previous answer; again for the one before"),
        bind([(Esc, Back)], Last, "back", "go back"),
    ]
}

fn restart() -> Vec<Binding> {
    vec![bind([(Char('n'), codebreaker::Command::Restart)], IfRoom, "new", "start a new game")]
}

fn helping() -> Vec<Binding> {
    vec![
        bind([(Char('y'), Choice::Confirm)], Always, "yes", "take the help or the look all the same"),
        bind([(Esc, Choice::Cancel)], Always, "stay", "stay in the game as it is"),
    ]
}

fn statistics() -> Vec<Binding> {
    use stats::Command::{Learn, Move, ReviewPicked, Turn};
    vec![
        bind([(Left, Turn(-1)), (Right, Turn(1))], Always, "rules", "go through the sets of rules"),
        bind([(Up, Move(-1)), (Down, Move(1))], IfRoom, "games", "pick a past game"),
        bind([(Enter, ReviewPicked)], IfRoom, "review", "review the game with the coach"),
        bind([(Char('l'), Learn)], Last, "learn it", "open the lesson that would have saved you most"),
    ]
}

fn prompt(saving: Option<&'static str>) -> Vec<Binding> {
    let give_up = bind([(Char('q'), Choice::Confirm)], Always, "give up", "give the game up");
    let save = saving.map(|label| bind([(Char('s'), Choice::Save)], Always, label, "save the game for later"));
    [give_up].into_iter().chain(save).chain([bind([(Esc, Choice::Cancel)], Always, "stay", "stay in the game as it is")]).collect()
}

fn shortcuts(shown: Shown) -> Vec<Binding> {
    vec![
        bind([(Char('d'), Common::Daily)], shown, "daily", "play today's daily"),
        bind([(Char('t'), Common::Stats)], shown, "statistics", "see the statistics and past games"),
        bind([(Char('b'), Common::Codebreaker)], shown, "codebreaker", "let the computer break a code of yours"),
    ]
}

fn course_key() -> Vec<Binding> {
    vec![bind([(Char('l'), home::Command::Choose(home::Entry::Learn))], Never, "learn", "open the course")]
}

fn settings_key(shown: Shown) -> Vec<Binding> {
    vec![bind([(Char('s'), Common::Settings)], shown, "settings", "open the settings")]
}

fn elsewhere() -> Vec<Binding> {
    [settings_key(Last), vec![bind([(Char('m'), Common::Home)], IfRoom, "menu", "go to the home screen")]].concat()
}

fn reading() -> Vec<Binding> {
    vec![bind([(Up, Common::Scroll(ScrollBy::Rows(-1))), (Down, Common::Scroll(ScrollBy::Rows(1)))], IfRoom, "scroll", "scroll")]
}

fn back() -> Vec<Binding> {
    vec![bind([(Esc, Common::Back)], Always, "back", "go back")]
}

fn closing_help() -> Vec<Binding> {
    [back(), vec![bind([(Char('?'), Common::Back)], Never, "close", "show or close the help"), quit()]].concat()
}

fn help_and_quit() -> Vec<Binding> {
    vec![help(), quit()]
}

/// For a busy footer that has Esc as its way out.
fn help_and_spare_quit() -> Vec<Binding> {
    vec![help(), Binding { shown: Last, ..quit() }]
}

fn help() -> Binding {
    bind([(Char('?'), Common::Help)], Always, "help", "show or close the help")
}

fn quit() -> Binding {
    bind([(Char('q'), Common::Quit)], Always, "quit", "quit; a game in progress asks first")
}

fn anywhere() -> [Binding; 4] {
    [
        bind([(PageUp, Common::Scroll(ScrollBy::Pages(-1))), (PageDown, Common::Scroll(ScrollBy::Pages(1)))], Last, "page", "scroll by a page"),
        bind([(Ctrl('c'), Common::Exit), (Ctrl('d'), Common::Exit)], Never, "leave", "leave at once, with the game saved"),
        bind([(Ctrl('l'), Common::Repaint)], Never, "repaint", "draw the screen afresh"),
        bind([(Ctrl('z'), Common::Suspend)], Never, "suspend", "suspend to the shell"),
    ]
}
