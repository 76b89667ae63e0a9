//! A sum that knows its operands, so that it can print them with enough digits to be true as it stands.

use std::ops::{Add, Div, Mul, Sub};

use super::amount::{Scale, grouped};
use super::{Phrase, say};

/// With more decimals than this, a sum is easier to read in bytes.
const MOST_DECIMALS: i32 = 5;

/// One side of a sum, or a part of one.
#[derive(Clone, Debug)]
pub struct Term {
    /// The argument of the message that stands for it. Only single numbers have one, so that each can be labelled.
    name: Option<&'static str>,
    form: Form,
}

#[derive(Clone, Debug)]
enum Form {
    Amount(Amount),
    Count(i64),
    Factor(f64),
    Pair(Box<Term>, Operator, Box<Term>),
    Least(Vec<Term>),
    Greatest(Vec<Term>),
    RoundedUp(Box<Term>),
    RoundedDown(Box<Term>),
}

/// A size or a time, which is printed in a larger unit than it is counted in.
#[derive(Clone, Copy, Debug)]
struct Amount {
    count: i64,
    counted_in: &'static str,
    per_unit: i64,
    unit: &'static str,
    shows_unit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Plus,
    Minus,
    Times,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Equals,
    Exceeds,
    AtLeast,
    Under,
    AtMost,
}

#[derive(Clone, Copy)]
enum Precision {
    Decimals(i32),
    /// In bytes or milliseconds.
    Whole,
}

#[derive(Clone, Debug)]
pub struct Sum {
    left: Term,
    relation: Relation,
    right: Term,
}

impl Amount {
    /// Small amounts have two decimals at the least, as they do in the figures.
    fn decimals(self, wanted: i32) -> i32 {
        if self.count.saturating_abs() / self.per_unit < 10 { wanted.max(2) } else { wanted }
    }

    fn in_units(self, wanted_decimals: i32) -> f64 {
        let shift = 10_f64.powi(self.decimals(wanted_decimals));
        (self.count as f64 / self.per_unit as f64 * shift).round() / shift + 0.0
    }

    fn text(self, precision: Precision) -> String {
        match precision {
            Precision::Whole => format!("{}\u{a0}{}", grouped(self.count), self.counted_in),
            Precision::Decimals(wanted) if self.shows_unit => format!("{}\u{a0}{}", self.in_units(wanted), self.unit),
            Precision::Decimals(wanted) => self.in_units(wanted).to_string(),
        }
    }

    /// What a user takes its text for. It is `None` if something would be printed as nothing.
    fn as_read(self, precision: Precision) -> Option<f64> {
        let Precision::Decimals(wanted) = precision else { return Some(self.count as f64) };
        Some(self.in_units(wanted) * self.per_unit as f64).filter(|read| *read != 0.0 || self.count == 0)
    }

    /// How far a product or a quotient may lie from it, and still round to it.
    fn slack(self, precision: Precision) -> f64 {
        let (decimals, per_unit) = match precision {
            Precision::Decimals(wanted) => (self.decimals(wanted), self.per_unit),
            Precision::Whole => (1, 1),
        };
        per_unit as f64 / 2.0 / 10_f64.powi(decimals)
    }
}

impl Scale {
    /// A size without its unit, for a sum in which all have the same.
    pub fn term(self, name: &'static str, bytes: i64) -> Term {
        let amount = Amount { count: bytes, counted_in: "B", per_unit: self.bytes, unit: self.unit, shows_unit: false };
        Term::of(Form::Amount(amount)).named(name)
    }

    /// How a size went up or down: `from`, `by` and `result`, and whether it `grows`.
    pub fn change(self, from: i64, to: i64, message: Phrase) -> Phrase {
        let grows = to >= from;
        let by = self.term("by", (to - from).abs());
        let left = if grows { self.term("from", from) + by } else { self.term("from", from) - by };
        left.equals(self.term("result", to)).told(message.with("grows", grows))
    }
}

impl Term {
    fn of(form: Form) -> Self {
        Self { name: None, form }
    }

    /// In the unit that suits it, as Spark spells that.
    pub fn size(name: &'static str, bytes: i64) -> Self {
        Scale::fitting_spark(bytes).term(name, bytes).with_unit()
    }

    pub fn time(name: &'static str, ms: i64) -> Self {
        Self::of(Form::Amount(Amount { count: ms, counted_in: "ms", per_unit: 1000, unit: "s", shows_unit: true }))
            .named(name)
    }

