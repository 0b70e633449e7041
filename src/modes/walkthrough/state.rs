use super::story::{STORY, Scene, Shows};
use crate::{
    board::{Placement, Size},
    drawing::{Labels, Picture},
    modes::ModeState,
    narration::{Mistake, Narrator, Sentence, Tone, judge_guess},
    playback::{Control, Due, FoundSolution, Playback, ShownSearch},
    search::{Goal, Search},
    settings::{Chapter, Host, Kind, Problem, Settings, Speed, ValueError},
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    OpenChapter(Chapter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Telling,
    /// The reader is to click the move that the next scene shows.
    Asking(Option<Mistake>),
    AnsweredRightly,
    /// The search is at a step after this scene's, which has no scene of its own.
    BetweenScenes,
}

pub(crate) struct State {
    pub(crate) shown: ShownSearch,
    playback: Playback,
    /// An index into the story.
    at: usize,
    phase: Phase,
    asks_questions: bool,
    problem: Option<Problem>,
}

impl State {
    pub(crate) fn apply(&mut self, Action::OpenChapter(chapter): Action) {
        self.playback.pause();
        self.show(scenes_of(chapter).0);
    }

    pub(crate) fn is_at_start(&self) -> bool {
        match self.shown.span().is_whole() {
            true => self.at == 0,
            false => self.shown.is_at_start(),
        }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        match self.shown.span().is_whole() {
            true => self.at == STORY.len() - 1,
            false => self.shown.is_at_end(),
        }
    }

    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking(_))
    }

    pub(crate) fn chapter(&self) -> Chapter {
        self.scene().chapter
    }

    /// How many of a chapter's scenes have been reached, and how many it has.
    pub(crate) fn progress_in(&self, chapter: Chapter) -> (usize, usize) {
        let (first, count) = scenes_of(chapter);
        ((self.at + 1).saturating_sub(first).min(count), count)
    }

    fn scene(&self) -> &'static Scene {
        &STORY[self.at]
    }

    fn question(&self) -> Option<&'static str> {
        STORY.get(self.at + 1)?.question.filter(|_| self.asks_questions)
    }

    fn show(&mut self, index: usize) {
        (self.at, self.phase) = (index.min(STORY.len() - 1), Phase::Telling);
        match self.scene().shows {
            Shows::Step(step) => self.seek(Goal::Step(step)),
            _ if self.shown.span().is_whole() => self.shown.jump(Goal::Step(0)),
            // A range of steps leaves out the set positions before and after the search.
            _ if self.chapter() == Chapter::Rules => self.seek(Goal::Step(0)),
            _ => self.seek(Goal::END),
        }
    }

    /// Goes to any step of the search, and to the last scene that is not past it.
    fn seek(&mut self, goal: Goal) {
        self.shown.jump(goal);
        let position = self.shown.search().position();
        let is_reached = |scene: &Scene| matches!(scene.shows, Shows::Step(step) if step <= position);
        self.at = STORY.iter().rposition(is_reached).unwrap_or_default();
        self.phase = match self.scene().shows == Shows::Step(position) {
            true => Phase::Telling,
            false => Phase::BetweenScenes,
        };
    }

    fn wait_for_reader(&mut self) {
        self.playback.hold_for_reading(self.scene().reading_ms());
    }

    /// The scene on screen gets its reading time first.
    fn play(&mut self) {
        if !self.playback.is_playing() {
            self.playback.play();
            match self.phase {
                _ if self.is_at_end() => self.restart(),
                Phase::Asking(_) => self.phase = Phase::Telling,
                _ => {}
            }
            self.wait_for_reader();
        }
    }

    fn restart(&mut self) {
        self.shown.restart();
        self.show(0);
    }

    fn steer(&mut self, control: Control) {
        let found = self.shown.search().stats().solutions;
        match control {
            Control::Forward if !self.is_asking() && self.question().is_some() => {
                self.show(self.at);
                self.phase = Phase::Asking(None);
            }
            Control::Forward => self.show(self.at + 1),
            Control::Back if self.is_asking() || self.phase == Phase::BetweenScenes => self.show(self.at),
            Control::Back => self.show(self.at.saturating_sub(1)),
            Control::Restart => self.restart(),

            Control::Go(goal) => self.seek(goal),
            Control::NextSolution if self.shown_search().is_some() => self.seek(Goal::Solution(found + 1)),
            Control::PreviousSolution if self.shown.previous_solution() > 0 => {
                self.seek(Goal::Solution(self.shown.previous_solution()));
            }
            Control::ClickSquare(square) if self.is_asking() => match judge_guess(self.shown.search(), square) {
                Ok(_) => {
                    self.show(self.at + 1);
                    self.phase = Phase::AnsweredRightly;
                }
                Err(mistake) => self.phase = Phase::Asking(Some(mistake)),
            },
            Control::Pause => {}
            _ => return,
        }
        self.playback.pause();
    }
}

