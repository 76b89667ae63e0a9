//! Reads a scenario's JSON so that every error names its field, in words that can be translated.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::error::Error;
use super::limits::Limit;
use super::names::Named;
use super::tail::Tail;
use super::words::amount::grouped;
use super::words::{Phrase, say};

/// A value and where it stands. An absent field and `null` are the same.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub value: &'a Value,
    place: Option<(&'a Field<'a>, Key<'a>)>,
    /// The scenario's tail. Only the root has it, and the list that it continues.
    tail: Option<&'a Tail>,
}

#[derive(Clone, Copy)]
enum Key<'a> {
    Name(&'a str),
    Index(usize),
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value, tail: Option<&'a Tail>) -> Self {
        Self { value, place: None, tail }
    }

    pub fn tail(&self) -> Option<&'a Tail> {
        self.tail
    }

    pub fn get(&'a self, name: &'a str) -> Self {
        let tail = self.tail.filter(|tail| tail.key == name);
        Self { value: &self.value[name], place: Some((self, Key::Name(name))), tail }
    }

    pub fn is_absent(&self) -> bool {
        self.value.is_null()
    }

    pub fn maybe<T>(&self, read: impl FnOnce(&Self) -> Result<T, Error>) -> Result<Option<T>, Error> {
        if self.is_absent() { Ok(None) } else { read(self).map(Some) }
    }

    /// Requires an object with none but the `known` keys, so that a misspelt one is named.
    pub fn only(&self, known: &[&str]) -> Result<(), Error> {
        let object = self.value.as_object().ok_or_else(|| self.expected(say!("expected-object")))?;
        let Some(stranger) = object.keys().find(|key| !known.contains(&key.as_str())) else { return Ok(()) };
        let field = self.get(stranger).path();
        let phrase = match closest(stranger, known) {
            Some(meant) => say!("error-misspelt-field", field = field, meant = meant),
            None => say!("error-unknown-field", field = field, known = known.join(", ")),
        };
        Err(Error::new("unknown_field", phrase))
    }

    /// The members of an object with free keys; none if it is absent.
    pub fn members(&'a self) -> Result<impl Iterator<Item = (&'a str, Field<'a>)>, Error> {
        let object =
            self.maybe(|field| field.value.as_object().ok_or_else(|| field.expected(say!("expected-object"))))?;
        Ok(object
            .into_iter()
            .flatten()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key.as_str(), Self { value, place: Some((self, Key::Name(key))), tail: None })))
    }

    pub fn list<T>(&self, limit: Limit, mut read: impl FnMut(&Field) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let items = self.value.as_array().ok_or_else(|| self.expected(say!("expected-list")))?;
        let count = items.len() + self.tail.map_or(0, |tail| tail.count);
        limit.check(count)?;
        let mut list = Vec::with_capacity(count);
        self.each(items, &mut |value| {
            let item = Field { value, place: Some((self, Key::Index(list.len()))), tail: None };
            list.push(read(&item)?);
            Ok(())
        })?;
        Ok(list)
    }

    fn each(&self, items: &[Value], read: &mut dyn FnMut(&Value) -> Result<(), Error>) -> Result<(), Error> {
        items.iter().try_for_each(&mut *read)?;
        self.tail.map_or(Ok(()), |tail| tail.each(&mut |item| read(&parse(item)?)))
    }

    /// Programs that only have floats write 2e9 or 3.0.
    fn whole_number(&self) -> Option<i64> {
        let whole = |number: f64| (number.fract() == 0.0 && number.abs() < 9e15).then_some(number as i64);
        self.value.as_i64().or_else(|| self.value.as_f64().and_then(whole))
    }

    pub fn integer(&self, range: RangeInclusive<i64>) -> Result<i64, Error> {
        let number = self.whole_number().or_else(|| self.value.as_str()?.parse().ok());
        let wanted = || match (*range.start(), *range.end()) {
            (i64::MIN, i64::MAX) => say!("expected-whole-number"),
            (least, i64::MAX) => say!("expected-integer-from", least = grouped(least)),
            (least, most) => say!("expected-integer", least = grouped(least), most = grouped(most)),
        };
        number.filter(|number| range.contains(number)).ok_or_else(|| self.expected(wanted()))
    }

    pub fn integer_or(&self, default: i64, range: RangeInclusive<i64>) -> Result<i64, Error> {
        if self.is_absent() { Ok(default) } else { self.integer(range) }
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64, Error> {
        let wanted = || say!("expected-number", least = *range.start(), most = *range.end());
        let number = self.value.as_f64().or_else(|| self.value.as_str()?.parse().ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| self.expected(wanted()))
    }

    pub fn flag_or(&self, default: bool) -> Result<bool, Error> {
        if self.is_absent() {
            return Ok(default);
        }
        self.value.as_bool().ok_or_else(|| self.expected(say!("expected-flag")))
    }

    pub fn text(&self) -> Result<&'a str, Error> {
        self.value.as_str().ok_or_else(|| self.expected(say!("expected-text")))
    }

    /// A string, or a number or boolean that was typed without its quotes.
    pub fn scalar(&self) -> Result<String, Error> {
        match self.value {
            Value::Number(_) | Value::Bool(_) => {
                Ok(self.whole_number().map_or_else(|| self.value.to_string(), |whole| whole.to_string()))
            }
            _ => self.text().map(str::to_owned),
        }
    }

    /// The one of some choices that the field names.
    pub fn one_of<T: Copy>(&self, choices: &[T], name_of: impl Fn(T) -> &'static str) -> Result<T, Error> {
        let typed = self.scalar().unwrap_or_default();
        choices.iter().copied().find(|choice| name_of(*choice) == typed).ok_or_else(|| {
            let names: Vec<_> = choices.iter().copied().map(&name_of).collect();
            self.expected(say!("expected-choice", choices = names.join(", ")))
        })
    }

    pub fn choice<T: Named>(&self) -> Result<T, Error> {
        self.one_of(T::VARIANTS, T::variant_name)
    }

    pub fn choice_or<T: Named>(&self, default: T) -> Result<T, Error> {
        if self.is_absent() { Ok(default) } else { self.choice() }
    }

    pub fn expected(&self, wanted: Phrase) -> Error {
        if self.is_absent() && self.place.is_some() {
            return Error::new("missing_field", say!("error-missing-field", field = self.path(), wanted = wanted));
        }
        let found = shortened(&self.value.to_string());
        Error::new("invalid_value", say!("error-invalid-field", field = self.path(), wanted = wanted, found = found))
    }

    pub fn path(&self) -> String {
        match self.place {
            None => "scenario".into(),
            Some((parent, Key::Index(index))) => format!("{}[{index}]", parent.path()),
            Some((Field { place: None, .. }, Key::Name(name))) => shortened(name),
            Some((parent, Key::Name(name))) => format!("{}.{}", parent.path(), shortened(name)),
        }
    }
}

