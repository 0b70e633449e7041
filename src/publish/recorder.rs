//! Plays a mode with no clock, and draws what it shows.

use super::{
    Image, ImageRequest, caption, code,
    error::{Cause, FURTHEST_SOLUTION_STEP, ImageError, MOST_FRAMES, MOST_MEGABYTES, TOP_SPEED, WIDTHS},
};
use crate::{
    figure::drawing::{
        Picture,
        parts::{Drawing, Form, Shape},
    },
    figure::narration::{Narrator, Sentence, Tone, describe_board},
    figure::player::LOOP_PAUSE_MS,
    figure::settings::{Host, Panel, Settings, Speed, View},
    modes::{AnyState, Images, Link, shown},
    puzzle::timeline::{Goal, STEPS_IN_REACH},
    words::Lang,
};

/// Of a view, unless another is asked for.
const USUAL_WIDTH: i32 = 800;

struct Frame {
    drawing: Drawing,
    caption: Option<Sentence>,
    duration_ms: u32,
}

pub(crate) struct Recorder {
    request: ImageRequest,
    state: AnyState,
    frames: Vec<Frame>,
    /// Roughly the size of their SVG.
    bytes: usize,
    /// Where a loop that began in the middle has come full circle.
    first_step: u64,
    has_started_over: bool,
}

impl Recorder {
    pub(crate) fn new(request: ImageRequest) -> Result<Self, ImageError> {
        let Link { mode, mut settings } = request.link.clone();
        let is_animated = settings.is_animated() && request.format.can_move();
        let last_drawn = if settings.view == View::Board { None } else { settings.to };
        let furthest = settings.step.max(settings.from).max(last_drawn);
        settings.speed = settings.speed.or_default();
        // No panel but the code is drawn, so none is worked on.
        if !settings.is_diagram() {
            settings.panels =
                settings.panels.iter().filter(|&panel| panel == Panel::Code).chain([Panel::Narration]).collect();
        }
        settings.autoplay = is_animated;
        settings.looping = false;
        settings.practice = false;
        // Playback gives the first step of a range its full time.
        if is_animated && request.plays_a_method() {
            settings.from = Some(settings.span().first());
        }
        let refusal = match request.link.images() {
            Images::None => Cause::NoImage(mode),
            Images::Still if is_animated => Cause::NoSteps(mode),
            _ if is_animated && settings.speed > Speed::per_second(TOP_SPEED) => Cause::TooFast,
            _ if furthest > Some(STEPS_IN_REACH) => Cause::TooFar,
            _ if request.width.is_some_and(|width| !WIDTHS.contains(&width)) => Cause::Width,
            _ => {
                let state = mode.open(&settings, Host::Page);
                return Ok(Self {
                    request,
                    state,
                    frames: Vec::new(),
                    bytes: 0,
                    first_step: 0,
                    has_started_over: false,
                });
            }
        };
        Err(refusal.into())
    }

    /// Does one slice of work, and returns the image once it is all there.
    pub(crate) fn work(&mut self) -> Result<Option<Image>, ImageError> {
        self.state.skip_motion();
        let problems = self.state.take_problems();
        if !problems.is_empty() {
            return Err(Cause::Settings(problems).into());
        }
        if self.state.has_work() {
            if let Some(player) = self.state.player()
                && let Some(Goal::Solution(number)) = player.destination()
                && player.moment().step > FURTHEST_SOLUTION_STEP
            {
                return Err(Cause::FarSolution(number).into());
            }
            self.state.work();
            return Ok(None);
        }
        if self.frames.is_empty() {
            self.first_step = self.state.step();
        } else if self.has_started_over && self.state.step() >= self.first_step {
            return self.finish().map(Some);
        }
        self.add_frame()?;
        let settings = &self.request.link.settings;
        let activity = self.state.activity();
        match activity.wait_ms {
            Some(wait_ms) if !activity.is_done => self.state.tick(wait_ms + 0.001),
            _ if settings.looping
                && self.request.format.can_move()
                && self.request.plays_a_method()
                && !self.has_started_over =>
            {
                self.has_started_over = true;
                let from_the_start = Settings {
                    step: None,
                    solution: None,
                    autoplay: true,
                    looping: false,
                    from: Some(settings.span().first()),
                    speed: settings.speed.or_default(),
                    ..settings.clone()
                };
                self.state.reopen(&from_the_start, Host::Page);
            }
            _ => return self.finish().map(Some),
        }
        Ok(None)
    }

