//! What each row of home says.

use jiff::civil::Date;
use strum::VariantArray;

use crate::app::Services;
use crate::app::screens::Home;
use crate::app::screens::home::MenuItem;
use crate::config::Config;
use crate::engine::{GameId, Preset, Rules};
use crate::english::{capitalised, counted, listed, number_word};
use crate::records::{
    ChosenFor, DailyResult, GameKind, History, Logbook, MatchScore, Opponent, Resumable, Skill,
    SolvedPuzzle,
};
use crate::ui::screens::progress;
use crate::wording::{self, duel, practice, stats};

const PEGS_EXPLAINED: &str = "Find the secret number. A guess earns ● for each right digit in the \
                              right place, and ○ for each in the wrong place.";

pub struct RowWords {
    pub label: &'static str,
    /// What the arrow keys change, if anything.
    pub choice: Option<String>,
    /// Wordings of how the row stands, the longest first.
    pub details: Vec<String>,
}

impl RowWords {
    fn new(label: &'static str, details: impl IntoIterator<Item = String>) -> Self {
        Self { label, choice: None, details: Vec::from_iter(details) }
    }

    fn choosing(self, choice: &str) -> Self {
        Self { choice: Some(capitalised(choice)), ..self }
    }
}

pub fn row(home: &Home, item: MenuItem, services: &Services) -> RowWords {
    let Config { rules, hard, .. } = *services.preferences.config();
    let records = services.records.as_deref();
    let history = services.history();
    match item {
        MenuItem::Guided => RowWords::new(
            "Guided game",
            ["start here if you are new".to_owned(), "start here".to_owned()],
        ),
        MenuItem::Resume => {
            let count = records.map_or(0, |records| records.resumable().count());
            match home.resumed(services) {
                Some((_, open)) if count == 1 => RowWords::new("Resume", open_game(open)),
                Some((index, open)) => RowWords::new("Resume", open_game(open))
                    .choosing(&format!("{} of {count}", index + 1)),
                None => RowWords::new("Resume", ["over already".to_owned()]),
            }
        }
        MenuItem::Play => RowWords::new("Play", rules_in_words(rules))
            .choosing(Preset::of(rules).map_or("custom", Preset::name)),
        MenuItem::Daily => {
            let today = services.now.date;
            let day = home.day(today);
            let name = if day == today { "today".to_owned() } else { day.to_string() };
            RowWords::new("Daily", history.map(|history| daily(history, day, today)))
                .choosing(&name)
        }
        MenuItem::Duel => {
            let opponent = home.opponent(services);
            let rivalry =
                history.map(|history| history.rivalry(rules, opponent)).unwrap_or_default();
            let strength = opponent.strength(rules, hard);
            let standing = match rivalry.open_since {
                Some(_) => vec![duel::score(rivalry.matches.open)],
                None if rivalry.is_beaten() => vec!["you have won a match".to_owned()],
                None => vec![
                    format!("it averages {strength:.1} guesses a game"),
                    format!("it averages {strength:.1} guesses"),
                ],
            };
            RowWords::new("Duel", standing).choosing(opponent.name())
        }
        MenuItem::Learn => learning(home, services),
        MenuItem::Puzzles => {
            let solved = records.map(|records| SolvedPuzzle::count(&records.puzzles, home.grade));
            RowWords::new("Puzzles", solved.map(|count| format!("{count} solved")))
                .choosing(home.grade.name())
        }
        MenuItem::Stats => {
            let standing = |history: &History| match services
                .career(rules)
                .map(|career| career.player().get())
            {
                Some(Some(rating)) => format!("rating {rating}"),
                Some(None) => counted(history.tally(rules).games, "game"),
                None => format!("judging {}…", counted(services.games_to_judge(rules), "game")),
            };
            RowWords::new("Statistics", history.map(standing))
        }
        MenuItem::Friend => RowWords::new("Friend", None).choosing(&match &home.typed_id {
            Some(id) => format!("{id:_<0$}", GameId::LENGTH),
            None if home.sets_a_code => "set a code".to_owned(),
            None => "their game".to_owned(),
        }),
        MenuItem::Codebreaker => RowWords::new("Codebreaker", None),
        MenuItem::Settings => RowWords::new("Settings", None),
    }
}

/// Once the lessons are learnt, the row offers Practice, with the lessons as its other choice.
fn learning(home: &Home, services: &Services) -> RowWords {
    let standing = |Logbook { course, .. }: &Logbook| {
        if home.practises(services) {
            practice::total(&course.practice.score)
        } else {
            format!("{} of {} lessons", course.learnt(), Skill::VARIANTS.len())
        }
    };
    let row = RowWords::new("Learn", services.records.as_deref().map(standing));
    match (Home::has_learnt_it_all(services), home.practises(services)) {
        (false, _) => row,
        (true, true) => row.choosing("practice"),
        (true, false) => row.choosing("lessons"),
    }
}

