//! The list as a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    model::{Action, Activity, Browse, Download, Extent},
    notation::{Format, MOST_BYTES},
    settings::Keyword,
    ui::{
        Dispatch, files,
        widgets::{choice, progress, text_button},
    },
    words::{counted, megabytes},
};

pub(super) fn view(browse: &Browse, dispatch: &Dispatch) -> Html {
    let formats = Format::WORDS.iter().map(|&(_, format)| {
        (
            format.title(),
            format == browse.format,
            Action::SetFormat(format),
        )
    });
    let (size, limit) = (browse.download_extent(), megabytes(MOST_BYTES as u64));
    let fits = size.is_some_and(Extent::is_within_limit);
    let told = match (size, &browse.download) {
        (_, Download::Failed(reason)) => format!("The file could not be made, because {reason}."),
        (None, _) => format!("The size is not known yet. The limit is {limit}."),
        (Some(Extent { boards, bytes }), _) => {
            let so_far = if browse.is_done() { "" } else { " so far" };
            let limit = if fits {
                format!(". The limit is {limit}.")
            } else {
                format!(": over the {limit} limit.")
            };
            format!(
                "{}{so_far}, {}{limit}",
                counted(boards, "board"),
                megabytes(bytes)
            )
        }
    };
    let (label, action) = match browse.download {
        Download::Writing { .. } => ("Stop writing", Some(Action::SetDownloading(false))),
        _ => ("Download", fits.then_some(Action::SetDownloading(true))),
    };
    html! {
        <section class="download">
            <h2>{ "The whole list" }</h2>
            { choice("Format", formats.collect(), dispatch) }
            { text_button(label, "button", action, dispatch) }
            <p class="note" role="status">{ told }</p>
            if let Download::Writing { thousandths, .. } = browse.download { { progress(Some(thousandths)) } }
            if let Download::Written(text) = &browse.download {
                <Saver name={file_name(browse)} text={text.clone()} {dispatch} />
            }
        </section>
    }
}

fn file_name(browse: &Browse) -> String {
    let (n, format) = (browse.selection().pins.size(), browse.format);
    let kind = if browse.selection().unique {
        "unique"
    } else {
        "solutions"
    };
    format!("{n}-queens-{kind}-{}.{}", format.word(), format.extension())
}

#[derive(Properties, PartialEq)]
struct Props {
    name: String,
    text: Rc<String>,
    dispatch: Dispatch,
}

/// Saves the file when it appears, and has the model forget it.
struct Saver;

impl Component for Saver {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props {
            name,
            text,
            dispatch,
        } = context.props();
        let _ = files::save(name, text.as_bytes(), "text/plain;charset=utf-8");
        dispatch.emit(Action::SetDownloading(false));
        Self
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}
