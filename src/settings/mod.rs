//! The settings of a link: their one parser, and the way back to text.

mod keyword;
mod look;
mod speed;
#[cfg(test)]
mod tests;

pub(crate) use keyword::Keyword;
pub(crate) use look::{AttackMarks, Labels, Look, Theme};
pub(crate) use speed::Speed;

use crate::{
    board::{Placement, Size, excerpt},
    search::Search,
};

/// The largest whole number that JavaScript holds exactly.
const LAST_STEP: u64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// Carries the board size, `n`, too.
    pub(crate) queens: Placement,
    pub(crate) step: u64,
    pub(crate) speed: Speed,
    pub(crate) autoplay: bool,
    pub(crate) brief: bool,
    pub(crate) look: Look,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            queens: Placement::empty(Size::CHESSBOARD),
            step: 0,
            speed: Speed::default(),
            autoplay: false,
            brief: false,
            look: Look::default(),
        }
    }
}

impl Settings {
    /// Reads a query string. A bad value leaves its default, and adds a sentence to the list.
    pub(crate) fn parse(query: &str) -> (Self, Vec<String>) {
        let mut given = Given::new(query);
        let size = given.read("n", |text| text.parse::<Size>().map_err(|e| e.to_string()));
        let size = size.unwrap_or(Size::CHESSBOARD);
        let queens = given.read("queens", |text| {
            let pins = Placement::parse(size, text).and_then(|pins| Search::with_pins(&pins));
            pins.map(|search| search.pins()).map_err(|e| e.to_string())
        });
        let settings = Self {
            queens: queens.unwrap_or(Placement::empty(size)),
            step: given.read("step", step_number).unwrap_or_default(),
            speed: given.read("speed", str::parse).unwrap_or_default(),
            autoplay: given.flag("autoplay"),
            brief: given.flag("brief"),
            look: Look {
                attacks: given.read("attacks", Keyword::parse).unwrap_or_default(),
                labels: given.read("labels", Keyword::parse).unwrap_or_default(),
                theme: given.read("theme", Keyword::parse).unwrap_or_default(),
            },
        };
        (settings, given.problems)
    }

    /// The shortest query string that reads back as these settings.
    pub(crate) fn to_query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (pair, default) in self.pairs().iter().zip(Self::default().pairs()) {
            match pair {
                _ if *pair == default => &mut query,
                (flag, value) if value == "true" => query.append_key_only(flag),
                (name, value) => query.append_pair(name, value),
            };
        }
        query.finish()
    }

    fn pairs(&self) -> Vec<(&'static str, String)> {
        vec![
            ("n", self.queens.size().to_string()),
            ("queens", self.queens.to_string()),
            ("step", self.step.to_string()),
            ("speed", self.speed.to_string()),
            ("autoplay", self.autoplay.to_string()),
            ("brief", self.brief.to_string()),
            ("attacks", self.look.attacks.word().to_owned()),
            ("labels", self.look.labels.word().to_owned()),
            ("theme", self.look.theme.word().to_owned()),
        ]
    }
}

fn step_number(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&step| step <= LAST_STEP);
    number.ok_or_else(|| {
        let text = excerpt(text);
        format!("{text} is not a step: use a whole number from 0 to {LAST_STEP}")
    })
}

/// The names and values as given, and what has been wrong with them so far.
struct Given {
    pairs: Vec<(String, String)>,
    problems: Vec<String>,
}

impl Given {
    fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        Self {
            pairs: pairs.into_owned().collect(),
            problems: Vec::new(),
        }
    }

    /// Of several values for one name, the last counts.
    fn value(&self, name: &str) -> Option<&str> {
        let mut pairs = self.pairs.iter();
        let (_, value) = pairs.rfind(|(given, _)| given.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim())
    }

    fn flag(&self, name: &str) -> bool {
        self.value(name)
            .is_some_and(|value| value != "0" && !value.eq_ignore_ascii_case("false"))
    }

    fn read<T>(&mut self, name: &str, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        parse(self.value(name)?)
            .map_err(|reason| self.refuse(name, &reason))
            .ok()
    }

    fn refuse(&mut self, name: &str, reason: &str) {
        let problem = format!("The setting “{name}” was ignored, because {reason}.");
        self.problems.push(problem);
    }
}
