use serde::{Deserialize, Serialize};

use super::{
    earlier::{Earlier, Place},
    sentences,
};
use crate::{
    figure::drawing::{Labels, Picture, parts::Drawing},
    figure::narration::{Mistake, Narrator, Sentence, judge_guess, next_move},
    figure::player::{AutoSpeed, Control, Due, FoundSolution, LoadedSolutions, Pace, Playback, Reached, ShownSearch},
    figure::settings::{Host, Kind, Problem, Settings, Speed, View},
    jobs::{Request, WorkerReply, bytes},
    modes::{self, ModeState},
    puzzle::board::{Placement, Square},
    puzzle::search::Search,
    puzzle::timeline::Goal,
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// In practice: makes the next move for the reader.
    ShowMove,
}

/// The reader's guesses in practice.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) right: u64,
    pub(crate) wrong: u64,
}

/// Something to tell in place of the current step, until the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Notice {
    RefusedPin(Square),
    Stopped(Goal),
    Mistake(Mistake),
}

pub(crate) struct State {
    pub(crate) shown: ShownSearch,
    playback: Playback,

    /// A click is a guess at the next move, and pins nothing.
    practice: bool,
    pub(crate) score: Score,
    earlier: Earlier,
    auto_speed: AutoSpeed,
    /// The queens of a still diagram, drawn plain at step 0. If they clash, there is no search.
    diagram: Option<Placement>,
    /// Whether a view was opened at a step, or playing.
    has_step: bool,
    notice: Option<Notice>,
    problem: Option<Problem>,
    /// As they were last opened or followed. A new pin starts a search with them.
    settings: Settings,
    host: Host,
}

impl State {
    pub(crate) fn apply(&mut self, Action::ShowMove: Action) {
        self.halt();
        self.make_next_move();
    }

    fn play(&mut self) {
        if self.shown.is_at_end() && !self.playback.is_playing() {
            self.restart();
        }
        self.notice = None;
        self.shown.stay_here();
        self.playback.play();
    }

    fn restart(&mut self) {
        self.shown.restart();
        self.score = Score::default();
        self.earlier.forget(&self.search_name());
    }

    fn search_name(&self) -> String {
        let (search, span) = (self.shown.search(), self.shown.span());
        format!("{} {} {} {} {}", search.size(), search.pins(), search.order() as u8, span.first(), span.last())
    }

    /// Stops playback and any jump, and returns where the jump was headed.
    fn halt(&mut self) -> Option<Goal> {
        self.notice = None;
        self.playback.pause();
        self.shown.stop()
    }

    fn jump(&mut self, goal: Goal) {
        self.halt();
        self.shown.jump(goal);
    }

    fn click(&mut self, square: Square) {
        let last_notice = self.notice;
        self.halt();
        let pins = self.shown.search().pins();
        if self.practice {
            self.guess(square, last_notice);
        } else if pins.attackers(square).next().is_some() {
            self.notice = Some(Notice::RefusedPin(square));
        } else {
            let mut settings = Settings { queens: pins.toggled(square), autoplay: false, ..self.settings.clone() };
            settings.copy(&[Kind::Moment], &Settings::default());
            self.reopen(&settings, self.host);
        }
    }

    fn guess(&mut self, square: Square, last_notice: Option<Notice>) {
        match judge_guess(self.shown.search(), square) {
            Ok(_) => {
                self.score.right = self.score.right.saturating_add(1);
                self.make_next_move();
            }
            Err(mistake) => {
                self.notice = Some(Notice::Mistake(mistake));
                let is_over = next_move(self.shown.search()).is_none();
                if !is_over && self.notice != last_notice {
                    self.score.wrong = self.score.wrong.saturating_add(1);
                }
            }
        }
    }

    fn make_next_move(&mut self) {
        self.shown.stay_here();
        self.shown.forward(1, true);
        if self.shown.search().is_at_solution() {
            self.shown.forward(1, true);
        }
        // Announcing a solution is no move of the reader's, and nor are the rejections that end the search.
        if self.shown.search().current_line().is_none() || next_move(self.shown.search()).is_none() {
            self.shown.forward(1, true);
        }
    }

