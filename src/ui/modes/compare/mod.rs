mod chart;
mod lanes;
mod million;
mod trials;

use yew::prelude::*;

use super::{Parts, Screen, stage};
use crate::{
    methods::Method,
    model::{Action, Race},
    settings::{Host, Panel, read_seed},
    ui::{
        Dispatch, Model,
        controls::{setup, transport},
        field::Field,
        icons, panels,
        widgets::{choice, icon_button},
    },
};

impl Screen for Race {
    fn view(&self, model: &Model, dispatch: &Dispatch) -> Html {
        let has = |panel| model.look.panels.has(panel);
        let heading = html! {
            if has(Panel::Controls) && model.host == Host::Page && !model.locked {
                <div class="race-setup">
                    { setup::view(model, self.size, seed_field(self.seed, dispatch), dispatch) }
                    { method_choice(self.method, dispatch) }
                </div>
            }
        };
        let below =
            html! { if has(Panel::Stats) { { trials::view(&self.trials, model.host, dispatch) } } };
        let figure = match self.method {
            Some(method) => {
                let controls = html! {
                    <>
                        { transport::for_race(self, dispatch) }
                        { lanes::work(&self.runners[0].1) }
                        <p class="account">{ self.narrator(model.look.labels).account(method) }</p>
                    </>
                };
                stage(
                    model,
                    Parts {
                        controls,
                        ..Parts::default()
                    },
                    dispatch,
                )
            }
            None => html! {
                <div class="race">
                    <div class="side" part="side">{ panels::narration(model, Html::default()) }</div>
                    if has(Panel::Controls) { <div class="side">{ transport::for_race(self, dispatch) }</div> }
                    { lanes::view(self, model, dispatch) }
                </div>
            },
        };
        html! { <>{ heading }{ figure }{ below }</> }
    }
}

fn seed_field(seed: u64, dispatch: &Dispatch) -> Html {
    let read = |text: String| read_seed(&text).map(Action::SetSeed);
    html! {
        <div class="size seed">
            <label for="seed">{ "Random seed" }</label>
            <div class="field">
                <Field id="seed" value={seed.to_string()} inputmode="numeric" {read} {dispatch} />
                { icon_button("Next seed", icons::PLUS, seed.checked_add(1).map(Action::SetSeed), dispatch) }
            </div>
        </div>
    }
}

fn method_choice(chosen: Option<Method>, dispatch: &Dispatch) -> Html {
    let options = Method::or_all()
        .map(|(title, method)| (title, method == chosen, Action::SetMethod(method)));
    choice("Method", options.collect(), dispatch)
}
