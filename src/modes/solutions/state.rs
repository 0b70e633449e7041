use super::{
    counting::Counting,
    download::{Download, FileSize},
    earlier::{Earlier, Place},
    sentences,
};
use crate::{
    figure::drawing::{Counted, Labels, Picture, Weights},
    figure::narration::{Narrator, Sentence},
    figure::player::{Control, LoadedSolutions},
    figure::settings::{Host, Panel, Problem, Settings},
    jobs::{Request, WorkerReply, bytes},
    modes::{Activity, Clicks, Link, Mode, ModeState},
    puzzle::board::{Placement, Square, Symmetry},
    puzzle::solutions::{MOST_WALKED_ROWS, Numbering, Selection, SolutionList, SolutionStatistics},
    puzzle::timeline::Goal,
    puzzle::write::Format,
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Shows a member of the open solution’s family.
    ShowMember(Symmetry),
    /// Stops the search for more solutions, and leaves a count or a download running.
    StopListing,
    SetCounting(bool),
    SetFormat(Format),
    SetDownloading(bool),
}

/// Where the total is out of reach, solutions are found this many at a time.
const PAGE: u64 = 120;

pub(crate) struct State {
    pub(crate) loaded: LoadedSolutions,
    pub(crate) counting: Counting,
    earlier: Earlier,
    /// Without the controls, nothing shows the count.
    shows_count: bool,
    pub(crate) format: Format,
    pub(crate) download: Download,
    pub(crate) heat: bool,
    /// The number, from 1, of the solution that is open or on its way.
    pub(crate) number: Option<u64>,
    opened: Option<Placement>,
    /// The member of its family that is on the board.
    pub(crate) member: Symmetry,
    /// Stands on the board until the reader puts something else there.
    first: Option<Placement>,
    /// Finds the search's own number for the solution on the board. A family or a turned solution needs it.
    numbering: Option<Numbering>,
    statistics: Option<SolutionStatistics>,
    /// How long a list with no total is to grow.
    wanted_length: u64,
    refused_pin: Option<Square>,
    problems: Vec<Problem>,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::ShowMember(member) => {
                self.number.get_or_insert(1);
                self.member = member;
                self.renumber();
            }
            Action::StopListing => self.stop_listing(),
            Action::SetCounting(is_running) => self.counting.set_running(is_running),
            Action::SetFormat(format) => {
                self.format = format;
                self.download = Download::Idle;
            }
            Action::SetDownloading(true) => self.download = Download::start(self.list(), self.format),
            Action::SetDownloading(false) => self.download = Download::Idle,
        }
    }

    pub(crate) fn selection(&self) -> Selection {
        self.list().selection()
    }

    pub(crate) fn opened(&self) -> Option<Placement> {
        self.opened
    }

    /// The solution on the board, before it is turned or mirrored into `member`.
    pub(crate) fn shown(&self) -> Option<Placement> {
        if self.selection().pins.is_empty() && !self.heat { self.opened.or(self.first) } else { self.opened }
    }

    pub(crate) fn can_show_heat(&self) -> bool {
        self.statistics.is_some()
    }

    /// Whether more solutions can be asked for.
    pub(crate) fn can_go_on(&self) -> bool {
        self.list().total().is_none() && !self.is_listing()
    }

    /// Whether solutions are being looked for or counted.
    pub(crate) fn is_listing(&self) -> bool {
        self.activity().is_running || self.list().lacks_total() && !self.list().is_stopped()
    }

    /// A short count waits for the list, so that one thing is under way at a time.
    pub(crate) fn count(&self) -> Option<&Counting> {
        let waits = self.counting.is_short() && self.list().lacks_long_index();
        if self.shows_count && !waits { Some(&self.counting) } else { None }
    }

    /// Where the open solution leads: to the step that finds it or, if that is too far, to Play.
    pub(crate) fn onward(&self, settings: &Settings) -> Option<Link> {
        let (pins, solution) = (self.kept_pins(), self.opened?.image(self.member));
        if Selection::containing(pins).open_rows() > MOST_WALKED_ROWS {
            return Some(Link { mode: Mode::Play, settings: settings.for_board(solution) });
        }
        let number = match &self.numbering {
            Some(numbering) => numbering.number_and_total?.0,
            None => self.number?,
        };
        Some(Link { mode: Mode::Search, settings: Settings { solution: Some(number), ..settings.for_board(pins) } })
    }

    pub(crate) fn file_size(&self) -> Option<FileSize> {
        FileSize::of(self.list(), self.format)
    }

    fn list(&self) -> &SolutionList {
        &self.loaded.list
    }

    /// A turned or mirrored solution need not have the pins.
    fn kept_pins(&self) -> Placement {
        let pins = self.selection().pins;
        match self.member {
            Symmetry::Identity => pins,
            _ => Placement::empty(pins.size()),
        }
    }

    fn replace(&mut self, new: Self) {
        let before = std::mem::replace(self, new);
        let (selection, in_view) = (before.selection(), before.loaded.in_view());
        self.format = before.format;
        self.shows_count = before.shows_count;
        self.earlier = before.earlier;
        self.earlier.keep_place(Place { selection, wanted_length: before.wanted_length, in_view });
        if let Some(place) = self.earlier.place_in(self.selection()) {
            self.wanted_length = place.wanted_length;
            self.loaded.show(place.in_view);
        }
        self.earlier.counts.push(before.counting);
        self.earlier.resume_count(&mut self.counting);
    }

    fn click(&mut self, square: Square) {
        let Selection { pins, unique } = self.selection();
        if pins.attackers(square).next().is_some() {
            self.refused_pin = Some(square);
            return;
        }
        let settings = Settings { unique, heat: self.heat, ..Settings::default().for_board(pins.toggled(square)) };
        self.replace(Self::new(&settings, Host::Page));
    }

    fn open(&mut self, number: Option<u64>) {
        self.number = number;
        self.opened = None;
        self.numbering = None;
        self.refused_pin = None;
        self.member = Symmetry::Identity;
    }

    fn open_next(&mut self) {
        let next = self.number.map_or(1, |number| number + 1);
        if self.list().total().is_none_or(|total| next <= total) {
            self.open(Some(next));
        }
    }

    fn fetch_opened(&mut self, number: u64) {
        if let Some(total) = self.list().total().filter(|&total| total < number) {
            self.problems.push(Problem::PastLastSolution { number, total });
            return self.open(None);
        }
        self.opened = self.loaded.list.seek(number - 1);
        self.renumber();
    }

    fn renumber(&mut self) {
        let needs_numbering = self.selection().unique || self.member != Symmetry::Identity;
        self.numbering = match self.opened {
            Some(opened) if needs_numbering => Numbering::new(&self.kept_pins(), opened.image(self.member)),
            _ => None,
        };
    }

    fn stop_listing(&mut self) {
        if self.is_jumping() {
            self.open(None);
        }
        self.wanted_length = self.list().known();
        self.loaded.list.stop();
    }

    fn is_streaming(&self) -> bool {
        let list = self.list();
        !list.is_bounded() && list.total().is_none() && list.known() < self.wanted_length
    }

    /// The statistics, while they are wanted and unfinished.
    fn statistics_under_way(&self) -> Option<&SolutionStatistics> {
        let Selection { pins, unique } = self.selection();
        let is_wanted = self.heat || unique && pins.is_empty();
        self.statistics.as_ref().filter(|statistics| is_wanted && !statistics.is_whole())
    }

    fn whole_statistics(&self) -> Option<&SolutionStatistics> {
        self.statistics.as_ref().filter(|statistics| statistics.is_whole())
    }

    /// While the list or the heat map is being made: the thousandths that are done, if that can be told.
    pub(crate) fn progress(&self) -> Option<Option<u32>> {
        let list = self.list();
        match (list.total(), self.statistics_under_way()) {
            (None, _) if self.is_listing() => Some(list.thousandths()),
            (Some(total), Some(statistics)) => Some(Some((statistics.seen() * 1000 / total.max(1)) as u32)),
            _ => None,
        }
    }
}

