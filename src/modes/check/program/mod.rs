//! A reader's program: its text, its run at each size, and the moment of one size that is on the board.

mod drafts;
mod run;
pub(crate) mod sentences;
mod state;
mod watching;

pub(crate) use self::{
    drafts::{Drafts, MOST_SOURCE_BYTES},
    run::{Case, Job, Look, MOST_LINES, MOST_OUTPUT, Refusal, Run, SandboxReply},
    state::{Action, State},
    watching::{Inspector, Watching},
};
