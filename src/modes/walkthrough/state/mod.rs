mod moving;
mod panel;
mod questions;

use super::{
    cost::Cost,
    script::{Answer, Script},
    stage::Stage,
    write::{self, Workshop},
};
use crate::{
    figure::drawing::{Labels, Picture},
    figure::narration::{Mistake, Narrator, Sentence, Tone},
    figure::player::{Control, Playback, Player},
    figure::settings::{Chapter, Host, Kind, Mode, Panel, Problem, Settings, Speed, ValueError},
    jobs::{Request, WorkerReply, bytes},
    modes::{self, Activity, Clicks, ModeState},
    puzzle::board::{Size, Square},
    puzzle::timeline::Goal,
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    OpenChapter(Chapter),
    /// Of this chapter or an author's story, from 0.
    OpenScene(usize),
    /// Answers a question with one of its choices.
    Pick(&'static str),
    /// Works out the cost for this board.
    CostOn(Size),
    Write(write::Action),
}

impl From<write::Action> for modes::Action {
    fn from(action: write::Action) -> Self {
        Action::Write(action).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Telling,
    /// A right answer has led to this scene.
    Rewarding,
    /// Its own question has been answered, and no scene comes after.
    Answered,
    WrongMove(Mistake),
    WrongSquare(Square),
    WrongChoice,
    /// The search is at a step after this scene's, which has no scene of its own.
    BetweenScenes,
}

pub(crate) struct State {
    pub(crate) script: Script,
    /// The index of the scene.
    pub(crate) at: usize,
    answer: Option<Answer>,
    phase: Phase,
    stage: Stage,
    pub(crate) workshop: Workshop,
    /// Only in its own chapter.
    pub(crate) cost: Option<Cost>,
    /// It times the scenes.
    playback: Playback,
    /// The figure's own.
    settings: Settings,
    problems: Vec<Problem>,
    /// Those of its scenes that have been named already.
    named: Vec<Problem>,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        let scene = match action {
            Action::OpenChapter(chapter) => self.script.numbered(Some(chapter)).first().copied(),
            Action::OpenScene(index) => self.script.numbered(self.chapter()).get(index).copied(),
            Action::Pick(choice) => return self.take_choice(choice),
            Action::CostOn(size) => {
                self.settings.size = size;
                self.cost = None;
                return self.set_up_panel();
            }
            Action::Write(action) => return self.workshop.apply(action),
        };
        self.playback.pause();
        self.show(scene.unwrap_or(self.at));
    }

    /// With a range of steps, the scenes outside it are left out.
    pub(crate) fn is_whole(&self) -> bool {
        self.settings.span().is_whole() || self.chapter().is_none()
    }

    pub(crate) fn is_at_start(&self) -> bool {
        match self.player() {
            Some(player) if !self.is_whole() => player.is_at_start(),
            _ => self.at == self.script.part(self.at).start && self.phase != Phase::BetweenScenes,
        }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        match self.player() {
            Some(player) if !self.is_whole() => player.is_at_end(),
            _ => self.at + 1 == self.script.part(self.at).end,
        }
    }

    pub(crate) fn is_between_scenes(&self) -> bool {
        self.phase == Phase::BetweenScenes
    }

    /// Whether the board is at a step of a search, and not in a set position.
    pub(crate) fn shows_a_step(&self) -> bool {
        !self.stage.is_diagram()
    }

    /// Whether the search on the board is the one that the story is about. Ours also visits the 8×8 board.
    pub(crate) fn shows_search(&self) -> bool {
        let is_visit = self.chapter().is_some() && self.stage.settings().size != Size::FOUR;
        self.stage.state.activity().shows_search && !is_visit
    }

    /// That of the scene.
    pub(crate) fn mode(&self) -> Mode {
        self.stage.mode()
    }

    pub(crate) fn chapter(&self) -> Option<Chapter> {
        self.script.chapter(self.at)
    }

    /// How many of a chapter's scenes have been reached, and how many it has.
    pub(crate) fn progress_in(&self, chapter: Option<Chapter>) -> (usize, usize) {
        let scenes = self.script.numbered(chapter);
        (scenes.partition_point(|&index| index <= self.at), scenes.len())
    }

    fn search(&self) -> Option<&Player> {
        if self.shows_search() { self.player() } else { None }
    }

    /// An author's words are never markup.
    fn worded(&self, tone: Tone, heading: &'static str, text: String) -> Sentence {
        match self.script {
            Script::Ours => Sentence::new(tone, heading, text),
            Script::Authors(_) => Sentence::verbatim(tone, heading, text),
        }
    }
}

fn in_scene(index: usize, problem: Problem) -> Problem {
    Problem::InScene { number: index + 1, problem: problem.into() }
}

impl ModeState for State {
    fn new(settings: &Settings, host: Host) -> Self {
        let script = Script::of(settings);
        let scenes = script.numbered(if settings.story.is_empty() { Some(settings.chapter) } else { None });
        let (scene, count) = (settings.scene as usize, scenes.len());
        let wanted = scenes.get(scene - 1).or(scenes.first()).copied().unwrap_or(0);
        let mut problems = Vec::new();
        if scene > count {
            problems.push(Problem::BadValue { name: "scene", cause: ValueError::PastLastScene { scene, count } });
        }
        for index in script.numbered(None) {
            problems.extend(script.resolve(index, settings).2.into_iter().map(|problem| in_scene(index, problem)));
        }
        // A step or a range is of the story's first search.
        let is_by_step = settings.step.is_some() || settings.story.is_empty() && !settings.span().is_whole();
        let first_with_step = script.part(0).find(|&index| script.step(index).is_some());
        let at = if is_by_step { first_with_step.unwrap_or(0) } else { wanted };
        let (mut link, answer, _) = script.resolve(at, settings);
        if is_by_step {
            link.settings.step = settings.step;
        }
        let (stage, playback) = (Stage::new(link, host), Playback::new(settings));
        let mut state = Self {
            script,
            at,
            answer,
            phase: Phase::Telling,
            stage,
            workshop: Workshop::new(settings),
            cost: None,
            playback,
            settings: settings.clone(),
            problems,
            named: Vec::new(),
        };
        if let Some(step) = settings.step {
            state.seek(Goal::Step(step));
        } else if is_by_step {
            // A chapter that lies past the range would leave nothing to play.
            let is_in_range =
                state.script.part(wanted).start == 0 && state.script.step(wanted) <= Some(settings.span().last());
            state.seek(Goal::Step(if is_in_range { state.script.step(wanted).unwrap_or(0) } else { 0 }));
        }
        state.set_up_panel();
        state.wait_for_reader();
        state
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        let left = std::mem::replace(self, Self::new(settings, host));
        self.workshop.work = left.workshop.work;
    }

    fn save(&self) -> Vec<u8> {
        if self.workshop.work == write::Work::default() { Vec::new() } else { bytes::encode(&self.workshop.work) }
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        self.workshop.work = bytes::decode(saved)?;
        Some(())
    }

    fn follow(&mut self, settings: &Settings) {
        self.playback.follow(settings);
        self.workshop.follow(settings);
        self.settings = settings.clone();
        self.stage.follow(self.script.resolve(self.at, settings).0);
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Play => self.play(),
            control if control.is_for_a_panel() => self.stage.state.control(control),
            control => self.steer(control),
        }
    }

    fn skip_motion(&mut self) {
        self.stage.end_glide();
    }

    fn update_settings(&self, settings: &mut Settings) {
        settings.autoplay = self.playback.is_playing();
        if self.cost.is_some() && settings.size != self.settings.size {
            settings.resize(self.settings.size);
        }
        settings.copy(&[Kind::Moment], &Settings::default());
        if self.phase == Phase::BetweenScenes {
            settings.step = self.player().map(Player::step_wanted);
        } else {
            // A question has the link of the scene before it, which may be in another chapter.
            let linked = if self.script.is_aside(self.at) { self.previous() } else { self.at };
            let chapter = self.script.chapter(linked);
            settings.chapter = chapter.unwrap_or(settings.chapter);
            settings.scene = self.script.numbered(chapter).partition_point(|&index| index <= linked).max(1) as u64;
        }
    }

    fn overrule(&self, settings: &mut Settings) {
        let (chapter, marks) = (self.chapter(), settings.marks());
        let scene = self.script.resolve(self.at, settings).0.settings;
        *settings = Settings { chapter: chapter.unwrap_or(scene.chapter), ..scene };
        if self.phase == Phase::BetweenScenes {
            settings.set_marks(marks);
        }
        if chapter.is_some_and(Chapter::stands_alone) {
            let kept = settings.panels.iter().filter(|panel| matches!(panel, Panel::Controls | Panel::Narration));
            settings.panels = kept.chain([Panel::Code]).collect();
        }
    }

    fn picture(&self) -> Picture {
        if self.is_exercise()
            && let Some(failure) = self.workshop.picture()
        {
            return failure;
        }
        let picture = match (self.phase, self.search()) {
            (Phase::WrongMove(mistake), Some(player)) => mistake.picture(player.moment()),
            (_, Some(player)) if self.wants_square() && self.shows_a_step() && self.stage.wait_ms().is_none() => {
                Picture::of_question(player.moment())
            }
            _ => self.stage.picture(),
        };
        match self.phase {
            Phase::WrongSquare(picked) => Picture { pointed: Some(picked), ..picture },
            _ => picture,
        }
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        let narrator = Narrator { size: self.stage.settings().size, labels, lang };
        let words = self.script.in_words(&self.script.scene(self.at).words, narrator);
        if let Some(hint) = self.hint(labels, lang) {
            return hint.and(&words, lang);
        }
        let (tone, heading) = match self.phase {
            Phase::BetweenScenes => return self.stage.state.sentence(labels, lang),
            Phase::Rewarding | Phase::Answered => (Tone::Good, tr!(lang, "That’s right")),
            _ if self.is_asking() => (Tone::Good, tr!(lang, "Your move")),
            _ => {
                let tone = if self.picture().solved { Tone::Solved } else { Tone::Plain };
                (tone, self.chapter().map_or("", |chapter| chapter.title(lang)))
            }
        };
        self.worded(tone, heading, words)
    }

    fn player(&self) -> Option<&Player> {
        self.stage.state.player()
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.stage.state.player_mut()
    }

    fn activity(&self) -> Activity {
        let (staged, glide_ms) = (self.stage.state.activity(), self.stage.wait_ms());
        let takes_clicks = self.wants_square() || self.mode() == Mode::Play;
        Activity {
            is_running: self.playback.is_playing(),
            is_jumping: staged.is_jumping || glide_ms.is_some(),
            is_done: self.is_at_end(),
            is_too_quick_to_announce: self.playback.is_playing() && self.playback.speed() > Speed::DEFAULT,
            shows_search: self.shows_search(),
            clicks: if takes_clicks { Clicks::Move } else { Clicks::Nothing },
            wait_ms: glide_ms.or(self.playback.wait_ms()),
            ..staged
        }
    }

    fn requests(&self) -> Vec<Request> {
        self.workshop.request().into_iter().chain(self.stage.state.requests()).collect()
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        self.workshop.worker_replied(reply);
        self.stage.state.worker_replied(reply);
    }

    fn has_work(&self) -> bool {
        self.stage.state.has_work() || self.cost.as_ref().is_some_and(|cost| cost.placed().is_none())
    }

    fn work(&mut self) {
        match &mut self.cost {
            Some(cost) if cost.placed().is_none() => cost.counter.state.work(),
            _ => self.stage.state.work(),
        }
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        let mut found = self.stage.state.take_problems();
        if self.chapter().is_none() && self.phase != Phase::BetweenScenes {
            // A player checks only the step at which it opens.
            if let (Some(step), Some(last)) = (self.script.step(self.at), self.player().and_then(Player::last_step))
                && step > last
            {
                found = vec![Problem::PastLastStep { name: "step", step, last }];
            }
            found = found.into_iter().map(|problem| in_scene(self.at, problem)).collect();
            found.retain(|problem| !self.named.contains(problem));
            self.named.extend(found.iter().cloned());
        }
        self.problems.extend(found);
        std::mem::take(&mut self.problems)
    }

    fn tick(&mut self, elapsed_ms: f64) {
        self.play_on(elapsed_ms);
    }
}
