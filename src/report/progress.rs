//! What the latest games say of the player. The appraisals are in order of time.

use super::course;
use crate::average::average;
use crate::english::counted;
use crate::play::course::Weakness;
use crate::solver::Appraisal;

/// With fewer games than this, a rise or a fall is chance.
const ENOUGH: usize = 4;

pub fn skill(games: &[Appraisal]) -> Option<String> {
    let skills: Vec<usize> = games.iter().filter_map(|game| game.skill).collect();
    let mean = |skills: &[usize]| average(skills.iter().sum(), skills.len());
    let (earlier, later) = skills.split_at(skills.len() / 2);
    let change = format!(
        "{:.0}% in the last {} games, {:.0}% before",
        mean(later),
        later.len(),
        mean(earlier)
    );
    Some(match mean(later) - mean(earlier) {
        _ if skills.is_empty() => return None,
        _ if skills.len() < ENOUGH => {
            format!(
                "Your skill is {:.0}%. A few more games will show whether it is rising.",
                mean(&skills)
            )
        }
        2.0.. => format!("Your skill is rising: {change}."),
        ..-2.0 => format!("Your skill has dipped: {change}."),
        _ => format!("Your skill is steady at {:.0}%.", mean(&skills)),
    })
}

pub fn against_par(games: &[Appraisal]) -> Option<String> {
    let wins: Vec<isize> = games.iter().filter_map(|game| game.over_par).collect();
    let over = wins.iter().sum::<isize>();
    let last = counted(wins.len(), "win");
    (!wins.is_empty()).then(|| match over {
        0 => format!("In your last {last} you were level with par."),
        _ => format!(
            "In your last {last} you averaged {:.1} guesses {} par.",
            average(over.unsigned_abs(), wins.len()),
            if over > 0 { "over" } else { "under" }
        ),
    })
}

pub fn weakness(&Weakness { skill, cost, .. }: &Weakness) -> String {
    format!(
        "The skill that would save you most is {}: {}. Lately that has cost you {:.1} guesses.",
        course::title(skill),
        course::summary(skill),
        cost.guesses()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sentence_says_whether_skill_is_rising() {
        let said = |skills: &[usize]| {
            skill(
                &skills
                    .iter()
                    .map(|&skill| Appraisal {
                        skill: Some(skill),
                        over_par: None,
                        mistakes: Vec::new(),
                    })
                    .collect::<Vec<_>>(),
            )
        };
        assert_eq!(
            said(&[70, 80, 90, 80]).unwrap(),
            "Your skill is rising: 85% in the last 2 games, 75% before."
        );
        assert!(
            said(&[90, 80, 80, 80]).unwrap().contains("dipped")
                && said(&[80; 4]).unwrap().contains("steady at 80%")
        );
        assert!(said(&[10, 90]).unwrap().contains("A few more games") && said(&[]).is_none());
    }
}