/// What choosing the row does.
pub fn about(home: &Home, item: MenuItem, services: &Services) -> String {
    let rules = services.preferences.config().rules;
    match item {
        MenuItem::Guided => "Play a game that explains the pegs and the board as you go.".to_owned(),
        MenuItem::Resume => {
            let open = home.resumed(services).and_then(|(_, open)| open_game(open).into_iter().next());
            open.map_or("That game has been ended in another window.".to_owned(), |open| format!("Go on from where you left off: {open}."))
        }
        MenuItem::Play if Preset::of(rules).is_none() => {
            format!("Play with {rules}, {}. These rules have their own rating and matches.", rules.limit())
        }
        MenuItem::Play => PEGS_EXPLAINED.to_owned(),
        MenuItem::Daily => about_the_daily(home.day(services.now.date), services).to_owned(),
        MenuItem::Duel => format!(
            "Race the {} to find a code. The first to win {} duels wins the match.{}",
            home.opponent(services).name(),
            number_word(MatchScore::WINS),
            services.history().map(|history| beaten(history, rules)).unwrap_or_default()
        ),
        MenuItem::Learn if home.practises(services) => practice::ABOUT.to_owned(),
        MenuItem::Learn => "Learn how good players think, in short lessons that bring your own mistakes back as exercises.".to_owned(),
        MenuItem::Puzzles => "Exactly one code fits a few clues. Work it out.".to_owned(),
        MenuItem::Stats => "See your rating and your matches, and review any past game.".to_owned(),
        MenuItem::Friend if home.typed_id.is_some() => "Type or paste the id of your friend's game.".to_owned(),
        MenuItem::Friend if home.sets_a_code => "Choose a secret for a friend to find, at this keyboard or at theirs.".to_owned(),
        MenuItem::Friend => "Play the game that a friend has sent you.".to_owned(),
        MenuItem::Codebreaker => "Think of a code, and watch the coach find it.".to_owned(),
        MenuItem::Settings => "Change the length, duplicates, attempts and colours. They are kept in config.toml.".to_owned(),
    }
}

fn about_the_daily(day: Date, services: &Services) -> &'static str {
    let today = services.now.date;
    let result = services.history().map(|history| history.dailies(today).on(day));
    match result.unwrap_or(DailyResult::Unplayed) {
        DailyResult::Unplayed if day == today => {
            "Everybody gets the same secret each day. Find it without help to add a day to your streak."
        }
        DailyResult::Unplayed => {
            "Play the daily of an earlier day. It adds nothing to your streak."
        }
        DailyResult::Open { counts: true } => {
            "Finish it without help, and its day counts for your streak."
        }
        DailyResult::Open { counts: false } => {
            "Finish it when you like. It adds nothing to your streak."
        }
        DailyResult::Found { .. } | DailyResult::NotFound => {
            "You have played this daily. Look at it again, and review it."
        }
    }
}

/// The limit on attempts is named only if it is not the usual one.
fn rules_in_words(rules: Rules) -> Vec<String> {
    let limit = if rules.attempts() == Rules::default().attempts() {
        String::new()
    } else {
        format!(", {}", rules.limit())
    };
    vec![format!("{rules}{limit}"), format!("{} digits{limit}", rules.length())]
}

fn beaten(history: &History, rules: Rules) -> String {
    let beaten = stats::rivalries(history, rules).filter(|(_, rivalry)| rivalry.is_beaten());
    let names: Vec<&str> = beaten.map(|(opponent, _)| opponent.name()).collect();
    match names.len() {
        0 => String::new(),
        all if all == Opponent::VARIANTS.len() => " You have beaten them all.".to_owned(),
        _ => format!(" You have beaten the {}.", listed(names, "and")),
    }
}

fn open_game(open: Resumable) -> Vec<String> {
    let saved = match open {
        Resumable::Game(saved) => saved,
        Resumable::Puzzle(puzzle) => {
            let name = format!("{} puzzle", capitalised(puzzle.grade.name()));
            return vec![format!("{name}, {}", puzzle.rules), name];
        }
    };
    let rules = saved.game.rules();
    let rules_name =
        Preset::of(rules).map_or(rules.to_string(), |preset| capitalised(preset.name()));
    let name = match saved.kind {
        GameKind::Ordinary => rules_name,
        GameKind::Duel(ref duel) => format!("Duel with the {}", duel.opponent.name()),
        GameKind::Daily { date, .. } => format!("Daily, {}", wording::day(date)),
        GameKind::Guided => "Guided game".to_owned(),
        GameKind::Chosen(ChosenFor::ThePlayer) => format!("Your code {}", saved.id),
        GameKind::Chosen(_) => format!("For a friend {}", saved.id),
        GameKind::Challenge { .. } => format!("Friend's game {}", saved.id),
    };
    vec![format!("{name}, {}", progress(&saved.game).to_lowercase()), name]
}

/// How the daily of `day` stands, and beside today's the streak.
fn daily(history: &History, day: Date, today: Date) -> String {
    let saved = history.saved.iter().find(|saved| saved.daily_date() == Some(day));
    let game = history.daily(day).map(|daily| &daily.record).or(saved);
    let state =
        game.map_or("not played".to_owned(), |record| progress(&record.game).to_lowercase());
    match history.streak(today).current {
        days @ 1.. if day == today => format!("{state}, streak {days}"),
        _ => state,
    }
}
