use std::ops::Range;

use super::story::{Question, STORY, Scene, Shows};
use crate::{
    figure::drawing::{Labels, Picture},
    figure::listing::Test,
    figure::narration::{Mistake, Narrator, Sentence, Tone, judge_guess},
    figure::player::{Control, Due, Playback, Player},
    figure::settings::{Chapter, Host, Kind, Panel, Problem, Settings, Speed, ValueError},
    modes::{Activity, Clicks, ModeState},
    puzzle::board::{Placement, Size, Square},
    puzzle::search::Search,
    puzzle::timeline::Goal,
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    OpenChapter(Chapter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Telling,
    /// The reader is to click the move that the next scene shows.
    Asking(Option<WrongAnswer>),
    AnsweredRightly,
    /// The search is at a step after this scene's, which has no scene of its own.
    BetweenScenes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WrongAnswer {
    Move(Mistake),
    Square { picked: Square, hint: &'static str },
}

pub(crate) struct State {
    /// It only jumps. The scenes are timed by `playback`.
    pub(crate) player: Player,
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
        if self.player.span().is_whole() { self.at == self.part().start } else { self.player.is_at_start() }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        if self.player.span().is_whole() { self.at == self.part().end - 1 } else { self.player.is_at_end() }
    }

    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking(_))
    }

    /// Whether the board is at a step of the search, and not in a set position.
    pub(crate) fn shows_a_step(&self) -> bool {
        matches!(self.scene().shows, Shows::Step(_))
    }

    /// Whether the board is the search's, and not the 8×8 one.
    pub(crate) fn shows_search(&self) -> bool {
        self.scene().size() == Size::FOUR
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

    /// The scenes of the part that is being read: the code, or all before it.
    fn part(&self) -> Range<usize> {
        let code = scenes_of(Chapter::Code).0;
        if self.at < code { 0..code } else { code..STORY.len() }
    }

    fn question(&self) -> Option<Question> {
        if self.asks_questions { STORY.get(self.at + 1)?.question } else { None }
    }

    fn show(&mut self, index: usize) {
        self.at = index.min(STORY.len() - 1);
        self.phase = Phase::Telling;
        match self.scene().shows {
            Shows::Step(step) if self.chapter() == Chapter::Code && self.player.span().is_whole() => {
                self.player.jump(Goal::Step(step))
            }
            Shows::Step(step) => self.seek(Goal::Step(step)),
            _ if self.player.span().is_whole() => self.player.jump(Goal::Step(0)),
            // A range of steps leaves out the set positions before and after the search.
            _ if self.chapter() == Chapter::Rules => self.seek(Goal::Step(0)),
            _ => self.seek(Goal::END),
        }
    }

    /// Goes to any step of the search, and to the last scene that is not past it.
    fn seek(&mut self, goal: Goal) {
        self.player.jump(goal);
        let position = self.player.moment().step;
        let is_reached = |scene: &Scene| matches!(scene.shows, Shows::Step(step) if step <= position);
        self.at = STORY[..scenes_of(Chapter::Code).0].iter().rposition(is_reached).unwrap_or_default();
        self.phase = if self.scene().shows == Shows::Step(position) { Phase::Telling } else { Phase::BetweenScenes };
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
        self.player.restart();
        self.show(self.part().start);
    }

    fn judge(&self, picked: Square) -> Result<(), WrongAnswer> {
        match self.question() {
            Some(Question::Square { answers, .. }) if answers.contains(&picked.to_string()) => Ok(()),
            Some(Question::Square { hint, .. }) => Err(WrongAnswer::Square { picked, hint }),
            _ => judge_guess(self.player.timeline(), picked).map(drop).map_err(WrongAnswer::Move),
        }
    }

    fn steer(&mut self, control: Control) {
        let found = self.player.moment().stats.solutions;
        match control {
            Control::Forward if self.is_at_end() => {}
            Control::Back if self.is_at_start() && !self.is_asking() => {}
            Control::Forward if !self.is_asking() && self.question().is_some() => {
                self.show(self.at);
                self.phase = Phase::Asking(None);
            }
            Control::Forward => self.show(self.at + 1),
            Control::Back if self.is_asking() || self.phase == Phase::BetweenScenes => self.show(self.at),
            Control::Back => self.show(self.at.saturating_sub(1)),
            Control::Restart => self.restart(),

            Control::Go(_) | Control::NextSolution if self.chapter() == Chapter::Code => return,
            Control::Go(goal) => self.seek(goal),
            Control::NextSolution if self.shows_search() => self.seek(Goal::Solution(found + 1)),
            Control::PreviousSolution if let Some(previous) = self.player.previous_solution() => self.seek(previous),
            Control::ClickSquare(square) if self.is_asking() => match self.judge(square) {
                Ok(()) => {
                    self.show(self.at + 1);
                    self.phase = Phase::AnsweredRightly;
                }
                Err(wrong) => self.phase = Phase::Asking(Some(wrong)),
            },
            Control::Pause | Control::Leave => {}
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
            player: Player::new(Box::new(Search::new(Size::FOUR)), &Settings { autoplay: false, ..settings.clone() }),
            playback: Playback::new(settings),
            asks_questions: !settings.is_locked(),
            at: 0,
            problem: (scene > count).then_some(Problem::BadValue { name: "scene", cause }),
            phase: Phase::Telling,
        };
        match settings.step {
            Some(step) => state.seek(Goal::Step(step)),
            // A chapter that lies past the range would leave nothing to play.
            None if STORY[first + scene.min(count) - 1].is_after(settings.span().last())
                && !settings.span().is_whole() =>
            {
                state.seek(Goal::Step(0))
            }
            None if scene > count => state.show(first),
            None => state.show(first + scene - 1),
        }
        if host == Host::Embed {
            state.player.listen_for_solutions();
        }
        state.wait_for_reader();
        state
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        *self = Self::new(settings, host);
    }

    fn follow(&mut self, settings: &Settings) {
        self.playback.follow(settings);
        self.player.follow(settings);
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Play => self.play(),
            control if control.is_for_a_panel() => self.player.control(control),
            control => self.steer(control),
        }
    }

    fn update_settings(&self, settings: &mut Settings) {
        settings.autoplay = self.playback.is_playing();
        settings.copy(&[Kind::Moment], &Settings::default());
        if self.phase == Phase::BetweenScenes {
            settings.step = Some(self.player.moment().step);
        } else {
            settings.chapter = self.chapter();
            settings.scene = self.progress_in(self.chapter()).0 as u64;
        }
    }

    fn overrule(&self, settings: &mut Settings) {
        if self.chapter() == Chapter::Code {
            let (scene, plain) = (self.scene(), Settings::default());
            let kept = settings.panels.iter().filter(|panel| matches!(panel, Panel::Controls | Panel::Narration));
            settings.panels = kept.chain([Panel::Code]).collect();
            settings.labels = Some(Labels::Index);
            settings.numbers = scene.number.into_iter().collect();
            settings.test = Some(Test::Sets);
            settings.subtraction = plain.subtraction;
            settings.offset = plain.offset;
        }
        settings.order = self.player.moment().order;
    }

    fn picture(&self) -> Picture {
        let size = self.scene().size();
        let empty = Placement::empty(size);
        let set = |names| Placement::parse(size, names).unwrap_or(empty);
        let picture = match (self.scene().shows, self.phase) {
            (_, Phase::Asking(Some(WrongAnswer::Move(mistake)))) => mistake.picture(self.player.moment()),
            (Shows::Step(_), Phase::Asking(_)) => Picture::of_question(self.player.moment()),
            (Shows::Band(queen, other), _) => Picture {
                band: set(queen).queens().zip(set(other).queens()).next(),
                shows_attacks: false,
                ..Picture::still(set(queen), empty)
            },
            // What matters here is the squares that her leaving has freed.
            (Shows::Step(9), _) if self.chapter() == Chapter::Code => {
                Picture { dead_line: None, crossed: Vec::new(), ..Picture::of(self.player.moment()) }
            }
            (Shows::Step(_), _) => Picture::of(self.player.moment()),
            (Shows::Clashes(names), _) => Picture::of_position(set(names), empty),
            (Shows::Reach(name), _) => Picture::still(set(name), empty).with_reach(),
            (Shows::BlockedColumn(names), _) => Picture::still(set(names), empty).with_last_column_crossed(),
            (Shows::FirstSolutionOfEight, _) => {
                Picture::of_position(Search::new(size).solutions().next().unwrap_or(empty), empty)
            }
        };
        match self.phase {
            Phase::Asking(Some(WrongAnswer::Square { picked, .. })) => Picture { pointed: Some(picked), ..picture },
            _ => picture,
        }
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        let (scene, moment) = (self.scene(), self.player.moment());
        let size = scene.size();
        let (narrator, question) =
            (Narrator { size, labels, lang }, self.question().map_or("", |question| question.text(lang)));
        match self.phase {
            Phase::BetweenScenes => narrator.moment(moment),
            Phase::Asking(Some(WrongAnswer::Move(mistake))) => mistake.explain(moment, narrator).and(question, lang),
            Phase::Asking(Some(WrongAnswer::Square { hint, .. })) => {
                Sentence::new(Tone::Bad, tr!(lang, "Try again"), lang.translated(hint)).and(question, lang)
            }
            Phase::Asking(None) => Sentence::new(Tone::Good, tr!(lang, "Your move"), question),
            Phase::AnsweredRightly => Sentence::new(Tone::Good, tr!(lang, "That’s right"), scene.text(labels, lang)),
            Phase::Telling => {
                let tone = if self.picture().solved { Tone::Solved } else { Tone::Plain };
                Sentence::new(tone, scene.chapter.title(lang), scene.text(labels, lang))
            }
        }
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        Some(&mut self.player)
    }

    fn activity(&self) -> Activity {
        Activity {
            is_running: self.playback.is_playing(),
            is_done: self.is_at_end(),
            is_too_quick_to_announce: self.playback.is_playing() && self.playback.speed() > Speed::DEFAULT,
            shows_search: self.shows_search(),
            clicks: if self.is_asking() { Clicks::Move } else { Clicks::Nothing },
            wait_ms: self.playback.wait_ms(),
            ..Activity::of(&self.player)
        }
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        self.problem.take().into_iter().chain(self.player.take_problems()).collect()
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if self.playback.is_at_top_speed() || self.playback.tick(elapsed_ms) != Due::Steps(0) {
            if !self.is_at_end() {
                self.show(self.at + 1);
            } else if self.playback.is_looping() {
                self.restart();
            } else {
                self.playback.pause();
            }
            self.wait_for_reader();
        }
    }
}