impl State {
    fn is_jumping(&self) -> bool {
        self.number.is_some() && self.opened.is_none()
    }
}

impl ModeState for State {
    fn new(settings: &Settings, _: Host) -> Self {
        let (pins, problem) = settings.pins();
        let selection = Selection { pins, unique: settings.unique };
        Self {
            loaded: LoadedSolutions::new(selection),
            counting: Counting::new(settings.size),
            earlier: Earlier::default(),
            shows_count: settings.panels.has(Panel::Controls),
            format: Format::Board,
            download: Download::Idle,
            heat: settings.heat,
            number: settings.solution,
            opened: None,
            member: settings.solution.map_or(Symmetry::Identity, |_| settings.member),
            first: None,
            numbering: None,
            statistics: (selection.open_rows() <= MOST_WALKED_ROWS).then(|| SolutionStatistics::new(selection)),
            wanted_length: PAGE,
            refused_pin: None,
            problems: Vec::from_iter(problem),
        }
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        self.replace(Self::new(settings, host));
        self.follow(settings);
    }

    fn follow(&mut self, settings: &Settings) {
        self.heat = settings.heat;
        self.shows_count = settings.panels.has(Panel::Controls);
    }

    fn save(&self) -> Vec<u8> {
        let counts = Vec::from_iter(self.earlier.counts.iter().chain([&self.counting]));
        bytes::encode(&(counts, self.format, self.wanted_length, self.loaded.in_view()))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let in_view;
        (self.earlier.counts, self.format, self.wanted_length, in_view) = bytes::decode(saved)?;
        self.earlier.counts.retain(Counting::is_valid);
        self.earlier.resume_count(&mut self.counting);
        self.loaded.show(in_view);
        Some(())
    }

