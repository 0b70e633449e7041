//! The map and the panels about a search, which Search and the walkthrough both show.

use yew::prelude::*;

use super::{ViewContext, code_choices};
use crate::{
    app::widgets::{
        code::{self, PostListing},
        controls::aria,
        counters::counters,
        gallery::{Gallery, Growth},
        map::MapPanel,
        tree::TreePanel,
    },
    figure::listing::{Listing, Test},
    figure::player::{Control, Pace, Player},
    figure::settings::{Panel, Settings, StepKind},
    puzzle::methods::Method,
    puzzle::timeline::Goal,
};

/// The panels that take turns beside the board.
const SIDE_PANELS: [Panel; 3] = [Panel::Solutions, Panel::Tree, Panel::Code];

pub(crate) fn map(player: &Player, is_slim: bool, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (map, step, span) = (player.map(), player.moment().step, player.span());
    let (first, last) = (map.whole.start, map.whole.end - 1);
    let step_text = match player.last_step() {
        total if span.to.is_some() || span.from.is_some() && total.is_some() => {
            tr!(lang, "Step {step} of {first}–{last}", step, first, last)
        }
        Some(total) => tr!(lang, "Step {step} of {total}", step, total),
        None if player.is_counting_steps() => tr!(lang, "Step {step} of …", step),
        None => tr!(lang, "Step {step} of very many", step),
    };
    html! {
        <MapPanel
            {lang}
            {map}
            step={player.step_wanted()}
            {step_text}
            pointed={player.pointed()}
            labels={context.settings.labels()}
            {is_slim}
            on_control={&context.callbacks.control}
        />
    }
}

/// `practice` is the content of the "Your move" panel, in a mode that has one.
pub(crate) fn view(player: &Player, practice: Option<Html>, context: &ViewContext) -> Html {
    let lang = context.lang;
    let settings = &context.settings;
    let has_tabs = context.is_page() && context.has(Panel::Controls) && settings.method().is_exhaustive();
    // The game goes on during a look at Tree or Code.
    let is_looking = !context.has(Panel::Solutions) && (context.has(Panel::Tree) || context.has(Panel::Code));
    let is_practising = has_tabs && practice.is_some() && settings.practice && !is_looking;
    // "Your move" takes the place of the default panel, so that its link needs no `panels`.
    let is_open = |panel| context.has(panel) && !(panel == Panel::Solutions && is_practising);
    if !has_tabs && !SIDE_PANELS.into_iter().any(is_open) {
        return Html::default();
    }
    let tab = |name: &str, is_open: bool, open: Callback<()>| {
        html! { <button aria-pressed={aria(is_open)} onclick={open.reform(drop)}>{ name }</button> }
    };
    let panel_tab = |name: &str, panel| {
        let open = context.set(move |settings| open_only(settings, panel, false));
        html! { if settings.method_has(panel) { { tab(name, is_open(panel), open) } } }
    };
    let heading = |text: &str| html! { <h2 class={has_tabs.then_some("unseen")}>{ text }</h2> };
    let start_practice = context.set(|settings| open_only(settings, Panel::Solutions, true));
    let go_back = html! {
        if let Some(step) = player.step_to_return_to() {
            <button class="quiet" onclick={context.send(Control::Go(Goal::Step(step))).reform(drop)}>
                { tr!(lang, "Return to step {step}", step) }
            </button>
        }
    };
    html! {
        <div class="panels">
            if has_tabs {
                <div class="panel-tabs" role="group" aria-label={tr!(lang, "Panels")}>
                    { panel_tab(tr!(lang, "Solutions"), Panel::Solutions) }
                    { panel_tab(tr!(lang, "Tree"), Panel::Tree) }
                    { panel_tab(tr!(lang, "Code"), Panel::Code) }
                    if practice.is_some() {
                        { tab(tr!(lang, "Your move"), is_practising, start_practice) }
                    }
                </div>
            }
            <div class="open-panels">
                if is_open(Panel::Solutions) { { solutions(player, go_back.clone(), context) } }
                if is_open(Panel::Tree) {
                    <section class="tree-panel">
                        <div class="panel-head">{ heading(tr!(lang, "Search tree")) }if !is_open(Panel::Solutions) { { go_back } }</div>
                        { tree(player, context) }
                    </section>
                }
                if is_open(Panel::Code) { { code_panel(player, None, context) } }
                if is_practising { { practice.unwrap_or_default() } }
            </div>
        </div>
    }
}

