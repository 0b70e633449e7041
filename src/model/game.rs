//! Play mode: placing queens by hand.

use std::rc::Rc;

use super::{Action, Activity, Answer, Found, History, inquiry::Inquiry, numbering::Numbering};
use crate::{
    board::{MOST_QUEENS, Placement, Size, Square},
    figure::{Role, Scene},
    jobs::{Reply, Request},
    lesson::{Advice, Narrator, Sentence, Tone},
    notation::too_large,
    settings::{Labels, Mode, Settings, read_queens},
    solutions::PuzzleMaker,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The player's own queens.
    pub(crate) placed: Placement,
    /// The queens of a puzzle, which cannot be lifted.
    pub(crate) given: Placement,
}

impl Position {
    fn puzzle(given: Placement) -> Self {
        let placed = Placement::empty(given.size());
        Self { placed, given }
    }

    fn with_placed(self, queens: &Placement) -> Self {
        let own = queens.queens().filter(|&queen| !self.given.contains(queen));
        let placed = Placement::of(queens.size(), own);
        Self { placed, ..self }
    }

    pub(crate) fn queens(&self) -> Placement {
        self.given.queens().fold(self.placed, Placement::with)
    }
}

/// What is going on besides the position. Any change to the board ends it.
enum Status {
    Quiet,
    Advising(Advice),
    Inquiring(Box<Inquiry>),
    MakingPuzzle(PuzzleMaker),
    Numbering(Box<Numbering>),
    /// A worker is reading a pasted position.
    Reading(Rc<String>),
    /// How it was read, or why it was not.
    Read(Result<String, String>),
}

pub(crate) struct Game {
    pub(crate) history: History<Position>,
    status: Status,
    /// A solution that the player has just made.
    made: Option<Placement>,
}

impl Game {
    pub(crate) fn new(settings: &Settings) -> Self {
        let position = Position::puzzle(settings.given).with_placed(&settings.queens);
        let mut game = Self {
            history: History::new(position),
            status: Status::Quiet,
            made: None,
        };
        game.look_afresh();
        game
    }

    pub(crate) fn request(&self) -> Option<Request> {
        match &self.status {
            Status::Reading(text) => Some(Request::Read { text: text.clone() }),
            _ => None,
        }
    }

    fn hear(&mut self, answer: &Answer) {
        match &answer.reply {
            _ if self.request().as_ref() != Some(&answer.request) => {}
            Reply::Failed(reason) => self.status = Status::Read(Err(reason.clone())),
            Reply::Board(board, account) => {
                let placed = board.unpacked();
                self.set(Position {
                    placed,
                    given: Placement::empty(placed.size()),
                });
                self.status = Status::Read(Ok(account.clone()));
            }
            _ => {}
        }
    }

    fn queens(&self) -> Placement {
        self.history.now().queens()
    }

    fn set(&mut self, position: Position) {
        self.history.push(position);
        self.made = Some(position.queens()).filter(Placement::is_solution);
        self.look_afresh();
    }

    fn look_afresh(&mut self) {
        let queens = self.queens();
        let numbering = queens
            .is_solution()
            .then(|| Numbering::new(&Placement::empty(queens.size()), queens))
            .flatten();
        self.status = numbering.map_or(Status::Quiet, |numbering| {
            Status::Numbering(numbering.into())
        });
    }

    fn click(&mut self, square: Square) {
        let now = *self.history.now();
        let placed = now.placed.toggled(square);
        if now.given.contains(square) {
            self.status = Status::Advising(Advice::Given(square));
        } else if placed.len() > MOST_QUEENS {
            self.status = Status::Advising(Advice::Crowded(MOST_QUEENS));
        } else {
            self.set(Position { placed, ..now });
        }
    }

    fn newest_first(&self) -> Vec<Square> {
        let mut rest = self.history.now().placed;
        let mut order = Vec::new();
        for earlier in self
            .history
            .past()
            .filter(|earlier| earlier.placed.size() == self.queens().size())
        {
            for queen in rest
                .clone()
                .queens()
                .filter(|&queen| !earlier.placed.contains(queen))
            {
                order.push(queen);
                rest = rest.toggled(queen);
            }
        }
        order.extend(rest.queens());
        order
    }

    fn set_puzzle(&mut self, given: Placement, introduction: Advice) {
        self.set(Position::puzzle(given));
        self.status = Status::Advising(introduction);
    }
}

