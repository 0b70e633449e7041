/// How much work may still be done, in queens visited. It cuts long jobs into slices without a clock.
#[derive(Debug)]
pub(crate) struct Effort(u64);

impl Effort {
    /// Well under a millisecond.
    pub(crate) fn slice() -> Self {
        Self::slices(1)
    }

    pub(crate) fn slices(count: u32) -> Self {
        Self(10_000 * u64::from(count))
    }

    #[inline(always)]
    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn spend(&mut self, work: u64) {
        self.0 = self.0.saturating_sub(work);
    }
}
