//! The parts that the `panels` setting turns on and off.

mod code;
mod narration;
mod tree;

pub(super) use narration::{marked_up, view as narration};
use yew::prelude::*;

use super::{
    Dispatch, Model,
    gallery::{Gallery, Growth},
    widgets::switch,
};
use crate::{
    lesson::{Listing, call_stack},
    model::{Action, Run},
    settings::{Look, Panel},
    words::grouped,
};

pub(super) fn switches(look: Look, dispatch: &Dispatch) -> Html {
    let toggle = |label, panel| {
        let panels = look.panels.toggled(panel);
        switch(
            label,
            look.panels.has(panel),
            Action::SetLook(Look { panels, ..look }),
            dispatch,
        )
    };
    html! { <>{ toggle("Search tree", Panel::Tree) }{ toggle("Code and call stack", Panel::Code) }</> }
}

/// The tree and the code, if either is open.
pub(super) fn insights(model: &Model, dispatch: &Dispatch) -> Html {
    let look = model.look;
    let (has_tree, has_code) = (look.panels.has(Panel::Tree), look.panels.has(Panel::Code));
    let Some(run) = model.activity().run().filter(|_| has_tree || has_code) else {
        return Html::default();
    };
    let (search, size) = (run.search(), run.search().size());
    html! {
        <div class="insights">
            if has_tree {
                <tree::TreePanel tree={run.tree()} {size} labels={look.labels} {dispatch} />
            }
            if has_code {
                <code::CodePanel
                    line={Listing::of(look.language).current_line(search)}
                    calls={call_stack(search)}
                    has_pins={!search.pins().is_empty()}
                    {size}
                    {look}
                    {dispatch}
                />
            }
        </div>
    }
}

pub(super) fn statistics(run: &Run) -> Html {
    let stats = run.search().stats();
    counts(&[
        ("Squares tried", stats.tried),
        ("Queens placed", stats.placed),
        ("Taken back", stats.removed),
    ])
}

pub(super) fn counts(rows: &[(&'static str, u64)]) -> Html {
    html! {
        <dl class="stats">
            for &(name, count) in rows {
                <div><dt>{ name }</dt><dd>{ grouped(count) }</dd></div>
            }
        </dl>
    }
}

/// `is_racing` says that they come too quickly to scroll along with.
pub(super) fn solutions(model: &Model, is_racing: bool, dispatch: &Dispatch) -> Html {
    let Some((run, shelf)) = model
        .activity()
        .run()
        .and_then(|run| Some((run, run.shelf()?)))
    else {
        return Html::default();
    };
    let found = run.search().stats().solutions;
    let of_total = shelf
        .catalogue
        .total()
        .map(|total| format!(" of {}", grouped(total)));
    let while_empty = match run.search().is_finished() {
        true => "The search has ended without a solution.",
        false => "None yet. Each solution appears here when the search finds it.",
    };
    html! {
        <section class="solutions">
            <h2>{ format!("Solutions found: {}{}", grouped(found), of_total.unwrap_or_default()) }</h2>
            <Gallery
                size={run.search().size()}
                count={found}
                boards={shelf.boards().to_vec()}
                in_view={shelf.in_view()}
                current={run.solution_shown()}
                growth={if is_racing { Growth::Racing } else { Growth::Followed }}
                {while_empty}
                {dispatch}
            />
        </section>
    }
}
