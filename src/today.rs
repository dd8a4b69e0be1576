//! The clock, which only the front ends read.

use jiff::civil;

use crate::pack::Date;

/// In the computer's time zone.
pub(crate) fn today() -> civil::Date {
    jiff::ZonedDateTime::now().date()
}

impl From<civil::Date> for Date {
    fn from(date: civil::Date) -> Self {
        let weekday = date.weekday().to_sunday_zero_offset();
        Self { month: date.month() as u8, day: date.day() as u8, weekday: Some(weekday as u8) }
    }
}
