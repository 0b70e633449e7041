/// Older states are forgotten.
const MOST_STATES: usize = 1000;

/// A value with undo and redo.
#[derive(Clone, Debug)]
pub(crate) struct UndoHistory<T> {
    /// Never empty.
    states: Vec<T>,
    at: usize,
}

impl<T: PartialEq> UndoHistory<T> {
    pub(super) fn new(state: T) -> Self {
        Self { states: vec![state], at: 0 }
    }

    /// `None` if `at` is not among the states.
    pub(super) fn from_parts(states: Vec<T>, at: usize) -> Option<Self> {
        if at < states.len() && states.len() <= MOST_STATES { Some(Self { states, at }) } else { None }
    }

    pub(super) fn parts(&self) -> (&[T], usize) {
        (&self.states, self.at)
    }

    pub(crate) fn now(&self) -> &T {
        &self.states[self.at]
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.at + 1 < self.states.len()
    }

    /// The states before this one, latest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &T> {
        self.states[..self.at].iter().rev()
    }

    pub(super) fn push(&mut self, state: T) {
        if state != *self.now() {
            self.states.truncate(self.at + 1);
            if self.states.len() == MOST_STATES {
                self.states.remove(0);
            }
            self.at = self.states.len();
            self.states.push(state);
        }
    }

    /// Adds a state after all the others, so that Undo still reaches those that could have been redone.
    pub(super) fn append(&mut self, state: T) {
        if state != *self.now() {
            self.at = self.states.len() - 1;
            self.push(state);
        }
    }

    pub(super) fn undo(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    pub(super) fn redo(&mut self) {
        if self.can_redo() {
            self.at += 1;
        }
    }
}
