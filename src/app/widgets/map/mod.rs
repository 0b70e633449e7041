//! The map of the search, which is also its scrubber. A hidden range input serves keys and screen readers.

mod bars;
mod gesture;
mod still;

use std::ops::Range;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub(crate) use self::still::{Playhead, StillMap};
use self::{
    bars::{AllBars, bars},
    gesture::{Gesture, Pointer, panned, pinched, zoomed},
};
use super::{
    controls::{handler, icon_button},
    dom, icons,
};
use crate::{
    figure::drawing::{
        Labels,
        map::{Area, Map},
    },
    figure::player::{Control, Pointed},
    puzzle::timeline::Goal,
    words::Lang,
};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) map: Map,
    /// The current step, or the one that a jump is headed for.
    pub(crate) step: u64,
    /// "Step 31 of 78".
    pub(crate) step_text: String,
    pub(crate) pointed: Option<Pointed>,
    pub(crate) labels: Labels,
    /// One row with no bars, which does not zoom.
    pub(crate) is_slim: bool,
    pub(crate) on_control: Callback<Control>,
    pub(crate) lang: Lang,
}

#[derive(Default)]
pub(crate) struct MapPanel {
    node: NodeRef,
    area: Area,
    gesture: Gesture,
    /// Where the tooltip points.
    pointer_x: f64,
    _watchers: Option<(Option<dom::SizeWatcher>, EventListener)>,
}

pub(crate) enum Message {
    Resized,
    Press(Pointer),
    Move(Pointer),
    Release(Pointer),
    Leave,
    Wheel { x: f64, zoom: f64, pan: f64 },
}

