use crate::words::{Lang, capitalised};

/// Chooses a sentence's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Bad,
    Solved,
}

impl Tone {
    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Solved => "solved",
        }
    }
}

/// A line of narration under a heading of a word or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sentence {
    pub(crate) tone: Tone,
    pub(crate) heading: &'static str,
    /// Square names stand between asterisks, unless the text is verbatim.
    marked: String,
    is_verbatim: bool,
}

impl Sentence {
    pub(crate) fn new(tone: Tone, heading: &'static str, marked: impl Into<String>) -> Self {
        Self { tone, heading, marked: capitalised(marked.into()), is_verbatim: false }
    }

    /// For text that may quote the reader's own.
    pub(crate) fn verbatim(tone: Tone, heading: &'static str, text: String) -> Self {
        Self { tone, heading, marked: text, is_verbatim: true }
    }

    pub(super) fn headed(self, tone: Tone, heading: &'static str) -> Self {
        Self { tone, heading, ..self }
    }

    /// Adds a second sentence.
    pub(crate) fn and(self, next: &str, lang: Lang) -> Self {
        Self { marked: lang.in_turn(&self.marked, &capitalised(next.to_owned())), ..self }
    }

    /// The text in pieces, each with whether it names a square.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (&str, bool)> {
        self.marked.split(|character| character == '*' && !self.is_verbatim).zip([false, true].into_iter().cycle())
    }

    pub(crate) fn text(&self) -> String {
        self.pieces().map(|(piece, _)| piece).collect()
    }
}
