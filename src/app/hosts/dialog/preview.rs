//! The figure as it will be: the live one in a frame, or the image itself. Clicks and drags on it make marks.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_file::ObjectUrl;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlIFrameElement};
use yew::prelude::*;

use super::{
    choices::list,
    draft::Change,
    images::SVG,
    subject::{Edit, Mark},
};
use crate::{
    app::widgets::{dom, files::url_for},
    figure::drawing::{
        board::SQUARES,
        marks::{Area, Arrow, Colour, Highlight},
    },
    publish::Image,
    puzzle::board::{Size, Square},
    words::Lang,
};

#[derive(Clone, PartialEq)]
pub(super) enum Shown {
    /// Its address, and its height in pixels.
    Frame(String, u32),
    Image(Rc<Image>),
    /// Why there is nothing.
    Note(String),
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) shown: Shown,
    /// Of the board, if it takes marks.
    pub(super) size: Option<Size>,
    /// Whether it is a scene, which may be a question.
    pub(super) is_scene: bool,
    pub(super) on_mark: Callback<Change>,
    pub(super) on_escape: Callback<()>,
    /// The live figure has been drawn in this frame.
    pub(super) on_drawn: Callback<HtmlIFrameElement>,
    pub(super) lang: Lang,
}

/// The mark that a click on a square makes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Highlight(Colour),
    Arrow,
    Rays,
    Text,
    Answer,
}

#[derive(Default)]
pub(super) struct Preview {
    node: NodeRef,
    /// With none, clicks go to the live figure.
    tool: Option<Tool>,
    pressed: Option<Spot>,
    url: Option<ObjectUrl>,
    /// Events in the frame do not reach the dialog.
    _frame_events: Option<[EventListener; 2]>,
}

/// A row and a column. The labels lie one outside the board.
type Spot = (i32, i32);

pub(super) enum Message {
    Tool(Option<Tool>),
    Press(PointerEvent),
    Release(PointerEvent),
    FrameLoaded(HtmlIFrameElement),
}

impl Preview {
    /// An image has no clicks of its own.
    fn tool(&self, props: &Props) -> Option<Tool> {
        match props.shown {
            _ if props.size.is_none() => None,
            _ if self.tool == Some(Tool::Answer) && !props.is_scene => None,
            Shown::Image(_) => self.tool.or(Some(Tool::Highlight(Colour::Yellow))),
            _ => self.tool,
        }
    }

    /// The left, top and side of each board, in the window.
    fn boards(&self, shown: &Shown, n: f64) -> Option<Vec<(f64, f64, f64)>> {
        let element = dom::find(&self.node, "iframe, img")?;
        let place = element.get_bounding_client_rect();
        if let Shown::Image(image) = shown {
            let (drawing, scale) = (&image.frames[0], place.width() / f64::from(image.frames[0].width));
            let boards = drawing.parts.iter().filter(|part| part.id.ends_with(SQUARES));
            return Some(
                boards
                    .map(|part| {
                        (
                            place.left() + f64::from(part.x) * scale,
                            place.top() + f64::from(part.y) * scale,
                            f64::from(part.scale) / 10.0 * n * scale,
                        )
                    })
                    .collect(),
            );
        }
        let figure = element.unchecked_into::<HtmlIFrameElement>().content_document()?.get_element_by_id("figure")?;
        let boards = figure.shadow_root()?.query_selector_all(".squares").ok()?;
        let places = (0..boards.length())
            .filter_map(|index| Some(boards.get(index)?.unchecked_into::<Element>().get_bounding_client_rect()));
        Some(places.map(|board| (place.left() + board.left(), place.top() + board.top(), board.width())).collect())
    }

    fn spot(&self, event: &PointerEvent, props: &Props) -> Option<Spot> {
        let n = f64::from(props.size?.get());
        let spots = self.boards(&props.shown, n)?.into_iter().map(|(left, top, side)| {
            let index = |at: i32, start: f64| ((f64::from(at) - start) / side * n).floor();
            (index(event.client_y(), top), index(event.client_x(), left))
        });
        spots
            .filter(|(row, col)| (0.0..=n).contains(row) && (-1.0..n).contains(col))
            .map(|(row, col)| (row as i32, col as i32))
            .next()
    }

