//! The panels about a search, which Search and the walkthrough both show.

use yew::prelude::*;

use super::ViewContext;
use crate::{
    listing::{Listing, call_stack},
    playback::ShownSearch,
    settings::Panel,
    widgets::{
        code::CodePanel,
        controls::switch,
        counters::counters,
        gallery::{Gallery, Growth},
        tree::TreePanel,
    },
    words::grouped,
};

pub(crate) fn switches(context: &ViewContext) -> Html {
    let toggle =
        |label, panel| switch(label, context.has(panel), context.set(move |settings| settings.panels.toggle(panel)));
    html! { <>{ toggle("Search tree", Panel::Tree) }{ toggle("Code and call stack", Panel::Code) }</> }
}

pub(crate) fn tree_and_code(shown: &ShownSearch, context: &ViewContext) -> Html {
    let (search, size, language) = (shown.search(), shown.search().size(), context.settings.language);
    html! {
        if context.has(Panel::Tree) || context.has(Panel::Code) {
            <div class="insights">
                if context.has(Panel::Tree) {
                    <TreePanel tree={shown.tree()} {size} labels={context.settings.labels} on_control={&context.callbacks.control} />
                }
                if context.has(Panel::Code) {
                    <CodePanel
                        line={Listing::of(language).current_line(search)}
                        calls={call_stack(search)}
                        has_pins={!search.pins().is_empty()}
                        {size}
                        {language}
                        on_language={context.set_to(|settings, language| settings.language = language)}
                    />
                }
            </div>
        }
    }
}

pub(super) fn statistics(shown: &ShownSearch) -> Html {
    let stats = shown.search().stats();
    counters(&[("Squares tried", stats.tried), ("Queens placed", stats.placed), ("Taken back", stats.removed)])
}

pub(crate) fn solutions(shown: &ShownSearch, growth: Growth, context: &ViewContext) -> Html {
    let Some(loaded) = shown.solutions() else {
        return Html::default();
    };
    let count = shown.search().stats().solutions;
    let heading = match loaded.list.total() {
        Some(total) => format!("Solutions found: {} of {}", grouped(count), grouped(total)),
        None => format!("Solutions found: {}", grouped(count)),
    };
    let while_empty = match shown.search().is_finished() {
        true => "The search has ended without a solution.",
        false => "None yet. Each solution appears here when the search finds it.",
    };
    html! {
        <section class="solutions">
            <h2>{ heading }</h2>
            <Gallery
                size={shown.search().size()}
                {count}
                boards={loaded.boards().to_vec()}
                in_view={loaded.in_view()}
                current={shown.solution_shown()}
                {growth}
                {while_empty}
                on_control={&context.callbacks.control}
            />
        </section>
    }
}
