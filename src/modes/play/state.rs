use std::{ops::Range, rc::Rc};

use super::{
    completion_query::CompletionQuery,
    sentences::{self, Advice},
    undo::UndoHistory,
};
use crate::{
    check::notation::{Account, too_large},
    figure::drawing::{Labels, Picture, Role},
    figure::narration::{Narrator, Sentence},
    figure::player::{Control, FoundSolution},
    figure::settings::{Host, Settings, read},
    jobs::{Failure, Reply, Request, WorkerReply, bytes},
    modes::{self, Activity, Clicks, ModeState},
    puzzle::board::{MOST_QUEENS, Packed, Placement, Size, Square},
    puzzle::effort::Effort,
    puzzle::solutions::{Completions, Numbering, PuzzleMaker},
    puzzle::timeline::Goal,
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    CountCompletions,
    Hint,
    NauckPuzzle,
    NewPuzzle {
        seed: u64,
    },
    /// Names of squares, or a whole position in any notation.
    Paste(Rc<String>),
    /// The solutions that the reader has found, with those of other visits.
    TakeInFound(Vec<Placement>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The reader's own queens.
    pub(crate) placed: Placement,
    /// The queens of a puzzle, which cannot be lifted.
    pub(crate) given: Placement,
}

impl Position {
    fn of(settings: &Settings) -> Self {
        Self::puzzle(settings.given).with_placed(&settings.queens)
    }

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
enum Feedback {
    None,
    Advice(Advice),
    Querying(Box<CompletionQuery>),
    MakingPuzzle(PuzzleMaker),
    Numbering(Box<Numbering>),
    /// A worker is reading a pasted position.
    Reading(Rc<String>),
    Pasted(Account),
    NotPasted(Failure),
}

pub(crate) struct Total {
    size: Size,
    /// `None` on a board that cannot be counted within a slice or two.
    pub(crate) solutions: Option<u64>,
}

impl Total {
    fn of(size: Size) -> Self {
        let mut all = Completions::of(&Placement::empty(size));
        all.count(u64::MAX, &mut Effort::slices(2));
        Self { size, solutions: all.is_finished().then(|| all.found()) }
    }
}

pub(crate) struct State {
    pub(crate) history: UndoHistory<Position>,
    feedback: Feedback,
    /// A solution that the reader has just made.
    made: Option<Placement>,
    /// The different solutions that the reader has finished with a click, of every size, oldest first.
    pub(crate) found: Vec<Placement>,
    /// How many there are to find, on a board of this size.
    pub(crate) total: Total,
    /// The part of their list that is in view.
    pub(crate) in_view: Range<u64>,
    is_locked: bool,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        let queens = self.queens();
        match action {
            Action::TakeInFound(found) => self.found = found,
            _ if self.is_locked => {}
            Action::Paste(text) => match read::queens(&text, &Settings::default().for_board(queens)) {
                Ok(named) => self.set(self.history.now().with_placed(&named)),
                Err(_) if let Some(error) = too_large(text.len() as u64) => {
                    self.feedback = Feedback::NotPasted(error.into())
                }
                Err(_) => self.feedback = Feedback::Reading(text),
            },
            Action::CountCompletions => self.feedback = Feedback::Querying(CompletionQuery::count(queens).into()),
            Action::Hint if queens.is_solution() => {}
            Action::Hint => {
                self.feedback = Feedback::Querying(CompletionQuery::hint(queens, self.newest_first()).into())
            }
            Action::NauckPuzzle => {
                let given = [(4, 1), (3, 3)].map(|(row, col)| Size::CHESSBOARD.square(row, col));
                self.set_puzzle(Placement::of(Size::CHESSBOARD, given), Advice::Nauck);
            }
            Action::NewPuzzle { seed } => {
                if let Some(maker) = PuzzleMaker::new(queens.size(), seed) {
                    self.feedback = Feedback::MakingPuzzle(maker);
                }
            }
        }
    }

    fn queens(&self) -> Placement {
        self.history.now().queens()
    }

    /// Those of this board's size.
    pub(crate) fn found_here(&self) -> Vec<Placement> {
        let size = self.queens().size();
        self.found.iter().copied().filter(|solution| solution.size() == size).collect()
    }

    fn set(&mut self, position: Position) {
        self.history.push(position);
        self.made = Some(position.queens()).filter(Placement::is_solution);
        self.follow_position();
    }

    /// Call it whenever the position has changed.
    fn follow_position(&mut self) {
        let queens = self.queens();
        if self.total.size != queens.size() {
            self.total = Total::of(queens.size());
        }
        self.feedback = Feedback::None;
        if queens.is_solution()
            && let Some(numbering) = Numbering::new(&Placement::empty(queens.size()), queens)
        {
            self.feedback = Feedback::Numbering(numbering.into());
        }
    }

    fn click(&mut self, square: Square) {
        let now = *self.history.now();
        let placed = now.placed.toggled(square);
        if now.given.contains(square) {
            self.feedback = Feedback::Advice(Advice::CannotLift(square));
        } else if placed.len() > MOST_QUEENS {
            self.feedback = Feedback::Advice(Advice::TooManyQueens);
        } else {
            self.set(Position { placed, ..now });
            if let Some(solution) = self.made
                && !self.found.contains(&solution)
            {
                self.found.push(solution);
            }
        }
    }

    fn newest_first(&self) -> Vec<Square> {
        let mut rest = self.history.now().placed;
        let mut order = Vec::new();
        for earlier in self.history.past().filter(|earlier| earlier.placed.size() == self.queens().size()) {
            for queen in rest.clone().queens().filter(|&queen| !earlier.placed.contains(queen)) {
                order.push(queen);
                rest = rest.toggled(queen);
            }
        }
        order.extend(rest.queens());
        order
    }

    fn set_puzzle(&mut self, given: Placement, introduction: Advice) {
        self.set(Position::puzzle(given));
        self.feedback = Feedback::Advice(introduction);
    }
}

impl ModeState for State {
    fn new(settings: &Settings, _: Host) -> Self {
        let mut state = Self {
            history: UndoHistory::new(Position::of(settings)),
            feedback: Feedback::None,
            made: None,
            found: Vec::new(),
            total: Total::of(settings.size),
            in_view: 0..0,
            is_locked: settings.is_locked(),
        };
        state.follow_position();
        state
    }

    fn reopen(&mut self, settings: &Settings, _: Host) {
        self.is_locked = settings.is_locked();
        self.history.append(Position::of(settings));
        self.follow_position();
    }

    fn save(&self) -> Vec<u8> {
        let (positions, at) = self.history.parts();
        let packed = positions.iter().map(|position| [position.placed, position.given].map(Packed::from));
        bytes::encode(&(Vec::from_iter(packed), at))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let (packed, at): (Vec<[Packed; 2]>, _) = bytes::decode(saved)?;
        let position = |[placed, given]: &[Packed; 2]| {
            let (placed, given) = (placed.unpacked(), given.unpacked());
            (placed.size() == given.size()).then_some(Position { placed, given })
        };
        self.history = UndoHistory::from_parts(packed.iter().map(position).collect::<Option<_>>()?, at)?;
        self.follow_position();
        Some(())
    }

    fn shortcut(&self, letter: &str) -> Option<modes::Action> {
        (letter == "h").then(|| Action::Hint.into())
    }

    fn requests(&self) -> Vec<Request> {
        match &self.feedback {
            Feedback::Reading(text) => {
                vec![Request::Read { text: text.clone(), n: None }]
            }
            _ => Vec::new(),
        }
    }

    fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        match reply.clone() {
            _ if !self.requests().contains(request) => {}
            Reply::Failed(cause) => self.feedback = Feedback::NotPasted(cause),
            Reply::Board(queens, account) => {
                let placed = queens.unpacked();
                self.set(Position { placed, given: Placement::empty(placed.size()) });
                self.feedback = Feedback::Pasted(account);
            }
            _ => {}
        }
    }

    fn control(&mut self, control: Control) {
        let Position { placed, given } = *self.history.now();
        match control {
            Control::ShowTiles(indexes) => self.in_view = indexes,
            _ if self.is_locked => {}
            Control::ClickSquare(square) => self.click(square),
            Control::Go(Goal::Solution(number))
                if let Some((_, placed)) = (1..).zip(self.found_here()).find(|&(nth, _)| nth == number) =>
            {
                self.set(Position { placed, given: Placement::empty(placed.size()) });
            }
            Control::Restart if placed.is_empty() => self.set(Position::puzzle(placed)),
            Control::Restart => self.set(Position::puzzle(given)),
            Control::Back => {
                self.history.undo();
                self.follow_position();
            }
            Control::Forward => {
                self.history.redo();
                self.follow_position();
            }
            Control::Pause | Control::Leave => match &self.feedback {
                Feedback::Querying(query) => self.feedback = Feedback::Advice(query.stopped()),
                Feedback::MakingPuzzle(_) | Feedback::Reading(_) => self.follow_position(),
                _ => {}
            },
            _ => {}
        }
    }

    fn update_settings(&self, settings: &mut Settings) {
        let Position { placed, given } = *self.history.now();
        if settings.size != placed.size() {
            settings.resize(placed.size());
        }
        settings.queens = placed;
        settings.given = given;
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::of_position(self.queens(), self.history.now().given);
        match self.feedback {
            Feedback::Advice(Advice::Add(square)) => {
                picture = picture.about(square, Role::Lifted);
                picture.pointed = Some(square);
            }
            Feedback::Advice(Advice::Lift(square) | Advice::LiftClashing(square) | Advice::LiftSeveral(square)) => {
                picture.pointed = Some(square)
            }
            _ => {}
        }
        picture
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        let queens = self.queens();
        let size = queens.size();
        let narrator = Narrator { size, labels, lang };
        match &self.feedback {
            Feedback::Pasted(account) => sentences::pasted(account, &queens, narrator),
            Feedback::NotPasted(cause) => sentences::not_pasted(cause, lang),
            Feedback::Advice(advice) => sentences::advice(*advice, &queens, narrator),
            Feedback::Querying(query) => sentences::advice(query.progress(), &queens, narrator),
            Feedback::MakingPuzzle(_) => sentences::advice(Advice::MakingPuzzle, &queens, narrator),
            Feedback::Numbering(numbering) if let Some((number, total)) = numbering.number_and_total => {
                sentences::position(&queens, narrator).and(&sentences::solution_number(number, total, lang), lang)
            }
            _ => sentences::position(&queens, narrator),
        }
    }

    fn activity(&self) -> Activity {
        let is_done = self.queens().is_solution();
        let is_running =
            matches!(self.feedback, Feedback::Querying(_) | Feedback::MakingPuzzle(_) | Feedback::Reading(_));
        Activity {
            is_running,
            is_done,
            is_too_quick_to_announce: is_running,
            clicks: Clicks::Move,
            solutions_found: is_done.into(),
            ..Activity::default()
        }
    }

    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.made.take().map(|queens| FoundSolution { number: None, queens }).into_iter().collect()
    }

    fn has_work(&self) -> bool {
        match &self.feedback {
            Feedback::Numbering(numbering) => numbering.has_work(),
            feedback => matches!(feedback, Feedback::Querying(_) | Feedback::MakingPuzzle(_)),
        }
    }

    fn work(&mut self) {
        match &mut self.feedback {
            Feedback::Querying(query) => {
                if let Some(advice) = query.work() {
                    self.feedback = Feedback::Advice(advice);
                }
            }
            Feedback::MakingPuzzle(maker) => {
                if let Some(given) = maker.work() {
                    self.set_puzzle(given, Advice::Puzzle);
                }
            }
            Feedback::Numbering(numbering) => numbering.work(),
            _ => {}
        }
    }
}
