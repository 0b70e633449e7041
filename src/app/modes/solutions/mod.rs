mod counter;
mod download;
mod opened;

use yew::prelude::*;

use crate::{
    app::layout::{Parts, ViewContext, setup, stage},
    app::widgets::{
        controls::{icon_button, progress, switch, text_button},
        field::Field,
        gallery::Gallery,
        icons,
    },
    figure::player::Control,
    figure::settings::{Panel, Settings, ValueError, read},
    modes::{
        ModeState,
        solutions::{Action, State},
    },
    puzzle::timeline::Goal,
};

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let is_empty = state.loaded.list.total() == Some(0);
    let parts = Parts {
        heading: setup::view(
            setup::queens(tr!(lang, "With queens on"), tr!(lang, "Show all"), setup::typed_pins(context), context),
            context,
        ),
        footnote: state.progress().map(|done| progress(done, lang)).unwrap_or_default(),
        controls: html! {
            <>
                { toolbar(state, context) }
                <div class="listed">{ gallery(state, context) }</div>
                { state.count().map(|count| counter::view(count, context)).unwrap_or_default() }
                if context.is_page() && !is_empty { { download::view(state, context) } }
            </>
        },
        aside: html! {
            if context.is_page() && !is_empty || state.selection().unique && context.has(Panel::Narration) { { opened::view(state, context) } }
        },
        ..Parts::default()
    };
    stage(state, parts, context)
}

fn toolbar(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (total, on_control) = (state.loaded.list.total(), context.callbacks.control.clone());
    let on_commit = move |text: String| {
        on_control.emit(match (read::solution_number(&text, &Settings::default()), total) {
            _ if text.is_empty() => Control::Restart,
            (Ok(Some(number)), Some(total)) if number > total => {
                return Err(ValueError::PastEndOfList(total));
            }
            (number, _) => Control::Go(Goal::Solution(number?.unwrap_or(1))),
        });
        Ok(())
    };
    let has_next = total.is_none_or(|total| state.number.unwrap_or(0) < total);
    let value = state.number.map(|number| number.to_string()).unwrap_or_default();
    html! {
        <div class="toolbar">
            <div class="field go-to">
                { icon_button(tr!(lang, "Previous solution"), icons::BACK, context.send_if(state.number.is_some(), Control::Back)) }
                <Field {lang} id="solution" label={tr!(lang, "Go to number")} {value} placeholder={tr!(lang, "Go to number")} inputmode="numeric" {on_commit} />
                { icon_button(tr!(lang, "Next solution"), icons::FORWARD, context.send_if(has_next, Control::Forward)) }
            </div>
            { switch(tr!(lang, "One per family"), context.settings.unique, context.set(|settings| settings.unique ^= true)) }
            if state.can_show_heat() {
                { switch(tr!(lang, "Heat map"), state.heat, context.set(|settings| settings.heat ^= true)) }
            } else if state.is_listing() {
                { text_button(tr!(lang, "Stop"), "button", context.send(Action::StopListing)) }
            } else if state.can_go_on() {
                { text_button(tr!(lang, "Find more"), "button", context.send(Control::Play)) }
            } else if state.heat {
                <span class="note">{ tr!(lang, "Heat map: up to n = 14") }</span>
            }
        </div>
    }
}

fn gallery(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (loaded, selection) = (&state.loaded, state.selection());
    html! {
        <Gallery
            {lang}
            // Another list starts at its top.
            key={format!("{} {} {}", selection.pins.size(), selection.pins, selection.unique)}
            size={selection.pins.size()}
            noun={if selection.unique { tr!(lang, "Family") } else { tr!(lang, "Solution") }}
            count={loaded.list.known()}
            boards={loaded.boards().to_vec()}
            in_view={loaded.in_view()}
            current={state.opened().and(state.number)}
            while_empty={if state.activity().is_done { tr!(lang, "There is no solution to list.") } else { tr!(lang, "No solution has been found yet.") }}
            on_control={&context.callbacks.control}
        />
    }
}
