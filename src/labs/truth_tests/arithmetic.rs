//! Checks a printed sum as a user would: from its text alone, with nothing of the code that wrote it.

use regex::Regex;

#[derive(Clone, Debug, PartialEq)]
enum Token {
    /// With half a unit of its last digit.
    Number {
        value: f64,
        slack: f64,
    },
    Sign(String),
}

fn unit_size(unit: &str) -> f64 {
    match unit.chars().next() {
        Some('s') => 1000.0,
        Some(letter) => "BKMGT".find(letter).map_or(1.0, |power| 1024_f64.powi(power as i32)),
        None => 1.0,
    }
}

/// Words are dropped. Units count only where a sum has more than one.
fn tokens(text: &str) -> Vec<Token> {
    thread_local!(static PATTERN: Regex =
        Regex::new(r"(\d+(?:\.(\d+))?)(?: ([KMGT]i?B|B|ms|s)\b)?|(min\(|max\(|rounded up|rounded down|, |[-+−×÷()=<>≤≥≈])")
            .unwrap());
    let text = text.replace('\u{a0}', " ").replace('\u{202f}', "").replace("off-heap", "");
    let found: Vec<_> = PATTERN.with(|pattern| pattern.captures_iter(&text).collect());
    let mut units: Vec<_> = found.iter().filter_map(|one| Some(one.get(3)?.as_str())).collect();
    units.dedup();
    let token = |one: &regex::Captures| match one.get(1) {
        Some(number) => {
            let size = one.get(3).filter(|_| units.len() > 1).map_or(1.0, |unit| unit_size(unit.as_str()));
            let decimals = one.get(2).map_or(1, |digits| digits.len());
            let value = number.as_str().parse::<f64>().unwrap() * size;
            Token::Number { value, slack: size / 2.0 / 10_f64.powi(decimals as i32) }
        }
        None => Token::Sign(one[4].into()),
    };
    found.iter().map(token).collect()
}

struct Reader {
    /// The last first.
    tokens: Vec<Token>,
    has_multiplied: bool,
    slack: f64,
}

impl Reader {
    fn takes(&mut self, sign: &str) -> bool {
        self.tokens.pop_if(|next| *next == Token::Sign(sign.into())).is_some()
    }

    fn side(&mut self) -> Option<f64> {
        let value = self.sum()?;
        self.takes(", ");
        Some(match () {
            () if self.takes("rounded up") => value.ceil(),
            () if self.takes("rounded down") => value.floor(),
            () => value,
        })
    }

    fn sum(&mut self) -> Option<f64> {
        let mut value = self.product()?;
        loop {
            match () {
                () if self.takes("+") => value += self.product()?,
                () if self.takes("−") => value -= self.product()?,
                () => return Some(value),
            }
        }
    }

    fn product(&mut self) -> Option<f64> {
        let mut value = self.operand()?;
        loop {
            match () {
                () if self.takes("×") => value *= self.operand()?,
                () if self.takes("÷") => value /= self.operand()?,
                () => return Some(value),
            }
            self.has_multiplied = true;
        }
    }

    fn operand(&mut self) -> Option<f64> {
        let opening = match self.tokens.pop()? {
            Token::Number { value, slack } => {
                self.slack = slack;
                return Some(value);
            }
            Token::Sign(sign) if sign == "-" => return self.operand().map(|value| -value),
            Token::Sign(sign) => sign,
        };
        let mut value = self.sum()?;
        while self.takes(", ") {
            value = if opening == "min(" { value.min(self.sum()?) } else { value.max(self.sum()?) };
        }
        self.takes(")").then_some(value)
    }
}

/// Arithmetic that is said in words, and the signs that say the same.
const IN_WORDS: [(&str, &str); 3] = [(", raised to the ", " < "), (", lowered to the ", " > "), ("half of ", "0.5 × ")];

/// `None` if the text claims no arithmetic, and false if it does so in a way that cannot be read.
pub fn is_true(text: &str) -> Option<bool> {
    let text = &IN_WORDS.iter().fold(text.to_owned(), |text, (words, signs)| text.replace(words, signs));
    let is_estimate = text.split_once('≈').is_some_and(|(left, _)| left.contains('×'));
    if !(text.contains(['=', '<', '>', '≤', '≥']) || is_estimate)
        || !text.contains(|letter: char| letter.is_ascii_digit())
    {
        return None;
    }
    let mut reader = Reader { tokens: tokens(text).into_iter().rev().collect(), has_multiplied: false, slack: 0.0 };
    let Some((left, Token::Sign(relation), right)) =
        (|| Some((reader.side()?, reader.tokens.pop()?, reader.side()?)))()
    else {
        return Some(false);
    };
    let noise = left.abs() * 1e-12;
    Some(match relation.as_str() {
        "=" => (left - right).abs() <= noise + if reader.has_multiplied { reader.slack } else { 0.0 },
        "≈" => (left - right).abs() <= 0.11 * left + 1.0,
        ">" => left > right + noise,
        "<" => left + noise < right,
        "≥" => left + noise >= right,
        "≤" => left <= right + noise,
        _ => false,
    })
}

#[test]
fn it_tells_false_sums_from_true_ones() {
    let untrue = [
        "min(1024, 8192) = 8192 MB",
        "0 needed > 0 free",
        "214.8 < 214.8",
        "19.1 − 0.01 = 19.1",
        "17 tasks ÷ 8 at a time = 3 waves",
        "200 estimate, lowered to the 250 MB maximum",
        "1 GiB per core, raised to the 4 MiB open cost",
        "half of 600 for tasks ÷ 3 running = 200 promised to each",
    ];
    for text in untrue {
        assert_eq!(is_true(text), Some(false), "{text}");
    }
    let sound = [
        "2277.6 for tasks ÷ 7 running = a limit of 325.4 each",
        "17 tasks ÷ 8 at a time, rounded up = 3 waves",
        "400 estimate, lowered to the 250 MB maximum",
        "half of 600 for tasks ÷ 3 running = 100 promised to each",
        "min(128 MiB, max(4 MiB, 1 GiB ÷ 16)) = 64 MiB",
    ];
    for text in sound {
        assert_eq!(is_true(text), Some(true), "{text}");
    }
    assert_eq!(is_true("place 3 in the queue"), None);
}
