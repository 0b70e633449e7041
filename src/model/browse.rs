//! Solutions mode: a list of every solution, with one of them open.

use super::{Action, Activity, Counting, Download, Extent, Shelf, numbering::Numbering};
use crate::{
    board::{Placement, Square, Symmetry},
    figure::{Scene, Weights},
    jobs::Request,
    lesson::{Listed, Narrator, Sentence},
    notation::Format,
    search::Goal,
    settings::{Labels, Mode, Settings},
    solutions::{MOST_WALKED_ROWS, Selection, SolutionList, SolutionStatistics},
    words::grouped,
};

/// Where the total is out of reach, solutions are found this many at a time.
const PAGE: u64 = 120;

pub(crate) struct Browse {
    pub(crate) shelf: Shelf,
    pub(crate) counting: Counting,
    pub(crate) format: Format,
    pub(crate) download: Download,
    pub(crate) heat: bool,
    /// The number, from 1, of the solution that is open or on its way.
    pub(crate) number: Option<u64>,
    opened: Option<Placement>,
    /// The member of its family that is on the board.
    pub(crate) image: Symmetry,
    /// Stands on the board until the reader puts something else there.
    first: Option<Placement>,
    /// The place in its search of the solution on the board, where the list's number is not that.
    numbering: Option<Numbering>,
    census: Option<SolutionStatistics>,
    /// How long a list with no total is to grow.
    reach: u64,
    refused: Option<Square>,
    problems: Vec<String>,
}

impl Browse {
    pub(crate) fn new(settings: &Settings) -> Self {
        let selection = Selection {
            pins: settings.queens,
            unique: settings.unique,
        };
        Self {
            shelf: Shelf::new(selection),
            counting: Counting::new(settings.queens.size()),
            format: Format::Board,
            download: Download::Idle,
            heat: settings.heat,
            number: settings.solution,
            opened: None,
            image: settings
                .solution
                .map_or(Symmetry::Identity, |_| settings.member),
            first: None,
            numbering: None,
            census: census_of(selection),
            reach: PAGE,
            refused: None,
            problems: Vec::new(),
        }
    }

    pub(crate) fn selection(&self) -> Selection {
        self.catalogue().selection()
    }

    pub(crate) fn opened(&self) -> Option<Placement> {
        self.opened
    }

    /// The solution that the board shows, or shows a member of the family of.
    pub(crate) fn shown(&self) -> Option<Placement> {
        self.opened.or(self
            .first
            .filter(|_| self.selection().pins.is_empty() && !self.heat))
    }

    pub(crate) fn can_show_heat(&self) -> bool {
        self.census.is_some()
    }

    /// Whether more solutions can be asked for.
    pub(crate) fn can_go_on(&self) -> bool {
        !self.catalogue().is_bounded() && self.catalogue().total().is_none() && !self.is_running()
    }

    /// Where the open solution leads: to the step that finds it or, if that is too far, to Play.
    pub(crate) fn onward(&self) -> Option<Settings> {
        let (pins, solution) = (self.kept_pins(), self.opened?.image(self.image));
        if Selection::containing(pins).open_rows() > MOST_WALKED_ROWS {
            return Some(Settings::of(Mode::Play, solution));
        }
        let solution = match &self.numbering {
            Some(numbering) => numbering.rank?.0,
            None => self.number?,
        };
        Some(Settings {
            solution: Some(solution),
            ..Settings::of(Mode::Search, pins)
        })
    }

    pub(crate) fn download_extent(&self) -> Option<Extent> {
        Extent::of(self.catalogue(), self.format)
    }

    /// What is wanted from workers, most pressing first.
    pub(crate) fn requests(&self) -> Vec<Request> {
        self.download
            .request()
            .cloned()
            .into_iter()
            .chain(self.counting.requests())
            .collect()
    }

    fn catalogue(&self) -> &SolutionList {
        &self.shelf.catalogue
    }

    /// A turned or mirrored solution need not have the pins.
    fn kept_pins(&self) -> Placement {
        let pins = self.selection().pins;
        match self.image {
            Symmetry::Identity => pins,
            _ => Placement::empty(pins.size()),
        }
    }