    pub fn count(name: &'static str, count: i64) -> Self {
        Self::of(Form::Count(count)).named(name)
    }

    pub fn factor(name: &'static str, factor: f64) -> Self {
        Self::of(Form::Factor(factor)).named(name)
    }

    pub fn least(terms: impl Into<Vec<Self>>) -> Self {
        Self::of(Form::Least(terms.into()))
    }

    pub fn greatest(terms: impl Into<Vec<Self>>) -> Self {
        Self::of(Form::Greatest(terms.into()))
    }

    /// To a whole number. The message has to say so.
    pub fn rounded_up(self) -> Self {
        Self::of(Form::RoundedUp(Box::new(self)))
    }

    pub fn rounded_down(self) -> Self {
        Self::of(Form::RoundedDown(Box::new(self)))
    }

    fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn with_unit(mut self) -> Self {
        if let Form::Amount(amount) = &mut self.form {
            amount.shows_unit = true;
        }
        self
    }

    pub fn equals(self, right: Self) -> Sum {
        self.is(Relation::Equals, right)
    }

    pub fn exceeds(self, right: Self) -> Sum {
        self.is(Relation::Exceeds, right)
    }

    pub fn is(self, relation: Relation, right: Self) -> Sum {
        Sum { left: self, relation, right }
    }

    fn parts(&self) -> Vec<&Self> {
        match &self.form {
            Form::Amount(_) | Form::Count(_) | Form::Factor(_) => Vec::new(),
            Form::Pair(left, _, right) => vec![left, right],
            Form::Least(terms) | Form::Greatest(terms) => terms.iter().collect(),
            Form::RoundedUp(term) | Form::RoundedDown(term) => vec![term],
        }
    }

    fn is_product(&self) -> bool {
        matches!(self.form, Form::Pair(_, Operator::Times | Operator::Over, _))
    }

    fn has_product(&self) -> bool {
        self.is_product() || self.parts().into_iter().any(Self::has_product)
    }

    /// What a user would get by working it out from its printed operands.
    fn as_read(&self, precision: Precision) -> Option<f64> {
        let parts: Option<Vec<_>> = self.parts().into_iter().map(|part| part.as_read(precision)).collect();
        let mut parts = parts?.into_iter();
        match &self.form {
            Form::Amount(amount) => amount.as_read(precision),
            Form::Count(count) => Some(*count as f64),
            Form::Factor(factor) => Some(*factor),
            Form::Pair(_, operator, _) => parts.reduce(|left, right| operator.apply(left, right)),
            Form::Least(_) => parts.reduce(f64::min),
            Form::Greatest(_) => parts.reduce(f64::max),
            Form::RoundedUp(_) => parts.next().map(f64::ceil),
            Form::RoundedDown(_) => parts.next().map(f64::floor),
        }
    }

    fn text(&self, precision: Precision) -> String {
        let parts = self.parts().into_iter().map(|part| match part.form {
            Form::Pair(..) if self.is_product() && !part.is_product() => format!("({})", part.text(precision)),
            _ => part.text(precision),
        });
        let parts: Vec<_> = parts.collect();
        match &self.form {
            Form::Amount(amount) => amount.text(precision),
            Form::Count(count) => grouped(*count),
            Form::Factor(factor) => factor.to_string(),
            Form::Pair(_, operator, _) => parts.join(operator.sign()),
            Form::Least(_) => format!("min({})", parts.join(", ")),
            Form::Greatest(_) => format!("max({})", parts.join(", ")),
            Form::RoundedUp(_) | Form::RoundedDown(_) => parts.concat(),
        }
    }

    fn fill_in(&self, message: Phrase, precision: Precision) -> Phrase {
        match self.name {
            Some(name) => message.with(name, self.text(precision)),
            None => self.parts().into_iter().fold(message, |message, part| part.fill_in(message, precision)),
        }
    }
}

impl Operator {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Plus => left + right,
            Self::Minus => left - right,
            Self::Times => left * right,
            Self::Over => left / right,
        }
    }

    fn sign(self) -> &'static str {
        match self {
            Self::Plus => " + ",
            Self::Minus => " − ",
            Self::Times => " × ",
            Self::Over => " ÷ ",
        }
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $operator:ident) => {
        impl $trait for Term {
            type Output = Self;

            fn $method(self, right: Self) -> Self {
                Self::of(Form::Pair(Box::new(self), Operator::$operator, Box::new(right)))
            }
        }
    };
}
operator!(Add, add, Plus);
operator!(Sub, sub, Minus);
operator!(Mul, mul, Times);
operator!(Div, div, Over);

