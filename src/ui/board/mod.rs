//! The chessboard: an SVG drawing, under a see-through grid that takes clicks, keys and screen readers.

mod grid;
mod queen;

use yew::prelude::*;

use super::{Dispatch, controls::transport::play_or_pause, dom, widgets::icon_button};
use crate::{
    board::Size,
    figure::{Scene, art},
    model::Pace,
    settings::{AttackMarks, Look},
};

#[derive(Clone, Properties, PartialEq)]
pub(super) struct Props {
    pub(super) scene: Scene,
    pub(super) look: Look,
    pub(super) pace: Pace,
    pub(super) takes_clicks: bool,
    /// Where no other control can pause the board: whether it is running.
    pub(super) corner_button: Option<bool>,
    pub(super) dispatch: Dispatch,
}

impl Props {
    fn size(&self) -> Size {
        self.scene.queens.size()
    }

    /// At a blur, shading would only flicker.
    fn attack_marks(&self) -> AttackMarks {
        match self.pace {
            Pace::Blur => AttackMarks::None,
            _ => self.look.attacks,
        }
    }
}

#[derive(Default)]
pub(super) struct Board {
    node: NodeRef,
}

impl Component for Board {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let (size, labels) = (props.size(), props.look.labels);
        let pace = match props.pace {
            Pace::Calm => "calm",
            Pace::Brisk => "brisk",
            Pace::Blur => "blur",
        };
        let class = classes!(
            "board",
            props.scene.solved.then_some("solved"),
            props.takes_clicks.then_some("clickable"),
            (size.get() > art::LARGEST_ROOMY).then_some("dense"),
        );
        html! {
            <div ref={&self.node} {class} part="board" data-pace={pace}>
                { axis("ranks", size, &|row| labels.row(size, row)) }
                <div class="squares">
                    <svg viewBox={art::view_box(size)} aria-hidden="true">
                        <path class="dark-squares" d={art::dark_squares(size)} />
                        <g class="tints">
                            for (band, area) in props.scene.tints().into_iter().enumerate() {
                                <path d={area} fill-opacity={format!("0.{band}")} />
                            }
                        </g>
                        for layer in props.scene.layers(props.attack_marks()) {
                            <path class={layer.class} d={layer.path} />
                        }
                        <g>{ queen::all(&props.scene) }</g>
                    </svg>
                    <grid::Grid ..props.clone() />
                </div>
                { axis("files", size, &|col| labels.column(col)) }
                if let Some(is_running) = props.corner_button {
                    <div class="corner">{ corner_button(is_running, &props.dispatch) }</div>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        dom::set_style(&self.node, "--n", &context.props().size().to_string());
    }
}

fn corner_button(is_running: bool, dispatch: &Dispatch) -> Html {
    let (label, icon, action) = play_or_pause(is_running);
    icon_button(label, icon, Some(action), dispatch)
}

fn axis(class: &'static str, size: Size, name: &dyn Fn(u8) -> String) -> Html {
    html! {
        <div {class} aria-hidden="true">
            for index in 0..size.get() {
                <span>{ name(index) }</span>
            }
        </div>
    }
}
