//! The figure as it will be: the live one in a frame, or the image itself. Clicks and drags on it make marks.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_file::ObjectUrl;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlIFrameElement};
use yew::prelude::*;

use super::images::SVG;
use crate::{
    app::widgets::{controls::choice, dom, files::url_for},
    figure::drawing::board::SQUARES,
    publish::Image,
    puzzle::board::{Size, Square, file_name},
    words::Lang,
};

#[derive(Clone, PartialEq)]
pub(super) enum Shown {
    /// Its address, and its height in pixels.
    Frame(String, u32),
    Image(Rc<Image>),
    /// Why there is nothing.
    Note(&'static str),
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) shown: Shown,
    /// Of the board, if it takes marks.
    pub(super) size: Option<Size>,
    /// Called with a setting's name, and a word to add to it or take out.
    pub(super) on_mark: Callback<(&'static str, String)>,
    pub(super) on_escape: Callback<()>,
    /// The live figure has been drawn in this frame.
    pub(super) on_drawn: Callback<HtmlIFrameElement>,
    pub(super) lang: Lang,
}

#[derive(Default)]
pub(super) struct Preview {
    node: NodeRef,
    /// The setting that a click changes. With none, clicks go to the live figure.
    tool: Option<&'static str>,
    pressed: Option<Spot>,
    url: Option<ObjectUrl>,
    /// Events in the frame do not reach the dialog.
    _frame_events: Option<[EventListener; 2]>,
}

/// A row and a column. The labels lie one outside the board.
type Spot = (i32, i32);

pub(super) enum Message {
    Tool(Option<&'static str>),
    Press(PointerEvent),
    Release(PointerEvent),
    FrameLoaded(HtmlIFrameElement),
}

impl Preview {
    /// An image has no clicks of its own.
    fn tool(&self, props: &Props) -> Option<&'static str> {
        props.size.and(self.tool.or(matches!(props.shown, Shown::Image(_)).then_some("highlight")))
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

    fn mark(&self, from: Spot, to: Spot, props: &Props) -> Option<(&'static str, String)> {
        let (size, tool) = (props.size?, self.tool(props)?);
        let square = |(row, col): Spot| Square::new(size, row.try_into().ok()?, col.try_into().ok()?);
        Some(match (square(from), to) {
            (Some(start), _) if from != to => ("arrows", format!("{start}-{}", square(to)?)),
            (Some(square), _) if tool == "text" => (tool, format!("{square}:?")),
            (Some(square), _) => (tool, square.to_string()),
            (None, (row, -1)) => ("highlight", Some(i32::from(size.get()) - row).filter(|&rank| rank > 0)?.to_string()),
            (None, (_, col)) => ("highlight", file_name(col as u8)),
        })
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
        let tools = [
            (tr!(lang, "Try it out"), None),
            (tr!(lang, "Highlight"), Some("highlight")),
            (tr!(lang, "Rays"), Some("rays")),
            (tr!(lang, "Text"), Some("text")),
        ];
        html! {
            <div ref={&self.node} class="preview">
                <div class="figure">
                    { match &props.shown {
                        // A new frame for each address, since changing one would add to the browser's history.
                        Shown::Frame(address, height) => html! {
                            <iframe key={address.clone()} src={address.clone()} title={tr!(lang, "Preview")} height={height.to_string()}
                                onload={link.callback(|event: Event| Message::FrameLoaded(event.target_unchecked_into()))} />
                        },
                        Shown::Image(image) => html! { <img src={self.url.as_deref().map(str::to_owned)} alt={image.description().to_owned()} /> },
                        Shown::Note(note) => html! { <p class="hint">{ *note }</p> },
                    } }
                    if tool.is_some() { <div class="marking" onpointerdown={link.callback(Message::Press)} onpointerup={link.callback(Message::Release)} /> }
                </div>
                if props.size.is_some() {
                    { choice(tr!(lang, "Click to"), &tools[usize::from(matches!(props.shown, Shown::Image(_)))..], tool, link.callback(Message::Tool)) }
                    <p class="hint">{ if tool.is_some() { tr!(lang, "Drag for an arrow. Click a label for its whole line.") } else { tr!(lang, "Trying it out does not change the snippet.") } }</p>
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
