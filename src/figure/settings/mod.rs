//! The settings of a link, an element or `nqueens figure`.
//!
//! Each is declared once, in the table below. Its field, its parsing and writing, its error message,
//! its line in `--help`, what a change of it does, and where it applies all follow from that line.

mod error;
mod limits;
mod method;
mod mode;
mod panels;
pub(crate) mod read;
mod scope;
mod speed;
mod story;
mod table;
#[cfg(test)]
mod tests;
mod usage;
mod values;

pub(crate) use error::{Problem, ValueError};
pub(crate) use limits::{MOST_SCENES, MOST_TILES};
pub(crate) use mode::Mode;
pub(crate) use panels::{Host, Panel, Panels};
pub(crate) use speed::Speed;
pub(crate) use story::{OwnListing, Scene, StepKind, Story};
pub(crate) use table::{Kind, Query, Setting};
pub(crate) use usage::{Medium, Usage};
pub(crate) use values::{Chapter, Input, Nodes, Shortcuts, Span, View};

use self::table::settings;
use crate::{
    figure::drawing::{
        AttackMarks, Labels,
        marks::{Arrow, Highlight, Marks, Named, SquareText},
        numbers::{Difference, Number, Offset, Subtraction},
        paint::Theme,
    },
    figure::listing::{Language, Listing, Test},
    puzzle::board::{Order, Placement, Size, Symmetry},
    puzzle::methods::{Measure, Method, Pick},
    words::keyword::Set,
};

