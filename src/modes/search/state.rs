use super::{
    earlier::{Earlier, Place, Score},
    sentences,
};
use crate::{
    figure::drawing::{Labels, Picture},
    figure::narration::{Mistake, Narrator, Sentence, judge_guess, next_move},
    figure::player::{Control, LoadedSolutions, Pace, Player, Reached},
    figure::settings::{Host, Kind, Problem, Settings},
    jobs::{Request, WorkerReply, bytes},
    modes::{self, Activity, Clicks, ModeState},
    puzzle::board::{Placement, Square},
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// In practice: makes the next move for the reader.
    ShowMove,
}

/// Something to tell in place of the current step, until the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Notice {
    RefusedPin(Square),
    Mistake(Mistake),
}

pub(crate) struct State {
    pub(crate) player: Player,
    pub(crate) score: Score,
    earlier: Earlier,
    notice: Option<Notice>,
    problem: Option<Problem>,
    /// As they were last opened or followed. A new pin starts a search with them.
    settings: Settings,
    host: Host,
}

impl State {
    pub(crate) fn apply(&mut self, Action::ShowMove: Action) {
        self.notice = None;
        self.player.halt();
        self.make_next_move();
    }

    /// Whether a click is a guess at the next move, and pins nothing.
    fn is_practice(&self) -> bool {
        self.settings.practice && !self.settings.is_locked() && self.settings.method.is_none()
    }

    /// The queens of a still diagram, drawn plain at step 0. If they clash, there is no search.
    fn diagram(&self) -> Option<Placement> {
        (self.settings.is_diagram() && self.settings.method.is_none()).then_some(self.settings.queens)
    }

    /// Tells this search from the others in `earlier`. It is stored, so its form must stay.
    fn search_name(&self) -> String {
        let (moment, span) = (self.player.moment(), self.player.span());
        let name = format!("{} {} {} {} {}", moment.size(), moment.pins, moment.order as u8, span.first(), span.last());
        match self.settings {
            Settings { method: Some(method), pick, seed, start, sideways, .. } => {
                format!("{name} {} {} {seed} {start} {sideways}", method as u8, pick as u8)
            }
            _ => name,
        }
    }

    fn click(&mut self, square: Square, last_notice: Option<Notice>) {
        self.player.halt();
        let pins = self.player.moment().pins;
        if self.is_practice() {
            self.guess(square, last_notice);
        } else if !self.settings.method().is_exhaustive() {
            self.start_with(square);
        } else if pins.attackers(square).next().is_some() {
            self.notice = Some(Notice::RefusedPin(square));
        } else {
            self.begin(Settings { queens: pins.toggled(square), ..self.settings.clone() });
        }
    }

    /// Starts to repair the board that is shown, with the queen of the square's line moved there.
    fn start_with(&mut self, square: Square) {
        let moment = self.player.moment();
        let line = moment.order.locate(square).0;
        if let Some(&queen) = moment.placed.iter().find(|&&queen| line.contains(queen)) {
            self.begin(Settings { start: moment.queens().toggled(queen).with(square), ..self.settings.clone() });
        }
    }

    fn begin(&mut self, mut settings: Settings) {
        settings.autoplay = false;
        settings.copy(&[Kind::Moment], &Settings::default());
        self.reopen(&settings, self.host);
    }

    fn guess(&mut self, square: Square, last_notice: Option<Notice>) {
        match judge_guess(self.player.timeline(), square) {
            Ok(_) => {
                self.score.right = self.score.right.saturating_add(1);
                self.make_next_move();
            }
            Err(mistake) => {
                self.notice = Some(Notice::Mistake(mistake));
                if self.has_move_left() && self.notice != last_notice {
                    self.score.wrong = self.score.wrong.saturating_add(1);
                }
            }
        }
    }

    fn has_move_left(&self) -> bool {
        next_move(self.player.timeline()).is_some()
    }

    fn make_next_move(&mut self) {
        self.player.make_move();
        if self.player.moment().is_solution {
            self.player.make_move();
        }
        // Announcing a solution is no move of the reader's, and nor are the rejections that end the search.
        if self.player.moment().current_line.is_none() || !self.has_move_left() {
            self.player.make_move();
        }
    }
}

impl ModeState for State {
    fn new(settings: &Settings, host: Host) -> Self {
        let (setup, problem) = settings.setup();
        let mut player = Player::new(setup.timeline(), settings);
        if host == Host::Embed {
            player.listen_for_solutions();
        }
        Self {
            player,
            score: Score::default(),
            earlier: Earlier::default(),
            notice: None,
            problem: if settings.is_diagram() && settings.method.is_none() { None } else { problem },
            settings: settings.clone(),
            host,
        }
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        let before = std::mem::replace(self, Self::new(settings, host));
        let (search, step, reached) = (before.search_name(), before.player.step_wanted(), before.player.reached());
        self.earlier = before.earlier;
        self.earlier.keep(Place { search, step, reached, score: before.score });
    }

