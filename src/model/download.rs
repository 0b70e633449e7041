//! A list of solutions on its way to becoming a file.

use std::rc::Rc;

use super::Answer;
use crate::{
    jobs::{Reply, Request},
    notation::{Format, ListWriter, MOST_BYTES},
    solutions::{Selection, SolutionList},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Download {
    Idle,
    Writing { request: Request, thousandths: u32 },
    Written(Rc<String>),
    Failed(String),
}

/// How large a file would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) boards: u64,
    pub(crate) bytes: u64,
}

impl Extent {
    /// Of the whole list, once it is counted, or of the boards so far where it never will be.
    pub(super) fn of(catalogue: &SolutionList, format: Format) -> Option<Self> {
        let boards = catalogue
            .total()
            .or((!catalogue.is_bounded()).then(|| catalogue.known()))?;
        let bytes = ListWriter::size_of(format, catalogue.selection().pins.size(), boards);
        Some(Self { boards, bytes })
    }

    pub(crate) fn is_within_limit(self) -> bool {
        self.bytes <= MOST_BYTES as u64
    }
}

impl Download {
    /// It stays idle if the file would be too large.
    pub(super) fn start(catalogue: &SolutionList, format: Format) -> Self {
        let Selection { pins, unique } = catalogue.selection();
        let Some(extent) = Extent::of(catalogue, format).filter(|extent| extent.is_within_limit())
        else {
            return Self::Idle;
        };
        let is_cut_short = catalogue.total().is_none();
        let request = Request::List {
            pins: pins.into(),
            unique,
            format,
            count: extent.boards,
            is_cut_short,
        };
        Self::Writing {
            request,
            thousandths: 0,
        }
    }

    pub(super) fn request(&self) -> Option<&Request> {
        match self {
            Self::Writing { request, .. } => Some(request),
            _ => None,
        }
    }

    pub(super) fn hear(&mut self, Answer { request, reply, .. }: &Answer) {
        *self = match reply {
            _ if self.request() != Some(request) => return,
            &Reply::Progress(thousandths) => Self::Writing {
                request: request.clone(),
                thousandths,
            },
            Reply::File(text) => Self::Written(text.clone()),
            Reply::Failed(reason) => Self::Failed(reason.clone()),
            _ => return,
        };
    }
}