impl Component for MapPanel {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, area) = (context.props(), self.area);
        let (map, width) = (&props.map, f64::from(area.width.max(1)));
        let step_in =
            |window: &Range<u64>, x: f64| window.start as f64 + x / width * (window.end - window.start) as f64;
        let go = |window: &Range<u64>, x| {
            Control::Go(Goal::Step((step_in(window, x) as u64).clamp(window.start, window.end - 1)))
        };
        let queen_at = |Pointer { x, y, .. }| if props.is_slim { None } else { map.queen_at(x, y, area) };
        let control = match message {
            Message::Resized => {
                self.area = area_of(&self.node).unwrap_or(area);
                return self.area != area;
            }
            Message::Press(pointer) => {
                self.gesture.press(pointer, |x| step_in(&map.window, x));
                return false;
            }
            Message::Move(pointer) => {
                self.gesture.move_to(pointer, &map.window);
                self.pointer_x = pointer.x;
                match &self.gesture {
                    Gesture::Dragging(_, window) => go(window, pointer.x),
                    Gesture::Pinching(fingers) if !props.is_slim => Control::ShowSteps(pinched(*fingers, width)),
                    Gesture::None if queen_at(pointer) != props.pointed.map(|pointed| pointed.placing) => {
                        Control::PointAt(queen_at(pointer))
                    }
                    _ => return props.pointed.is_some(),
                }
            }
            Message::Release(pointer) => {
                // The press has just taken the focus away.
                dom::focus_in_place(&self.node, "input");
                match std::mem::take(&mut self.gesture) {
                    Gesture::Pressing(start) if pointer.is_near(&start) => queen_at(pointer)
                        .map_or_else(|| go(&map.window, pointer.x), |placing| Control::Go(Goal::At(placing))),
                    _ => Control::PointAt(None),
                }
            }
            Message::Leave => {
                self.gesture = Gesture::None;
                Control::PointAt(None)
            }
            Message::Wheel { x, zoom, pan: 0.0 } => {
                Control::ShowSteps(zoomed(&map.window, zoom, step_in(&map.window, x)))
            }
            Message::Wheel { pan, .. } => Control::ShowSteps(panned(&map.window, pan / width)),
        };
        props.on_control.emit(control);
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link, area) = (context.props(), context.link(), self.area);
        let lang = props.lang;
        let (map, whole) = (&props.map, &props.map.whole);
        let pointer = |message: fn(Pointer) -> Message| {
            let node = self.node.clone();
            link.batch_callback(move |event: PointerEvent| {
                if event.button() > 0 {
                    return None;
                }
                let map = node.cast::<Element>()?;
                if event.type_() == "pointerdown" {
                    let _ = map.set_pointer_capture(event.pointer_id());
                }
                let place = map.get_bounding_client_rect();
                let (x, y) = (f64::from(event.client_x()) - place.left(), f64::from(event.client_y()) - place.top());
                Some(message(Pointer { id: event.pointer_id(), is_finger: event.pointer_type() == "touch", x, y }))
            })
        };
        let oninput =
            handler(&props.on_control, |event| Some(Control::Go(Goal::Step(dom::input_value(event).parse().ok()?))));
        let zooms = Zooms::of(props);
        let (x, on_control) = (map.playhead(area).to_string(), &props.on_control);
        let show = |steps: Option<Range<u64>>| {
            steps.map(|steps| on_control.reform(move |()| Control::ShowSteps(steps.clone())))
        };
        html! {
            <div class={classes!("map", props.is_slim.then_some("slim"))}>
                <div class="map-head">
                    <p class="step">{ &props.step_text }</p>
                    if !props.is_slim {
                        { legend(map, lang) }
                        <div class="zoom">
                            { icon_button(tr!(lang, "Zoom out"), icons::ZOOM_OUT, show(zooms.further.clone())) }
                            { icon_button(tr!(lang, "Zoom in"), icons::ZOOM_IN, show(zooms.closer.clone())) }
                            { icon_button(tr!(lang, "Show the whole search"), icons::WHOLE, show(zooms.whole.clone())) }
                        </div>
                    }
                </div>
                <div
                    ref={&self.node}
                    class="map-area"
                    onpointerdown={pointer(Message::Press)}
                    onpointermove={pointer(Message::Move)}
                    onpointerup={pointer(Message::Release)}
                    onpointerleave={link.callback(|_| Message::Leave)}
                >
                    <input
                        type="range"
                        aria-label={tr!(lang, "Timeline map")}
                        aria-valuetext={props.step_text.clone()}
                        min={whole.start.to_string()}
                        max={(whole.end - 1).to_string()}
                        value={props.step.clamp(whole.start, whole.end - 1).to_string()}
                        {oninput}
                        onkeydown={handler(on_control, move |event| zooms.for_key(event.unchecked_ref()))}
                    />
                    <AllBars map={map.clone()} {area} labels={props.labels} is_slim={props.is_slim} />
                    if !props.is_slim { <svg aria-hidden="true">{ bars("bars-on-board", "names-on-accent", map.on_board(area, props.labels)) }</svg> }
                    if map.window != *whole {
                        <svg class="window-ends" aria-hidden="true">
                            if map.window.start > whole.start { <text y="100%" dy="-2">{ tr!(lang, "from step {first}", first = map.window.start) }</text> }
                            <text x="100%" y="100%" dy="-2" text-anchor="end">{ tr!(lang, "to step {last}", last = map.window.end - 1) }</text>
                        </svg>
                    }
                    if map.window.contains(&map.now.step) {
                        <svg class="playhead" aria-hidden="true">
                            <line x1={x.clone()} x2={x.clone()} y1="-4" y2="100%" />
                            <circle cx={x} cy={if props.is_slim { "50%" } else { "-4" }} r={if props.is_slim { "7" } else { "4" }} />
                        </svg>
                    }
                    if let (Some(pointed), Gesture::None) = (&props.pointed, &self.gesture) { { tooltip(pointed, props) } }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        mark_played(&self.node, context.props().map.playhead(self.area).clamp(0, self.area.width));
        if context.props().pointed.is_some() {
            dom::set_style(&self.node, "--pointer", &format!("{}px", self.pointer_x as i32));
        }
        if first_render && let Some(map) = self.node.cast::<Element>() {
            let (link, resized) = (context.link().clone(), context.link().callback(|()| Message::Resized));
            let on_wheel = {
                let map = map.clone();
                move |event: &Event| link.send_message_batch(Vec::from_iter(wheel_message(event.unchecked_ref(), &map)))
            };
            // Yew's own wheel listeners are passive, and could not stop the page from zooming.
            let wheel = EventListener::new_with_options(
                &map,
                "wheel",
                EventListenerOptions::enable_prevent_default(),
                on_wheel,
            );
            self._watchers = Some((dom::SizeWatcher::new(&self.node, resized), wheel));
        }
    }
}

