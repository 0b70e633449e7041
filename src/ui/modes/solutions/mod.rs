mod counter;
mod download;
mod opened;

use yew::prelude::*;

use super::{Parts, Screen, stage};
use crate::{
    model::{Action, Activity, Browse},
    search::Goal,
    settings::{Host, Panel, read_solution_number},
    ui::{
        Dispatch, Model,
        controls::setup,
        field::Field,
        gallery::Gallery,
        icons,
        pool::Pool,
        widgets::{icon_button, progress, switch, text_button},
    },
    words::grouped,
};

impl Screen for Browse {
    fn view(&self, model: &Model, dispatch: &Dispatch) -> Html {
        let (pins, has_controls) = (
            self.selection().pins,
            model.look.panels.has(Panel::Controls),
        );
        let parts = Parts {
            heading: setup::view(
                model,
                pins.size(),
                setup::queens("With queens on", "Show all", &pins, setup::pins, dispatch),
                dispatch,
            ),
            footnote: self.progress().map(progress).unwrap_or_default(),
            controls: html! {
                <>
                    { toolbar(self, dispatch) }
                    <div>{ gallery(self, dispatch) }</div>
                    { counter::view(&self.counting, dispatch) }
                </>
            },
            aside: html! {
                if model.host == Host::Page || self.selection().unique && model.look.panels.has(Panel::Narration) {
                    { opened::view(self, model, dispatch) }
                }
            },
            below: html! {
                if has_controls {
                    if model.host == Host::Page { { download::view(self, dispatch) } }
                    <Pool requests={self.requests()} {dispatch} />
                }
            },
            ..Parts::default()
        };
        stage(model, parts, dispatch)
    }
}

fn toolbar(browse: &Browse, dispatch: &Dispatch) -> Html {
    let (unique, total) = (browse.selection().unique, browse.shelf.catalogue.total());
    let read = move |text: String| match (read_solution_number(&text), total) {
        _ if text.trim().is_empty() => Ok(Action::Restart),
        (Ok(number), Some(total)) if number > total => {
            Err(format!("this list ends at {}", grouped(total)))
        }
        (number, _) => number.map(|number| Action::Go(Goal::Solution(number))),
    };
    let has_next = total.is_none_or(|total| browse.number.unwrap_or(0) < total);
    html! {
        <div class="toolbar">
            <div class="field go-to">
                { icon_button("Previous solution", icons::BACK, browse.number.map(|_| Action::Back), dispatch) }
                <Field id="solution" label="Go to number" value={browse.number.map(|number| number.to_string()).unwrap_or_default()} placeholder="Go to number" inputmode="numeric" {read} {dispatch} />
                { icon_button("Next solution", icons::FORWARD, has_next.then_some(Action::Forward), dispatch) }
            </div>
            { switch("One per family", unique, Action::SetUnique(!unique), dispatch) }
            if browse.can_show_heat() {
                { switch("Heat map", browse.heat, Action::SetHeat(!browse.heat), dispatch) }
            } else if browse.is_running() {
                { text_button("Stop", "button", Some(Action::StopListing), dispatch) }
            } else if browse.can_go_on() {
                { text_button("Find more", "button", Some(Action::Play), dispatch) }
            } else {
                <span class="note">{ "Heat map: up to n = 14" }</span>
            }
        </div>
    }
}

fn gallery(browse: &Browse, dispatch: &Dispatch) -> Html {
    let (shelf, selection) = (&browse.shelf, browse.selection());
    html! {
        <Gallery
            // Another list starts at its top.
            key={format!("{} {} {}", selection.pins.size(), selection.pins, selection.unique)}
            size={selection.pins.size()}
            noun={if selection.unique { "Family" } else { "Solution" }}
            count={shelf.catalogue.known()}
            boards={shelf.boards().to_vec()}
            in_view={shelf.in_view()}
            current={browse.opened().and(browse.number)}
            while_empty={if browse.is_done() { "There is no solution to list." } else { "No solution has been found yet." }}
            {dispatch}
        />
    }
}