// The doc comment is the `--help` line, and the last word is the `Scope`.
// Settings are read in this order, so a reader can use those above it.
settings! {
    /// The board size, from 1 to 32
    "n" Board size: Size = Size::CHESSBOARD, read::size, ChosenBoard;
    /// In play: the queens of a puzzle, which cannot be lifted
    "given" Board given: Placement = Placement::empty(Size::CHESSBOARD), read::pins, Puzzle;
    /// Queens to pin, or in play to place, such as "b4 d5"
    "queens" Board queens: Placement = Placement::empty(Size::CHESSBOARD), read::queens, Queens;
    /// Whether the search fills rows or columns
    "order" Board order: Order = Order::Rows, read::keyword, Order;
    /// What to show of the search
    "view" Board view: View = View::Board, read::keyword, Everywhere;
    /// In a tree: how a node is drawn, unless its size decides
    "nodes" Board nodes: Option<Nodes> = None, read::keyword, Tree;
    /// In a tree: draw rejected tries as children
    "rejected" Board rejected: bool = false, read::flag, Tree;
    /// In a tree: number the nodes in the order of visiting
    "numbered" Board numbered: bool = false, read::flag, Tree;
    /// In a tree: name the row or column of each level
    "levels" Board levels: bool = false, read::flag, Tree;
    /// In a tree: the levels to draw
    "depth" Board depth: Option<u64> = None, read::depth, Tree;
    /// In a tree: the squares of the only path to open
    "expand" Board expand: Vec<Named> = Vec::new(), read::squares, Tree;
    /// The first step to play
    "from" Board from: Option<u64> = None, read::first_step, FirstStep;
    /// The last step to play
    "to" Board to: Option<u64> = None, read::last_step, LastStep;
    /// The step to show
    "step" Moment step: Option<u64> = None, read::step, Step;
    /// Your own scenes, one on each line, such as "step=4&highlight=4|Where next?"
    "story" Board story: Story = Story::default(), read::story, Stories;
    /// In the walkthrough: the chapter to open
    "chapter" Moment chapter: Chapter = Chapter::Rules, read::keyword, Chapter;
    /// The scene of that chapter, or of your story, from 1
    "scene" Moment scene: u64 = 1, read::scene, Scene;
    /// In solutions and a gallery: one of each family
    "unique" Board unique: bool = false, read::flag, Families;
    /// In solutions: show how often each square is used
    "heat" PerTab heat: bool = false, read::flag, Solutions;
    /// The solution to show, from 1
    "solution" Moment solution: Option<u64> = None, read::solution_number, Solution;
    /// In solutions: the turn or mirror image of that solution to show
    "member" Moment member: Symmetry = Symmetry::Identity, read::keyword, OpenSolution;
    /// The one method to show
    "method" Board method: Option<Method> = None, read::keyword, Method;
    /// The row that forward checking fills next
    "pick" Board pick: Pick = Pick::Fewest, read::keyword, ForwardChecking;
    /// The board that a method repairs, with a queen in each row
    "start" Board start: Placement = Placement::empty(Size::CHESSBOARD), read::start, Repair;
    /// How many level moves in a row hill climbing may make
    "sideways" Board sideways: u64 = 0, read::sideways, HillClimbing;
    /// The seed of the random methods
    "seed" Board seed: u64 = 1, read::seed, Random;
    /// In a race: what the methods are compared by
    "measure" PerTab measure: Measure = Measure::Placed, read::keyword, Race;
    /// In check: whether the box holds a program, or what one printed
    "input" PerTab input: Input = Input::Output, read::keyword, Check;
    /// Steps a second; in an image, up to 30
    "speed" PerTab speed: Speed = Speed::DEFAULT, read::speed, Speed;
    /// Start playing at once
    "autoplay" PerTab autoplay: bool = false, read::flag, Autoplay;
    /// Start over at the end
    "loop" PerTab looping: bool = false, read::flag, Loop;
    /// Ignore clicks. With panels set to none: a diagram, whose queens may clash
    "locked" Board locked: bool = false, read::flag, Clicks;
    /// Pass over attacked squares
    "brief" PerTab brief: bool = false, read::flag, Rejections;
    /// The reader makes the search's moves
    "practice" PerTab practice: bool = false, read::flag, Practice;
    /// The parts to show. An image has a caption if they include narration
    "panels" Look panels: Panels = Host::Page.panels(), read::keywords, Everywhere;
    /// The language of the code panel
    "language" Preference language: Language = Language::Pseudocode, read::keyword, Language;
    /// How the code knows that a square is safe
    "test" Look test: Option<Test> = None, read::keyword, Code;
    /// Your own program for the code panel, after its lines for each step, as in "place=7-8&remove=9|…"
    "listing" PerTab listing: OwnListing = OwnListing::default(), read::listing, OwnListing;
    /// The number to print in each square. Several give a board each
    "numbers" Look numbers: Set<Number> = Set::NONE, read::keywords, OneBoard;
    /// The subtraction that names a falling diagonal
    "difference" Look subtraction: Subtraction = Subtraction::RowMinusCol, read::keyword, Difference;
    /// What is added to that difference
    "offset" Look offset: Offset = Offset::Zero, read::keyword, Difference;
    /// How attacked squares are marked
    "attacks" Look attacks: AttackMarks = AttackMarks::Shade, read::keyword, Attacks;
    /// How rows and columns are named
    "labels" Look labels: Option<Labels> = None, read::keyword, Labels;
    /// Squares, columns, rows or lines to tint, such as "b3 h red:3 blue:a1-d4"
    "highlight" PerTab highlight: Vec<Highlight> = Vec::new(), read::highlight, Marks;
    /// The squares of queens whose attacks are drawn to the edge
    "rays" PerTab rays: Vec<Named> = Vec::new(), read::squares, Marks;
    /// Arrows between squares, such as "a4-c2"
    "arrows" PerTab arrows: Vec<Arrow> = Vec::new(), read::arrows, Marks;
    /// Text in squares, such as "b3:12"
    "text" PerTab text: Vec<SquareText> = Vec::new(), read::square_texts, Marks;
    /// Your own sentence, in place of ours
    "caption" PerTab caption: String = String::new(), read::caption, Everywhere;
    /// The colours
    "theme" Preference theme: Theme = Theme::Auto, read::keyword, Everywhere;
    /// The language of the words, as a tag such as es or zh-CN. One that is not shipped gives English
    "lang" Preference lang: String = String::new(), read::lang, Everywhere;
    /// Whether plain letters are keyboard shortcuts
    "shortcuts" Preference shortcuts: Shortcuts = Shortcuts::On, read::keyword, Live;
}

impl Settings {
    /// The defaults, where they are shown.
    pub(crate) fn on(host: Host) -> Self {
        Self { panels: host.panels(), ..Self::default() }
    }

    /// The default settings for this board, with the same look as these.
    pub(crate) fn for_board(&self, queens: Placement) -> Self {
        let mut settings = Self::default();
        settings.copy(Kind::LOOK, self);
        settings.resize(queens.size());
        Self { queens, ..settings }
    }

    /// The default settings, with this size and this kind of program.
    pub(crate) fn for_program(&self) -> Self {
        let mut settings = Self { input: self.input, ..Self::default() };
        settings.resize(self.size);
        settings
    }

    /// Makes a change. Another board starts at its first moment.
    pub(crate) fn edit(&mut self, edit: &dyn Fn(&mut Self)) {
        let before = self.clone();
        edit(self);
        // Locking reopens the board, but keeps the step.
        if (Self { locked: self.locked, ..before }).differs(&[Kind::Board], self) {
            self.copy(&[Kind::Moment], &Self::default());
        }
    }

