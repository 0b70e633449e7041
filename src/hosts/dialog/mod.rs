//! The Embed dialog: choices, a live preview, snippets and images.

mod choices;
mod downloads;
mod images;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDialogElement, HtmlIFrameElement, ShadowRootInit, ShadowRootMode};
use yew::prelude::*;

use self::{choices::Choice, downloads::Downloads};
use crate::{
    app::styles::style_sheet,
    drawing::Labels,
    export::{BaseAddress, NotAnAddress, Snippets},
    keyword::Keyword,
    modes::{Images, Link, view::style_sheets},
    settings::{Given, Host, Kind, Panel, Problem},
    widgets::{controls::icon_button, copy::CopyButton, dom, icons},
};

/// Enough to find the end of a search up to n = 9.
const QUICK_SLICES: u32 = 8;

/// Opens the dialog over the page, on the moment that `query` describes.
pub fn show_dialog(query: &str) -> Result<(), JsValue> {
    let mut link = Link::parse(query, Host::Page).0;
    // The page picks its labels by the panels, and a figure does not.
    if link.settings.panels.has(Panel::Code) {
        link.settings.labels.get_or_insert(Labels::Index);
    }
    // A figure starts with few panels, but keeps those that the author has opened.
    let opened = link.settings.panels.iter().filter(|&panel| !Host::Page.panels().has(panel));
    link.settings.panels = opened.chain(Host::Embed.panels().iter()).collect();
    let host = dom::document().create_element("div")?;
    dom::document().body().ok_or("the page has no body")?.append_child(&host)?;
    let shadow = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?;
    shadow.set_adopted_style_sheets(&js_sys::Array::of1(style_sheet(style_sheets!("dialog"))?.as_ref()));
    let root = dom::document().create_element("div")?;
    shadow.append_child(&root)?;
    let close = Callback::from(move |()| host.remove());
    yew::Renderer::<Dialog>::with_root_and_props(root, Props { link, close }).render();
    Ok(())
}

#[derive(Properties, PartialEq)]
struct Props {
    link: Link,
    close: Callback<()>,
}

struct Dialog {
    node: NodeRef,
    /// All but the range, which is kept as typed.
    link: Link,
    from: String,
    to: String,
    base: String,
    is_closed: bool,
    /// Keys in the preview do not reach the dialog, so it listens for Escape there.
    preview_keys: Option<EventListener>,
    /// Back takes the page to another figure, so it closes the dialog.
    _history: EventListener,
}

enum Message {
    Choose(Choice),
    Base(String),
    PreviewLoaded(HtmlIFrameElement),
    Close,
    Closed,
}

impl Dialog {
    /// The figure, and what is wrong with the range.
    fn figure(&self) -> (Link, Vec<Problem>) {
        let mut figure = self.link.clone();
        let range = [("from", &self.from), ("to", &self.to)].into_iter().filter(|(_, text)| !text.trim().is_empty());
        let mut problems =
            figure.settings.read(&Given(range.map(|(name, text)| (name.to_owned(), text.clone())).collect()));
        // The figure opens on the page's step, unless the range leaves that out.
        let span = figure.settings.span();
        figure.settings.step.take_if(|step| !(span.first()..=span.last()).contains(step));
        // Whether the range lies within the search shows only by running it, as far as that is quick.
        let mut state = figure.mode.open(&figure.settings, Host::Embed);
        for _ in 0..QUICK_SLICES {
            if state.has_work() {
                state.work();
            }
        }
        problems.extend(state.take_problems());
        (figure, problems)
    }
}