    fn finish_at_the_end(&mut self) {
        if self.shown.is_at_end() {
            self.playback.finish();
        }
    }
}

impl ModeState for State {
    fn new(settings: &Settings, host: Host) -> Self {
        let (pins, problem) = settings.pins();
        let start = Search::in_order(&pins, settings.order).unwrap_or(Search::new(settings.size));
        let mut playback = Playback::new(settings);
        if settings.view == View::Gallery {
            playback.pause();
        }
        if !settings.span().is_whole() {
            playback.hold();
        }
        Self {
            auto_speed: AutoSpeed::new(start.clone()),
            score: Score::default(),
            earlier: Earlier::default(),
            shown: ShownSearch::new(start, settings, host),
            playback,
            practice: settings.practice && !settings.is_locked(),
            diagram: settings.is_diagram().then_some(settings.queens),
            has_step: settings.view != View::Board && settings.marks_step(),
            notice: None,
            problem: problem.filter(|_| !settings.is_diagram()),
            settings: settings.clone(),
            host,
        }
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        let before = std::mem::replace(self, Self::new(settings, host));
        let (search, step, reached) = (before.search_name(), before.shown.step_wanted(), before.shown.reached());
        self.earlier = before.earlier;
        self.earlier.keep(Place { search, step, reached, score: before.score });
    }

    fn recall(&mut self) {
        let (search, step) = (self.search_name(), self.shown.step_wanted());
        // A link to the start of a search, such as "Solve from here", begins with an empty list.
        let is_under_way = step > self.shown.span().first() || self.is_jumping();
        if let Some(place) = self.earlier.at_step(&search, step) {
            self.score = place.score;
            self.shown.restore(place.reached.clone());
        } else if is_under_way && let Some(place) = self.earlier.furthest_in(&search) {
            self.shown
                .restore(Reached { left_at: place.reached.left_at.or(Some(place.step)), ..place.reached.clone() });
        }
    }

    fn follow(&mut self, settings: &Settings) {
        if settings.practice != self.settings.practice {
            self.halt();
        }
        self.practice = settings.practice && !settings.is_locked();
        self.playback.follow(settings);
        self.shown.follow(settings);
        self.settings = settings.clone();
    }

    fn shortcut(&self, letter: &str) -> Option<modes::Action> {
        (letter == "b").then(|| modes::Action::change(|settings| settings.brief ^= true))
    }

    fn save(&self) -> Vec<u8> {
        bytes::encode(&(self.shown.reached(), self.score, &self.earlier))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let reached;
        (reached, self.score, self.earlier) = bytes::decode(saved).or_else(|| {
            // Earlier releases saved only these two.
            let (furthest, in_view) = bytes::decode(saved)?;
            Some((Reached { furthest, in_view, left_at: None }, Score::default(), Earlier::default()))
        })?;
        self.shown.restore(reached);
        Some(())
    }

    fn control(&mut self, control: Control) {
        let found = self.shown.search().stats().solutions;
        match control {
            _ if self.diagram.is_some_and(|queens| queens.clashes().next().is_some()) => {}
            Control::Play => self.play(),
            Control::Pause => self.notice = self.halt().map(Notice::Stopped),
            Control::Forward => {
                self.halt();
                self.shown.forward(1, self.settings.is_brief());
            }
            Control::Back => {
                self.halt();
                self.shown.back(self.settings.is_brief());
            }
            Control::Restart => {
                self.halt();
                self.restart();
            }
            Control::NextSolution => self.jump(Goal::Solution(found + 1)),
            Control::PreviousSolution if self.shown.previous_solution() > 0 => {
                self.jump(Goal::Solution(self.shown.previous_solution()));
            }
            Control::Go(goal) => {
                self.halt();
                self.shown.go(goal);
            }
            Control::ClickSquare(square) => self.click(square),
            control => self.shown.control_panels(control),
        }
    }

    fn update_settings(&self, settings: &mut Settings) {
        let (span, step) = (self.shown.span(), self.shown.step_wanted());
        settings.queens = self.diagram.unwrap_or(self.shown.search().pins());
        (settings.step, settings.solution) =
            ((step > span.first() || self.has_step).then_some(step.min(span.last())), None);
        if let Some(Goal::Solution(number)) = self.shown.destination() {
            (settings.step, settings.solution) = (None, Some(number));
        }
        settings.autoplay = self.playback.is_playing();
    }

