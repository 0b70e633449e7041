use crate::jobs::Failure;

/// How far the text has come towards its verdict.
#[derive(Default)]
pub(crate) enum Phase {
    #[default]
    Idle,
    Typing {
        left_ms: f64,
    },
    Checking {
        thousandths: u32,
    },
    Stopped,
    Refused(Refusal),
}

/// Why nothing was checked.
#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    EmptyFile,
    UnreadableFile,
    Failed(Failure),
}
