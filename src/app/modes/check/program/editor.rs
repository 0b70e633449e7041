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
    modes::{self, check::program::Action},
    words::{Lang, keyword::Keyword},
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) code: Rc<String>,
    pub(super) language: Input,
    /// To light, from 1.
    pub(super) line: Option<u32>,
    pub(super) is_fault: bool,
    pub(super) on_action: Callback<modes::Action>,
    pub(super) lang: Lang,
}

#[derive(Default)]
pub(super) struct Editor {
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

pub(super) enum Message {
    Load,
    Loaded(Option<Tools>),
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
                let send = context.props().on_action.reform(Action::into);
                send.emit(Action::EditorLoaded);
                let run = send.clone();
                let on_edit = Closure::new(move |code| send.emit(Action::Edit(code)));
                let on_run = Closure::new(move || run.emit(Action::Run));
                let editor = tools.editor(&parent, &on_edit, &on_run);
                self.mounted = Some(Mounted { editor, _on_edit: on_edit, _on_run: on_run });
            }
            (Message::Loaded(_), _) => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        html! {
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
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(Mounted { editor, .. }) = &self.mounted else { return };
        let &Props { ref code, language, line, is_fault, lang, .. } = context.props();
        editor.show(code, language.word(), tr!(lang, "Your program"), tr!(lang, "Paste or type your solver here"));
        editor.light(line.unwrap_or(0), is_fault);
    }
}