/// Edits a list at the top of a document, which need not be there yet.
pub fn edit_list(document: &mut Value, field: &str, edit: impl FnOnce(&mut Vec<Value>)) {
    let mut entries = if let Value::Array(entries) = document[field].take() { entries } else { Vec::new() };
    edit(&mut entries);
    document[field] = entries.into();
}

pub fn parse(json: &str) -> Result<Value, Error> {
    serde_json::from_str(json).map_err(|fault| {
        let phrase = match fault {
            _ if json.trim().is_empty() => say!("error-empty-file"),
            _ if fault.is_eof() => say!("error-json-cut-off", line = fault.line()),
            _ => {
                let line = json.lines().nth(fault.line().saturating_sub(1)).unwrap_or_default();
                let near = &line[line.floor_char_boundary(fault.column().saturating_sub(40))..];
                say!("error-json", detail = fault.to_string(), text = shortened(near.trim()))
            }
        };
        Error::new("invalid_json", phrase)
    })
}

/// Enough of a user's text to recognise it in a message.
pub fn shortened(text: &str) -> String {
    text.char_indices().nth(80).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The known name that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = shortened(typed).to_ascii_lowercase();
    let near = known.iter().filter(|name| name.len().abs_diff(typed.len()) <= 2);
    let distances = near.map(|name| (strsim::levenshtein(&typed, &name.to_ascii_lowercase()), *name));
    distances.min().filter(|(distance, name)| *distance <= 2 && *distance < name.len()).map(|(_, name)| name)
}
