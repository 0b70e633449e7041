//! What to say: our sentences, a caption or a story, and a listing of the author's own.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    choices::text_field,
    draft::{Change, Draft, Says},
    subject::Edit,
};
use crate::{
    app::widgets::{
        controls::{aria, choice, icon_button, text_button},
        dom, icons,
    },
    figure::settings::{Medium, Mode, OwnListing, SETTING, StepKind, View},
    words::{Lang, keyword::Keyword},
};

pub(super) fn view(draft: &Draft, medium: Medium, change: &Callback<Change>, lang: Lang) -> Html {
    let subject = draft.subject();
    let all =
        [(tr!(lang, "Ours"), Says::Ours), (tr!(lang, "A caption"), Says::Caption), (tr!(lang, "A story"), Says::Story)];
    let offered = if subject.kind.can_be_a_scene() { &all[..] } else { &all[..2] };
    let says = if draft.says == Says::Story && !draft.is_story() { Says::Ours } else { draft.says };
    let set_caption = change.reform(|text| Change::Subject(Edit::Type(&SETTING.caption, text)));
    html! {
        <>
            { choice(tr!(lang, "Words"), offered, says, change.reform(Change::Says)) }
            if says == Says::Caption {
                { text_field("caption", tr!(lang, "Your own caption"), "", &subject.text(&SETTING.caption), set_caption) }
            }
            if says == Says::Story { { story(draft, change, lang) } }
            if subject.link().mode == Mode::Check && subject.offers(&SETTING.listing, medium) {
                { text_area(tr!(lang, "Your program").to_owned(), "listing-text", &draft.listing, change.reform(Change::Listing)) }
            } else if subject.offers(&SETTING.listing, medium) || draft.is_story() {
                <ListingFold {lang} {change} text={draft.listing.clone()} listing={subject.link().settings.listing.clone()} />
            }
        </>
    }
}

fn text_area(label: String, class: &'static str, text: &str, typed: Callback<String>) -> Html {
    let oninput = typed.reform(|event: InputEvent| dom::input_value(&event));
    html! { <label {class}><span>{ label }</span><textarea rows="3" value={text.to_owned()} {oninput} /></label> }
}

fn story(draft: &Draft, change: &Callback<Change>, lang: Lang) -> Html {
    let (scene, open, count) = (draft.scene(), draft.open, draft.scenes.len());
    let send_if = |is_possible: bool, it: Change| is_possible.then(|| change.reform(move |()| it.clone()));
    html! {
        <>
            <SceneList {lang}>
                for (index, scene) in draft.scenes.iter().enumerate() {
                    <li>
                        <button aria-current={(index == open).then_some("true")} onclick={change.reform(move |_| Change::OpenScene(index))}>
                            <b>{ index + 1 }</b>{ " " }{ &scene.words }
                        </button>
                    </li>
                }
            </SceneList>
            { text_area(tr!(lang, "Words of scene {number}", number = open + 1), "scene-text", &scene.words, change.reform(Change::Words)) }
            if scene.subject.link().settings.view == View::Board {
                <div class="question">
                    { text_field("answer", tr!(lang, "Squares to click"), tr!(lang, "no question"), &scene.answer, change.reform(Change::Answer)) }
                    if !scene.answer.trim().is_empty() {
                        { text_field("hint", tr!(lang, "Hint"), "", &scene.hint, change.reform(Change::Hint)) }
                    }
                </div>
            }
            <div class="scene-buttons">
                { text_button(tr!(lang, "Add a scene"), "button", send_if(draft.can_add_scene(), Change::AddScene)) }
                { icon_button(tr!(lang, "Move the scene up"), icons::UP, send_if(open > 0, Change::Swap(open.saturating_sub(1)))) }
                { icon_button(tr!(lang, "Move the scene down"), icons::DOWN, send_if(open + 1 < count, Change::Swap(open))) }
                { icon_button(tr!(lang, "Delete the scene"), icons::CLOSE, send_if(count > 1, Change::DeleteScene)) }
                if draft.deleted.is_some() {
                    { icon_button(tr!(lang, "Bring back the deleted scene"), icons::UNDO, send_if(true, Change::Undelete)) }
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SceneListProps {
    lang: Lang,
    children: Html,
}

/// It keeps the open scene in view.
#[component]
fn SceneList(SceneListProps { lang, children }: &SceneListProps) -> Html {
    let node = use_node_ref();
    let scroller = node.clone();
    use_effect(move || dom::reveal_lines(&scroller, "[aria-current]"));
    html! { <ol ref={node} class="scene-list" aria-label={tr!(*lang, "Scenes")}>{ children.clone() }</ol> }
}

#[derive(Properties, PartialEq)]
struct ListingProps {
    text: String,
    listing: OwnListing,
    change: Callback<Change>,
    lang: Lang,
}

fn title(kind: StepKind, lang: Lang) -> &'static str {
    match kind {
        StepKind::Reject => tr!(lang, "Attacked"),
        StepKind::Place => tr!(lang, "Place"),
        StepKind::Remove => tr!(lang, "Take back"),
        StepKind::Solution => tr!(lang, "Solution"),
    }
}

#[component]
fn ListingFold(ListingProps { text, listing, change, lang }: &ListingProps) -> Html {
    let (lang, chosen) = (*lang, use_state(|| StepKind::Reject));
    let kind = *chosen;
    let kinds = Vec::from_iter(StepKind::all().map(|kind| (title(kind, lang), kind)));
    let line = |(number, code): (usize, &str)| {
        let marks = Vec::from_iter(StepKind::all().filter(|&kind| listing.lines_of(Some(kind)).contains(&number)));
        let names = Vec::from_iter(marks.iter().map(|&kind| title(kind, lang)));
        let toggle = Edit::Set(Rc::new(move |settings| settings.listing.toggle(number, kind)));
        html! {
            <button aria-pressed={aria(marks.contains(&kind))} onclick={change.reform(move |_| Change::Subject(toggle.clone()))}>
                <span>{ number }</span><code>{ code }</code><em>{ names.join(", ") }</em>
            </button>
        }
    };
    html! {
        <details>
            <summary>{ tr!(lang, "Your own listing") }</summary>
            { text_area(tr!(lang, "Code, in any language").to_owned(), "listing-text", text, change.reform(Change::Listing)) }
            if !listing.is_empty() {
                { choice(tr!(lang, "Click the lines that run at this step"), &kinds, kind, Callback::from(move |kind| chosen.set(kind))) }
                <div class="listing-lines" role="group" aria-label={tr!(lang, "Lines")}>
                    for numbered in (1..).zip(listing.code.lines()) { { line(numbered) } }
                </div>
            }
        </details>
    }
}
