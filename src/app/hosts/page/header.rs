//! The tabs, and the buttons for sharing and for Options.

use yew::prelude::*;

use super::{history::address_of, options};
use crate::{
    app::layout::ViewContext,
    app::widgets::{
        controls::on_link_click,
        copy::CopyButton,
        icons::{self, icon},
        menu::Menu,
        program_tools,
    },
    figure::drawing::art,
    figure::settings::OwnListing,
    modes::{Action, AnyState, Mode, Model},
    words::keyword::Keyword,
};

pub(super) fn view(
    model: &Model,
    open_dialog: &Callback<String>,
    present: Callback<()>,
    context: &ViewContext,
) -> Html {
    let lang = context.lang;
    let link = model.link();
    let current = link.mode;
    let tabs_label = html! { <>{ current.definition().title(lang) }{ icon(icons::DOWN) }</> };
    let options_label = html! { <>{ icon(icons::OPTIONS) }<span>{ tr!(lang, "Options") }</span></> };
    let program = match model.state() {
        AnyState::Check(state) if state.shows_program() => Some(state.program.drafts.code().clone()),
        _ => None,
    };
    let code = program.as_ref().and_then(|program| program_tools::fragment(program));
    let figure = link.clone();
    let embed = open_dialog.reform(move |_| {
        let mut figure = figure.clone();
        if let Some(program) = &program {
            figure.settings.listing = OwnListing::default().with_code(program);
        }
        figure.page_query()
    });
    let copied = match code {
        Some(_) => tr!(lang, "Link copied, with your code"),
        None if current == Mode::Check => tr!(lang, "Link copied, without your text"),
        None => tr!(lang, "Link copied"),
    };
    let address = address_of(link) + &code.unwrap_or_default();
    html! {
        <header>
            <h1>
                <svg viewBox="0 0 100 100" aria-hidden="true"><path d={art::QUEEN} /></svg>
                <span>{ tr!(lang, "N-Queens") }</span>
            </h1>
            // On a phone the tabs are a menu.
            <Menu class="tabs" keeps_content=true label={tabs_label}>
                <nav aria-label={tr!(lang, "Modes")}>
                    for mode in Mode::all() {
                        <a
                            href={format!("?{}", model.link_of_tab(mode).page_query())}
                            aria-current={(mode == current).then_some("page")}
                            onclick={on_link_click(context.send(Action::Switch(mode)))}
                        >
                            { mode.definition().title(lang) }
                        </a>
                    }
                </nav>
            </Menu>
            <div class="page-buttons">
                <CopyButton {lang} class="button" icon={icons::LINK} label={tr!(lang, "Share")}
                    done={copied} text={address} />
                <button class="button" aria-haspopup="dialog" onclick={embed}>
                    { icon(icons::EMBED) }<span>{ tr!(lang, "Embed") }</span>
                </button>
                <Menu class="options" label={options_label}>
                    { options::view(current, present, context) }
                </Menu>
            </div>
        </header>
    }
}