    fn select(&mut self, Selection { pins, unique }: Selection) {
        let settings = Settings {
            unique,
            heat: self.heat,
            ..Settings::of(Mode::Solutions, pins)
        };
        let before = std::mem::replace(self, Self::new(&settings));
        self.format = before.format;
        if before.counting.size() == pins.size() {
            self.counting = before.counting;
        }
    }

    fn click(&mut self, square: Square) {
        let Selection { pins, unique } = self.selection();
        match pins.attackers(square).next() {
            Some(_) => self.refused = Some(square),
            None => self.select(Selection {
                pins: pins.toggled(square),
                unique,
            }),
        }
    }

    fn open(&mut self, number: Option<u64>) {
        (self.number, self.opened, self.numbering, self.refused) = (number, None, None, None);
        self.image = Symmetry::Identity;
    }

    fn open_next(&mut self) {
        let next = self.number.map_or(1, |number| number + 1);
        if self.catalogue().total().is_none_or(|total| next <= total) {
            self.open(Some(next));
        }
    }

    fn fetch_opened(&mut self, number: u64) {
        if let Some(total) = self.catalogue().total().filter(|&total| total < number) {
            let (number, total) = (grouped(number), grouped(total));
            self.problems.push(format!(
                "There is no solution {number}, because this list has {total}."
            ));
            return self.open(None);
        }
        self.opened = self.shelf.catalogue.seek(number - 1);
        self.renumber();
    }

    fn renumber(&mut self) {
        self.numbering = self
            .opened
            .filter(|_| self.selection().unique || self.image != Symmetry::Identity)
            .and_then(|opened| Numbering::new(&self.kept_pins(), opened.image(self.image)));
    }

    fn stop_listing(&mut self) {
        if self.is_jumping() {
            self.open(None);
        }
        self.reach = self.catalogue().known();
    }

    fn is_streaming(&self) -> bool {
        let catalogue = self.catalogue();
        !catalogue.is_bounded() && catalogue.total().is_none() && catalogue.known() < self.reach
    }

    /// The census, while it is wanted and unfinished.
    fn census_under_way(&self) -> Option<&SolutionStatistics> {
        let Selection { pins, unique } = self.selection();
        let is_wanted = self.heat || unique && pins.is_empty();
        self.census
            .as_ref()
            .filter(|census| is_wanted && !census.is_whole())
    }

    fn whole_census(&self) -> Option<&SolutionStatistics> {
        self.census.as_ref().filter(|census| census.is_whole())
    }

    /// While the list or the heat map is being made: the thousandths that are done, if that can be told.
    pub(crate) fn progress(&self) -> Option<Option<u32>> {
        let catalogue = self.catalogue();
        match (catalogue.total(), self.census_under_way()) {
            (None, _) if catalogue.is_bounded() || self.is_running() => {
                Some(catalogue.thousandths())
            }
            (Some(total), Some(census)) => Some(Some((census.seen() * 1000 / total.max(1)) as u32)),
            _ => None,
        }
    }
}

fn census_of(selection: Selection) -> Option<SolutionStatistics> {
    (selection.open_rows() <= MOST_WALKED_ROWS).then(|| SolutionStatistics::new(selection))
}

impl Activity for Browse {
    fn apply(&mut self, action: Action) {
        let selection = self.selection();
        match action {
            Action::ClickSquare(square) => self.click(square),
            Action::SetQueens(pins) => self.select(Selection { pins, ..selection }),
            Action::Resize(size) => self.select(Selection {
                pins: Placement::empty(size),
                ..selection
            }),
            Action::SetUnique(unique) => self.select(Selection {
                unique,
                ..selection
            }),
            Action::ShowImage(image) => {
                (self.number, self.image) = (self.number.or(Some(1)), image);
                self.renumber();
            }
            Action::SetHeat(heat) => self.heat = heat,
            Action::Go(Goal::Solution(number)) if number > 0 => self.open(Some(number)),
            Action::Forward | Action::NextSolution => self.open_next(),
            Action::Back | Action::PreviousSolution => self.open(
                self.number
                    .map(|number| number - 1)
                    .filter(|&number| number > 0),
            ),
            Action::Restart => self.open(None),
            Action::ShowSolutions(indexes) => {
                // A reader who scrolls to the end of the list gets its next page.
                if indexes.start > self.shelf.in_view().start && indexes.end >= self.reach {
                    self.reach = indexes.end.next_multiple_of(PAGE) + PAGE;
                }
                self.shelf.show(indexes);
            }
            Action::Play => self.reach = (self.catalogue().known() + 1).next_multiple_of(PAGE),
            Action::StopListing => self.stop_listing(),
            Action::Pause => {
                self.stop_listing();
                self.download = Download::Idle;
                self.counting.pause();
            }
            Action::SetCounting(is_running) => self.counting.set_running(is_running),
            Action::SetFormat(format) => (self.format, self.download) = (format, Download::Idle),
            Action::SetDownloading(true) => {
                self.download = Download::start(self.catalogue(), self.format)
            }
            Action::SetDownloading(false) => self.download = Download::Idle,
            Action::Hear(answer) => {
                self.counting.hear(&answer);
                self.download.hear(&answer);
            }
            _ => {}
        }
    }

