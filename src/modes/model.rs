//! The app's whole state, and the one place where it changes.
//!
//! The model has no clock. Its owner sends [`Action`]s, reports passing time with
//! [`Model::tick`], and calls [`Model::work`] for as long as a frame can spare.

use super::{tab::Tab, visit::Way};
use crate::{
    figure::player::{Control, FoundSolution},
    figure::settings::{Host, Kind, Problem, Settings},
    jobs::WorkerReply,
    modes::{Action, AnyState, Carried, Clicks, Link, Mode},
    puzzle::board::Size,
};

pub(crate) struct Model {
    pub(crate) host: Host,
    pub(crate) problems: Vec<Problem>,
    /// Whether it plays or has played, and so needs a pause button whatever its panels.
    pub(crate) has_moved: bool,
    /// The size that the reader last chose. It is remembered while they are in the walkthrough or Check.
    pub(crate) last_size: Size,
    tab: Tab,
    other_tabs: Vec<Tab>,
    /// Nothing plays until the reader asks.
    reduced_motion: bool,
}

impl Model {
    /// A model at the default settings, ready to [`open`](Self::open) a link.
    pub(crate) fn new(host: Host, reduced_motion: bool) -> Self {
        let settings = Settings::on(host);
        Self {
            host,
            problems: Vec::new(),
            has_moved: false,
            last_size: settings.size,
            tab: Tab::new(Link { mode: Mode::Search, settings }, host),
            other_tabs: Vec::new(),
            reduced_motion,
        }
    }

    pub(crate) fn state(&self) -> &AnyState {
        &self.tab.state
    }

    /// The link that leads back to this moment.
    pub(crate) fn link(&self) -> Link {
        self.tab.link()
    }

    /// Where a click on a tab leads: to the tab as it was left or, if it is unused, to this board.
    pub(crate) fn link_of_tab(&self, mode: Mode) -> Link {
        let mut here = self.link();
        if let Some(tab) = self.used_tab(mode) {
            let mut link = tab.link();
            link.settings.copy(Kind::LOOK, &here.settings);
            return link;
        }
        if here.mode.definition().carried == Carried::Nothing && mode != here.mode {
            here.settings.resize(self.last_size);
        }
        here.carried_to(mode)
    }

