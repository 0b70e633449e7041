//! The board of a scene. Another mode's state draws it, and never plays by itself.

use crate::{
    figure::drawing::Picture,
    figure::player::{Control, Pace},
    figure::settings::{Host, Kind, Mode, Settings, View},
    modes::{Link, ModeState, compare, play, search, solutions},
    puzzle::board::Placement,
    puzzle::timeline::Goal,
};

/// The steps between two scenes pass in at most this many frames, each of this length.
const GLIDE_FRAMES: u64 = 12;
const GLIDE_FRAME_MS: f64 = 70.0;
/// Over more steps than this, the frames would show nothing that can be followed.
const LONGEST_GLIDE: u64 = 5000;

pub(super) struct Stage {
    pub(super) state: Box<dyn ModeState>,
    /// What that was opened or last followed with.
    link: Link,
    /// Queens that a scene only shows. They may clash.
    diagram: Option<Placement>,
    glide: Option<Glide>,
    pub(super) host: Host,
}

struct Glide {
    to: u64,
    steps_a_frame: u64,
    left_ms: f64,
}

fn without_diagram(Link { mode, mut settings }: Link) -> (Link, Option<Placement>) {
    let mut diagram = None;
    if mode == Mode::Search && settings.is_set_position() {
        diagram = Some(std::mem::replace(&mut settings.queens, Placement::empty(settings.size)));
    }
    (Link { mode, settings: Settings { autoplay: false, looping: false, practice: false, ..settings } }, diagram)
}

impl Stage {
    pub(super) fn new(link: Link, host: Host) -> Self {
        let (link, diagram) = without_diagram(link);
        let state: Box<dyn ModeState> = match link.mode {
            Mode::Play => Box::new(play::State::new(&link.settings, host)),
            Mode::Solutions => Box::new(solutions::State::new(&link.settings, host)),
            Mode::Compare => Box::new(compare::State::new(&link.settings, host)),
            _ => Box::new(search::State::new(&link.settings, host)),
        };
        Self { state, link, diagram, glide: None, host }
    }

    pub(super) fn mode(&self) -> Mode {
        self.link.mode
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.link.settings
    }

    pub(super) fn is_diagram(&self) -> bool {
        self.diagram.is_some()
    }

    /// Whether this scene is another moment of the search that is on the board.
    pub(super) fn has_search_of(&self, link: &Link) -> bool {
        let (link, _) = without_diagram(link.clone());
        link.mode == self.link.mode
            && !link.settings.differs(&[Kind::Board], &self.link.settings)
            && self.state.player().is_some()
    }

    /// With `may_glide`, it plays quickly through the steps to a later one of the same search.
    pub(super) fn turn_to(&mut self, link: Link, may_glide: bool) {
        if !self.has_search_of(&link)
            || link.settings.marks_step() != self.link.settings.marks_step() && link.settings.view != View::Board
        {
            *self = Self::new(link, self.host);
            return;
        }
        let (was_diagram, now) = (self.is_diagram(), self.state.step());
        self.follow(link);
        match (self.link.settings.step, self.link.settings.solution) {
            (Some(to), _) if may_glide && !was_diagram && (now + 2..=now + LONGEST_GLIDE).contains(&to) => {
                self.glide = Some(Glide { to, steps_a_frame: (to - now).div_ceil(GLIDE_FRAMES), left_ms: 0.0 });
                self.tick(0.0);
            }
            (None, Some(number)) => self.go(Goal::Solution(number)),
            (step, _) => self.go(Goal::Step(step.unwrap_or(0))),
        }
    }

    /// Takes up settings of the same search.
    pub(super) fn follow(&mut self, link: Link) {
        let (link, diagram) = without_diagram(link);
        self.state.follow(&link.settings);
        self.link = link;
        self.diagram = diagram;
    }

    pub(super) fn go(&mut self, goal: Goal) {
        self.glide = None;
        if let Some(player) = self.state.player_mut() {
            player.halt();
            player.jump(goal);
        }
    }

    pub(super) fn end_glide(&mut self) {
        if let Some(Glide { to, .. }) = self.glide {
            self.go(Goal::Step(to));
        }
    }

    /// The time until the next frame of a glide.
    pub(super) fn wait_ms(&self) -> Option<f64> {
        self.glide.as_ref().map(|glide| glide.left_ms)
    }

    pub(super) fn tick(&mut self, elapsed_ms: f64) {
        let Some(glide) = &mut self.glide else { return };
        glide.left_ms -= elapsed_ms;
        if glide.left_ms > 0.0 {
            return;
        }
        glide.left_ms = GLIDE_FRAME_MS;
        let next = self.state.step() + glide.steps_a_frame;
        if next >= glide.to || self.state.activity().is_done {
            self.end_glide();
        } else {
            self.state.control(Control::Go(Goal::Step(next)));
        }
    }

    pub(super) fn picture(&self) -> Picture {
        match self.diagram {
            Some(queens) => Picture::of_position(queens, Placement::empty(queens.size())),
            None if self.glide.is_some() => Pace::Quick.simplify(self.state.picture()),
            None => self.state.picture(),
        }
    }
}
