//! A log of moves: the line that prints one, and its replay.

use yew::prelude::*;

use crate::{
    app::layout::{ViewContext, code_choices, transport},
    app::widgets::{controls::text_button, copy::CopyButton},
    figure::listing::Language,
    figure::player::Control,
    modes::check::output::{PlayedLog, State},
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
            <summary>{ tr!(lang, "Watch the search of a program in any language") }</summary>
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

pub(super) fn back_to_fault(log: &PlayedLog, context: &ViewContext) -> Html {
    match &log.report.fault {
        Some(fault) if log.fault().is_none() => {
            let go_back = context.send(Control::Go(Goal::Step(fault.step)));
            text_button(tr!(context.lang, "Go to the first fault"), "quiet", go_back)
        }
        _ => Html::default(),
    }
}

pub(super) fn buttons(state: &State, context: &ViewContext) -> Html {
    html! { <div class="playback">{ transport::view(state, tr!(context.lang, "Next solution"), false, context) }</div> }
}