    /// Turns to an empty board.
    pub(crate) fn resize(&mut self, size: Size) {
        self.size = size;
        self.queens = Placement::empty(size);
        self.given = Placement::empty(size);
        self.start = Placement::empty(size);
        self.expand.clear();
        self.highlight.clear();
        self.rays.clear();
        self.arrows.clear();
        self.text.clear();
    }

    pub(crate) fn marks(&self) -> Marks {
        Marks {
            highlight: self.highlight.clone(),
            rays: self.rays.clone(),
            arrows: self.arrows.clone(),
            text: self.text.clone(),
        }
    }

    pub(crate) fn set_marks(&mut self, marks: Marks) {
        self.highlight = marks.highlight;
        self.rays = marks.rays;
        self.arrows = marks.arrows;
        self.text = marks.text;
    }

    pub(crate) fn labels(&self) -> Labels {
        self.labels.unwrap_or(Labels::Chess)
    }

    pub(crate) fn difference(&self) -> Difference {
        Difference { subtraction: self.subtraction, offset: self.offset }
    }

    /// The program in the Code panel, for a board of this size.
    pub(crate) fn listing(&self, size: Size) -> Listing {
        let test = self.test.unwrap_or(if self.language == Language::CSharp { Test::Counts } else { Test::Scan });
        let (language, order, difference) = (self.language, self.order, self.difference());
        let listing = Listing { language, test, order, difference, size, pick: None };
        if self.method() == Method::ForwardChecking { listing.looking_ahead(self.pick) } else { listing }
    }

    /// The program of ours that the figure shows, or whose three sets it shows.
    pub(crate) fn code_in_view(&self) -> Option<Listing> {
        let panels = self.panels_of_method();
        if panels.has(Panel::Sets) {
            Some(Listing { test: Test::Sets, ..self.listing(self.size) })
        } else if panels.has(Panel::Code) && self.listing.is_empty() {
            Some(self.listing(self.size))
        } else {
            None
        }
    }

    /// Whether rejections are passed over. The code with bit masks never visits an attacked square.
    pub(crate) fn is_brief(&self) -> bool {
        self.brief || self.shows_code_with(Test::Bits)
    }

    pub(crate) fn shows_code_with(&self, test: Test) -> bool {
        self.code_in_view().is_some_and(|listing| listing.test == test)
    }

    pub(crate) fn span(&self) -> Span {
        Span { from: self.from, to: self.to }
    }

    /// Whether clicks leave the board as it is. A range of steps fits only one board.
    pub(crate) fn is_locked(&self) -> bool {
        self.locked || !self.span().is_whole()
    }

    /// Whether the author has asked for motion.
    pub(crate) fn is_animated(&self) -> bool {
        match self.view {
            View::Board => self.autoplay || self.looping || !self.span().is_whole(),
            View::Tree | View::Map | View::Strip => self.autoplay || self.looping,
            View::Gallery => false,
        }
    }

    /// Whether a view marks a moment of the search, and can be stepped. Otherwise it is whole and still.
    pub(crate) fn marks_step(&self) -> bool {
        self.view != View::Gallery && (self.is_animated() || self.step.is_some() || self.solution.is_some())
    }

    /// Whether this is a picture of its queens, with no search under way.
    pub(crate) fn is_diagram(&self) -> bool {
        let is_still =
            self.step.unwrap_or(0) == 0 && self.solution.is_none() && self.span().is_whole() && !self.autoplay;
        self.locked && self.panels == Panels::NONE && is_still && self.view == View::Board
    }

    /// Whether it has queens, and names no moment of their search. In a story, such a scene is a diagram.
    pub(crate) fn is_set_position(&self) -> bool {
        !self.queens.is_empty() && self.step.is_none() && self.solution.is_none() && self.view == View::Board
    }

    /// The queens, for a mode in which they must not attack each other. If they do, there are none.
    pub(crate) fn pins(&self) -> (Placement, Option<Problem>) {
        match read::without_clash(self.queens) {
            Ok(pins) => (pins, None),
            Err(cause) => (Placement::empty(self.size), Some(Problem::BadValue { name: "queens", cause })),
        }
    }

    /// Whether a change from these settings to `other` leaves the reader at the same board and moment.
    pub(crate) fn keeps_place(&self, other: &Self) -> bool {
        !self.differs(Kind::PLACE, other) && self.is_diagram() == other.is_diagram()
    }
}