impl Activity for Game {
    fn apply(&mut self, action: Action) {
        let queens = self.queens();
        match action {
            Action::ClickSquare(square) => self.click(square),
            Action::SetQueens(queens) => self.set(self.history.now().with_placed(&queens)),
            Action::Resize(size) => self.set(Position::puzzle(Placement::empty(size))),
            Action::Restart if !self.history.now().placed.is_empty() => {
                self.set(Position::puzzle(self.history.now().given))
            }
            Action::Restart => self.apply(Action::Resize(queens.size())),
            Action::Back => {
                self.history.undo();
                self.look_afresh();
            }
            Action::Forward => {
                self.history.redo();
                self.look_afresh();
            }
            Action::Paste(text) if let Ok(named) = read_queens(queens.size(), &text) => {
                self.apply(Action::SetQueens(named))
            }
            Action::Paste(text) => {
                self.status = too_large(text.len() as u64).map_or(Status::Reading(text), |reason| {
                    Status::Read(Err(reason.to_string()))
                })
            }
            Action::Hear(answer) => self.hear(&answer),
            Action::Check => self.status = Status::Inquiring(Inquiry::count(queens).into()),
            Action::Hint if !queens.is_solution() => {
                self.status = Status::Inquiring(Inquiry::hint(queens, self.newest_first()).into());
            }
            Action::NauckPuzzle => {
                let given = [(4, 1), (3, 3)].map(|(row, col)| Size::CHESSBOARD.square(row, col));
                self.set_puzzle(Placement::of(Size::CHESSBOARD, given), Advice::Nauck);
            }
            Action::NewPuzzle { seed } => {
                if let Some(maker) = PuzzleMaker::new(queens.size(), seed) {
                    self.status = Status::MakingPuzzle(maker);
                }
            }
            Action::Pause => match &self.status {
                Status::Inquiring(inquiry) => self.status = Status::Advising(inquiry.stopped()),
                Status::MakingPuzzle(_) | Status::Reading(_) => self.look_afresh(),
                _ => {}
            },
            _ => {}
        }
    }

    fn settings(&self) -> Settings {
        let Position { placed, given } = *self.history.now();
        Settings {
            given,
            ..Settings::of(Mode::Play, placed)
        }
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::of_position(self.queens(), self.history.now().given);
        match self.status {
            Status::Advising(Advice::Add(square)) => {
                scene = scene.about(square, Role::Lifted);
                scene.pointed = Some(square);
            }
            Status::Advising(
                Advice::Lift(square) | Advice::LiftClashing(square) | Advice::LiftSeveral(square),
            ) => scene.pointed = Some(square),
            _ => {}
        }
        scene
    }

    fn sentence(&self, labels: Labels) -> Sentence {
        let queens = self.queens();
        let size = queens.size();
        let narrator = Narrator { size, labels };
        match &self.status {
            Status::Quiet | Status::Reading(_) => narrator.position(&queens, None),
            Status::Read(Ok(account)) => Sentence::verbatim(Tone::Plain, "Pasted", account.clone()),
            Status::Read(Err(reason)) => Sentence::verbatim(
                Tone::Bad,
                "Not pasted",
                format!("Nothing changed, because {reason}."),
            ),
            Status::Advising(advice) => narrator.advice(*advice, &queens),
            Status::Inquiring(inquiry) => narrator.advice(inquiry.progress(), &queens),
            Status::MakingPuzzle(_) => narrator.advice(Advice::MakingPuzzle, &queens),
            Status::Numbering(numbering) => narrator.position(&queens, numbering.rank),
        }
    }

    fn solutions_found(&self) -> u64 {
        self.is_done().into()
    }

    fn is_done(&self) -> bool {
        self.queens().is_solution()
    }

    fn take_solutions(&mut self) -> Vec<Found> {
        self.made
            .take()
            .map(|queens| (None, queens))
            .into_iter()
            .collect()
    }

    fn is_running(&self) -> bool {
        matches!(
            self.status,
            Status::Inquiring(_) | Status::MakingPuzzle(_) | Status::Reading(_)
        )
    }

    fn has_work(&self) -> bool {
        match &self.status {
            Status::Numbering(numbering) => numbering.has_work(),
            status => matches!(status, Status::Inquiring(_) | Status::MakingPuzzle(_)),
        }
    }

    fn work(&mut self) {
        match &mut self.status {
            Status::Inquiring(inquiry) => {
                if let Some(advice) = inquiry.work() {
                    self.status = Status::Advising(advice);
                }
            }
            Status::MakingPuzzle(maker) => {
                if let Some(given) = maker.work() {
                    self.set_puzzle(given, Advice::Puzzle);
                }
            }
            Status::Numbering(numbering) => numbering.work(),
            _ => {}
        }
    }
}
