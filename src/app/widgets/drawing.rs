//! A drawing as live SVG, in the colours of the page.

use std::{cell::Cell, cmp::Reverse};

use yew::prelude::*;

use super::dom;
use crate::figure::drawing::{
    art,
    parts::{Drawing, Form, Part, Shape},
};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    /// Lays it out for a width in pixels.
    pub(crate) draw: Callback<i32, Option<Drawing>>,
}

/// Fits a drawing to the room that the style sheet gives it.
#[derive(Default)]
pub(crate) struct Fitted {
    node: NodeRef,
    room: (i32, i32),
    /// The width to lay it out for, once that has been found.
    best_width: Cell<Option<i32>>,
    needs_centring: Cell<bool>,
    _size: Option<dom::SizeWatcher>,
}

impl Component for Fitted {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        let room = self
            .node
            .cast::<web_sys::HtmlElement>()
            .map_or(self.room, |room| (room.offset_width(), room.offset_height()));
        if room == self.room {
            return false;
        }
        self.room = room;
        self.best_width.set(None);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let ((width, height), draw) = (self.room, &context.props().draw);
        if self.best_width.get().is_none() {
            // A layout for a greater width has fewer rows, and so may be shown larger in a low room.
            let scale = |drawing: Drawing| (width * 1000 / drawing.width).min(height * 1000 / drawing.height);
            let layouts = (width..=width.max(960)).step_by(80).filter_map(|tried| {
                Some((
                    scale(draw.emit(tried).filter(|drawing| tried == width || drawing.least_width <= width)?),
                    Reverse(tried),
                ))
            });
            self.needs_centring.set(true);
            self.best_width.set(layouts.max().map(|(_, Reverse(width))| width));
        }
        let best = self.best_width.get().and_then(|width| draw.emit(width));
        // A little too small is better than half hidden.
        let scrolls = |least_width| least_width * 6 / 10 > width;
        html! {
            <div ref={&self.node} class="drawing" tabindex={best.as_ref().is_some_and(|drawing| scrolls(drawing.least_width)).then_some("0")}>
                if let Some(Drawing { width: own_width, height, least_width, parts, description }) = best {
                    <svg role="img" aria-label={description} viewBox={format!("0 0 {own_width} {height}")}
                        width={if scrolls(least_width) { (least_width * 8 / 10).to_string() } else { "100%".to_owned() }}>
                        { self::parts(&parts) }
                    </svg>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        // A tree that scrolls starts at its root.
        if self.needs_centring.take()
            && let Some(room) = self.node.cast::<web_sys::Element>()
        {
            room.scroll_to_with_x_and_y(f64::from(room.scroll_width() - room.client_width()) / 2.0, 0.0);
        }
        if first_render {
            self._size = dom::SizeWatcher::new(&self.node, context.link().callback(|()| ()));
        }
    }
}

#[derive(Properties, PartialEq)]
struct PartProps {
    part: Part,
}

#[component]
fn PartView(PartProps { part }: &PartProps) -> Html {
    html! { <g transform={part.transform()}>{ shapes(&part.shapes) }</g> }
}

pub(crate) fn parts(parts: &[Part]) -> Html {
    html! { for part in parts { <PartView key={part.id.clone()} part={part.clone()} /> } }
}

pub(crate) fn shapes(shapes: &[Shape]) -> Html {
    let shape = |Shape { class, form }: &Shape| match form {
        Form::Path(path) => html! { <path class={class.clone()} d={path.clone()} /> },
        Form::Queen => html! { <path class={class.clone()} d={art::QUEEN} /> },
        Form::Texts(font, texts) => html! {
            <g class={class.clone()} font-size={font.to_string()}>
                for (x, y, text) in texts { <text x={x.to_string()} y={y.to_string()}>{ text }</text> }
            </g>
        },
    };
    shapes.iter().filter(|shape| !shape.is_empty()).map(shape).collect()
}
