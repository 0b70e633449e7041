//! Plays any timeline. This file has the controls and the clock, `seeking.rs` the moves, and `panels.rs` the rest.

mod auto_speed;
mod control;
mod loaded_solutions;
mod panels;
mod sampler;
mod seeking;
mod solvable;
mod stats_lookup;
#[cfg(test)]
mod tests;
mod timing;
mod zoom;

use self::{auto_speed::AutoSpeed, panels::PanelData};
pub(crate) use self::{
    control::Control,
    loaded_solutions::LoadedSolutions,
    panels::Pointed,
    seeking::{FoundSolution, Reached},
    timing::{Due, LOOP_PAUSE_MS, Pace, Playback},
};
use crate::{
    figure::settings::{Problem, Settings, Span, Speed, View},
    puzzle::effort::Effort,
    puzzle::timeline::{Checkpoints, Goal, Moment, Stop, Timeline},
};

/// The work of one tick. Steps that need more are dropped, so that playback slows down and the page does not.
const SLICES_A_TICK: u32 = 16;

pub(crate) struct Player {
    /// At the step that is shown.
    timeline: Box<dyn Timeline>,
    moment: Moment,
    /// At the furthest step that has been shown. The list and the tree keep what was found up to it.
    furthest: Box<dyn Timeline>,
    checkpoints: Checkpoints,
    span: Span,
    /// Where a jump is headed, while it takes more than one slice of work.
    destination: Option<Goal>,
    /// Where the last jump was headed, if the reader has just stopped it.
    abandoned: Option<Goal>,
    /// The step that the reader left to look at a solution or a queen.
    left_at: Option<u64>,

    playback: Playback,
    auto_speed: AutoSpeed,
    /// Whether rejections are passed over.
    is_brief: bool,
    /// Playback pauses when it comes to this step.
    pub(crate) pause_at: Option<u64>,

    panel_data: PanelData,
    /// Whether a view was opened at a step, or playing.
    is_view_at_step: bool,
    /// Settings that name a step or a solution, until it is known whether the timeline is that long.
    unchecked: Vec<(&'static str, Goal)>,
    /// The solutions passed since they were last taken, if anyone is listening for them.
    passed: Option<Vec<FoundSolution>>,
}

impl Player {
    /// Keeps to the settings' range of steps, and goes to the moment that they name. `start` is at step 0.
    pub(crate) fn new(start: Box<dyn Timeline>, settings: &Settings) -> Self {
        let (name, first_goal) = match (settings.step, settings.solution) {
            (None, Some(number)) => ("solution", Goal::Solution(number)),
            (step, _) => ("step", Goal::Step(step.unwrap_or(0))),
        };
        let mut unchecked = vec![(name, first_goal)];
        unchecked.extend(settings.from.map(|step| ("from", Goal::Step(step))));
        unchecked.extend(settings.to.map(|step| ("to", Goal::Step(step))));
        let checkpoints = Checkpoints::new(start.clone());
        let mut player = Self {
            moment: start.moment(),
            furthest: start.clone(),
            span: settings.span(),
            destination: None,
            abandoned: None,
            left_at: None,
            playback: Playback::new(settings),
            auto_speed: AutoSpeed::new(start.clone()),
            is_brief: false,
            pause_at: None,
            panel_data: PanelData::new(&checkpoints, settings),
            is_view_at_step: settings.view != View::Board && settings.marks_step(),
            unchecked,
            passed: None,
            checkpoints,
            timeline: start,
        };
        if settings.view == View::Gallery {
            player.playback.pause();
        }
        if !settings.span().is_whole() {
            player.playback.hold();
        }
        player.follow(settings);
        player.jump(first_goal);
        player
    }

    /// Takes up a change of settings that keeps the reader's place.
    pub(crate) fn follow(&mut self, settings: &Settings) {
        self.is_brief = settings.is_brief();
        self.playback.follow(settings);
        self.panel_data.follow(settings, &self.moment);
    }

    /// Writes in where it has come to, and whether it is playing.
    pub(crate) fn update_settings(&self, settings: &mut Settings) {
        let step = self.step_wanted().max(self.span.first()).min(self.span.last());
        settings.autoplay = self.is_playing();
        settings.step = None;
        settings.solution = None;
        if let Some(Goal::Solution(number)) = self.destination {
            settings.solution = Some(number);
        } else if step > self.span.first() || self.is_view_at_step {
            settings.step = Some(step);
        }
    }

