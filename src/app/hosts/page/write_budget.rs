//! Keeps writes to the browser's history under WebKit's limit of 100 in 30 seconds.
//!
//! A write is earned every 600 ms, and at most 40 are saved up. So any 30 seconds have at most 50 + 40.

const MS_PER_WRITE: f64 = 600.0;
const MOST_SAVED: u32 = 40;

#[derive(Default)]
pub(super) struct WriteBudget {
    /// When all that has been spent will have been earned again.
    full_at_ms: f64,
}

impl WriteBudget {
    /// When this many writes will be saved up.
    pub(super) fn has_at_ms(&self, writes: u32) -> f64 {
        self.full_at_ms - f64::from(MOST_SAVED.saturating_sub(writes)) * MS_PER_WRITE
    }

    pub(super) fn spend(&mut self, now_ms: f64) {
        self.full_at_ms = self.full_at_ms.max(now_ms) + MS_PER_WRITE;
    }
}
