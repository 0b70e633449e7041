//! The words that say which number is a row, and which a column.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(crate) fn named(word: &str) -> Option<Self> {
        let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        if is(&["r", "y", "row", "rows"]) {
            Some(Self::Row)
        } else if is(&["c", "x", "col", "cols", "column", "columns"]) {
            Some(Self::Column)
        } else {
            None
        }
    }

    /// The axis that is labelled next, if only a value comes before it.
    pub(super) fn after_value(rest: &str) -> Option<Self> {
        let ahead = rest.trim_start_matches(|c: char| c.is_ascii_digit() || " :=,\"'".contains(c));
        let (word, rest) = ahead.split_at(ahead.bytes().take_while(u8::is_ascii_alphabetic).count());
        if is_label(word, rest) { Self::named(word) } else { None }
    }
}

/// Whether the name of an axis labels one number, in `rest`.
pub(super) fn is_label(name: &str, rest: &str) -> bool {
    let is_assigned = || {
        rest.trim_start_matches([' ', '"', '\''])
            .strip_prefix([':', '='])
            .is_some_and(|value| value.trim_start().starts_with(|c: char| c.is_ascii_digit()))
    };
    // One letter may be a mark, and a plural names a list.
    !name.ends_with(['s', 'S']) && (name.len() > 1 || is_assigned())
}

/// The axis names seen so far, which say how to read the sequences after them.
#[derive(Default)]
pub(super) struct Headings {
    /// What the last word named.
    pub(super) named: Option<Axis>,
    /// The first of two names that stood together, as in `(x, y)` or a table's header.
    pub(super) leading: Option<Axis>,
    /// What was named just before the sequence that is being gathered.
    pub(super) of_sequence: Option<Axis>,
    /// The same for the last list, with its length.
    last_list: Option<(Axis, usize)>,
}

impl Headings {
    /// Says whether the list is the other half of the last one, as in `rows: […], cols: […]`.
    pub(super) fn take_list(&mut self, len: usize) -> bool {
        let list = self.of_sequence.map(|axis| (axis, len));
        let last = std::mem::replace(&mut self.last_list, list);
        last.zip(list).is_some_and(|(last, list)| last.0 != list.0 && last.1 == len)
    }
}
