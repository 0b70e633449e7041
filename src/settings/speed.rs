use std::{fmt, str::FromStr};

use crate::board::excerpt;

/// The pace of playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Speed {
    /// Hundredths of a step a second. Floats would add their parser and printer to the download.
    Hundredths(u32),
    Max,
}

impl Speed {
    pub(crate) const DEFAULT_STEPS: u32 = 2;
    const SLOWEST: Self = Self::Hundredths(10);
    const FASTEST_TIMED: Self = Self::per_second(1_000_000);

    /// What the speed control offers, slowest first.
    pub(crate) const STOPS: [Self; 12] = [
        Self::per_second(1),
        Self::per_second(2),
        Self::per_second(3),
        Self::per_second(6),
        Self::per_second(12),
        Self::per_second(30),
        Self::per_second(100),
        Self::per_second(300),
        Self::per_second(1_000),
        Self::per_second(10_000),
        Self::per_second(100_000),
        Self::Max,
    ];

    pub(crate) const fn per_second(steps: u32) -> Self {
        Self::Hundredths(steps * 100)
    }

    /// The index of the first stop that is at least this fast.
    pub(crate) fn stop(self) -> usize {
        Self::STOPS.partition_point(|&stop| stop < self)
    }

    pub(crate) fn faster(self) -> Self {
        let mut stops = Self::STOPS.into_iter();
        stops.find(|&stop| stop > self).unwrap_or(self)
    }

    pub(crate) fn slower(self) -> Self {
        let mut stops = Self::STOPS.into_iter();
        stops.rfind(|&stop| stop < self).unwrap_or(self)
    }

    fn from_decimal(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // "1,000" and "1.000" may each mean one or a thousand.
        if fraction.len() > 2 {
            return None;
        }
        let padding = &"00"[fraction.len()..];
        let speed = Self::Hundredths([whole, fraction, padding].concat().parse().ok()?);
        (Self::SLOWEST..=Self::FASTEST_TIMED)
            .contains(&speed)
            .then_some(speed)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::per_second(Self::DEFAULT_STEPS)
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("max") {
            return Ok(Self::Max);
        }
        Self::from_decimal(text).ok_or_else(|| {
            let allowed = "use 0.1 to 1000000 steps a second, with at most two decimals, or max";
            format!("{} is not a speed: {allowed}", excerpt(text))
        })
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Max => f.write_str("max"),
            Self::Hundredths(h) if h % 100 == 0 => write!(f, "{}", h / 100),
            Self::Hundredths(h) if h % 10 == 0 => write!(f, "{}.{}", h / 100, h % 100 / 10),
            Self::Hundredths(h) => write!(f, "{}.{:02}", h / 100, h % 100),
        }
    }
}
