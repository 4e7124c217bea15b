//! Practice, from the ways into it to what it stores.

use jiff::ToSpan;
use strum::VariantArray;

use crate::app::screens::home::MenuItem;
use crate::app::{Action, Mode};
use crate::engine::testing::code;
use crate::play::{Goal, Yardstick};
use crate::records::{AnswerRecord, AnswerStatus, Logbook, Record, RecordKey, Skill, Subject};
use crate::testing::Player;

const PRACTICE: &str = "Learn Up Enter";

/// Only the fourth guess, 5297, is not good. It costs 0.19, and no lesson would have saved that.
fn after_a_costly_guess() -> Player {
    Player::at_board("7582")
        .press("0123 Enter 4567 Enter 1548 Enter 5297 Enter 7582 Enter")
        .at_rest()
}

fn answer_well(player: Player) -> Player {
    let Goal::Choose(yardstick) = player.exercise().goal() else { panic!("no position") };
    let good = match &**yardstick {
        Yardstick::Played(judged) => judged.coach.guess,
        Yardstick::Taught(judged) => judged.guess(),
    };
    player.press(&format!("{good} Enter"))
}

#[test]
fn a_costly_guess_that_no_lesson_explains_leads_from_the_ending_and_the_review_to_its_position() {
    assert!(after_a_costly_guess().prose().contains("Guess 4 cost you 0.19 guesses."));
    for way in ["l", "Enter l"] {
        let mut practising = after_a_costly_guess().press(way);
        assert_eq!(practising.guesses(), ["0123", "4567", "1548"].map(code));
        assert!(practising.text().contains("from your game of 25 December"));
        let text = answer_well(practising).text();
        assert!(
            ["In that game", "cost 0.19", "Later guesses 1 of 1 good"]
                .iter()
                .all(|part| text.contains(part)),
            "{text}"
        );
    }
}

#[test]
fn a_position_that_is_missed_again_comes_back_on_a_later_day_and_one_that_is_mended_never() {
    let is_dealt = |player: &Player, days: i32| {
        let mut later = player.clone().restarted();
        later.now.date += days.days();
        later.press(PRACTICE).text().contains("from your game")
    };
    let missed = after_a_costly_guess().press("l 5297 Enter");
    let mended = answer_well(after_a_costly_guess().press("l"));
    assert_eq!(
        [is_dealt(&missed, 0), is_dealt(&missed, 1), is_dealt(&mended, 1)],
        [false, true, false]
    );
}

#[test]
fn a_missed_position_comes_back_also_after_many_other_games() {
    let missed = after_a_costly_guess().press("l 5297 Enter");
    let mut later =
        (0..11).fold(missed, |player, _| player.starting("201").press("201 Enter")).restarted();
    later.now.date += 1.day();
    assert!(later.press(PRACTICE).prose().contains("You played 5297"));
}

#[test]
fn answers_are_stored_at_once_and_move_neither_the_rating_nor_the_count_of_lessons() {
    let mut player = Player::with_history();
    let rules = player.state.services.preferences.config().rules;
    let rating = player.state.services.rating(rules);
    player = answer_well(answer_well(player.press(PRACTICE)).press("Enter")).restarted();
    assert_eq!(player.state.services.rating(rules), rating);
    let course = player.press("Learn").text();
    assert!(course.contains("0 of 7 learnt") && course.contains("2 of 2"), "{course}");
}

#[test]
fn an_answer_after_a_hint_is_not_scored() {
    let mut answered = answer_well(Player::at_home().press(PRACTICE).press("h Ctrl-U"));
    assert!(
        answered.prose().contains("does not count") && answered.text().contains("No answers yet")
    );
}

#[test]
fn once_the_lessons_are_learnt_home_leads_to_practice_and_still_to_the_lessons() {
    let skills = Skill::VARIANTS.iter().flat_map(|&skill| [skill; Skill::IN_A_ROW]);
    let answers = (1..).zip(skills).map(|(key, skill)| {
        let (subject, status) = (Subject::Lesson(skill), AnswerStatus::Right);
        Record::Answer(AnswerRecord {
            key: RecordKey(key),
            subject,
            status,
            is_assisted: false,
            own_position: None,
        })
    });
    let mut player = Player::at_home();
    player.act(Action::RecordsRead(Logbook::new(answers.collect()).into(), Vec::new()));
    player = answer_well(player.press("Learn")).press("Esc").pick(MenuItem::Learn);
    assert!(player.prose().contains("‹ Practice › 1 of 1 good"), "{}", player.text());
    player = player.press("Right Enter");
    assert!(player.state.mode() == Mode::Course && player.text().contains("7 of 7 learnt"));
}
