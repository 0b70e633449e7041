//! The chessboard: an SVG drawing, under a see-through grid that takes clicks, keys and screen readers.

mod grid;
mod queen;

use yew::prelude::*;

use super::{controls::icon_button, dom, drawing, icons};
use crate::{
    figure::drawing::{AttackMarks, Labels, Picture, art, domains::widest},
    figure::player::{Control, Pace},
    puzzle::board::{Order, Size},
    words::Lang,
};

#[derive(Clone, Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) picture: Picture,
    pub(crate) attacks: AttackMarks,
    pub(crate) labels: Labels,
    pub(crate) pace: Pace,
    pub(crate) takes_clicks: bool,
    /// Where no other control can pause the board: whether it is running.
    pub(crate) corner_button: Option<bool>,
    pub(crate) on_control: Callback<Control>,
    pub(crate) lang: Lang,
}

impl Props {
    fn size(&self) -> Size {
        self.picture.queens.size()
    }

    /// At a fast pace, shading would only flicker.
    fn attack_marks(&self) -> AttackMarks {
        match self.pace {
            Pace::Fast => AttackMarks::None,
            _ => self.attacks,
        }
    }
}

#[derive(Default)]
pub(crate) struct Board {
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
        let lang = props.lang;
        let (size, labels) = (props.size(), props.labels);
        let pace = match props.pace {
            Pace::Slow => "slow",
            Pace::Quick => "quick",
            Pace::Fast => "fast",
        };
        let class = classes!(
            "board",
            props.picture.solved.then_some("solved"),
            props.takes_clicks.then_some("clickable"),
            props.picture.weights.is_some().then_some("tinted"),
            (size.get() > art::LARGEST_ROOMY).then_some("dense"),
        );
        html! {
            <div ref={&self.node} {class} part="board" data-pace={pace}>
                { axis("row-names", size, &|row| labels.row(size, row)) }
                <div class="squares">
                    <svg viewBox={art::view_box(size)} aria-hidden="true">
                        <path class="dark-squares" d={art::dark_squares(size)} />
                        <g class="tints">
                            for (band, area) in props.picture.tints().into_iter().enumerate() {
                                <path d={area} fill-opacity={format!("0.{band}")} />
                            }
                        </g>
                        for layer in props.picture.layers(props.attack_marks()) {
                            <path class={layer.class} d={layer.path} />
                        }
                        <g>{ queen::all(&props.picture) }</g>
                        <g>{ drawing::shapes(&props.picture.authors_text()) }</g>
                    </svg>
                    <grid::Grid ..props.clone() />
                </div>
                { axis("column-names", size, &|col| labels.column(size, col)) }
                if let Some(numbers) = &props.picture.numbers { <p class="board-title">{ tr!(lang, "In each square: {title}", title = numbers.title) }</p> }
                if let Some(is_running) = props.corner_button {
                    <div class="corner">{ corner_button(is_running, &props.on_control, lang) }</div>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        dom::set_style(&self.node, "--n", &context.props().size().to_string());
    }
}

/// Each open line's safe squares, to stand beside the board.
pub(crate) fn domains(texts: Vec<(String, &'static str)>, picture: &Picture, lang: Lang) -> Html {
    let class = classes!("domains", (picture.order == Order::Columns).then_some("of-columns"));
    html! {
        <div {class} role="group" aria-label={tr!(lang, "Safe squares")} data-widest={widest(picture.queens.size())}>
            for (text, class) in texts { <p {class}>{ text }</p> }
        </div>
    }
}

fn corner_button(is_running: bool, on_control: &Callback<Control>, lang: Lang) -> Html {
    if is_running {
        icon_button(tr!(lang, "Pause"), icons::PAUSE, on_control.reform(|()| Control::Pause))
    } else {
        icon_button(tr!(lang, "Play"), icons::PLAY, on_control.reform(|()| Control::Play))
    }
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
