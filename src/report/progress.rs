//! What the latest games say of the player. The appraisals are in order of time.

use crate::average::average;
use crate::english::counted;
use crate::solver::{Appraisal, Flaw};

/// With fewer games than this, a rise or a fall is chance.
const ENOUGH: usize = 4;

pub fn skill(games: &[Appraisal]) -> Option<String> {
    let mean =
        |games: &[Appraisal]| average(games.iter().map(|game| game.skill).sum(), games.len());
    let (earlier, later) = games.split_at(games.len() / 2);
    let before = mean(earlier);
    let now = mean(later);
    Some(match now - before {
        _ if games.is_empty() => return None,
        _ if games.len() < ENOUGH => format!(
            "Your skill is {:.0}%. A few more games will show whether it is rising.",
            mean(games)
        ),
        2.0.. => format!(
            "Your skill is rising: {now:.0}% in the last {} games, {before:.0}% before.",
            later.len()
        ),
        ..-2.0 => format!(
            "Your skill has dipped: {now:.0}% in the last {} games, {before:.0}% before.",
            later.len()
        ),
        _ => format!("Your skill is steady at {:.0}%.", mean(games)),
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

pub fn weakness(games: &[Appraisal]) -> Option<String> {
    let (lapse, cost) = Appraisal::weakness(games)?;
    let kind = match lapse.flaw {
        Flaw::MissedTheLast => "missing that only one code was left",
        Flaw::KnownDigit { .. } => "spending slots on digits that you already knew",
        Flaw::PoorProbe => "guesses that could not be the secret and told little",
        Flaw::UnevenSplit => "guesses that split the codes unevenly",
    };
    Some(format!("What cost you most lately: {kind} (about {:.1} guesses).", average(cost, 100)))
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
                    .map(|&skill| Appraisal { skill, over_par: None, lapses: Vec::new() })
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
