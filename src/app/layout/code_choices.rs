//! The choices at the head of the Code panel.

use yew::prelude::*;

use super::ViewContext;
use crate::{
    app::widgets::controls::{select, text_button},
    figure::drawing::numbers::{Difference, Offset, Subtraction},
    figure::listing::{Language, Listing, Test},
    figure::settings::{Input, Settings},
    modes::{Action, Mode, check::program},
    puzzle::board::Size,
    puzzle::methods::Method,
    words::keyword::Keyword,
};

pub(crate) fn language(chosen: Language, context: &ViewContext) -> Html {
    let lang = context.lang;
    let mut languages = vec![
        (tr!(lang, "Pseudocode"), Language::Pseudocode),
        ("Python", Language::Python),
        ("JavaScript", Language::JavaScript),
        ("Java", Language::Java),
        ("C++", Language::Cpp),
        ("C#", Language::CSharp),
        ("Rust", Language::Rust),
    ];
    if context.settings.method() == Method::ForwardChecking {
        languages.retain(|(_, language)| matches!(language, Language::Pseudocode | Language::Python));
    }
    select(tr!(lang, "Language"), &languages, chosen, context.set_to(|settings, language| settings.language = language))
}

pub(super) fn view(listing: Listing, context: &ViewContext) -> Html {
    let lang = context.lang;
    let tests = &[
        (tr!(lang, "Scan the queens"), Test::Scan),
        (tr!(lang, "Three sets"), Test::Sets),
        (tr!(lang, "Bit masks"), Test::Bits),
        (tr!(lang, "Attack counts"), Test::Counts),
    ];
    let differences =
        Subtraction::all().flat_map(|subtraction| Offset::all().map(move |offset| Difference { subtraction, offset }));
    let differences = Vec::from_iter(differences.map(|difference| (difference.formula(), difference)));
    let set_difference =
        |settings: &mut Settings, to: Difference| (settings.subtraction, settings.offset) = (to.subtraction, to.offset);
    html! {
        <>
            { language(listing.language, context) }
            // The walkthrough's text is about one program.
            if !context.settings.chapter.stands_alone() && listing.pick.is_none() {
                { select(tr!(lang, "Safety test"), tests, listing.test, context.set_to(|settings, test| settings.test = Some(test))) }
                if listing.test == Test::Sets { { select(tr!(lang, "Difference"), &differences, listing.difference, context.set_to(set_difference)) } }
            }
            if listing.pick.is_some() { <span class="note">{ tr!(lang, "It counts from 0.") }</span> }
            if context.is_page() { { edit_and_run(listing, context) } }
        </>
    }
}

/// A listing in a language that cannot run here opens as Python. On a large board it would not finish.
fn edit_and_run(listing: Listing, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (input, language) = match listing.language {
        Language::JavaScript => (Input::JavaScript, Language::JavaScript),
        _ => (Input::Python, Language::Python),
    };
    let listing = Listing { language, size: listing.size.min(Size::CHESSBOARD), ..listing };
    let open = open_as_own_code(input, context).reform(move |()| listing.text(lang));
    text_button(tr!(lang, "Edit and run"), "quiet", open)
}

/// Turns to Your code, with this program in its editor.
pub(crate) fn open_as_own_code(language: Input, context: &ViewContext) -> Callback<String> {
    let send = context.callbacks.action.clone();
    Callback::from(move |code| {
        send.emit(Action::Switch(Mode::Check));
        send.emit(program::Action::Open(language, code).into());
    })
}