fn legend(map: &Map, lang: Lang) -> Html {
    html! {
        <p class="legend">
            if map.is_plot() {
                <span>{ tr!(lang, "Across is time. Up is conflicts, from 0 to {most}.", most = map.most_conflicts()) }</span>
            } else {
                <span>{ tr!(lang, "Across is time. A bar is one queen while she stands.") }</span>
                <span class="key on-board">{ tr!(lang, "on the board") }</span>
                <span class="key led-nowhere">{ tr!(lang, "led nowhere") }</span>
                <span class="key led-to-solution">{ tr!(lang, "led to a solution") }</span>
                <span class="key to-come">{ tr!(lang, "to come") }</span>
            }
        </p>
    }
}

/// Colours the map up to the playhead.
fn mark_played(node: &NodeRef, width: i32) {
    if let Some(played) = dom::find(node, ".played") {
        let _ = played.style().set_property("width", &format!("{width}px"));
    }
}

fn area_of(node: &NodeRef) -> Option<Area> {
    node.cast::<Element>().map(|map| Area { width: map.client_width(), height: map.client_height() })
}

/// Ctrl and the wheel zoom, as a pinch on a touchpad does, and a sideways turn pans. A plain turn is left to the page.
fn wheel_message(event: &WheelEvent, map: &Element) -> Option<Message> {
    let is_zoom = event.ctrl_key() || event.meta_key();
    let is_pan = event.delta_x().abs() > event.delta_y().abs();
    if !(is_zoom || is_pan) || map.matches(".slim *").unwrap_or(true) {
        return None;
    }
    event.prevent_default();
    let x = f64::from(event.client_x()) - map.get_bounding_client_rect().left();
    Some(Message::Wheel {
        x,
        zoom: 1.0 + event.delta_y().clamp(-30.0, 45.0) / 100.0,
        pan: if is_zoom { 0.0 } else { event.delta_x() },
    })
}

/// The windows that the buttons and keys lead to, where they would change anything.
struct Zooms {
    window: Range<u64>,
    closer: Option<Range<u64>>,
    further: Option<Range<u64>>,
    whole: Option<Range<u64>>,
}

impl Zooms {
    fn of(Props { map, is_slim, .. }: &Props) -> Self {
        let (window, whole, step) = (map.window.clone(), &map.whole, map.now.step);
        let fixed = if window.contains(&step) { step } else { window.start.midpoint(window.end) } as f64;
        let closer = zoomed(&window, 0.25, fixed);
        Self {
            further: (window != *whole).then(|| zoomed(&window, 4.0, fixed)),
            whole: (window != *whole).then(|| whole.clone()),
            closer: (!is_slim && closer.end - closer.start < window.end - window.start).then_some(closer),
            window,
        }
    }

    fn for_key(&self, event: &KeyboardEvent) -> Option<Control> {
        let steps = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
            "+" | "=" => self.closer.clone(),
            "-" => self.further.clone(),
            "0" => self.whole.clone(),
            "ArrowLeft" if event.shift_key() => Some(panned(&self.window, -0.25)),
            "ArrowRight" if event.shift_key() => Some(panned(&self.window, 0.25)),
            _ => return None,
        };
        event.prevent_default();
        steps.map(Control::ShowSteps)
    }
}

fn tooltip(pointed: &Pointed, props: &Props) -> Html {
    let lang = props.lang;
    let told = match (pointed.stay, pointed.placed_at) {
        (Some(stay), _) => {
            let (first, last, count) = (stay.placed_at, stay.taken_back_at, stay.solutions);
            match count {
                0 => tr!(lang, "steps {first} to {last}, no solution", first, last),
                _ => plural!(
                    lang,
                    count,
                    "steps {first} to {last}, {count} solution",
                    "steps {first} to {last}, {count} solutions",
                    first,
                    last
                ),
            }
        }
        (_, Some(first)) => tr!(lang, "from step {first}", first),
        _ => String::new(),
    };
    // It keeps clear of the bar that it is about.
    let is_high = pointed.placing.turns().len() * 2 > props.map.now.depth();
    let class = classes!("tooltip", is_high.then_some("high"));
    html! { <p {class} role="tooltip"><b>{ props.labels.square(pointed.square) }</b>{ " " }{ told }</p> }
}