    fn settings(&self) -> Settings {
        let Selection { pins, unique } = self.selection();
        Settings {
            unique,
            heat: self.heat,
            solution: self.number,
            member: self.image,
            ..Settings::of(Mode::Solutions, pins)
        }
    }

    fn scene(&self) -> Scene {
        let pins = self.selection().pins;
        let census = self.whole_census().filter(|_| self.heat);
        let shown = self.shown().map(|solution| solution.image(self.image));
        let scene = Scene {
            weights: census.map(|census| Weights {
                // Every listed board has the pins, so their count says nothing.
                values: census
                    .uses()
                    .filter(|&(square, _)| !pins.contains(square))
                    .collect(),
                noun: "solution",
            }),
            is_shaded: shown.is_none() && census.is_none(),
            ..Scene::still(shown.unwrap_or(pins), self.kept_pins())
        };
        match self.refused {
            Some(square) => scene.rejecting(square, &pins),
            None => scene,
        }
    }

    fn sentence(&self, labels: Labels) -> Sentence {
        let (catalogue, selection) = (self.catalogue(), self.selection());
        let narrator = Narrator {
            size: selection.pins.size(),
            labels,
        };
        let list = Listed {
            selection,
            known: catalogue.known(),
            total: catalogue.total(),
        };
        match (self.refused, self.number, self.opened) {
            (Some(square), ..) => narrator.refused_pin(&selection.pins, square),
            (_, Some(number), Some(opened)) => narrator.opened(&list, number, &opened, self.image),
            (_, Some(number), None) => narrator.fetching(&list, number),
            _ => narrator.list(&list, self.whole_census(), self.heat),
        }
    }

    fn is_done(&self) -> bool {
        self.catalogue().total().is_some()
    }

    fn solutions_found(&self) -> u64 {
        self.catalogue().known()
    }

    fn is_jumping(&self) -> bool {
        self.number.is_some() && self.opened.is_none()
    }

    fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    fn is_running(&self) -> bool {
        self.is_jumping() || self.is_streaming()
    }

    fn is_worth_announcing(&self) -> bool {
        self.opened.is_some() || !self.has_work()
    }

    fn has_work(&self) -> bool {
        self.is_running()
            || self.first.is_none() && self.catalogue().known() > 0
            || self.shelf.has_work(self.catalogue().known())
            || self.numbering.as_ref().is_some_and(Numbering::has_work)
            || self.census_under_way().is_some()
    }

    fn work(&mut self) {
        let known = self.catalogue().known();
        // The boards in view come first, so that they do not wait for a far solution.
        if self.first.is_none() && known > 0 {
            self.first = self.shelf.catalogue.seek(0);
        } else if let Some(number) = self.number.filter(|&number| {
            self.is_jumping() && (number <= known || !self.shelf.lacks_board(known))
        }) {
            self.fetch_opened(number);
        } else if let Some(numbering) = self
            .numbering
            .as_mut()
            .filter(|numbering| numbering.has_work())
        {
            numbering.work();
        } else if self.shelf.has_work(known) {
            self.shelf.work(known);
        } else if self.is_streaming() {
            self.shelf.catalogue.grow(self.reach);
        } else if let Some(census) = &mut self.census {
            census.work();
        }
    }
}
