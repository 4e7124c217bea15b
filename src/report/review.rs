use crate::engine::Rules;
use crate::english::counted;
use crate::solver::{self, Flaw, JudgedGuess, Verdict, costliest};
use crate::tutor::{Facts, in_words};

pub fn par(par: usize) -> String {
    format!("Par is {par}: that is what the coach takes for this secret.")
}

/// The game in a few sentences: skill, luck and the guess that cost most.
pub fn summary(turns: &[JudgedGuess]) -> Vec<String> {
    let wasted = turns.iter().map(|turn| turn.cost).sum();
    let skill = match wasted {
        0 => "Skill 100%: every guess was as good as the coach's.".to_owned(),
        _ => format!(
            "Skill {}%: your choices cost {} in all.",
            solver::skill(turns),
            guesses(wasted, turns.iter().all(|turn| turn.is_exact))
        ),
    };
    let lucks: Vec<usize> = turns.iter().filter_map(JudgedGuess::luck).collect();
    let luck = lucks.iter().sum::<usize>().checked_div(lucks.len()).map(|luck| {
        let pegs = match luck {
            ..40 => "less than they usually do",
            40..=60 => "about as much as they usually do",
            _ => "more than they usually do",
        };
        format!("Luck {luck}%: the pegs told you {pegs}.")
    });
    let worst = costliest(turns)
        .map(|index| format!("Guess {} cost most. {}", index + 1, cause(&turns[index])));
    [Some(skill), luck, worst].into_iter().flatten().collect()
}

/// It says "best" only of what is proven.
pub fn verdict(turn: &JudgedGuess) -> String {
    let word = match turn.verdict() {
        Verdict::Perfect if turn.is_exact => return "Best: no guess does better".to_owned(),
        Verdict::Perfect => return "Good: as strong as the coach's".to_owned(),
        Verdict::Good => "Good",
        Verdict::Inaccurate => "Inaccurate",
        Verdict::Mistake => "Mistake",
    };
    format!("{word}: it cost {}", guesses(turn.cost, turn.is_exact))
}

/// How many codes fitted before the guess, and the main things that were `provable`.
pub fn known(turn: &JudgedGuess, provable: Facts, rules: Rules) -> String {
    let fitted = format!("{} fitted.", counted(turn.codes_before(), "code"));
    let all = provable.essentials(rules);
    match all.iter().filter(|fact| fact.holds || fact.slot.is_none()).collect::<Facts>() {
        _ if all.is_empty() => fitted,
        _ if turn.codes_before() == 1 => {
            format!("You could know the secret: only {} fitted.", turn.coach)
        }
        main if main.is_empty() => {
            format!("{fitted} You could know only where some digits can't be.")
        }
        main => format!("{fitted} You could know that {}.", in_words(main)),
    }
}

/// The two splits, for a player who can't see their bars.
pub fn splits(turn: &JudgedGuess) -> String {
    let own = counted(turn.split.largest(), "code");
    let other = turn.coach_split.largest();
    format!("It could leave {own} at worst; the coach's {} could leave {other}.", turn.coach)
}

/// Why the guess was weak, if it was.
pub fn fault(turn: &JudgedGuess) -> Option<String> {
    (turn.verdict() > Verdict::Good).then(|| cause(turn))
}

fn cause(turn: &JudgedGuess) -> String {
    let guess = turn.clue.guess();
    let coach = turn.coach;
    let [groups, coach_groups] = [turn.split, turn.coach_split].map(|split| split.parts().count());
    match turn.flaw {
        Flaw::MissedTheLast => {
            format!("Only one code was left, so {guess} could tell you nothing.")
        }
        Flaw::KnownDigit { digit, is_out: true } => {
            format!("{digit} was already out, so its slot told you nothing.")
        }
        Flaw::KnownDigit { digit, is_out: false } => {
            format!("The place of {digit} was already known, so its slot told you nothing.")
        }
        Flaw::PoorProbe if turn.split.largest() == turn.codes_before() => format!(
            "{guess} could tell you nothing: every code that was left would give it the same pegs."
        ),
        Flaw::PoorProbe
            if turn.coach_split.could_win && turn.split.largest() <= turn.coach_split.largest() =>
        {
            format!(
                "{guess} could not be the secret, and told you too little to make up for that: {coach} could have won."
            )
        }
        Flaw::PoorProbe => format!(
            "{guess} could not be the secret, and it was a poor test: {coach} would have told you more."
        ),
        Flaw::UnevenSplit if groups < coach_groups => format!(
            "{guess} split the codes unevenly: into only {groups} groups, where {coach} makes {coach_groups}."
        ),
        Flaw::UnevenSplit => {
            format!("{guess} split the codes unevenly: too many of them would give the same pegs.")
        }
    }
}

fn guesses(hundredths: usize, is_exact: bool) -> String {
    let amount = match hundredths {
        100 => "a whole guess".to_owned(),
        ..10 => format!("0.0{hundredths} guesses"),
        _ => format!("{}.{} guesses", (hundredths + 5) / 100, (hundredths + 5) / 10 % 10),
    };
    if is_exact { amount } else { format!("about {amount}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, rules};
    use crate::solver::{NEVER, Situation};

    #[test]
    fn the_summary_names_the_guess_that_cost_most_and_best_is_said_only_of_what_is_proven() {
        let turns = |rules, text| Situation::unlimited(rules, false, &clues(text)).review(&NEVER);
        let small = turns(rules(3, 10, false), "012=0,3 345=0,0 120=3,0");
        assert_eq!(summary(&small)[0], "Skill 66%: your choices cost a whole guess in all.");
        assert!(summary(&small)[2].starts_with("Guess 2 cost most. 345 could tell you nothing"));
        assert_eq!(verdict(&small[0]), "Best: no guess does better");
        assert_eq!(
            verdict(&turns(rules(5, 10, true), "01234=0,1")[0]),
            "Good: as strong as the coach's"
        );
    }
}
