use yew::prelude::*;

use super::bars::{AllBars, bars};
use crate::{
    app::widgets::dom,
    figure::drawing::{
        Labels,
        map::{Area, Map},
    },
};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) map: Map,
    pub(crate) title: String,
    pub(crate) labels: Labels,
    pub(crate) playhead: Playhead,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Playhead {
    None,
    /// The queens on the board are marked.
    Queens,
    /// And what is to come is pale.
    QueensAndPast,
}

/// A map to look at beside another. It takes no input.
#[derive(Default)]
pub(crate) struct StillMap {
    node: NodeRef,
    area: Area,
    _size: Option<dom::SizeWatcher>,
}

impl Component for StillMap {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        let area = super::area_of(&self.node).unwrap_or(self.area);
        std::mem::replace(&mut self.area, area) != area
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { map, title, labels, playhead }, area) = (context.props(), self.area);
        html! {
            <div class="map still">
                <div class="map-head"><p class="step">{ title }</p></div>
                <div ref={&self.node} class="map-area" role="img" aria-label={title.clone()}>
                    <AllBars map={map.clone()} {area} labels={*labels} is_slim=false />
                    if *playhead != Playhead::None {
                        <svg aria-hidden="true">{ bars("bars-on-board", "names-on-accent", map.on_board(area, *labels)) }</svg>
                    }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let Props { map, playhead, .. } = context.props();
        let played = if *playhead == Playhead::QueensAndPast { map.x(map.now.step + 1, self.area) } else { i32::MAX };
        super::mark_played(&self.node, played.min(self.area.width));
        if first_render {
            self._size = dom::SizeWatcher::new(&self.node, context.link().callback(|()| ()));
        }
    }
}