    pub(crate) fn control(&mut self, control: Control) {
        if control.is_for_a_panel() {
            return self.control_panels(control);
        }
        if control == Control::Play {
            return self.play();
        }
        let abandoned = self.halt();
        match control {
            Control::Pause => self.abandoned = abandoned,
            Control::Forward => self.forward(1),
            Control::Back => self.back(),
            Control::Restart => self.restart(),
            Control::NextSolution => self.jump(Goal::Solution(self.moment.stats.solutions + 1)),
            Control::PreviousSolution if let Some(previous) = self.previous_solution() => self.jump(previous),
            Control::Go(goal) => self.look_at(goal),
            _ => {}
        }
    }

    fn play(&mut self) {
        if self.panel_data.is_gallery {
            return;
        }
        if self.is_at_end() && !self.is_playing() {
            self.restart();
        }
        self.abandoned = None;
        self.left_at = None;
        self.playback.play();
    }

    /// Stops playback and any jump, and returns where the jump was headed.
    pub(crate) fn halt(&mut self) -> Option<Goal> {
        self.abandoned = None;
        self.playback.pause();
        self.destination.take()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playback.is_playing()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.is_playing() || self.destination.is_some()
    }

    pub(crate) fn pace(&self) -> Pace {
        if self.destination.is_some() { Pace::Fast } else { self.playback.pace() }
    }

    /// The time until the next step is due, during playback.
    pub(crate) fn wait_ms(&self) -> Option<f64> {
        self.playback.wait_ms()
    }

    pub(crate) fn tick(&mut self, elapsed_ms: f64) {
        if self.destination.is_some() {
            return;
        }
        match self.playback.tick(elapsed_ms) {
            Due::StartOver => self.restart(),
            Due::Steps(0) => {}
            Due::Steps(steps) if self.playback.speed() == Speed::Auto => {
                self.play_to(self.stop_after(steps).or(AutoSpeed::next_stop(&self.moment)), SLICES_A_TICK);
            }
            Due::Steps(steps) => {
                self.play_to(self.stop_after(steps), SLICES_A_TICK);
                if self.moment.is_solution {
                    self.playback.linger_on_solution();
                }
            }
        }
        self.playback.set_auto_rate(self.auto_speed.rate(&self.moment, self.last_step()));
        self.finish_at_the_end();
    }

    fn play_to(&mut self, stop: Stop, slices: u32) {
        let pause_at = self.pause_at.filter(|&step| step > self.moment.step);
        self.advance(stop.or(pause_at.map_or(Goal::END, Goal::Step)), slices);
        if pause_at == Some(self.moment.step) {
            self.playback.pause();
        }
    }

    fn finish_at_the_end(&mut self) {
        if self.is_at_end() {
            self.playback.finish();
        }
    }

    pub(crate) fn has_work(&self) -> bool {
        self.destination.is_some()
            || self.playback.is_at_top_speed()
            || self.checkpoints.needs_survey()
            || self.panels_have_work()
    }

    /// Does one slice of the most pressing work.
    pub(crate) fn work(&mut self) {
        if self.destination.is_some() {
            self.continue_jump();
        } else if self.playback.is_at_top_speed() {
            self.play_to(Goal::END.into(), 1);
            self.work_on_panels();
        } else {
            // A short timeline's end comes first, so that its map is sampled only once.
            if self.checkpoints.needs_survey() {
                self.checkpoints.survey(&mut Effort::slice());
            }
            self.work_on_panels();
            self.look_up_stats();
        }
        self.finish_at_the_end();
    }

    /// The settings that have turned out to be wrong since the last call.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        let mut problems = Vec::new();
        if let Some(end) = self.checkpoints.end() {
            for (name, goal) in self.unchecked.drain(..) {
                match goal {
                    Goal::Step(step) if step > end.step => {
                        problems.push(Problem::PastLastStep { name, step, last: end.step });
                    }
                    Goal::Solution(number) if number > end.stats.solutions => {
                        problems.push(Problem::PastLastSolution { number, total: end.stats.solutions });
                    }
                    _ => {}
                }
            }
        }
        problems.extend(self.panel_data.problem.take());
        problems
    }
}