/// The index of a chapter's first scene, and the number of its scenes.
fn scenes_of(chapter: Chapter) -> (usize, usize) {
    let is_in_it = |scene: &&Scene| scene.chapter == chapter;
    let first = STORY.iter().take_while(|scene| !is_in_it(scene)).count();
    (first, STORY.iter().filter(is_in_it).count())
}

impl ModeState for State {
    fn new(settings: &Settings, host: Host) -> Self {
        let ((first, count), scene) = (scenes_of(settings.chapter), settings.scene as usize);
        let cause = ValueError::PastLastScene { scene, count };
        let mut state = Self {
            shown: ShownSearch::new(Search::new(Size::FOUR), settings, host),
            playback: Playback::new(settings),
            asks_questions: !settings.is_locked(),
            at: 0,
            problem: (scene > count).then_some(Problem::BadValue { name: "scene", cause }),
            phase: Phase::Telling,
        };
        match settings.step {
            Some(step) => state.seek(Goal::Step(step)),
            None if scene > count => state.show(first),
            None => state.show(first + scene - 1),
        }
        state.shown.take_solutions();
        state.wait_for_reader();
        state
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        *self = Self::new(settings, host);
    }

    fn follow(&mut self, settings: &Settings) {
        self.playback.follow(settings);
        self.shown.follow(settings);
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Play => self.play(),
            control if control.is_for_a_panel() => self.shown.control_panels(control),
            control => self.steer(control),
        }
    }

    fn update_settings(&self, settings: &mut Settings) {
        settings.autoplay = self.playback.is_playing();
        settings.copy(&[Kind::Moment], &Settings::default());
        match self.phase {
            Phase::BetweenScenes => settings.step = Some(self.step()),
            _ => (settings.chapter, settings.scene) = (self.chapter(), self.progress_in(self.chapter()).0 as u64),
        }
    }

    fn picture(&self) -> Picture {
        let size = self.scene().size();
        let empty = Placement::empty(size);
        let set = |names| Placement::parse(size, names).unwrap_or(empty);
        match (self.scene().shows, self.phase) {
            (_, Phase::Asking(Some(mistake))) => mistake.picture(self.shown.search()),
            (_, Phase::Asking(None)) => Picture::of_question(self.shown.search()),
            (Shows::Step(_), _) => Picture::of(self.shown.search()),
            (Shows::Clashes(names), _) => Picture::of_position(set(names), empty),
            (Shows::Reach(name), _) => Picture::still(set(name), empty).with_reach(),
            (Shows::BlockedColumn(names), _) => Picture::still(set(names), empty).with_last_column_crossed(),
            (Shows::FirstSolutionOfEight, _) => {
                Picture::of_position(Search::new(size).solutions().next().unwrap_or(empty), empty)
            }
        }
    }

    fn sentence(&self, labels: Labels) -> Sentence {
        let (scene, search) = (self.scene(), self.shown.search());
        let size = scene.size();
        let narrator = Narrator { size, labels };
        match self.phase {
            Phase::BetweenScenes => narrator.moment(search),
            Phase::Asking(Some(mistake)) => mistake.explain(search, narrator).and(self.question().unwrap_or_default()),
            Phase::Asking(None) => Sentence::new(Tone::Good, "Your move", self.question().unwrap_or_default()),
            Phase::AnsweredRightly => Sentence::new(Tone::Good, "That’s right", scene.text(labels)),
            Phase::Telling => {
                let tone = if self.picture().solved { Tone::Solved } else { Tone::Plain };
                Sentence::new(tone, scene.chapter.title(), scene.text(labels))
            }
        }
    }

    fn shown_search(&self) -> Option<&ShownSearch> {
        (self.scene().size() == Size::FOUR).then_some(&self.shown)
    }

    fn is_done(&self) -> bool {
        self.is_at_end()
    }

    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.shown.take_solutions()
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        self.problem.take().into_iter().chain(self.shown.take_problems()).collect()
    }

    fn is_running(&self) -> bool {
        self.playback.is_playing()
    }

    fn has_work(&self) -> bool {
        self.shown.has_work()
    }

    fn work(&mut self) {
        self.shown.work();
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if self.playback.is_at_top_speed() || self.playback.tick(elapsed_ms) != Due::Steps(0) {
            match self.is_at_end() {
                true if self.playback.is_looping() => self.restart(),
                true => self.playback.pause(),
                false => self.show(self.at + 1),
            }
            self.wait_for_reader();
        }
    }

    fn wait_ms(&self) -> Option<f64> {
        self.playback.wait_ms()
    }

    fn is_worth_announcing(&self) -> bool {
        !self.is_running() || self.playback.speed() <= Speed::DEFAULT
    }

    fn takes_clicks(&self) -> bool {
        self.is_asking()
    }
}
