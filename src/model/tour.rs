//! Walkthrough mode: the story, told over a real search.

use super::{Action, Activity, Found, Player, Run, player::Due};
use crate::{
    board::{Placement, Size},
    figure::Scene,
    lesson::{Beat, Mistake, Narrator, STORY, Sentence, Shows, Tone, judge},
    search::{Goal, Search},
    settings::{Chapter, Host, Labels, Mode, Settings, Speed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Telling,
    /// The reader is to click the move that the next scene shows.
    Asking(Option<Mistake>),
    Praising,
    /// The search is at a step after this scene's, which has no scene of its own.
    Between,
}

pub(crate) struct Tour {
    pub(crate) run: Run,
    player: Player,
    /// An index into the story.
    at: usize,
    turn: Turn,
    asks: bool,
    /// A sentence on the `scene` setting, if the chapter has no such scene.
    problem: Option<String>,
}

impl Tour {
    pub(crate) fn new(settings: &Settings, host: Host) -> Self {
        let mut tour = Self {
            run: Run::open(Search::new(Size::FOUR), settings, host),
            player: Player::new(settings),
            asks: !settings.locked,
            at: 0,
            problem: None,
            turn: Turn::Telling,
        };
        let (first, count) = scenes_of(settings.chapter);
        let scene = settings.scene as usize;
        tour.problem = (scene > count).then(|| {
            format!("The setting “scene” cannot be used, because it is {scene} and this chapter has scenes 1 to {count}.")
        });
        match settings.step {
            Some(step) => tour.seek(Goal::Step(step)),
            None => tour.show(if scene > count {
                first
            } else {
                first + scene - 1
            }),
        }
        tour.run.take_solutions();
        if settings.autoplay {
            tour.player.play();
            tour.wait_for_reader();
        }
        tour
    }

    pub(crate) fn is_at_start(&self) -> bool {
        match self.run.span().is_whole() {
            true => self.at == 0,
            false => self.run.is_at_start(),
        }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        match self.run.span().is_whole() {
            true => self.at == STORY.len() - 1,
            false => self.run.is_at_end(),
        }
    }

    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.turn, Turn::Asking(_))
    }

    pub(crate) fn chapter(&self) -> Chapter {
        self.beat().chapter
    }

    /// How many of a chapter's scenes have been reached, and how many it has.
    pub(crate) fn progress_in(&self, chapter: Chapter) -> (usize, usize) {
        let (first, count) = scenes_of(chapter);
        ((self.at + 1).saturating_sub(first).min(count), count)
    }

    fn beat(&self) -> &'static Beat {
        &STORY[self.at]
    }

    fn question(&self) -> Option<&'static str> {
        STORY.get(self.at + 1)?.question.filter(|_| self.asks)
    }

    fn show(&mut self, index: usize) {
        (self.at, self.turn) = (index.min(STORY.len() - 1), Turn::Telling);
        match self.beat().shows {
            Shows::Step(step) => self.seek(Goal::Step(step)),
            _ if self.run.span().is_whole() => self.run.jump(Goal::Step(0)),
            // A range of steps leaves out the set positions before and after the search.
            _ if self.chapter() == Chapter::Rules => self.seek(Goal::Step(0)),
            _ => self.seek(Goal::END),
        }
    }

    /// Goes to any step of the search, and to the last scene that is not past it.
    fn seek(&mut self, goal: Goal) {
        self.run.jump(goal);
        let position = self.run.search().position();
        let is_reached = |beat: &Beat| matches!(beat.shows, Shows::Step(step) if step <= position);
        self.at = STORY.iter().rposition(is_reached).unwrap_or_default();
        self.turn = match self.beat().shows == Shows::Step(position) {
            true => Turn::Telling,
            false => Turn::Between,
        };
    }

    fn wait_for_reader(&mut self) {
        self.player.hold_for_reading(self.beat().reading_ms());
    }

    fn play(&mut self) {
        let starts_over = self.is_at_end() && !self.player.is_playing();
        self.player.play();
        if starts_over {
            self.show(0);
            self.wait_for_reader();
        }
    }

    fn steer(&mut self, action: Action) {
        let found = self.run.search().stats().solutions;
        match action {
            Action::Forward if !self.is_asking() && self.question().is_some() => {
                self.show(self.at);
                self.turn = Turn::Asking(None);
            }
            Action::Forward => self.show(self.at + 1),
            Action::Back if self.is_asking() || self.turn == Turn::Between => self.show(self.at),
            Action::Back => self.show(self.at.saturating_sub(1)),
            Action::Restart => self.show(0),
            Action::OpenChapter(chapter) => self.show(scenes_of(chapter).0),
            Action::Go(goal) => self.seek(goal),
            Action::NextSolution if self.run().is_some() => self.seek(Goal::Solution(found + 1)),
            Action::PreviousSolution if self.run.previous_solution() > 0 => {
                self.seek(Goal::Solution(self.run.previous_solution()));
            }
            Action::ClickSquare(square) if self.is_asking() => {
                match judge(self.run.search(), square) {
                    Ok(_) => {
                        self.show(self.at + 1);
                        self.turn = Turn::Praising;
                    }
                    Err(mistake) => self.turn = Turn::Asking(Some(mistake)),
                }
            }
            Action::Pause => {}
            _ => return,
        }
        self.player.pause();
    }
}