impl Component for Dialog {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (mut link, close) = (context.props().link.clone(), context.link().callback(|()| Message::Close));
        let text = |step: Option<u64>| step.map(|step| step.to_string()).unwrap_or_default();
        let page = dom::document().url().unwrap_or_default();
        let page = page.split(['?', '#']).next().unwrap_or_default();
        Self {
            node: NodeRef::default(),
            from: text(link.settings.from.take()),
            to: text(link.settings.to.take()),
            base: page.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned() + "/",
            link,
            is_closed: false,
            preview_keys: None,
            _history: EventListener::new(&dom::window(), "popstate", move |_| close.emit(())),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Choose(Choice::Change(edit)) => self.link.settings.edit(&*edit),
            Message::Choose(Choice::Mode(mode)) => {
                let before = std::mem::replace(&mut self.link, context.props().link.carried_to(mode));
                self.link.settings.copy(Kind::LOOK, &before.settings);
                (self.link.settings.from, self.link.settings.to) = (None, None);
                (self.from, self.to) = Default::default();
            }
            Message::Choose(Choice::From(text)) => self.from = text,
            Message::Choose(Choice::To(text)) => self.to = text,
            Message::Base(text) => self.base = text,
            Message::PreviewLoaded(frame) => {
                self.preview_keys = on_escape(&frame, context.link().callback(|()| Message::Close));
                return false;
            }
            Message::Close => self.node.cast::<HtmlDialogElement>().into_iter().for_each(|dialog| dialog.close()),
            Message::Closed => {
                self.is_closed = true;
                context.props().close.emit(());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if self.is_closed {
            return Html::default();
        }
        let link = context.link();
        let (figure, problems) = self.figure();
        let base = BaseAddress::parse(&self.base);
        let snippets = base.as_ref().ok().filter(|_| problems.is_empty()).map(|base| Snippets::new(&figure, base));
        let preview = format!("embed.html?{}", figure.to_query(Host::Embed));
        html! {
            <div class="app" data-theme={context.props().link.settings.theme.word()}>
                <dialog ref={&self.node} aria-labelledby="title" onclose={link.callback(|_| Message::Closed)}>
                    <div class="dialog-head">
                        <h2 id="title">{ "Embed this figure" }</h2>
                        { icon_button("Close", icons::CLOSE, link.callback(|()| Message::Close)) }
                    </div>
                    <div class="choices">
                        { choices::view(&self.link, &self.from, &self.to, &link.callback(Message::Choose)) }
                        for problem in problems {
                            <p class="problems" role="alert">{ problem.to_string() }</p>
                        }
                    </div>
                    // A new frame for each address, since changing one would add to the browser's history.
                    <div class="preview">
                        <iframe key={preview.clone()} src={preview.clone()} title="Preview" height={Snippets::height(&figure).to_string()}
                            onload={link.callback(|event: Event| Message::PreviewLoaded(event.target_unchecked_into()))} />
                    </div>
                    <section class="snippets">
                        <label class="base">
                            <span>{ "Address of the hosted files" }</span>
                            <span class="field">
                                <input type="text" inputmode="url" spellcheck="false" value={self.base.clone()}
                                    oninput={link.callback(|event: InputEvent| Message::Base(dom::input_value(&event)))} />
                            </span>
                        </label>
                        { address_note(&base) }
                        if let Some(snippets) = snippets {
                            { snippet("Element", "where scripts are allowed", "Copy the element", snippets.element) }
                            { snippet("Iframe", "where only frames are", "Copy the iframe", snippets.iframe) }
                        }
                    </section>
                    if figure.mode.definition().images != Images::None {
                        <Downloads link={figure} />
                    }
                </dialog>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if let Some(dialog) = self.node.cast::<HtmlDialogElement>().filter(|_| first_render) {
            let _ = dialog.show_modal();
        }
    }
}

fn on_escape(frame: &HtmlIFrameElement, then: Callback<()>) -> Option<EventListener> {
    let inside = frame.content_window()?;
    Some(EventListener::new(&inside, "keydown", move |event| {
        if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" {
            then.emit(());
        }
    }))
}

fn address_note(base: &Result<BaseAddress, NotAnAddress>) -> Html {
    match base {
        Err(reason) => {
            html! { <p class="problems" role="alert">{ format!("There is no snippet, because {reason}.") }</p> }
        }
        Ok(base) if base.is_local() => html! {
            <p class="warning" role="note">
                { "Your readers cannot reach this local address. Run " }<code>{ "scripts/build" }</code>
                { ", upload the whole " }<code>{ "dist" }</code>{ " folder to your site, and put its address here." }
            </p>
        },
        Ok(_) => Html::default(),
    }
}

fn snippet(name: &'static str, use_case: &'static str, label: &'static str, text: String) -> Html {
    html! {
        <div class="snippet">
            <h3>{ name }<span>{ format!(", {use_case}") }</span></h3>
            <CopyButton {label} text={text.clone()} />
            <textarea readonly=true rows="4" aria-label={format!("{name} snippet")} value={text} />
        </div>
    }
}