    fn add_frame(&mut self) -> Result<(), Cause> {
        let lang = self.request.lang;
        let (state, request) = (&*self.state, &self.request);
        let settings = shown::settings_as_shown(state, request.link.settings.clone(), Host::Embed);
        let view = state.view_drawing(&settings, request.width.unwrap_or(USUAL_WIDTH), lang);
        let sentence = match (state.search(), &view) {
            (Some(player), Some(view)) if !player.marks_step() && request.plays_a_method() => {
                Sentence::verbatim(Tone::Plain, "", view.description.clone())
            }
            // An image tells every step, however fast it plays.
            (Some(player), _) if request.plays_a_method() => {
                Narrator { size: player.moment().size(), labels: settings.labels(), lang }
                    .moment_beside(player.moment(), settings.code_in_view())
            }
            _ => state.sentence(settings.labels(), lang),
        };
        let mut drawing = view.unwrap_or_else(|| boards(&shown::pictures(state, &settings, lang), &settings, lang));
        if settings.panels.has(Panel::Code)
            && settings.view == View::Board
            && let Some(player) = state.search()
        {
            drawing.add("code", (drawing.width, 0), code::drawing(&settings, player.moment(), lang));
        }
        let caption = if !settings.caption.is_empty() {
            Some(Sentence::verbatim(Tone::Plain, "", settings.caption))
        } else if request.captions && settings.panels.has(Panel::Narration) {
            Some(sentence)
        } else {
            None
        };

        self.bytes += new_bytes(&drawing, self.frames.last().map(|frame| &frame.drawing));
        match self.frames.len() {
            MOST_FRAMES if settings.brief => return Err(Cause::TooManyFrames(state.step())),
            MOST_FRAMES => return Err(Cause::TooManyTries(state.step())),
            _ if self.bytes > MOST_MEGABYTES * 1_000_000 => return Err(Cause::TooLarge(state.step())),
            _ => self.frames.push(Frame {
                drawing,
                caption,
                duration_ms: state.activity().wait_ms.unwrap_or(LOOP_PAUSE_MS).round() as u32,
            }),
        }
        Ok(())
    }

    /// Gives all frames one size, with the captions under them.
    fn finish(&mut self) -> Result<Image, ImageError> {
        let lang = self.request.lang;
        let frames = std::mem::take(&mut self.frames);
        let (width, top) = frames
            .iter()
            .fold((0, 0), |(width, height), frame| (frame.drawing.width.max(width), frame.drawing.height.max(height)));
        let mut description = frames[0].drawing.description.clone();
        match &frames[0].caption {
            _ if frames.len() > 1 && !self.request.link.settings.story.is_empty() => {
                let words = self.request.link.settings.story.scenes.iter().map(|scene| &scene.words);
                description = words.fold(description, |all, next| lang.in_turn(&all, next));
            }
            _ if frames.len() > 1 => {
                description = tr!(
                    lang,
                    "An animation of {method}, in {count} frames. The first: {description}",
                    method = self.request.link.settings.method().title(lang).to_lowercase(),
                    count = frames.len(),
                    description
                )
            }
            Some(caption) if caption.text() != description => description = lang.in_turn(&description, &caption.text()),
            _ => {}
        }
        let durations_ms = frames.iter().map(|frame| frame.duration_ms).collect();
        let mut drawings = Vec::from_iter(frames.into_iter().map(|Frame { mut drawing, caption, .. }| {
            if let Some(caption) = &caption {
                drawing.add("caption", (0, top), caption::drawing(caption, width));
            }
            drawing
        }));
        let height = drawings.iter().map(|drawing| drawing.height).fold(top, i32::max);
        for drawing in &mut drawings {
            drawing.width = width;
            drawing.height = height;
            drawing.description.clone_from(&description);
        }
        Image::new(drawings, durations_ms, &self.request)
    }
}

/// Side by side.
fn boards(pictures: &[Picture], settings: &Settings, lang: Lang) -> Drawing {
    let (queens, n) = (pictures[0].queens, pictures[0].queens.size());
    let side = if pictures.len() > 1 && n.get() <= 10 { 272 } else { 432 };
    let mut drawing = Drawing::default();
    for (nth, picture) in pictures.iter().enumerate() {
        drawing.add(
            &nth.to_string(),
            (drawing.width, 0),
            picture.drawing(settings.attacks, settings.labels(), side, lang),
        );
    }
    drawing.description = describe_board(&queens, settings.labels(), lang);
    let titles = Vec::from_iter(pictures.iter().filter_map(|picture| Some(picture.numbers.as_ref()?.title.clone())));
    match titles.as_slice() {
        [] => {}
        [title] => {
            drawing.description = lang.in_turn(&drawing.description, &tr!(lang, "Each square shows {title}.", title))
        }
        _ => {
            drawing.description = lang.in_turn(
                &drawing.description,
                &tr!(lang, "Its copies side by side show, in each square, {titles}.", titles = lang.listed(&titles)),
            )
        }
    }
    drawing
}

/// Roughly the bytes of the shapes that the frame before does not have in the same place.
fn new_bytes(drawing: &Drawing, before: Option<&Drawing>) -> usize {
    let bytes = |shape: &Shape| match &shape.form {
        Form::Path(path) => path.len(),
        Form::Queen => 0,
        Form::Texts(_, texts) => texts.iter().map(|(.., text)| text.len() + 32).sum(),
    };
    let parts = drawing.parts.iter().map(|part| {
        let old = before.and_then(|before| before.parts.iter().find(|old| old.id == part.id));
        part.shapes.iter().filter(|shape| old.is_none_or(|old| !old.shapes.contains(shape))).map(bytes).sum::<usize>()
    });
    parts.sum()
}
