//! All that the author has made: a figure, or the scenes of a story, and a listing.

use super::{
    fitting::{fitted, quick_look},
    kinds::FigureKind,
    subject::{Edit, Subject, toggle_in},
};
use crate::{
    figure::drawing::marks::{Marks, Named},
    figure::settings::{Kind, MOST_SCENES, Medium, Mode, Problem, SETTING, Scene, Setting, Settings, Story, View},
    modes::{Link, walkthrough::Script},
    publish::ImageFormat,
    puzzle::board::{Size, words},
    words::keyword::{Keyword, keywords},
};

keywords! {
    /// Whose words stand beside the board.
    enum Says {
        Ours = "ours",
        Caption = "caption",
        Story = "story",
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct SceneDraft {
    pub(super) subject: Subject,
    pub(super) words: String,
    pub(super) answer: String,
    pub(super) hint: String,
}

#[derive(Clone)]
pub(super) enum Change {
    Subject(Edit),
    Says(Says),
    Words(String),
    Answer(String),
    ToggleAnswer(Named),
    Hint(String),
    AddScene,
    OpenScene(usize),
    /// Swaps the scene of this index with the next.
    Swap(usize),
    DeleteScene,
    Undelete,
    Listing(String),
    /// Takes the page's moment for the figure, or for the scene that is open.
    StartFrom(Box<Link>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    /// There is at least one. A figure with no story shows the one that is open, and the others are kept.
    pub(super) scenes: Vec<SceneDraft>,
    pub(super) open: usize,
    pub(super) says: Says,
    /// As it is typed. The setting has it trimmed.
    pub(super) listing: String,
    /// Until the author changes it, a draft follows the page.
    pub(super) is_own: bool,
    /// The last scene to be deleted, and its index.
    pub(super) deleted: Option<(usize, SceneDraft)>,
}

/// What comes of a draft.
pub(super) struct Figure {
    pub(super) link: Link,
    /// Of the board in the preview.
    pub(super) size: Size,
    pub(super) problems: Vec<Problem>,
}

/// Whether each scene has its own value of a setting. The others are the whole figure's.
fn is_of_scene(setting: &Setting) -> bool {
    let own = [&SETTING.highlight, &SETTING.rays, &SETTING.arrows, &SETTING.text, &SETTING.numbers, &SETTING.heat];
    Kind::PLACE.contains(&setting.kind) && setting.name != SETTING.locked.name
        || own.iter().any(|own| own.name == setting.name)
}

impl SceneDraft {
    pub(super) fn of(subject: Subject) -> Self {
        Self { subject, words: String::new(), answer: String::new(), hint: String::new() }
    }
}

impl Draft {
    pub(super) fn of_page(page: &Link) -> Self {
        let (story, subject) = (&page.settings.story, Subject::of_moment(page));
        let scene_of = |(index, scene): (usize, &Scene)| {
            let figure = Settings { story: story.clone(), ..subject.link().settings.clone() };
            let link = Script::of(&figure).resolve(index, &figure).0;
            let is_diagram = FigureKind::of(&link) == FigureKind::Search && link.settings.is_set_position();
            let kind = if is_diagram { FigureKind::Diagram } else { FigureKind::of(&link) };
            let answer = scene.pairs().into_iter().find(|(name, _)| name == "answer").unwrap_or_default().1;
            SceneDraft {
                subject: Subject::of(kind, link),
                words: scene.words.to_string(),
                answer,
                hint: scene.hint.to_string(),
            }
        };
        let mut scenes = Vec::from_iter(story.scenes.iter().enumerate().map(scene_of));
        let mut says = Says::Story;
        if scenes.is_empty() {
            says = if page.settings.caption.is_empty() { Says::Ours } else { Says::Caption };
            scenes.push(SceneDraft::of(subject));
        }
        Self { scenes, open: 0, says, listing: page.settings.listing.code.to_string(), is_own: false, deleted: None }
    }

    pub(super) fn scene(&self) -> &SceneDraft {
        &self.scenes[self.open]
    }

    pub(super) fn subject(&self) -> &Subject {
        &self.scene().subject
    }

    pub(super) fn is_story(&self) -> bool {
        self.says == Says::Story && self.subject().kind.can_be_a_scene()
    }

    pub(super) fn can_add_scene(&self) -> bool {
        self.scenes.len() < MOST_SCENES
    }

    pub(super) fn change(&mut self, change: Change) {
        self.is_own = true;
        let (open, count) = (self.open, self.scenes.len());
        let scene = &mut self.scenes[open];
        match change {
            Change::Subject(edit) => scene.subject.edit(edit),
            Change::Says(says) => self.says = says,
            Change::Words(text) => scene.words = text,
            Change::Answer(text) => scene.answer = text,
            Change::Hint(text) => scene.hint = text,
            Change::ToggleAnswer(square) => {
                let mut squares = Vec::from_iter(words(&scene.answer).map(str::to_lowercase));
                toggle_in(&mut squares, square.to_string());
                scene.answer = squares.join(" ");
            }
            Change::AddScene if count < MOST_SCENES => {
                let mut subject = scene.subject.clone();
                subject.change(|settings| settings.set_marks(Marks::default()));
                self.scenes.insert(open + 1, SceneDraft::of(subject));
                self.open += 1;
            }
            Change::OpenScene(index) if index < count => self.open_scene(index),
            Change::Swap(index) if index + 1 < count => {
                self.scenes.swap(index, index + 1);
                self.open = if open == index { index + 1 } else { index };
            }
            Change::DeleteScene if count > 1 => {
                self.open_scene(if open + 1 < count { open + 1 } else { open - 1 });
                self.deleted = Some((open, self.scenes.remove(open)));
                self.open = open.min(count - 2);
            }
            Change::Undelete if let Some((index, scene)) = self.deleted.take() => {
                let index = index.min(count);
                self.scenes.insert(index, scene);
                self.open += usize::from(open >= index);
                self.open_scene(index);
            }
            Change::Listing(text) => {
                scene.subject.change(|settings| settings.listing = settings.listing.clone().with_code(&text));
                self.listing = text;
            }
            Change::StartFrom(page) => {
                let old = std::mem::replace(&mut scene.subject, Subject::of_moment(&page));
                let Settings { caption, mut listing, .. } = old.link().settings.clone();
                // The page's program comes along, unless it would replace a listing that was written for another kind.
                if page.mode == Mode::Check && (listing.is_empty() || old.link().mode == Mode::Check) {
                    listing = page.settings.listing.clone();
                    self.listing = listing.code.to_string();
                }
                if self.says == Says::Story {
                    take_figures_settings(&mut scene.subject, &old);
                }
                scene.subject.change(|settings| *settings = Settings { caption, listing, ..settings.clone() });
            }
            _ => {}
        }
    }

    fn open_scene(&mut self, index: usize) {
        let left = self.subject().clone();
        take_figures_settings(&mut self.scenes[index].subject, &left);
        self.open = index;
    }

    /// `format` is that of an image.
    pub(super) fn figure(&self, format: Option<ImageFormat>) -> Figure {
        let medium = format.map_or(Medium::Embed, ImageFormat::medium);
        let mut problems = Vec::new();
        let mut link = if self.is_story() { self.story(medium) } else { self.subject().applied(medium) };
        if self.says != Says::Caption {
            link.settings.caption.clear();
        }
        let link = fitted(link, format);
        let (size, found) = quick_look(&self.at_open_scene(&link));
        if self.is_story() {
            for (number, scene) in (1..).zip(&self.scenes) {
                let own = scene.subject.problems(Medium::Embed).into_iter();
                problems.extend(own.map(|problem| Problem::InScene { number, problem: problem.into() }));
            }
        } else {
            problems = self.subject().problems(medium);
        }
        problems.extend(found);
        Figure { link, size, problems }
    }

    /// For the preview.
    pub(super) fn at_open_scene(&self, figure: &Link) -> Link {
        let mut link = figure.clone();
        if self.is_story() {
            link.settings = Settings { scene: self.open as u64 + 1, autoplay: false, ..link.settings };
        }
        link
    }

    /// The figure has the first scene's size and mode. Each scene says how it differs.
    fn story(&self, medium: Medium) -> Link {
        let (first, mut figure) = (self.scenes[0].subject.link(), self.subject().link().settings.clone());
        for setting in Settings::TABLE.iter().filter(|setting| is_of_scene(setting)) {
            (setting.copy)(&mut figure, &Settings::default());
        }
        figure.resize(first.settings.size);
        let scene_of = |scene: &SceneDraft| {
            let Link { mode, mut settings } = fitted(scene.subject.applied(Medium::Embed), None);
            if scene.subject.kind == FigureKind::Search && settings.is_set_position() {
                settings.step = Some(0);
            }
            let own = settings.differences(&figure).filter(|setting| is_of_scene(setting));
            let mut pairs = Vec::from_iter(own.map(|setting| (setting.name.to_owned(), (setting.text)(&settings))));
            if mode != first.mode {
                pairs.insert(0, ("mode".to_owned(), mode.word().to_owned()));
            }
            let is_question = !scene.answer.trim().is_empty() && settings.view == View::Board;
            if is_question {
                pairs.push(("answer".to_owned(), scene.answer.trim().to_owned()));
            }
            Scene::new(pairs, &scene.words, if is_question { &scene.hint } else { "" })
        };
        let mode = if first.mode == Mode::Search { None } else { Some(first.mode) };
        figure.story = Story { scenes: self.scenes.iter().map(scene_of).collect(), mode };
        // A still image shows the scene that is open.
        if medium == Medium::StillImage {
            figure.scene = self.open as u64 + 1;
        }
        if !self.subject().offers(&SETTING.language, medium) {
            figure.language = Settings::default().language;
        }
        Link { mode: Mode::Walkthrough, settings: figure }.applied(medium)
    }
}

fn take_figures_settings(scene: &mut Subject, from: &Subject) {
    scene.change(|settings| {
        for setting in Settings::TABLE.iter().filter(|setting| !is_of_scene(setting)) {
            (setting.copy)(settings, &from.link().settings);
        }
    });
}
