//! The values of settings, and the ranges of sliders.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Bytes(i64),
    Count(i64),
    Millis(i64),
    /// A fraction, a rate or a multiple.
    Number(f64),
    Flag(bool),
    /// By the name that a scenario gives it.
    Choice(&'static str),
    NotSet,
    Unlimited,
    /// What is written is something that the engine refuses.
    Unreadable,
}

impl Value {
    /// In bytes, milliseconds or whatever it counts, for arithmetic that suits every unit.
    pub fn amount(self) -> Option<f64> {
        match self {
            Self::Bytes(amount) | Self::Count(amount) | Self::Millis(amount) => Some(amount as f64),
            Self::Number(amount) => Some(amount),
            Self::Flag(_) | Self::Choice(_) | Self::NotSet | Self::Unlimited | Self::Unreadable => None,
        }
    }

    /// For a size of which 0 or less means that it is not set.
    pub fn bytes_if_set(bytes: i64) -> Self {
        if bytes > 0 { Self::Bytes(bytes) } else { Self::NotSet }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// Sizes whose usual values are powers of two.
    Bytes,
    /// The same, for a key that Spark counts in whole MiB.
    Mebibytes,
    /// Sizes whose usual values are round numbers of MB.
    RoundBytes,
    Fraction,
    Percent,
    Count,
    Millis,
    Decimal,
}

impl Unit {
    pub fn is_size(self) -> bool {
        matches!(self, Self::Bytes | Self::Mebibytes | Self::RoundBytes)
    }

    /// The range of a slider from one whole amount to another.
    pub const fn between(self, least: i64, most: i64) -> Range {
        Range { unit: self, least: least as f64, most: most as f64, off: None }
    }
}

/// A stop that stands for no amount, at one end of a slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Off {
    /// At the left end.
    NotSet,
    /// At the right end. The engine spells it as this number.
    Unlimited(i64),
}

impl Off {
    pub fn value(self) -> Value {
        match self {
            Self::NotSet => Value::NotSet,
            Self::Unlimited(_) => Value::Unlimited,
        }
    }

    /// The amount that means it.
    pub fn number(self) -> i64 {
        match self {
            Self::NotSet => 0,
            Self::Unlimited(number) => number,
        }
    }
}

/// The stretch that a slider covers. A typed value may lie beyond it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub unit: Unit,
    pub least: f64,
    pub most: f64,
    pub off: Option<Off>,
}

impl Range {
    pub const fn fraction_from(least: f64) -> Self {
        Self { unit: Unit::Fraction, least, most: 1.0, off: None }
    }

    pub const fn or(self, off: Off) -> Self {
        Self { off: Some(off), ..self }
    }

    /// An amount in this range's unit. A fraction of a byte is dropped, as both engines drop it.
    pub fn value_of(self, amount: f64) -> Value {
        let value = match self.unit {
            Unit::Bytes | Unit::Mebibytes | Unit::RoundBytes => Value::Bytes(amount as i64),
            Unit::Count => Value::Count(amount as i64),
            Unit::Millis => Value::Millis(amount as i64),
            Unit::Fraction | Unit::Percent | Unit::Decimal => Value::Number(amount),
        };
        match self.off {
            Some(off) if value.amount() == Some(off.number() as f64) => off.value(),
            _ => value,
        }
    }
}
