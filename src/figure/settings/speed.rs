use std::fmt;

/// The pace of playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Speed {
    /// In Search, slow at first and then faster. Elsewhere it is the default.
    Auto,
    /// Hundredths of a step a second. A whole number reads back exactly from a link.
    Hundredths(u32),
    Max,
}

impl Speed {
    pub(crate) const DEFAULT_STEPS: u32 = 2;
    pub(crate) const DEFAULT: Self = Self::per_second(Self::DEFAULT_STEPS);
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

    /// For where there is no `auto`.
    pub(crate) fn or_default(self) -> Self {
        if self == Self::Auto { Self::DEFAULT } else { self }
    }

    pub(crate) fn faster(self) -> Self {
        let mut stops = Self::STOPS.into_iter();
        stops.find(|&stop| stop > self.or_default()).unwrap_or(self)
    }

    pub(crate) fn slower(self) -> Self {
        let mut stops = Self::STOPS.into_iter();
        stops.rfind(|&stop| stop < self.or_default()).unwrap_or(self)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        if let Some(named) =
            [Self::Auto, Self::Max].into_iter().find(|speed| text.eq_ignore_ascii_case(&speed.to_string()))
        {
            return Some(named);
        }
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // "1,000" and "1.000" may each mean one or a thousand.
        if fraction.len() > 2 {
            return None;
        }
        let padding = &"00"[fraction.len()..];
        let speed = Self::Hundredths([whole, fraction, padding].concat().parse().ok()?);
        if (Self::SLOWEST..=Self::FASTEST_TIMED).contains(&speed) { Some(speed) } else { None }
    }
}

blanks_as_displayed!(Speed);

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Auto => f.write_str("auto"),
            Self::Max => f.write_str("max"),
            Self::Hundredths(h) if h % 100 == 0 => write!(f, "{}", h / 100),
            Self::Hundredths(h) if h % 10 == 0 => write!(f, "{}.{}", h / 100, h % 100 / 10),
            Self::Hundredths(h) => write!(f, "{}.{:02}", h / 100, h % 100),
        }
    }
}