/// The index of a chapter's first scene, and the number of its scenes.
fn scenes_of(chapter: Chapter) -> (usize, usize) {
    let is_in_it = |beat: &&Beat| beat.chapter == chapter;
    let first = STORY.iter().take_while(|beat| !is_in_it(beat)).count();
    (first, STORY.iter().filter(is_in_it).count())
}

impl Activity for Tour {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Play => self.play(),
            Action::SetSpeed(speed) => self.player.set_speed(speed),
            Action::SetLooping(looping) => self.player.looping = looping,
            Action::ShowSolutions(_) | Action::SetLook(_) => self.run.follow_view(action),
            action => self.steer(action),
        }
    }

    fn settings(&self) -> Settings {
        let settings = Settings {
            mode: Mode::Walkthrough,
            speed: self.player.speed(),
            autoplay: self.player.is_playing(),
            looping: self.player.looping,
            span: self.run.span(),
            ..Settings::default()
        };
        match self.turn {
            Turn::Between => Settings {
                step: Some(self.run.search().position()),
                ..settings
            },
            _ => Settings {
                chapter: self.chapter(),
                scene: self.progress_in(self.chapter()).0 as u64,
                ..settings
            },
        }
    }

    fn scene(&self) -> Scene {
        let size = self.beat().size();
        let empty = Placement::empty(size);
        let set = |names| Placement::parse(size, names).unwrap_or(empty);
        match (self.beat().shows, self.turn) {
            (_, Turn::Asking(Some(mistake))) => Scene::of_mistake(self.run.search(), mistake),
            (_, Turn::Asking(None)) => Scene::of_question(self.run.search()),
            (Shows::Step(_), _) => Scene::of(self.run.search()),
            (Shows::Clashes(names), _) => Scene::of_position(set(names), empty),
            (Shows::Reach(name), _) => Scene::still(set(name), empty).with_reach(),
            (Shows::BlockedFile(names), _) => {
                Scene::still(set(names), empty).with_last_file_crossed()
            }
            (Shows::FirstSolutionOfEight, _) => {
                Scene::of_position(Search::new(size).solutions().next().unwrap_or(empty), empty)
            }
        }
    }

    fn sentence(&self, labels: Labels) -> Sentence {
        let (beat, search) = (self.beat(), self.run.search());
        let size = beat.size();
        let narrator = Narrator { size, labels };
        match self.turn {
            Turn::Between => narrator.moment(search),
            Turn::Asking(Some(mistake)) => mistake.explain(search, narrator),
            Turn::Asking(None) => Sentence::new(
                Tone::Good,
                "Your move",
                self.question().unwrap_or_default().to_owned(),
            ),
            Turn::Praising => Sentence::new(Tone::Good, "That’s right", beat.words(labels)),
            Turn::Telling => {
                let tone = if self.scene().solved {
                    Tone::Solved
                } else {
                    Tone::Plain
                };
                Sentence::new(tone, beat.chapter.title(), beat.words(labels))
            }
        }
    }

    fn run(&self) -> Option<&Run> {
        (self.beat().size() == Size::FOUR).then_some(&self.run)
    }

    fn is_done(&self) -> bool {
        self.is_at_end()
    }

    fn take_solutions(&mut self) -> Vec<Found> {
        self.run.take_solutions()
    }

    fn take_problems(&mut self) -> Vec<String> {
        self.problem
            .take()
            .into_iter()
            .chain(self.run.take_problems())
            .collect()
    }

    fn is_running(&self) -> bool {
        self.player.is_playing()
    }

    fn has_work(&self) -> bool {
        self.run.has_work()
    }

    fn work(&mut self) {
        self.run.work();
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if self.player.is_flat_out() || self.player.tick(elapsed_ms) != Due::Steps(0) {
            match self.is_at_end() {
                true if self.player.looping => self.show(0),
                true => self.player.pause(),
                false => self.show(self.at + 1),
            }
            self.wait_for_reader();
        }
    }

    fn wait_ms(&self) -> Option<f64> {
        self.player.wait_ms()
    }

    fn is_worth_announcing(&self) -> bool {
        !self.is_running() || self.player.speed() <= Speed::default()
    }

    fn takes_clicks(&self) -> bool {
        self.is_asking()
    }
}
