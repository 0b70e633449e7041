use super::{
    given::Given,
    values::{LAST_STEP, read_number},
};

/// The steps that a figure plays, both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) from: Option<u64>,
    pub(crate) to: Option<u64>,
}

impl Span {
    pub(super) fn read(given: &mut Given) -> Self {
        let from = given.read("from", |text| read_number(text, 0, LAST_STEP));
        let to = given.read("to", |text| read_number(text, from.unwrap_or(0), LAST_STEP));
        Self { from, to }
    }

    pub(crate) fn is_whole(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn first(self) -> u64 {
        self.from.unwrap_or(0)
    }

    pub(crate) fn last(self) -> u64 {
        self.to.unwrap_or(LAST_STEP)
    }
}
