//! The layout that every mode shares: the board, and the sentence and controls beside it.

use yew::prelude::*;

use super::{ViewContext, search_panels};
use crate::{
    app::widgets::{
        self,
        board::{self, Board},
    },
    figure::drawing::AttackMarks,
    figure::player::Pace,
    figure::settings::Panel,
    modes::{Clicks, ModeState, shown::pictures},
    puzzle::methods::Method,
};

/// A mode's own parts.
#[derive(Default)]
pub(crate) struct Parts {
    /// In the place of the board.
    pub(crate) view: Option<Html>,
    /// In the place of the sentence and its footnote.
    pub(crate) narration: Option<Html>,
    /// Controls above the narration.
    pub(crate) heading: Html,
    /// A progress bar or a button, beside the narration's heading.
    pub(crate) footnote: Html,
    /// Controls under the narration.
    pub(crate) controls: Html,
    /// A further part of the stage, which its style sheet places.
    pub(crate) aside: Html,
    pub(crate) below: Html,
    /// The Code or Tree panel has nothing to follow yet, so on a phone the board need not make room for it.
    pub(crate) is_panel_idle: bool,
}

pub(crate) fn stage(state: &dyn ModeState, parts: Parts, context: &ViewContext) -> Html {
    let lang = context.lang;
    let shown = |panel, part: Html| html! { if context.has(panel) { { part } } };
    let pictures = if parts.view.is_some() { Vec::new() } else { pictures(state, &context.settings, lang) };
    let has_side = context.has(Panel::Controls)
        || context.has(Panel::Stats)
        || context.has(Panel::Sets)
        || context.has(Panel::Narration) && context.settings.caption.is_empty();
    let (activity, has_search) = (state.activity(), state.search().is_some());
    let statistics = state.search().map(|player| search_panels::statistics(player, context));
    let has_panels = has_search
        && [Panel::Controls, Panel::Solutions, Panel::Tree, Panel::Code].into_iter().any(|panel| context.has(panel));
    let has_code = has_search && context.has(Panel::Code);
    let shares_screen = (has_code || has_search && context.has(Panel::Tree)) && !parts.is_panel_idle;
    let domains = match &pictures[..] {
        [picture] => picture.domain_texts(context.settings.labels()).map(|texts| board::domains(texts, picture, lang)),
        _ => None,
    };
    // Firefox 115 has no `:has()`.
    let class = classes!(
        "stage",
        has_side.then_some("has-side"),
        has_panels.then_some("has-panels"),
        has_code.then_some("has-code"),
        domains.is_some().then_some("has-domains"),
        (!context.settings.listing.is_empty()).then_some("has-own-listing"),
        shares_screen.then_some("shares-screen"),
        (has_search && context.has(Panel::Map)).then_some("has-map"),
        (has_search && context.settings.practice).then_some("has-practice"),
    );
    html! {
        <>
            <div {class}>
                <div class="board-room"><div class={classes!("boards", (pictures.len() > 1).then_some("several"))}>
                    { parts.view.unwrap_or_default() }
                    for (nth, picture) in pictures.into_iter().enumerate() {
                        <Board
                            {lang}
                            {picture}
                            attacks={context.settings.attacks}
                            labels={context.settings.labels()}
                            pace={state.pace()}
                            takes_clicks={activity.clicks != Clicks::Nothing && !context.settings.is_locked()}
                            corner_button={(context.needs_pause_button && nth == 0).then(|| state.is_running())}
                            on_control={&context.callbacks.control}
                        />
                    }
                    { domains.unwrap_or_default() }
                </div></div>
                if has_side {
                    <div class="side" part="side">
                        { shown(Panel::Controls, parts.heading) }
                        { parts.narration.unwrap_or_else(|| narration(state, parts.footnote, context)) }
                        { shown(Panel::Controls, parts.controls) }
                        if let Some(player) = state.search() && context.has(Panel::Sets) { { search_panels::sets(player, context) } }
                        { shown(Panel::Stats, statistics.unwrap_or_default()) }
                    </div>
                }
                { parts.aside }
            </div>
            { parts.below }
        </>
    }
}

pub(crate) fn narration(state: &dyn ModeState, footnote: Html, context: &ViewContext) -> Html {
    if !context.has(Panel::Narration) || !context.settings.caption.is_empty() {
        return Html::default();
    }
    let sentence = state.sentence(context.settings.labels(), context.lang);
    widgets::narration::view(&sentence, !state.activity().is_too_quick_to_announce, footnote)
}

/// What the marks on the board mean, as a footnote.
pub(crate) fn board_key(state: &dyn ModeState, context: &ViewContext) -> Html {
    let lang = context.lang;
    let method = context.settings.method();
    let (crossed, class) = match method {
        Method::ForwardChecking => (tr!(lang, "just removed"), Some("removed")),
        _ => (tr!(lang, "tried"), None),
    };
    let has_marks = method.has_tree() && context.settings.attacks == AttackMarks::Shade && state.pace() != Pace::Fast;
    html! {
        if context.is_page() && has_marks {
            <p class="board-key" aria-hidden="true">
                <span>{ tr!(lang, "attacked") }</span><span>{ tr!(lang, "safe") }</span>
                if state.player().is_some() { <span {class}>{ crossed }</span> }
            </p>
        }
    }
}
