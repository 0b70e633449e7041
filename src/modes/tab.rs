use super::visit::{Visit, Way};
use crate::{
    figure::player::Control,
    figure::settings::{Host, Kind, Settings},
    jobs::bytes,
    modes::{AnyState, Link, Mode},
};

/// One mode's state, and the settings around it.
pub(super) struct Tab {
    pub(super) state: AnyState,
    /// As they were last opened or changed. The state knows where it has moved since.
    settings: Settings,
    /// The settings that it has while the reader has not used it. `None` once a saved tab says that they have.
    untouched: Option<Settings>,
    visit: Option<Visit>,
    host: Host,
}

impl Tab {
    pub(super) fn new(Link { mode, settings }: Link, host: Host) -> Self {
        Self { state: mode.open(&settings, host), settings, untouched: Some(Settings::default()), visit: None, host }
    }

    /// The link that leads back to this moment.
    pub(super) fn link(&self) -> Link {
        let mut settings = self.settings.clone();
        self.state.update_settings(&mut settings);
        Link { mode: self.state.mode(), settings }
    }

    /// Whether the reader has chosen a board or moment here. Until then, it takes other tabs' boards.
    pub(super) fn is_used(&self) -> bool {
        self.untouched.as_ref().is_none_or(|untouched| untouched.differs(Kind::PLACE, &self.link().settings))
    }

    pub(super) fn mark_as_untouched(&mut self) {
        self.untouched = Some(self.link().settings);
    }

    /// Turns to these settings. The state is reopened only if they describe another board or moment.
    pub(super) fn set(&mut self, settings: Settings) {
        let before = self.link().settings;
        if before.keeps_place(&settings) {
            self.state.follow(&settings);
            match (before.autoplay, settings.autoplay) {
                (false, true) => self.state.control(Control::Play),
                (true, false) => self.state.control(Control::Pause),
                _ => {}
            }
        } else {
            self.state.reopen(&settings, self.host);
        }
        self.settings = settings;
    }

    /// Turns to these settings, and remembers the reader's own place.
    pub(super) fn visit(&mut self, settings: Settings, way: Way) {
        let own = self.take_own_place().or_else(|| self.is_used().then(|| self.link()));
        self.return_to(settings);
        self.visit = own.map(|own| Visit::new(&own, &self.link(), way, self.host));
    }

    /// The reader has left by Back or Forward, so the tab goes back to their own place.
    pub(super) fn undo_visit(&mut self) {
        if let Some(own) = self.take_own_place() {
            self.return_to(own.settings);
        }
    }

    /// The reader has left by a tab or a link, and will expect this tab as they last saw it.
    pub(super) fn keep_visit(&mut self) {
        self.visit = None;
    }

    fn take_own_place(&mut self) -> Option<Link> {
        self.visit.take()?.own_place(&self.link(), self.host)
    }

    fn return_to(&mut self, settings: Settings) {
        let is_elsewhere = !self.link().settings.keeps_place(&settings);
        self.set(settings);
        if is_elsewhere {
            self.state.recall();
        }
    }

    pub(super) fn save(&self) -> Vec<u8> {
        let mut paused = self.link();
        paused.settings.autoplay = false;
        bytes::encode(&(paused.to_query(self.host), self.is_used(), self.state.save(), &self.visit))
    }

    pub(super) fn restore(mode: Mode, saved: &[u8], host: Host) -> Option<Self> {
        // Earlier releases saved no visit.
        let (query, is_used, work, visit): (String, bool, Vec<u8>, _) = bytes::decode(saved)
            .or_else(|| bytes::decode(saved).map(|(query, is_used, work)| (query, is_used, work, None)))?;
        let mut tab = Self::new(Link { mode, ..Link::parse(&query, host).0 }, host);
        tab.state.restore(&work);
        tab.visit = visit;
        tab.untouched = (!is_used).then(|| tab.link().settings);
        Some(tab)
    }
}
