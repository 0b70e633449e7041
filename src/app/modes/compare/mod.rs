mod chart;
mod lanes;
mod measurements;
mod million;

use yew::prelude::*;

use crate::{
    app::layout::{Parts, ViewContext, narration, setup, stage, transport},
    app::widgets::{
        controls::{choice, icon_button},
        counters::counters,
        field::Field,
        icons,
    },
    figure::settings::{Panel, read},
    modes::compare::State,
    puzzle::methods::Method,
    words::keyword::Keyword,
};

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let transport = transport::view(state, tr!(lang, "Skip to the finish"), false, context);
    let mut methods = vec![(tr!(lang, "Race"), None)];
    methods.extend(Method::all().map(|method| (method.title(lang), Some(method))));
    let heading = html! {
        if context.has(Panel::Controls) && context.is_page() && !context.settings.is_locked() {
            <div class="race-setup">
                { setup::view(seed_field(context), context) }
                { choice(tr!(lang, "Method"), &methods, state.method, context.set_to(|settings, method| settings.method = method)) }
            </div>
        }
    };
    let figure = match state.method {
        Some(method) => {
            let alone = &state.player.moment().lanes[0];
            let counts = [(tr!(lang, "Steps"), alone.step), (tr!(lang, "Squares checked"), alone.stats.tried)];
            let controls = html! {
                <>
                    { transport }
                    { counters(&counts, lang) }
                    <p class="account">{ method.description(lang) }</p>
                </>
            };
            stage(state, Parts { heading, controls, ..Parts::default() }, context)
        }
        None => html! {
            <div class="race">
                { heading }
                <div class="side told-side" part="side">{ narration(state, Html::default(), context) }</div>
                if context.has(Panel::Controls) { <div class="side">{ transport }</div> }
                { lanes::view(state, context) }
            </div>
        },
    };
    html! {
        <>
            { figure }
            if state.shows_measurements { { measurements::view(&state.measurements, context) } }
        </>
    }
}

fn seed_field(context: &ViewContext) -> Html {
    let lang = context.lang;
    let seed = context.settings.seed;
    let on_commit = setup::typed(read::seed, |settings, seed| settings.seed = seed, context);
    html! {
        <div class="size seed">
            <label for="seed">{ tr!(lang, "Random seed") }</label>
            <div class="field">
                <Field {lang} id="seed" value={seed.to_string()} inputmode="numeric" {on_commit} />
                { icon_button(tr!(lang, "Next seed"), icons::PLUS, seed.checked_add(1).map(|next| context.set(move |settings| settings.seed = next))) }
            </div>
        </div>
    }
}