impl Sum {
    /// Gives the message an argument for each named term. Where no digits make the sum true, as when the engine has
    /// cut a fraction off a few bytes, only its right side is told.
    pub fn told(&self, message: Phrase) -> Phrase {
        match self.least_precision() {
            Some((left, right)) => self.right.fill_in(self.left.fill_in(message, left), right),
            None => say!("sum-result", result = self.right.text(Precision::Whole)),
        }
    }

    /// The sum by itself, with no words in it.
    pub fn text(&self) -> Option<String> {
        let (left, right) = self.least_precision()?;
        let sign = match self.relation {
            Relation::Equals => "=",
            Relation::Exceeds => ">",
            Relation::AtLeast => "≥",
            Relation::Under => "<",
            Relation::AtMost => "≤",
        };
        Some(format!("{} {sign} {}", self.left.text(left), self.right.text(right)))
    }

    /// Of the left side and of the right. A product multiplies the rounding of its operands, so they may need more
    /// digits than its result.
    fn least_precision(&self) -> Option<(Precision, Precision)> {
        let fewest_right = |left| if self.is_rounded() { 1 } else { left };
        let pairs = (1..=MOST_DECIMALS).flat_map(|left| (fewest_right(left)..=left).map(move |right| (left, right)));
        let in_units = pairs.map(|(left, right)| (Precision::Decimals(left), Precision::Decimals(right)));
        in_units.chain([(Precision::Whole, Precision::Whole)]).find(|&(left, right)| self.reads_true(left, right))
    }

    fn is_rounded(&self) -> bool {
        self.relation == Relation::Equals && self.left.has_product()
    }

    fn reads_true(&self, left: Precision, right: Precision) -> bool {
        let slack = match self.right.form {
            Form::Amount(amount) if self.is_rounded() => amount.slack(right),
            _ => 0.0,
        };
        let (Some(left), Some(right)) = (self.left.as_read(left), self.right.as_read(right)) else { return false };
        // Decimal fractions are not exact in binary.
        let is_equal = (left - right).abs() <= slack + left.abs().max(right.abs()) * 1e-13;
        match self.relation {
            Relation::Equals => is_equal,
            Relation::Exceeds => left > right && !is_equal,
            Relation::AtLeast => left > right || is_equal,
            Relation::Under => left < right && !is_equal,
            Relation::AtMost => left < right || is_equal,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::units::{GIB, MIB};

    fn mebibytes(amount: f64) -> Term {
        Scale::spark(GIB).term("", (amount * MIB as f64) as i64)
    }

    fn text(sum: Sum) -> String {
        sum.text().unwrap().replace(['\u{a0}', '\u{202f}'], " ")
    }

    #[test]
    fn a_sum_takes_as_many_digits_as_it_needs_and_no_more() {
        assert_eq!(text((mebibytes(192.0) - mebibytes(165.61)).equals(mebibytes(26.39))), "192 − 165.6 = 26.4");
        assert_eq!(text((mebibytes(19.1) - mebibytes(0.01)).equals(mebibytes(19.09))), "19.1 − 0.01 = 19.09");
        assert_eq!(text(mebibytes(214.76).is(Relation::Under, mebibytes(214.81))), "214.76 < 214.81");
        let hundredfold = mebibytes(256.076) * Term::count("", 100);
        assert_eq!(text(hundredfold.equals(mebibytes(25607.6))), "256.076 × 100 = 25607.6");
    }

    #[test]
    fn what_would_vanish_in_its_unit_is_told_in_bytes() {
        let scale = Scale::impala(100 * GIB);
        assert_eq!(text(scale.term("", 1200).exceeds(scale.term("", 0))), "1200 B > 0 B");
    }

    #[test]
    fn a_false_sum_is_never_printed() {
        let sum = Term::least([mebibytes(1024.0), mebibytes(8192.0)]).equals(mebibytes(8192.0));
        assert_eq!((sum.text(), sum.told(say!("impala-sum-clamp")).id), (None, "sum-result".into()));
    }
}