    fn mark(&self, from: Spot, to: Spot, props: &Props) -> Option<Change> {
        let size = props.size?;
        let square = |(row, col): Spot| Square::new(size, row.try_into().ok()?, col.try_into().ok()?);
        let mark = match self.tool(props)? {
            Tool::Answer => return Some(Change::ToggleAnswer(square(to)?.into())),
            Tool::Arrow if from == to => return None,
            Tool::Arrow => Mark::Arrow(Arrow(square(from)?.into(), square(to)?.into())),
            Tool::Rays => Mark::Rays(square(to)?.into()),
            Tool::Text => Mark::Text(square(to)?.into()),
            Tool::Highlight(colour) => {
                let area = match (square(from), to) {
                    (Some(start), _) if from == to => Area::Square(start.into()),
                    (Some(start), _) => {
                        start.direction_to(square(to)?)?;
                        Area::Between(start.into(), square(to)?.into())
                    }
                    // The corner between the labels.
                    (None, (row, -1)) if row == i32::from(size.get()) => return None,
                    (None, (row, -1)) => Area::Rank(size.get() - row as u8),
                    (None, (_, col)) => Area::Column(col as u8),
                };
                Mark::Highlight(Highlight { colour, area })
            }
        };
        Some(Change::Subject(Edit::Mark(mark)))
    }
}

impl Component for Preview {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { url: url_of(&context.props().shown), ..Self::default() }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().shown != old.shown {
            self.url = url_of(&context.props().shown);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Tool(tool) => self.tool = tool,
            Message::Press(event) => self.pressed = self.spot(&event, props),
            Message::Release(event) => {
                if let Some(mark) =
                    self.pressed.take().zip(self.spot(&event, props)).and_then(|(from, to)| self.mark(from, to, props))
                {
                    props.on_mark.emit(mark);
                }
            }
            Message::FrameLoaded(frame) => {
                let on_escape = props.on_escape.clone();
                let on_key = move |event: &Event| {
                    if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" {
                        on_escape.emit(());
                    }
                };
                let (on_drawn, drawn_in) = (props.on_drawn.clone(), frame.clone());
                self._frame_events = frame.content_window().map(|inside| {
                    [
                        EventListener::new(&inside, "keydown", on_key),
                        EventListener::once(&inside, "nqueens-change", move |_| on_drawn.emit(drawn_in)),
                    ]
                });
                // It may have been drawn already.
                props.on_drawn.emit(frame);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link, tool) = (context.props(), context.link(), self.tool(context.props()));
        let lang = props.lang;
        let mut tools = vec![
            (tr!(lang, "Try it out"), None),
            (tr!(lang, "Highlight in yellow"), Some(Tool::Highlight(Colour::Yellow))),
            (tr!(lang, "Highlight in red"), Some(Tool::Highlight(Colour::Red))),
            (tr!(lang, "Highlight in blue"), Some(Tool::Highlight(Colour::Blue))),
            (tr!(lang, "Highlight in green"), Some(Tool::Highlight(Colour::Green))),
            (tr!(lang, "Highlight in purple"), Some(Tool::Highlight(Colour::Purple))),
            (tr!(lang, "Draw an arrow"), Some(Tool::Arrow)),
            (tr!(lang, "Draw a queen’s attacks"), Some(Tool::Rays)),
            (tr!(lang, "Write in a square"), Some(Tool::Text)),
        ];
        if props.is_scene {
            tools.push((tr!(lang, "Pick the right answers"), Some(Tool::Answer)));
        }
        let tools = if matches!(props.shown, Shown::Image(_)) { &tools[1..] } else { &tools };
        let hint = match tool {
            Some(Tool::Highlight(_)) => tr!(lang, "Click a square or a label, or drag along a line."),
            Some(Tool::Arrow) => tr!(lang, "Drag from one square to another."),
            Some(_) => tr!(lang, "Click a square. A second click undoes it."),
            None => tr!(lang, "Trying it out does not change the snippet."),
        };
        let figure = match &props.shown {
            Shown::Frame(address, height) => {
                let onload = link.callback(|event: Event| Message::FrameLoaded(event.target_unchecked_into()));
                // A new frame for each address, since changing one would add to the browser's history.
                html! {
                    <iframe key={address.clone()} src={address.clone()} title={tr!(lang, "Preview")}
                        height={height.to_string()} {onload} />
                }
            }
            Shown::Image(image) => {
                html! { <img src={self.url.as_deref().map(str::to_owned)} alt={image.description().to_owned()} /> }
            }
            Shown::Note(note) => html! { <p class="hint">{ note }</p> },
        };
        let (onpointerdown, onpointerup) = (link.callback(Message::Press), link.callback(Message::Release));
        html! {
            <div ref={&self.node} class="preview">
                <div class="figure">
                    { figure }
                    if tool.is_some() { <div class="marking" {onpointerdown} {onpointerup} /> }
                </div>
                if props.size.is_some() {
                    <div class="tools">
                        { list(tr!(lang, "Click to"), tools, tool, link.callback(Message::Tool)) }
                        <p class="hint">{ hint }</p>
                    </div>
                }
            </div>
        }
    }
}

fn url_of(shown: &Shown) -> Option<ObjectUrl> {
    let Shown::Image(image) = shown else {
        return None;
    };
    Some(url_for(image.svg().as_bytes(), SVG))
}