    /// Follows a change of an element's attributes. Unless they now describe another board
    /// or moment, the reader keeps their place.
    pub(crate) fn change_attributes(&mut self, before: &str, after: &str) {
        let ((old, old_problems), (new, problems)) = (Link::parse(before, self.host), Link::parse(after, self.host));
        if old.mode != new.mode || !old.settings.keeps_place(&new.settings) {
            return self.open(new, problems);
        }
        if problems != old_problems {
            self.problems = problems;
        }
        let may_play = !self.reduced_motion || self.state().is_running();
        self.change(&|settings| {
            settings.copy_changes(&old.settings, &new.settings);
            settings.autoplay &= may_play;
        });
        self.catch_up();
    }

    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::Control(Control::ClickSquare(_)) if self.link().settings.is_locked() => {}
            Action::Control(Control::ClickAgain(_)) if self.state().activity().clicks == Clicks::Guess => {}
            Action::Control(Control::ClickAgain(square)) => return self.apply(Control::ClickSquare(square).into()),
            Action::Control(control) => self.tab.state.control(control),
            Action::PlayOrPause if self.state().is_running() => self.tab.state.control(Control::Pause),
            Action::PlayOrPause => self.tab.state.control(Control::Play),
            // One may come just after a change of tab, as a file does that was being read.
            Action::OfMode(action) => {
                let mut tabs = [&mut self.tab].into_iter().chain(&mut self.other_tabs);
                if let Some(tab) = tabs.find(|tab| tab.state.mode() == action.mode()) {
                    tab.state.apply(action);
                }
            }
            Action::Change(edit) => self.change(&*edit),
            Action::Switch(mode) if mode == self.state().mode() => {}
            Action::Switch(mode) => {
                let is_carried = self.used_tab(mode).is_none();
                self.open(self.link_of_tab(mode), Vec::new());
                if is_carried {
                    self.tab.mark_as_untouched();
                }
            }
            Action::Open(link) => self.arrive(*link, Vec::new(), Some(Way::Link)),
            Action::DismissProblems => self.problems.clear(),
        }
        self.catch_up();
    }

    pub(crate) fn worker_replied(&mut self, reply: &WorkerReply) {
        self.tab.state.worker_replied(reply);
        self.catch_up();
    }

    pub(crate) fn tick(&mut self, elapsed_ms: f64) {
        self.tab.state.tick(elapsed_ms);
        if self.reduced_motion {
            self.tab.state.skip_motion();
        }
    }

    /// How long the model can be left alone: `None` for as long as no action comes.
    pub(crate) fn wait_ms(&self) -> Option<f64> {
        if self.state().has_work() { Some(0.0) } else { self.state().activity().wait_ms }
    }

    /// Does a few milliseconds of work, at most.
    pub(crate) fn work(&mut self) {
        self.tab.state.work();
        self.problems.extend(self.tab.state.take_problems());
    }

    /// The solutions found since the last call.
    pub(crate) fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.tab.state.take_solutions()
    }

    /// Each tab that has been opened, as bytes. The one that is shown comes first.
    pub(crate) fn save(&self) -> impl Iterator<Item = (Mode, Vec<u8>)> {
        [&self.tab].into_iter().chain(&self.other_tabs).map(|tab| (tab.state.mode(), tab.save()))
    }

    /// Takes back a saved tab, unless it is unreadable. Call it before a link is opened.
    pub(crate) fn restore(&mut self, mode: Mode, saved: &[u8]) {
        match Tab::restore(mode, saved, self.host) {
            Some(tab) if mode == self.state().mode() => self.tab = tab,
            tab => self.other_tabs.extend(tab),
        }
    }

    fn used_tab(&self, mode: Mode) -> Option<&Tab> {
        self.other_tabs.iter().find(|tab| tab.state.mode() == mode && tab.is_used())
    }

    fn change(&mut self, edit: &dyn Fn(&mut Settings)) {
        let before = self.link().settings;
        let mut after = before.clone();
        after.edit(edit);
        after.autoplay &= !before.differs(&[Kind::Board], &after);
        self.tab.set(after);
    }

    /// Follows a link. `problems` are those found in reading it.
    pub(crate) fn open(&mut self, link: Link, problems: Vec<Problem>) {
        self.arrive(link, problems, None);
    }

    /// The same, for Back and Forward. A tab that they only pass through keeps the reader's work.
    pub(crate) fn open_from_history(&mut self, link: Link, problems: Vec<Problem>) {
        if link.mode != self.state().mode() {
            self.tab.undo_visit();
        }
        self.arrive(link, problems, Some(Way::History));
    }

    fn arrive(&mut self, mut link: Link, problems: Vec<Problem>, way: Option<Way>) {
        self.problems = problems;
        self.has_moved = link.settings.is_animated();
        link.settings.autoplay &= !self.reduced_motion;
        if link.mode != self.state().mode() {
            self.tab.keep_visit();
            self.tab.state.control(Control::Leave);
            let kept = self.other_tabs.iter().position(|tab| tab.state.mode() == link.mode);
            let tab = kept.map_or_else(|| Tab::new(link.clone(), self.host), |at| self.other_tabs.swap_remove(at));
            self.other_tabs.push(std::mem::replace(&mut self.tab, tab));
            if kept.is_none() {
                return self.catch_up();
            }
        }
        match way {
            Some(way) => self.tab.visit(link.settings, way),
            None => self.tab.set(link.settings),
        }
        self.catch_up();
    }

    /// Updates `has_moved`, `problems` and `last_size`.
    fn catch_up(&mut self) {
        if self.reduced_motion {
            self.tab.state.skip_motion();
        }
        self.has_moved |= self.state().is_running();
        self.problems.extend(self.tab.state.take_problems());
        if self.state().mode().definition().carried != Carried::Nothing {
            self.last_size = self.link().settings.size;
        }
    }
}
