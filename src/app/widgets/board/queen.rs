use yew::prelude::*;

use crate::{
    app::widgets::dom,
    figure::drawing::{Picture, Piece, art},
};

pub(super) fn all(picture: &Picture) -> Html {
    html! { for (key, piece) in picture.named_pieces() { <Queen {key} {piece} /> } }
}

#[derive(Properties, PartialEq)]
struct Props {
    piece: Piece,
}

#[derive(Default)]
struct Queen {
    node: NodeRef,
}

impl Component for Queen {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Piece { square, role } = context.props().piece;
        let (x, y) = art::corner(square);
        html! {
            <g ref={&self.node} class={role.class()} transform={format!("translate({x} {y})")}>
                <path d={art::QUEEN} />
            </g>
        }
    }

    /// The attribute places her from the first frame. Only the style is animated in every browser.
    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (x, y) = art::corner(context.props().piece.square);
        dom::set_style(&self.node, "transform", &format!("translate({x}px,{y}px)"));
    }
}
