//! The box for a program. js/lib/programs/editor.js is the editor itself.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{
    app::widgets::{
        controls::{progress, text_button},
        program_tools::{self, CodeEditor, Tools},
    },
    figure::settings::Input,
    words::{Lang, keyword::Keyword},
};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) code: Rc<String>,
    pub(crate) language: Input,
    /// To light, from 1.
    pub(crate) line: Option<u32>,
    pub(crate) is_fault: bool,
    /// It opens at its end, where the new function is, and has a row of keys for a phone.
    #[prop_or_default]
    pub(crate) is_exercise: bool,
    pub(crate) on_edit: Callback<String>,
    pub(crate) on_run: Callback<()>,
    pub(crate) on_load: Callback<()>,
    pub(crate) lang: Lang,
}

#[derive(Default)]
pub(crate) struct Editor {
    node: NodeRef,
    mounted: Option<Mounted>,
    has_failed: bool,
}

struct Mounted {
    editor: CodeEditor,
    _on_edit: Closure<dyn Fn(String)>,
    _on_run: Closure<dyn Fn()>,
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.editor.end();
    }
}

pub(crate) enum Message {
    Load,
    Loaded(Option<Tools>),
    Press(&'static str),
}

impl Component for Editor {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Load);
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.has_failed = matches!(message, Message::Loaded(None));
        match (message, self.node.get()) {
            (Message::Load, _) => {
                context.link().send_future(async { Message::Loaded(program_tools::load().await.ok()) })
            }
            (Message::Loaded(Some(tools)), Some(parent)) => {
                let (edit, run) = (context.props().on_edit.clone(), context.props().on_run.clone());
                context.props().on_load.emit(());
                let on_edit = Closure::new(move |code| edit.emit(code));
                let on_run = Closure::new(move || run.emit(()));
                let editor = tools.editor(&parent, &on_edit, &on_run, context.props().is_exercise);
                self.mounted = Some(Mounted { editor, _on_edit: on_edit, _on_run: on_run });
            }
            (Message::Loaded(_), _) => {}
            (Message::Press(key), _) => {
                if let Some(mounted) = &self.mounted {
                    mounted.editor.press(key);
                }
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        html! {
            <>
                <div class="editor">
                    <div ref={&self.node} />
                    if self.has_failed {
                        <div class="no-editor">
                            <p role="alert">{ tr!(lang, "The editor could not be loaded. The connection may be down, and a page that is saved as one file has none.") }</p>
                            { text_button(tr!(lang, "Try again"), "quiet", context.link().callback(|()| Message::Load)) }
                            <pre tabindex="0">{ context.props().code.as_str() }</pre>
                        </div>
                    } else if self.mounted.is_none() {
                        <div class="no-editor">{ progress(None, lang) }</div>
                    }
                </div>
                if context.props().is_exercise { { keys(context) } }
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(Mounted { editor, .. }) = &self.mounted else { return };
        let &Props { ref code, language, line, is_fault, lang, .. } = context.props();
        editor.show(code, language.word(), tr!(lang, "Your program"), tr!(lang, "Paste or type your solver here"));
        editor.light(line.unwrap_or(0), is_fault);
    }
}

fn keys(context: &Context<Editor>) -> Html {
    let Props { language, lang, .. } = *context.props();
    let signs = match language {
        Input::JavaScript => [";", "(", ")", "[", "]", "{", "}", "=", "+"],
        _ => [":", "(", ")", "[", "]", "=", "+", "-", "_"],
    };
    let key = |sign, name: Option<&'static str>| {
        html! { <button aria-label={name} onclick={context.link().callback(move |_| Message::Press(sign))}>{ sign }</button> }
    };
    // The editor must keep the focus, or the phone's keyboard would close.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="editor-keys" role="group" aria-label={tr!(lang, "Signs to type")} {onmousedown}>
            { key("⇥", Some(tr!(lang, "Indent more"))) }
            { key("⇤", Some(tr!(lang, "Indent less"))) }
            for sign in signs { { key(sign, None) } }
        </div>
    }
}
