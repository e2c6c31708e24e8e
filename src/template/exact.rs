//! The exact arithmetic of format 2.
//!
//! Templates hold whole numbers and floats. Each operation takes its floats for the decimals or simple fractions that they
//! stand for, computes with those, and gives the nearest float again. So 0.1 + 0.2 is 0.3, and 10 / 3 * 3 is 10.

use std::cmp::Ordering;

use tera::Value;

use crate::template::value;

/// A float holds every decimal of this many digits.
const DIGITS: usize = 15;
const MOST_DENOMINATOR: i128 = 10_000_000;
const TOO_LARGE: &str = "the result is too large to be exact";

/// A fraction in its lowest terms, with a positive denominator.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Exact(i128, i128);

pub(crate) fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

fn significant(digits: &str) -> usize {
    digits.trim_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count()
}

/// The fraction with a small denominator that rounds to this float, by its continued fraction.
fn simple_fraction(number: f64) -> Option<Exact> {
    let (mut rest, mut before, mut last) = (number, (0i128, 1i128), (1i128, 0i128));
    while last.1 <= MOST_DENOMINATOR && rest.abs() < 1e15 {
        let whole = rest.floor() as i128;
        (before, last) = (last, (whole * last.0 + before.0, whole * last.1 + before.1));
        if last.1 <= MOST_DENOMINATOR && last.0 as f64 / last.1 as f64 == number {
            return Some(Exact(last.0, last.1));
        }
        rest = 1.0 / (rest - rest.floor());
    }
    None
}

impl Exact {
    pub(crate) fn whole(number: i128) -> Self {
        Self(number, 1)
    }

    fn new(above: Option<i128>, below: Option<i128>) -> Result<Self, String> {
        let (above, below) =
            above.zip(below).filter(|pair| pair.0 > i128::MIN && pair.1 > i128::MIN).ok_or(TOO_LARGE)?;
        if below == 0 {
            return Err("this divides by zero".into());
        }
        let divisor = gcd(above, below) * below.signum();
        Ok(Self(above / divisor, below / divisor))
    }

    fn of_decimal(digits: &str) -> Result<Self, String> {
        let places = digits.split_once('.').map_or(0, |(_, rest)| rest.len());
        Self::new(digits.replace('.', "").parse().ok(), 10i128.checked_pow(places as u32))
    }

    pub(crate) fn of(given: &Value) -> Result<Self, String> {
        let number = value::unspelled(given);
        let Some(float) = number.as_f64().filter(|_| number.is_f64()) else {
            return number
                .as_i128()
                .map(Self::whole)
                .ok_or_else(|| format!("a number is needed here, not {}", value::described(given)));
        };
        let digits = float.to_string();
        (significant(&digits) > DIGITS)
            .then(|| simple_fraction(float))
            .flatten()
            .map_or_else(|| Self::of_decimal(&digits), Ok)
    }

    /// The number as templates hold it. One that would not come back from there is refused.
    pub(crate) fn value(self) -> Result<Value, String> {
        if self.1 == 1 {
            return i64::try_from(self.0).map(Value::from).map_err(|_| TOO_LARGE.into());
        }
        let float = Value::from(self.0 as f64 / self.1 as f64);
        if Self::of(&float)? == self {
            Ok(float)
        } else {
            Err(format!("the result has more than {DIGITS} digits; `round` a part of it"))
        }
    }

    pub(crate) fn plus(self, other: Self) -> Result<Self, String> {
        let parts = self.0.checked_mul(other.1).zip(other.0.checked_mul(self.1));
        Self::new(parts.and_then(|(a, b)| a.checked_add(b)), self.1.checked_mul(other.1))
    }

    pub(crate) fn negated(self) -> Self {
        Self(-self.0, self.1)
    }

    pub(crate) fn times(self, other: Self) -> Result<Self, String> {
        Self::new(self.0.checked_mul(other.0), self.1.checked_mul(other.1))
    }

    pub(crate) fn over(self, other: Self) -> Result<Self, String> {
        Self::new(self.0.checked_mul(other.1), self.1.checked_mul(other.0))
    }

    pub(crate) fn floor(self) -> i128 {
        self.0.div_euclid(self.1)
    }

    pub(super) fn power(self, exponent: Self) -> Result<Self, String> {
        let times = u32::try_from(exponent.0.abs())
            .ok()
            .filter(|_| exponent.1 == 1)
            .ok_or("a power must be a whole number")?;
        let [above, below] = [self.0, self.1].map(|part| part.checked_pow(times));
        if exponent.0 < 0 { Self::new(below, above) } else { Self::new(above, below) }
    }

    pub(crate) fn sign(self) -> Ordering {
        self.0.cmp(&0)
    }

    /// To so many decimal places. Without a `method`, a half goes away from zero.
    pub(super) fn rounded(self, places: i64, method: Option<&str>) -> Result<Self, String> {
        let scale = Self::whole(10).power(Self::whole(places.into()))?;
        let scaled = self.times(scale)?;
        let whole = match method {
            Some("floor") => scaled.floor(),
            Some("ceil") => -scaled.negated().floor(),
            Some(other) => return Err(format!("the method is `floor` or `ceil`, not `{other}`")),
            None => Self(scaled.0.abs(), scaled.1).plus(Self(1, 2))?.floor() * scaled.0.signum(),
        };
        Self::whole(whole).over(scale)
    }

    /// Its digits, with at least so many decimal places. A fraction that never ends has none.
    pub(super) fn digits(self, least_places: usize) -> Result<String, String> {
        let fits = |places: &usize| 10i128.pow(*places as u32) % self.1 == 0;
        let endless = || {
            format!("{}/{} has no exact decimal; `round` it, or `require` that it has one", self.0, self.1)
        };
        let places = (least_places.min(30)..=30).find(fits).ok_or_else(endless)?;
        let scaled = self.0.abs().checked_mul(10i128.pow(places as u32) / self.1).ok_or(TOO_LARGE)?;
        let digits = format!("{scaled:0width$}", width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        Ok(format!(
            "{}{whole}{}{fraction}",
            if self.0 < 0 { "-" } else { "" },
            if places > 0 { "." } else { "" }
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_exact_through_every_float_on_the_way() {
        let number = |float: f64| Exact::of(&float.into()).unwrap();
        let held = |exact: Result<Exact, String>| Exact::of(&exact.unwrap().value().unwrap()).unwrap();
        assert_eq!(held(number(0.1).plus(number(0.2))).digits(0).unwrap(), "0.3");
        let third = held(number(-100.0).over(number(3.0)));
        assert!(third.digits(0).is_err());
        assert_eq!(held(third.times(number(0.3))).digits(2).unwrap(), "-10.00");
        assert_eq!(number(1.005).rounded(2, None).unwrap().digits(0).unwrap(), "1.01");
        assert!(number(123_456_789.123).times(number(98_765.432_1)).unwrap().value().is_err());
    }
}
