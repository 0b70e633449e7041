//! What each mode puts on the stage.

mod play;
mod search;
mod walkthrough;

use yew::prelude::*;

use super::{Dispatch, board::Board, panels};
use crate::{
    model::Model,
    settings::{Host, Mode, Panel},
};

/// A mode's own parts. The board and the panels are the same for all.
struct Parts {
    /// Controls above the narration.
    heading: Html,
    /// A line at the foot of the narration.
    footnote: Html,
    /// Controls under the narration.
    controls: Html,
    /// Switches, under the statistics. An embed has none: there the author's settings choose.
    options: Html,
}

pub(super) fn view(model: &Model, dispatch: &Dispatch) -> Html {
    let parts = match model.mode {
        Mode::Search => search::parts(model, dispatch),
        Mode::Walkthrough => walkthrough::parts(model, dispatch),
        Mode::Play => play::parts(model, dispatch),
    };
    let (activity, look) = (model.activity(), model.look);
    let shown = |panel, part: Html| html! { if look.panels.has(panel) { { part } } };
    let narration = panels::narration(
        &activity.sentence(look.labels),
        activity.is_worth_announcing(),
        parts.footnote,
    );
    let insights = panels::insights(model, dispatch);
    let has_side = [Panel::Controls, Panel::Narration, Panel::Stats]
        .iter()
        .any(|&panel| look.panels.has(panel));
    html! {
        <>
            <div class={classes!("stage", insights.is_some().then_some("with-insights"))}>
                <div class="board-room"><div>
                    <Board
                        scene={activity.scene()}
                        {look}
                        pace={activity.pace()}
                        takes_clicks={activity.takes_clicks() && !model.locked}
                        corner_button={(model.moves && !look.panels.has(Panel::Controls)).then(|| activity.is_running())}
                        {dispatch}
                    />
                </div></div>
                if has_side {
                    <div class="side" part="side">
                        { shown(Panel::Controls, parts.heading) }
                        { shown(Panel::Narration, narration) }
                        { shown(Panel::Controls, parts.controls) }
                        { shown(Panel::Stats, activity.run().map(panels::statistics).unwrap_or_default()) }
                        if model.host == Host::Page {
                            { shown(Panel::Controls, parts.options) }
                        }
                    </div>
                }
                { insights.unwrap_or_default() }
            </div>
            { panels::solutions(model, dispatch) }
        </>
    }
}
