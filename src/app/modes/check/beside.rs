//! Someone's map over that of a right search, on one scale, and their tree.

use yew::prelude::*;

use crate::{
    app::layout::{ViewContext, search_panels},
    app::widgets::{
        dom,
        map::{MapPanel, Playhead, StillMap},
    },
    check::Replay,
    figure::settings::Panel,
    modes::check::Beside,
};

pub(super) fn view(
    players: &Beside,
    theirs: &Replay,
    right: &Replay,
    is_right_whole: bool,
    context: &ViewContext,
) -> Html {
    let (lang, labels, on_control) = (context.lang, context.settings.labels(), &context.callbacks.control);
    let (player, map) = (&players.theirs, players.theirs.map());
    let step = player.step_wanted().min(map.whole.end - 1);
    // Steps would not compare, since only one of the two may have its tries.
    let (yours, count) = (theirs.placings() as u64, right.placings() as u64);
    let step_text = tr!(lang, "Yours: queen {placed} of {yours}", placed = player.moment().stats.placed, yours);
    let title = if is_right_whole {
        plural!(lang, count, "A right search: {count} queen", "A right search: {count} queens")
    } else {
        tr!(lang, "A right search: its first {count} queens", count)
    };
    let percent = |queens: u64| 100 * queens / yours.max(count).max(1);
    html! {
        <>
            <div class="two-maps">
                <Scaled percent={percent(yours)}>
                    <MapPanel {lang} {map} {step} {step_text} pointed={player.pointed()} {labels} is_slim=false {on_control} />
                </Scaled>
                if let Some(right) = &players.right {
                    <Scaled percent={percent(count)}><StillMap map={right.map()} {title} {labels} playhead={Playhead::Queens} /></Scaled>
                }
            </div>
            if context.is_page() || context.has(Panel::Tree) {
                <section class="own-tree">
                    <h2>{ tr!(lang, "Your search tree") }</h2>
                    { search_panels::tree(player, context) }
                </section>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ScaledProps {
    percent: u64,
    children: Html,
}

#[component]
fn Scaled(props: &ScaledProps) -> Html {
    let node = use_node_ref();
    let target = node.clone();
    use_effect_with(props.percent, move |percent| dom::set_style(&target, "--share", &format!("{percent}%")));
    html! { <div ref={node}>{ props.children.clone() }</div> }
}