    fn picture(&self) -> Picture {
        let moment = self.player.moment();
        match (self.diagram(), self.notice) {
            (Some(queens), _) if self.player.is_at_start() => {
                Picture::of_position(queens, Placement::empty(queens.size()))
            }
            (_, Some(Notice::RefusedPin(square))) => {
                Picture::still(moment.queens(), moment.pins).rejecting(square, &moment.pins)
            }
            (_, Some(Notice::Mistake(mistake))) => mistake.picture(moment),
            _ => self.player.pace().simplify(Picture::of(moment)),
        }
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        let (moment, pace) = (self.player.moment(), self.player.pace());
        let narrator = Narrator { size: moment.size(), labels, lang };
        let is_legible = pace == Pace::Slow || pace == Pace::Quick && moment.is_solution;
        match self.notice {
            _ if let Some(goal) = self.player.destination() => sentences::jumping(moment, goal, lang),
            _ if let Some(goal) = self.player.abandoned() => sentences::stopped(moment, goal, lang),
            Some(Notice::RefusedPin(square)) => narrator.refused_pin(&moment.pins, square),
            Some(Notice::Mistake(mistake)) => mistake.explain(moment, narrator),
            None if self.is_practice() && !self.player.is_running() => {
                sentences::ask_for_move(moment, self.has_move_left(), narrator)
            }
            None if is_legible => narrator.moment_beside(moment, self.settings.code_in_view()),
            None => sentences::running(moment, lang),
        }
    }

    fn recall(&mut self) {
        let (search, step) = (self.search_name(), self.player.step_wanted());
        // A link to the start of a search, such as "Solve from here", begins with an empty list.
        let is_under_way = step > self.player.span().first() || self.player.destination().is_some();
        if let Some(place) = self.earlier.at_step(&search, step) {
            self.score = place.score;
            self.player.restore(place.reached.clone());
        } else if is_under_way && let Some(place) = self.earlier.furthest_in(&search) {
            let left_at = place.reached.left_at.or(Some(place.step));
            self.player.restore(Reached { left_at, ..place.reached.clone() });
        }
    }

    fn save(&self) -> Vec<u8> {
        bytes::encode(&(self.player.reached(), self.score, &self.earlier))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let (reached, score, earlier) = bytes::decode(saved).or_else(|| {
            // Earlier releases saved only these two.
            let (furthest, in_view) = bytes::decode(saved)?;
            Some((Reached { furthest, in_view, left_at: None }, Score::default(), Earlier::default()))
        })?;
        self.score = score;
        self.earlier = earlier;
        self.player.restore(reached);
        Some(())
    }

    fn shortcut(&self, letter: &str) -> Option<modes::Action> {
        (letter == "b").then(|| modes::Action::change(|settings| settings.brief ^= true))
    }

    fn requests(&self) -> Vec<Request> {
        self.player.solutions().into_iter().flat_map(LoadedSolutions::requests).collect()
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        if let Some(solutions) = self.player.solutions_mut() {
            solutions.worker_replied(reply);
        }
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        Some(&mut self.player)
    }

    fn activity(&self) -> Activity {
        let clicks = if self.is_practice() { Clicks::Guess } else { Clicks::Move };
        Activity { clicks, shows_search: true, ..Activity::of(&self.player) }
    }

    fn follow(&mut self, settings: &Settings) {
        if settings.practice != self.settings.practice {
            self.notice = None;
            self.player.halt();
        }
        self.player.follow(settings);
        self.settings = settings.clone();
    }

    fn update_settings(&self, settings: &mut Settings) {
        if self.settings.method().is_exhaustive() {
            settings.queens = self.diagram().unwrap_or(self.player.moment().pins);
        }
        settings.start = self.settings.start;
        self.player.update_settings(settings);
    }

    fn control(&mut self, control: Control) {
        if self.diagram().is_some_and(|queens| queens.clashes().next().is_some()) {
            return;
        }
        let last_notice = if control.is_for_a_panel() { None } else { self.notice.take() };
        let plays_again = control == Control::Play && self.player.is_at_end() && !self.player.is_playing();
        if control == Control::Restart || plays_again {
            self.score = Score::default();
            self.earlier.forget(&self.search_name());
        }
        match control {
            Control::ClickSquare(square) => self.click(square, last_notice),
            control => self.player.control(control),
        }
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        self.problem.take().into_iter().chain(self.player.take_problems()).collect()
    }
}
