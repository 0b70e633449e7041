use yew::prelude::*;

use crate::{
    drawing::{Picture, Piece, art},
    widgets::dom,
};

/// A row's queen keeps her node from step to step, so she slides to her next square.
pub(super) fn all(picture: &Picture) -> Html {
    let size = picture.queens.size();
    let pieces = picture.pieces();
    let rows = pieces.chunk_by(|a, b| a.square.row() == b.square.row());
    html! {
        for (nth, &piece) in rows.flat_map(|row| row.iter().enumerate()) {
            <Queen key={format!("{size} {} {nth}", piece.square.row())} {piece} />
        }
    }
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
