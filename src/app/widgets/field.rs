//! A text field whose value is checked before it counts.

use yew::prelude::*;

use super::{
    controls::{aria, icon_button},
    dom, icons,
};
use crate::{figure::settings::ValueError, words::Lang};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) id: &'static str,
    /// Where no `<label>` names it.
    #[prop_or_default]
    pub(crate) label: Option<&'static str>,
    pub(crate) value: String,
    #[prop_or("text")]
    pub(crate) inputmode: &'static str,
    #[prop_or_default]
    pub(crate) placeholder: AttrValue,
    /// Takes the text, or says why not.
    pub(crate) on_commit: Callback<String, Result<(), ValueError>>,
    pub(crate) lang: Lang,
}

/// The text counts on Enter or on leaving the field, so that "5" on the way to "50" loses nothing.
#[derive(Default)]
pub(crate) struct Field {
    /// What has been typed and not accepted.
    draft: Option<String>,
    problem: Option<ValueError>,
}

pub(crate) enum Message {
    Type(String),
    Commit,
    Cancel,
}

impl Component for Field {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        let is_new = props.value != old.value;
        if is_new {
            *self = Self::default();
        }
        is_new || (props.lang, props.label, &props.placeholder) != (old.lang, old.label, &old.placeholder)
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match (message, &self.draft) {
            (Message::Type(text), _) => *self = Self { draft: Some(text), problem: None },
            (Message::Commit, Some(text)) if *text != props.value => {
                match props.on_commit.emit(text.trim().to_owned()) {
                    Ok(()) => *self = Self::default(),
                    Err(cause) => self.problem = Some(cause),
                }
            }
            (Message::Commit | Message::Cancel, _) => *self = Self::default(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let lang = props.lang;
        let problem_id = format!("{}-problem", props.id);
        let onkeydown = link.batch_callback(|event: KeyboardEvent| match event.key().as_str() {
            "Enter" => Some(Message::Commit),
            "Escape" => Some(Message::Cancel),
            _ => None,
        });
        html! {
            <>
                <input
                    type="text"
                    id={props.id}
                    aria-label={props.label}
                    value={self.draft.as_ref().unwrap_or(&props.value).clone()}
                    inputmode={props.inputmode}
                    placeholder={&props.placeholder}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid={aria(self.problem.is_some())}
                    aria-describedby={self.problem.is_some().then(|| problem_id.clone())}
                    oninput={link.callback(|event: InputEvent| Message::Type(dom::input_value(&event)))}
                    onblur={link.callback(|_| Message::Commit)}
                    {onkeydown}
                />
                if let Some(cause) = &self.problem {
                    <div class="field-problem">
                        <p id={problem_id} role="alert">{ tr!(lang, "Nothing changed, because {cause}.", cause = cause.in_words(lang)) }</p>
                        { icon_button(tr!(lang, "Dismiss"), icons::CLOSE, link.callback(|()| Message::Cancel)) }
                    </div>
                }
            </>
        }
    }
}