    fn requests(&self) -> Vec<Request> {
        let count = self.count().into_iter().flat_map(Counting::requests);
        self.download.request().cloned().into_iter().chain(self.loaded.requests()).chain(count).collect()
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        self.counting.worker_replied(reply);
        self.download.worker_replied(reply);
        self.loaded.worker_replied(reply);
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::ClickSquare(square) => self.click(square),
            Control::Go(Goal::Solution(number)) if number > 0 => self.open(Some(number)),
            Control::Forward | Control::NextSolution => self.open_next(),
            Control::Back | Control::PreviousSolution => {
                self.open(self.number.map(|number| number - 1).filter(|&number| number > 0))
            }
            Control::Restart => self.open(None),
            Control::ShowTiles(indexes) => {
                // A reader who scrolls to the end of the list gets its next page.
                if indexes.start > self.loaded.in_view().start && indexes.end >= self.wanted_length {
                    self.wanted_length = indexes.end.next_multiple_of(PAGE) + PAGE;
                }
                self.loaded.show(indexes);
            }
            Control::Play => {
                self.wanted_length = (self.list().known() + 1).next_multiple_of(PAGE);
                self.loaded.list.go_on();
            }
            Control::Pause => {
                self.stop_listing();
                self.download = Download::Idle;
                self.counting.pause();
            }
            _ => {}
        }
    }

    fn update_settings(&self, settings: &mut Settings) {
        settings.queens = self.selection().pins;
        settings.solution = self.number;
        settings.member = self.member;
    }

    fn picture(&self) -> Picture {
        let pins = self.selection().pins;
        let statistics = if self.heat { self.whole_statistics() } else { None };
        let shown = self.shown().map(|solution| solution.image(self.member));
        let picture = Picture {
            weights: statistics.map(|statistics| Weights {
                // Every listed board has the pins, so their count says nothing.
                values: statistics.uses().filter(|&(square, _)| !pins.contains(square)).collect(),
                counted: Counted::Solutions,
            }),
            shows_attacks: shown.is_none() && statistics.is_none(),
            ..Picture::still(shown.unwrap_or(pins), self.kept_pins())
        };
        match self.refused_pin {
            Some(square) => picture.rejecting(square, &pins),
            None => picture,
        }
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        let (list, selection) = (self.list(), self.selection());
        let narrator = Narrator { size: selection.pins.size(), labels, lang };
        match (self.refused_pin, self.number, self.opened) {
            (Some(square), ..) => narrator.refused_pin(&selection.pins, square),
            (_, Some(number), Some(opened)) => sentences::opened(list, number, &opened, self.member, lang),
            (_, Some(number), None) => sentences::looking_for(list, number, lang),
            _ => sentences::list(list, self.whole_statistics(), self.heat, narrator),
        }
    }

    fn activity(&self) -> Activity {
        Activity {
            is_running: self.is_jumping() || self.is_streaming(),
            is_jumping: self.is_jumping(),
            is_done: self.list().total().is_some(),
            is_too_quick_to_announce: self.opened.is_none() && self.has_work(),
            clicks: Clicks::Move,
            solutions_found: self.list().known(),
            ..Activity::default()
        }
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    fn has_work(&self) -> bool {
        self.is_jumping()
            || self.is_streaming()
            || self.first.is_none() && self.list().known() > 0
            || self.loaded.has_work(self.list().known())
            || self.numbering.as_ref().is_some_and(Numbering::has_work)
            || self.statistics_under_way().is_some()
    }

    fn work(&mut self) {
        let known = self.list().known();
        // The boards in view come first, so that they do not wait for a far solution.
        if self.first.is_none() && known > 0 {
            self.first = self.loaded.list.seek(0);
        } else if let Some(number) =
            self.number.filter(|&number| self.is_jumping() && (number <= known || !self.loaded.lacks_board(known)))
        {
            self.fetch_opened(number);
        } else if let Some(numbering) = self.numbering.as_mut().filter(|numbering| numbering.has_work()) {
            numbering.work();
        } else if self.loaded.has_work(known) {
            self.loaded.work(known);
        } else if self.is_streaming() {
            self.loaded.list.grow(self.wanted_length);
        } else if let Some(statistics) = &mut self.statistics {
            statistics.work();
        }
    }
}
