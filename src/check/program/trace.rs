//! The trace that both tracers write: one JSON value on each line.
//!
//! A *position* is the number of lines that have begun to run. The text comes from a sandbox, so any of it may be false.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Entry {
    Outline(Outline),
    Chunk {
        /// A line's number, or a code of [`Event`] with its operands after it.
        events: Vec<i64>,
        output: Vec<(u32, String)>,
    },
    /// The program goes on, and its lines are no longer noted.
    Cut,
    /// A variable that is named like the size of a board has this value.
    Size(u32),
    /// It has read n from its input.
    Input,
    /// It has been given n as an argument.
    Argument,
    /// It ran nothing by itself, so this call is made.
    Called(String),
    /// The value of that call, or of the program's own last call.
    Returned(String),
    Ending(Ending),
}

/// What the source shows before it runs. Events name its functions, loops and slots by their indexes.
#[derive(Default, Deserialize)]
pub(super) struct Outline {
    pub(super) functions: Vec<String>,
    /// Those in which a function calls itself.
    pub(super) loops: Vec<Loop>,
    pub(super) slots: Vec<Slot>,
    /// The lines of its `if` statements.
    pub(super) tests: Vec<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Loop {
    pub(super) function: usize,
    pub(super) first: u32,
    pub(super) last: u32,
}

/// A variable of a recursive function, on one line that sets it.
#[derive(Deserialize)]
pub(super) struct Slot {
    pub(super) function: usize,
    pub(super) line: u32,
    pub(super) name: String,
}

#[derive(Clone, Copy)]
pub(super) enum Event {
    Line(u32),
    /// -1, and the function. A generator that resumes is no new call.
    Call(usize),
    /// -2: the newest call ends.
    Leave,
    /// -3, and the loop that starts a turn.
    Turn(usize),
    /// -4, the slot, and its whole number.
    Value(usize, i64),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Ending {
    pub(super) kind: EndingKind,
    pub(super) line: u32,
    pub(super) text: String,
    /// Of a crash: each function under way with its line, from the innermost.
    pub(super) calls: Vec<(String, u32)>,
    /// Of an endless loop: its last line, and the position at which its state was first seen.
    pub(super) last_line: u32,
    pub(super) since: u32,
    pub(super) is_random: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum EndingKind {
    Finished,
    Crashed,
    /// By the program's own `raise` or `throw`.
    Raised,
    Endless,
    /// It needs a module or an object that the sandbox lacks.
    Unsupported,
    NotStarted,
    /// It wants more input than n.
    Input,
    Time,
    Output,
    Stopped,
    #[default]
    Died,
}

#[derive(Default)]
pub(super) struct Trace {
    pub(super) outline: Outline,
    pub(super) events: Vec<Event>,
    /// The line at each position, from 1.
    pub(super) lines: Vec<u32>,
    pub(super) is_cut: bool,
    pub(super) output: String,
    /// For each piece of the output, its position and where it ends.
    pub(super) printed: Vec<(u32, u32)>,
    pub(super) sizes: Vec<u32>,
    pub(super) inputs: u32,
    pub(super) has_argument: bool,
    pub(super) called: Option<String>,
    pub(super) returned: Option<String>,
    pub(super) ending: Ending,
}

impl Trace {
    /// It is read up to the first entry that is none.
    pub(super) fn read(text: &str) -> Self {
        let mut trace = Self::default();
        for entry in text.split('\n').map_while(|line| serde_json::from_str(line).ok()) {
            match entry {
                Entry::Outline(outline) => trace.outline = outline,
                Entry::Chunk { events, output } => {
                    trace.add_events(events);
                    for (position, text) in output {
                        trace.output += &text;
                        trace.printed.push((position, trace.output.len() as u32));
                    }
                }
                Entry::Cut => trace.is_cut = true,
                Entry::Size(size) => trace.sizes.push(size),
                Entry::Input => trace.inputs += 1,
                Entry::Argument => trace.has_argument = true,
                Entry::Called(call) => trace.called = Some(call),
                Entry::Returned(value) => trace.returned = Some(value),
                Entry::Ending(ending) => trace.ending = ending,
            }
        }
        trace.outline.tests.sort_unstable();
        trace
    }

    fn add_events(&mut self, numbers: Vec<i64>) {
        let mut numbers = numbers.into_iter();
        while let Some(code) = numbers.next() {
            let mut operand = || numbers.next().unwrap_or(0);
            self.events.push(match code {
                -1 => Event::Call(operand() as usize),
                -2 => Event::Leave,
                -3 => Event::Turn(operand() as usize),
                -4 => Event::Value(operand() as usize, operand()),
                line => {
                    self.lines.push(line as u32);
                    Event::Line(line as u32)
                }
            });
        }
    }

    pub(super) fn is_given_n(&self) -> bool {
        self.inputs > 0 || self.has_argument || self.called.is_some()
    }

    /// Whether every line up to the program's own end is here.
    pub(super) fn is_whole(&self) -> bool {
        self.ending.kind == EndingKind::Finished && !self.is_cut
    }
}
