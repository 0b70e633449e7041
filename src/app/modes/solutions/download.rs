//! The list as a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::{
        controls::{progress, select, single_press_button},
        files,
    },
    check::notation::MOST_BYTES,
    modes::{
        ModeState,
        solutions::{
            Action, State,
            download::{Download, FileSize},
        },
    },
    puzzle::write::Format,
    words::keyword::Keyword,
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let formats = Vec::from_iter(Format::all().map(|format| (format.title(lang), format)));
    let set_format = context.callbacks.action.reform(|format| Action::SetFormat(format).into());
    let (size, limit) = (state.file_size(), lang.megabytes(MOST_BYTES as u64));
    let fits = size.is_some_and(FileSize::is_within_limit);
    let told = match (size, &state.download) {
        (_, Download::Failed(reason)) => {
            tr!(lang, "The file could not be made, because {reason}.", reason = reason.in_words(lang))
        }
        (None, _) => tr!(lang, "The size is not known yet. The limit is {limit}.", limit),
        (Some(FileSize { boards, bytes }), _) => {
            let bytes = lang.megabytes(bytes);
            let boards = if state.activity().is_done {
                plural!(lang, boards, "{boards} board", "{boards} boards")
            } else {
                plural!(lang, boards, "{boards} board so far", "{boards} boards so far")
            };
            if fits {
                tr!(lang, "{boards}, {bytes}", boards, bytes)
            } else {
                tr!(lang, "{boards}, {bytes}: over the {limit} limit.", boards, bytes, limit)
            }
        }
    };
    let (label, action) = match state.download {
        Download::Writing { .. } => (tr!(lang, "Stop writing"), context.send_if(true, Action::SetDownloading(false))),
        _ => (tr!(lang, "Download"), context.send_if(fits, Action::SetDownloading(true))),
    };
    html! {
        <section class="download">
            <h2>{ tr!(lang, "The whole list") }</h2>
            { select(tr!(lang, "Format"), &formats, state.format, set_format) }
            { single_press_button(label, "button", action) }
            <p class="note" role="status">{ told }</p>
            if let Download::Writing { thousandths, .. } = state.download { { progress(Some(thousandths), lang) } }
            if let Download::Written(text) = &state.download {
                <Saver name={file_name(state)} text={text.clone()} on_saved={context.send(Action::SetDownloading(false))} />
            }
        </section>
    }
}

fn file_name(state: &State) -> String {
    let (n, format) = (state.selection().pins.size(), state.format);
    let kind = if state.selection().unique { "unique" } else { "solutions" };
    let pins: String = state.selection().pins.queens().map(|pin| format!("-{pin}")).collect();
    let filter = if pins.is_empty() { pins } else { format!("-with{pins}") };
    format!("{n}-queens-{kind}{filter}-{}.{}", format.word(), format.extension())
}

#[derive(Properties, PartialEq)]
struct Props {
    name: String,
    text: Rc<String>,
    on_saved: Callback<()>,
}

/// Saves the file when it appears, and has the model forget it.
struct Saver;

impl Component for Saver {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { name, text, on_saved } = context.props();
        let _ = files::save(name, text.as_bytes(), "text/plain;charset=utf-8");
        on_saved.emit(());
        Self
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}
