//! A list of solutions on its way to becoming a file.

use std::rc::Rc;

use crate::{
    check::notation::MOST_BYTES,
    jobs::{Failure, Reply, Request, WorkerReply},
    puzzle::solutions::{Selection, SolutionList},
    puzzle::write::{Format, ListWriter},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Download {
    Idle,
    Writing { request: Request, thousandths: u32 },
    Written(Rc<String>),
    Failed(Failure),
}

/// How large a file would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileSize {
    pub(crate) boards: u64,
    pub(crate) bytes: u64,
}

impl FileSize {
    /// Of the whole list, once it is counted, or of the boards so far where it never will be.
    pub(crate) fn of(list: &SolutionList, format: Format) -> Option<Self> {
        if list.lacks_total() {
            return None;
        }
        let boards = list.known();
        let bytes = ListWriter::size_of(format, list.selection().pins.size(), boards);
        Some(Self { boards, bytes })
    }

    pub(crate) fn is_within_limit(self) -> bool {
        self.bytes <= MOST_BYTES as u64
    }
}

impl Download {
    /// It stays idle if the file would be too large.
    pub(crate) fn start(list: &SolutionList, format: Format) -> Self {
        let Selection { pins, unique } = list.selection();
        let Some(size) = FileSize::of(list, format).filter(|size| size.is_within_limit()) else {
            return Self::Idle;
        };
        let is_cut_short = list.total().is_none();
        let request = Request::List { pins: pins.into(), unique, format, count: size.boards, is_cut_short };
        Self::Writing { request, thousandths: 0 }
    }

    pub(crate) fn request(&self) -> Option<&Request> {
        match self {
            Self::Writing { request, .. } => Some(request),
            _ => None,
        }
    }

    pub(crate) fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        *self = match reply {
            _ if self.request() != Some(request) => return,
            &Reply::Progress(thousandths) => Self::Writing { request: request.clone(), thousandths },
            Reply::File(text) => Self::Written(text.clone()),
            Reply::Failed(cause) => Self::Failed(cause.clone()),
            _ => return,
        };
    }
}
