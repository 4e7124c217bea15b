use toml::Value;

use super::{Command, Message};
use crate::config::{Config, PaletteName, Setting};
use crate::engine::Rules;

/// The player's place on the settings screen. The values themselves are the [`Config`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Form {
    row: usize,
    /// The number being typed, which may not be valid yet: a 1 on its way to 10 symbols.
    typed: Option<u16>,
}

impl Form {
    pub const ROWS: [Setting; 8] = [
        Setting::Length,
        Setting::Duplicates,
        Setting::RevealSecret,
        Setting::Symbols,
        Setting::Attempts,
        Setting::Palette,
        Setting::WarnClashes,
        Setting::ShowCodesLeft,
    ];

    pub fn row(&self) -> usize {
        self.row
    }

    pub fn typed(&self) -> Option<u16> {
        self.typed
    }

    pub fn update(
        &mut self,
        command: Command,
        config: &mut Config,
        palettes: &[PaletteName],
    ) -> Result<(), Message> {
        match command {
            Command::Digit(digit) => return self.type_digit(digit.into(), config),
            Command::Erase => {
                let rest = self.typed.take().map(|number| number / 10).filter(|&rest| rest > 0);
                return rest.map_or(Ok(()), |rest| self.type_digit(rest, config));
            }
            _ => self.settle(config)?,
        }
        let rows = Self::ROWS.len();
        match command {
            Command::Up => self.row = (self.row + rows - 1) % rows,
            Command::Down => self.row = (self.row + 1) % rows,
            Command::Left | Command::Right => {
                self.step(command == Command::Right, config, palettes);
            }
            Command::Unlimited => config.rules = config.rules.with_unlimited_attempts(),
            _ => {}
        }
        Ok(())
    }

    pub fn drop_typing(&mut self) {
        self.typed = None;
    }

    /// Ends the typing of a number, and refuses one that is still not valid.
    fn settle(&mut self, config: &mut Config) -> Result<(), Message> {
        self.typed.take().map_or(Ok(()), |number| self.set(number, config))
    }

    fn setting(&self) -> Setting {
        Self::ROWS[self.row]
    }

    fn type_digit(&mut self, digit: u16, config: &mut Config) -> Result<(), Message> {
        let highest = match self.setting() {
            Setting::Length => u16::from(*Rules::LENGTHS.end()),
            Setting::Symbols => u16::from(*Rules::SYMBOLS.end()),
            Setting::Attempts => *Rules::ATTEMPTS.end(),
            _ => return Err(Message::warning("Change this setting with ← and →.")),
        };
        let number = self.typed.take().unwrap_or(0) * 10 + digit;
        let outcome = self.set(number, config);
        // Attempts stay open to a further digit, so that 1000 is refused rather than read as 0.
        let room = if self.setting() == Setting::Attempts { highest } else { highest / 10 };
        if (1..=room).contains(&number) {
            self.typed = Some(number);
            return Ok(());
        }
        outcome
    }

    fn set(&self, number: u16, config: &mut Config) -> Result<(), Message> {
        let changed = config.with(self.setting(), &i64::from(number).into());
        let refusal =
            || Message::warning(format!("Not {number}: {}.", self.setting().requirement()));
        *config = changed.ok_or_else(refusal)?;
        Ok(())
    }

    /// Moves to the next or the previous value, round the clock.
    fn step(&self, forward: bool, config: &mut Config, palettes: &[PaletteName]) {
        let mut values: Vec<Value> = match self.setting() {
            Setting::Length => Rules::LENGTHS.map(Value::from).collect(),
            Setting::Symbols => Rules::SYMBOLS.map(Value::from).collect(),
            Setting::Attempts => Rules::ATTEMPTS
                .map(|n| i64::from(n).into())
                .chain([Setting::UNLIMITED.into()])
                .collect(),
            Setting::Palette => palettes.iter().map(|name| name.to_string().into()).collect(),
            _ => vec![false.into(), true.into()],
        };
        if !forward {
            values.reverse();
        }
        let current = config.get(self.setting());
        let next = values.iter().skip_while(|&value| *value != current).nth(1).or(values.first());
        if let Some(changed) = next.and_then(|value| config.with(self.setting(), value)) {
            *config = changed;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Screen;
    use crate::app::testing::Player;
    use crate::config::PaletteName;
    use crate::engine::testing::rules;

    const TO_SYMBOLS: &str = "Down Down Down";
    const TO_ATTEMPTS: &str = "Down Down Down Down";

    #[test]
    fn a_length_outside_three_to_five_is_refused_and_asked_again() {
        for digit in ["2", "6"] {
            let player = Player::at_welcome().press(digit);
            assert_eq!(player.notice(), format!("Not {digit}: length must be 3, 4 or 5."));
            assert_eq!(player.press("5 Enter").rules(), rules(5, 10, false));
        }
    }

    #[test]
    fn arrows_reach_every_setting() {
        let player = Player::at_welcome()
            .press("Left Down Right Down Left Down Right Down Right Down Right Enter");
        assert_eq!(player.rules(), rules(3, 6, true).with_attempts(11).unwrap());
        assert!(player.state.board.shows_secret());
        assert_eq!(player.state.config.palette, PaletteName::Mono);
    }

    #[test]
    fn numbers_of_several_digits_can_be_typed() {
        let start = |row, keys| Player::at_welcome().press(row).press(keys).press("Enter").rules();
        assert_eq!(start(TO_SYMBOLS, "7 10").symbols(), 10);
        assert_eq!(start(TO_ATTEMPTS, "125").attempts(), Some(125));
        assert_eq!(start(TO_ATTEMPTS, "125 Backspace").attempts(), Some(12));
        assert_eq!(start(TO_ATTEMPTS, "1 Left").attempts(), None);
        assert_eq!(start(TO_ATTEMPTS, "u").attempts(), None);
    }

    #[test]
    fn a_number_out_of_range_or_half_typed_starts_no_game() {
        let player = Player::at_welcome().press(TO_SYMBOLS).press("1 Enter");
        assert_eq!(
            (player.notice(), player.state.screen()),
            ("Not 1: symbols must be 6 to 10.", Screen::Settings)
        );
        assert!(
            Player::at_welcome().press(TO_ATTEMPTS).press("1000").notice().starts_with("Not 1000")
        );
    }
}
