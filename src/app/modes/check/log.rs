//! A log of moves: the line that prints one, and its replay.

use yew::prelude::*;

use crate::{
    app::layout::{ViewContext, code_choices, transport},
    app::widgets::{
        controls::text_button,
        copy::CopyButton,
        map::{MapPanel, StillMap},
        tree::TreePanel,
    },
    figure::listing::Language,
    figure::player::{Control, Pace, ShownLog},
    modes::check::State,
    puzzle::timeline::Goal,
};

pub(super) fn line_to_add(is_open: bool, context: &ViewContext) -> Html {
    let lang = context.lang;
    let language = context.settings.language;
    let line = match language {
        Language::Pseudocode => r#"print "place", row, col"#,
        Language::Python => r#"print("place", row, col)"#,
        Language::JavaScript => r#"console.log("place", row, col);"#,
        Language::Java => r#"System.out.println("place " + row + " " + col);"#,
        Language::Cpp => r#"std::cout << "place " << row << " " << col << "\n";"#,
        Language::CSharp => r#"Console.WriteLine($"place {row} {col}");"#,
        Language::Rust => r#"println!("place {row} {col}");"#,
    };
    html! {
        <details class="line-to-add" open={is_open}>
            <summary>{ tr!(lang, "Watch your program’s own search") }</summary>
            <p>{ tr!(lang, "Add this line where it places a queen, and paste what it prints.") }</p>
            <div>
                { code_choices::language(language, context) }
                <code>{ line }</code>
                <CopyButton {lang} label={tr!(lang, "Copy")} text={line} />
            </div>
            <p class="note">{ tr!(lang, "If it prints nothing, your test rejects even the first square.") }</p>
        </details>
    }
}

pub(super) fn back_to_fault(log: &ShownLog, context: &ViewContext) -> Html {
    html! {
        if let Some(fault) = log.log.fault.as_ref().filter(|_| log.fault().is_none()) {
            { text_button(tr!(context.lang, "Go to the first fault"), "quiet", context.send(Control::Go(Goal::Step(fault.step)))) }
        }
    }
}

pub(super) fn buttons(state: &State, log: &ShownLog, context: &ViewContext) -> Html {
    html! { <div class="playback">{ transport::view(state, log.step() > 0, tr!(context.lang, "Next solution"), false, context) }</div> }
}

pub(super) fn maps(log: &ShownLog, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (whole, labels, right) = (log.whole(), context.settings.labels(), log.right_map());
    let (step, last, steps) =
        (lang.grouped(log.step()), lang.grouped(whole.end - 1), lang.grouped(right.window.end - 1));
    let title = match log.log.is_right_whole {
        true => tr!(lang, "A right search: {steps} steps", steps),
        false => tr!(lang, "A right search: its first {steps} steps", steps),
    };
    html! {
        <div class="log-maps">
            <MapPanel {lang} map={log.map()} {whole} step={log.step()} step_text={tr!(lang, "Yours: step {step} of {last}", step, last)}
                pointed={log.pointed()} {labels} is_slim=false on_control={&context.callbacks.control} />
            <StillMap map={right} {title} {labels} />
        </div>
    }
}

pub(super) fn tree(log: &ShownLog, context: &ViewContext) -> Html {
    let lang = context.lang;
    html! {
        <section class="log-tree">
            <h2>{ tr!(lang, "Your search tree") }</h2>
            <TreePanel {lang} tree={log.tree()} labels={context.settings.labels()} is_fast={log.pace() == Pace::Fast} on_control={&context.callbacks.control} />
        </section>
    }
}
