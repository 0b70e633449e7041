//! What each mode puts on the stage.

mod check;
mod compare;
mod play;
mod search;
mod solutions;
mod walkthrough;

use yew::prelude::*;

use super::{Dispatch, Model, board::Board, panels};
use crate::{
    model::Activity,
    settings::{Host, Panel},
};

/// An activity that can draw itself.
pub(super) trait Screen: Activity {
    fn view(&self, model: &Model, dispatch: &Dispatch) -> Html;
}

/// A mode's own parts. The board and the narration are the same for all.
#[derive(Default)]
struct Parts {
    /// Controls above the narration.
    heading: Html,
    /// A line at the foot of the narration.
    footnote: Html,
    /// Controls under the narration.
    controls: Html,
    /// Switches, under the statistics. An embed has none: there the author's settings choose.
    options: Html,
    /// A further part of the stage, which finds its own place in the layout.
    aside: Html,
    below: Html,
}

fn stage(model: &Model, parts: Parts, dispatch: &Dispatch) -> Html {
    let (activity, look) = (model.activity(), model.look);
    let shown = |panel, part: Html| html! { if look.panels.has(panel) { { part } } };
    let has_side = [Panel::Controls, Panel::Narration, Panel::Stats]
        .iter()
        .any(|&panel| look.panels.has(panel));
    html! {
        <>
            <div class="stage">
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
                        { panels::narration(model, parts.footnote) }
                        { shown(Panel::Controls, parts.controls) }
                        { shown(Panel::Stats, activity.run().map(panels::statistics).unwrap_or_default()) }
                        if model.host == Host::Page { { shown(Panel::Controls, parts.options) } }
                    </div>
                }
                { parts.aside }
            </div>
            { parts.below }
        </>
    }
}