pub(crate) fn tree(player: &Player, context: &ViewContext) -> Html {
    let (labels, on_control) = (context.settings.labels(), &context.callbacks.control);
    html! { <TreePanel lang={context.lang} tree={player.tree()} {labels} {on_control} /> }
}

/// With the mark `only`, our listing lights its lines in the place of the step's.
pub(crate) fn code_panel(player: &Player, only: Option<&'static str>, context: &ViewContext) -> Html {
    let (moment, own) = (player.moment(), &context.settings.listing);
    if !own.is_empty() {
        let lit = if player.pace() == Pace::Fast { Vec::new() } else { own.lines_of(StepKind::of(moment.event)) };
        return html! { <PostListing lang={context.lang} code={own.code.clone()} {lit} /> };
    }
    let listing = Listing { order: moment.order, ..context.settings.listing(moment.size()) };
    code::view(listing, moment, only, code_choices::view(listing, context), player.pace() == Pace::Fast, context.lang)
}

pub(super) fn sets(player: &Player, context: &ViewContext) -> Html {
    let moment = player.moment();
    let listing = Listing { order: moment.order, test: Test::Sets, ..context.settings.listing(moment.size()) };
    html! { <div class="three-sets">{ code::values(listing, moment, context.lang) }</div> }
}

fn open_only(settings: &mut Settings, panel: Panel, practice: bool) {
    settings.panels = settings.panels.iter().filter(|other| !SIDE_PANELS.contains(other)).chain([panel]).collect();
    // Solutions and "Your move" share a place, and only a choice between those two starts or ends the game.
    if panel == Panel::Solutions {
        settings.practice = practice;
    }
}

pub(super) fn statistics(player: &Player, context: &ViewContext) -> Html {
    let (lang, moment) = (context.lang, player.moment());
    let is_ours = context.settings.method() == Method::Backtracking;
    let tried = if is_ours { tr!(lang, "Squares tried") } else { tr!(lang, "Checks") };
    let mut rows = vec![(tried, moment.stats.tried), (tr!(lang, "Queens placed"), moment.stats.placed)];
    match moment.repair {
        Some(repair) if !moment.placed.is_empty() => rows.push((tr!(lang, "Conflicts"), repair.conflicts.into())),
        Some(_) => rows.push((tr!(lang, "Conflicts"), 0)),
        None => rows.push((tr!(lang, "Taken back"), moment.stats.removed)),
    }
    counters(&rows, lang)
}

fn solutions(player: &Player, go_back: Html, context: &ViewContext) -> Html {
    let lang = context.lang;
    let Some(loaded) = player.solutions() else {
        return Html::default();
    };
    let (count, total) = (player.furthest().stats().solutions, loaded.list.total());
    let heading = match total {
        Some(1..) => {
            tr!(lang, "Solutions found: {count} of {total}", count, total = total.unwrap_or(0))
        }
        _ => tr!(lang, "Solutions found: {count}", count),
    };
    let while_empty = match total {
        Some(0) if player.furthest().is_finished() => tr!(lang, "The search has ended without a solution."),
        _ => tr!(lang, "Each solution appears here when the search finds it."),
    };
    let is_racing = player.pace() == Pace::Fast && total.is_none_or(|total| total > 1000);
    html! {
        <section class="solutions">
            <div class="panel-head"><h2>{ heading }</h2>{ go_back }</div>
            <Gallery
                {lang}
                size={player.moment().size()}
                {count}
                slots={total.unwrap_or(count + 1)}
                boards={loaded.boards().to_vec()}
                in_view={loaded.in_view()}
                current={player.moment().is_solution.then_some(player.moment().stats.solutions)}
                growth={if is_racing { Growth::Racing } else { Growth::Followed }}
                {while_empty}
                on_control={&context.callbacks.control}
            />
        </section>
    }
}
