//! A line's safe squares as a course writes them: `Q3 = {2, 4}`.

use super::{Labels, Picture};
use crate::puzzle::{
    board::{Line, Order, Size, bits},
    timeline::Domain,
};

/// A longer set is given by its size alone. All of n = 8 takes 29.
const MOST_LETTERS: usize = 30;

impl Domain {
    pub(crate) fn text(self, size: Size, labels: Labels) -> String {
        let labels = if labels == Labels::None { Labels::OneBased } else { labels };
        let value = |nth| if self.line.order == Order::Rows { labels.column(size, nth) } else { labels.row(size, nth) };
        let (name, values) = (labels.line(size, self.line), Vec::from_iter(bits(self.safe).map(value)).join(", "));
        match format!("Q{name} = {{{values}}}") {
            text if text.len() > MOST_LETTERS => format!("|Q{name}| = {}", self.safe.count_ones()),
            text => text,
        }
    }
}

/// As wide as any set of this board can be, so that the room for them stays the same.
pub(crate) fn widest(size: Size) -> String {
    Domain { line: Line::row(0), safe: size.mask() & 0xff }.text(Size::CHESSBOARD, Labels::OneBased)
}

impl Picture {
    /// For each line, its set and a class from `paint.rs`. A line that has a queen has no text.
    /// A row's set is drawn level with the row. Those of columns are a close list, so that they seem to be of no row.
    pub(crate) fn domain_texts(&self, labels: Labels) -> Option<Vec<(String, &'static str)>> {
        let size = self.queens.size();
        let mut texts = vec![(String::new(), "words"); size.get().into()];
        for domain in self.domains.as_ref()? {
            let class = if domain.safe == 0 {
                "bad strong"
            } else if self.current_line == Some(domain.line) {
                "good strong"
            } else {
                "words"
            };
            texts[usize::from(domain.line.index)] = (domain.text(size, labels), class);
        }
        Some(texts)
    }
}
