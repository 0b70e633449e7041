//! Beside the code: its variables and calls at the lit line, or what it has printed by then.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::aria,
    check::program::Finding,
    modes::check::program::{Action, Inspector, Watching},
    words::Lang,
};

/// Laying out more would hold up the page, so only the end of the output is shown.
const MOST_SHOWN_BYTES: usize = 20_000;
const LONGEST_VALUE_BYTES: usize = 300;

pub(super) fn view(watching: &Watching, context: &ViewContext) -> Html {
    let lang = context.lang;
    let tab = |name: &'static str, inspector| {
        let onclick = context.send(Action::Inspect(inspector)).reform(drop);
        html! { <button aria-pressed={aria(watching.inspector == inspector)} {onclick}>{ name }</button> }
    };
    let (variables_name, output_name) = (tr!(lang, "Variables"), tr!(lang, "Output"));
    let (name, content) = match watching.inspector {
        Inspector::Variables => (variables_name, variables(watching, context)),
        Inspector::Output => (output_name, output(watching, lang)),
    };
    html! {
        <div class="inspector">
            <div class="inspector-tabs">{ tab(variables_name, Inspector::Variables) }{ tab(output_name, Inspector::Output) }</div>
            <div class="inspected" role="group" aria-label={name} tabindex="0">{ content }</div>
        </div>
    }
}

fn variables(watching: &Watching, context: &ViewContext) -> Html {
    let lang = context.lang;
    let Some((look, is_current)) = watching.look() else { return Html::default() };
    if look.line == 0 {
        return html! { <p class="note">{ tr!(lang, "The variables of this line could not be read.") }</p> };
    }
    let name_of = |name: &String, text: &str| {
        let is_chosen = watching.on_board.as_ref() == Some(name);
        let may_be_board = text.contains([',', '\\', '[']) || is_chosen;
        if watching.judgement.search.is_some() || !may_be_board {
            return html! { { name } };
        }
        let onclick = context.send(Action::PutOnBoard(if is_chosen { None } else { Some(name.clone()) })).reform(drop);
        html! { <button title={tr!(lang, "Put it on the board")} aria-pressed={aria(is_chosen)} {onclick}>{ name }</button> }
    };
    html! {
        <div aria-busy={aria(!is_current)}>
            if watching.holds_no_board() { <p class="note">{ tr!(lang, "That variable holds no board just now.") }</p> }
            <dl>
                for (name, text) in &look.variables {
                    <div key={name.clone()}><dt>{ name_of(name, text) }</dt><dd>{ shortened(text) }</dd></div>
                }
            </dl>
            if !look.calls.is_empty() {
                <h2>{ tr!(lang, "Calls, newest first") }</h2>
                <ol>for call in &look.calls { <li>{ call }</li> }</ol>
            }
        </div>
    }
}

fn shortened(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(LONGEST_VALUE_BYTES)];
    if start.len() < text.len() { format!("{start}…") } else { start.to_owned() }
}

fn output(watching: &Watching, lang: Lang) -> Html {
    let judgement = &watching.judgement;
    let is_over =
        watching.is_at_last_line() || watching.is_at_verdict() && matches!(judgement.finding, Finding::Crash { .. });
    let printed = if is_over { &judgement.output } else { judgement.output_before(watching.position()) };
    let start = printed.ceil_char_boundary(printed.len().saturating_sub(MOST_SHOWN_BYTES));
    html! {
        <>
            if start > 0 { <p class="note">{ tr!(lang, "Only the end is shown.") }</p> }
            if !printed.is_empty() {
                <pre>{ &printed[start..] }</pre>
            } else if !is_over {
                <p class="note">{ tr!(lang, "Nothing is printed up to this line.") }</p>
            } else if judgement.returned.is_none() {
                <p class="note">{ tr!(lang, "Nothing is printed.") }</p>
            }
            if let Some(value) = &judgement.returned && (is_over || watching.is_at_verdict()) {
                <h2>{ tr!(lang, "In the end it returns") }</h2>
                <p class="returned">{ &value[..value.floor_char_boundary(MOST_SHOWN_BYTES)] }</p>
            }
            if let Finding::Crash { text, calls, .. } = &judgement.finding && is_over {
                <p class="error">{ text }</p>
                <ol>for (function, line) in calls { <li>{ tr!(lang, "line {line}", line = *line) }{ " " }{ function }</li> }</ol>
            }
        </>
    }
}
