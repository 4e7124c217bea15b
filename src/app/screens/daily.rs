use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use jiff::{Span, ToSpan};

use super::{Outcome, ReviewScreen};
use crate::app::{Next, Services};
use crate::journal::calendar::days_of_month;
use crate::journal::{Playthrough, Query, Records};
use crate::play::{Task, find_par};
use crate::solver::Par;

/// The calendar of dailies.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Daily {
    pub records: Option<Arc<Records>>,
    /// None is today.
    picked: Option<Date>,
    pub pars: BTreeMap<Date, Par>,
    /// Whether the records are as they were last read.
    pub(super) is_current: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Days(i8),
    Months(i8),
    /// Picks the day, or plays it if it is picked.
    Pick(Date),
    Play,
    Review,
}

impl Daily {
    pub fn picked(&self) -> Option<Date> {
        self.picked.or(self.records.as_ref().map(|records| records.today))
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        command != Command::Review || self.picked().and_then(|date| self.finished(date)).is_some()
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        match command {
            Command::Days(days) => self.shift(days.days()),
            Command::Months(months) => self.shift(months.months()),
            Command::Pick(date) if Some(date) != self.picked() => self.picked = Some(date),
            Command::Pick(_) | Command::Play => {
                return Ok(services.load(self.picked.map_or(Query::TodaysDaily, Query::Daily)));
            }
            Command::Review => {
                if let Some(game) = self.picked().and_then(|date| self.finished(date)) {
                    return Ok(Next::open(ReviewScreen::of(&game)?));
                }
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        if !self.is_current {
            return Some(Task::records(|daily, records| {
                daily.records = Some(records);
                daily.is_current = true;
            }));
        }
        let game = self.finished(self.day_without_par()?)?.game;
        Some(find_par(&game, Self::receive_par))
    }

    fn receive_par(&mut self, par: Par) {
        if let Some(date) = self.day_without_par() {
            self.pars.insert(date, par);
        }
    }

    fn shift(&mut self, span: Span) {
        if let (Some(picked), Some(records)) = (self.picked(), &self.records) {
            self.picked = Some(picked.saturating_add(span).min(records.today));
        }
    }

    fn finished(&self, date: Date) -> Option<Playthrough> {
        Some(self.records.as_ref()?.history.daily(date)?.record.clone())
    }

    fn day_without_par(&self) -> Option<Date> {
        let picked = self.picked()?;
        let dailies = &self.records.as_ref()?.history;
        days_of_month(picked)
            .find(|date| dailies.daily(*date).is_some() && !self.pars.contains_key(date))
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Mode;
    use crate::app::screens::home::Entry;
    use crate::testing::Player;
    use jiff::civil::date;

    #[test]
    fn any_past_day_can_be_played_and_reviewed_but_no_future_one() {
        let day = |keys| {
            Player::at_home()
                .choose(Entry::Daily)
                .press(keys)
                .press("Enter")
                .board()
                .active
                .origin()
                .daily_date()
        };
        let days = [date(2026, 12, 25), date(2026, 12, 25), date(2026, 12, 17), date(2026, 11, 25)];
        assert_eq!(["", "Down Right n", "Up Left", "p"].map(day), days.map(Some));

        let mut back = Player::at_home().choose(Entry::Daily).press("Enter h y Esc 7145 Enter Esc");
        assert!(back.text().contains("2026-12-25: won in 1 with hints."), "{}", back.text());
        assert_eq!(back.press("r").state.mode(), Mode::Review);
    }

    #[test]
    fn help_in_a_daily_that_still_counts_asks_first() {
        let assisted =
            |keys| Player::at_home().choose(Entry::Daily).press(keys).board().active.is_assisted();
        assert_eq!(
            ["Enter hh", "Enter r Esc", "Enter g Esc", "Enter r y", "Left Enter h"].map(assisted),
            [false, false, false, true, true]
        );
    }
}
