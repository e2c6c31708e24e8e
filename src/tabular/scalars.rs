//! Typed values of Parquet, Arrow and spreadsheets, as people write them.

use jiff::{Timestamp, tz::Offset};
use serde_json::Value;

/// "2024-03-05 12:30:01", in UTC, from a number of ticks since 1970.
pub(super) fn timestamp(ticks: i64, per_second: i64) -> Value {
    let moment = Timestamp::from_nanosecond(i128::from(ticks) * i128::from(1_000_000_000 / per_second));
    moment.map_or(ticks.into(), |moment| Offset::UTC.to_datetime(moment).to_string().replace('T', " ").into())
}

/// "12:30:01", from a number of ticks since midnight.
pub(super) fn time(ticks: i64, per_second: i64) -> Value {
    timestamp(ticks, per_second)
        .as_str()
        .and_then(|moment| moment.split_once(' '))
        .map_or(ticks.into(), |(_, time)| time.into())
}

/// "1.5 s", from a number of ticks.
pub(super) fn duration(ticks: i64, per_second: i64) -> Value {
    format!("{} s", ticks as f64 / per_second as f64).into()
}

/// "2024-03-05", from a number of days since 1970.
pub(super) fn date(days: i64) -> Value {
    let moment = Timestamp::from_second(days.saturating_mul(86_400));
    moment.map_or(days.into(), |moment| Offset::UTC.to_datetime(moment).date().to_string().into())
}

/// The shortest decimal that gives this float, so 0.1 and not 0.10000000149.
pub(super) fn float32(number: f32) -> Value {
    number.to_string().parse::<f64>().map_or(Value::Null, Value::from)
}

pub(super) fn uuid(bytes: &[u8; 16]) -> Value {
    let hex = format!("{:032x}", u128::from_be_bytes(*bytes));
    [&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-").into()
}
