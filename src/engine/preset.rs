use strum::VariantArray;

use super::Rules;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Quick,
    Standard,
    Classic,
    Expert,
}

impl Preset {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The preset that has just these `rules`, with the same limit on attempts too.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|preset| preset.rules() == rules)
    }

    pub fn rules(self) -> Rules {
        self.over(Rules::default())
    }

    /// Applies the preset to `rules`, keeping their limit on attempts.
    pub fn over(self, rules: Rules) -> Rules {
        let (length, symbols, duplicates) = match self {
            Self::Quick => (3, 10, false),
            Self::Standard => (4, 10, false),
            Self::Classic => (4, 6, true),
            Self::Expert => (5, 10, true),
        };
        let rules = rules.with_duplicates(duplicates).with_length(length);
        rules.and_then(|rules| rules.with_symbols(symbols)).expect("the presets are valid")
    }
}