    fn picture(&self) -> Picture {
        let search = self.shown.search();
        if let Some(queens) = self.diagram.filter(|_| self.shown.is_at_start()) {
            return Picture::of_position(queens, Placement::empty(queens.size()));
        }
        match self.notice {
            Some(Notice::RefusedPin(square)) => {
                Picture::still(search.queens(), search.pins()).rejecting(square, &search.pins())
            }
            Some(Notice::Mistake(mistake)) => mistake.picture(search),
            _ => self.pace().simplify(Picture::of(search)),
        }
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        let search = self.shown.search();
        let size = search.size();
        let narrator = Narrator { size, labels, lang };
        let is_legible =
            self.pace() == Pace::Slow || self.pace() == Pace::Quick && self.shown.solution_shown().is_some();
        match (self.shown.destination(), self.notice) {
            (Some(goal), _) => sentences::jumping(search, goal, lang),
            (_, Some(Notice::Stopped(goal))) => sentences::stopped(search, goal, lang),
            (_, Some(Notice::RefusedPin(square))) => narrator.refused_pin(&search.pins(), square),
            (_, Some(Notice::Mistake(mistake))) => mistake.explain(search, narrator),
            _ if self.practice && !self.is_running() => sentences::ask_for_move(search, narrator),
            _ if is_legible => narrator.moment_beside(search, self.settings.code_in_view()),
            _ => sentences::running(search, lang),
        }
    }

    fn view_drawing(&self, settings: &Settings, width: i32, lang: Lang) -> Option<Drawing> {
        self.shown.view(settings, self.marks_step(), lang)(width)
    }

    fn marks_step(&self) -> bool {
        self.settings.view != View::Gallery && (self.has_step || self.is_running() || !self.shown.is_at_start())
    }

    fn shown_search(&self) -> Option<&ShownSearch> {
        Some(&self.shown)
    }

    fn scores_clicks(&self) -> bool {
        self.practice
    }

    fn is_done(&self) -> bool {
        self.shown.is_at_end()
    }

    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.shown.take_solutions()
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        self.problem.take().into_iter().chain(self.shown.take_problems()).collect()
    }

    fn is_running(&self) -> bool {
        self.playback.is_playing() || self.shown.destination().is_some()
    }

    fn requests(&self) -> Vec<Request> {
        self.shown.solutions().into_iter().flat_map(LoadedSolutions::requests).collect()
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        self.shown.solutions_mut().into_iter().for_each(|solutions| solutions.worker_replied(reply));
    }

    fn has_work(&self) -> bool {
        self.playback.is_at_top_speed() || self.shown.has_work()
    }

    fn work(&mut self) {
        match self.playback.is_at_top_speed() && self.shown.destination().is_none() {
            true => self.shown.play_at_top_speed(),
            false => self.shown.work(),
        }
        self.finish_at_the_end();
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if self.shown.destination().is_some() {
            return;
        }
        match self.playback.tick(elapsed_ms) {
            Due::StartOver => self.restart(),
            Due::Steps(0) => {}
            Due::Steps(steps) if self.settings.speed == Speed::Auto => {
                self.shown.forward_until(steps, self.settings.is_brief(), AutoSpeed::next_stop(&self.shown));
            }
            Due::Steps(steps) => {
                self.shown.forward(steps, self.settings.is_brief());
                if self.shown.solution_shown().is_some() {
                    self.playback.linger_on_solution();
                }
            }
        }
        self.playback.set_auto_rate(self.auto_speed.rate(&self.shown));
        self.finish_at_the_end();
    }

    fn wait_ms(&self) -> Option<f64> {
        self.playback.wait_ms()
    }

    fn pace(&self) -> Pace {
        match self.shown.destination() {
            Some(_) => Pace::Fast,
            None => self.playback.pace(),
        }
    }

    fn is_worth_announcing(&self) -> bool {
        !self.is_running() || self.pace() < Pace::Fast && self.shown.solution_shown().is_some()
    }
}
