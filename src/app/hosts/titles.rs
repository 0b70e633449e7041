//! What Options and the Embed dialog call the values of settings.

use crate::{
    figure::drawing::{Labels, numbers::Number, paint::Theme},
    figure::settings::{Nodes, Panel, View},
};

pub(super) fn view(view: View) -> &'static str {
    match view {
        View::Board => tr!("Board"),
        View::Tree => tr!("Tree"),
        View::Map => tr!("Map"),
        View::Strip => tr!("Filmstrip"),
        View::Gallery => tr!("Gallery"),
    }
}

pub(super) fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Auto => tr!("Auto"),
        Theme::Light => tr!("Light"),
        Theme::Dark => tr!("Dark"),
        Theme::Print => tr!("Print"),
    }
}

pub(super) fn labels(labels: Labels) -> &'static str {
    match labels {
        Labels::Chess => tr!("Chess"),
        Labels::Index => tr!("From 0"),
        Labels::OneBased => tr!("From 1"),
        Labels::None => tr!("Off"),
    }
}

pub(super) fn nodes(nodes: Nodes) -> &'static str {
    match nodes {
        Nodes::Boards => tr!("Boards"),
        Nodes::Dots => tr!("Dots"),
    }
}

pub(super) fn panel(panel: Panel) -> &'static str {
    match panel {
        Panel::Controls => tr!("Controls"),
        Panel::Narration => tr!("Narration"),
        Panel::Stats => tr!("Counters"),
        Panel::Map => tr!("Map"),
        Panel::Solutions => tr!("Solutions"),
        Panel::Tree => tr!("Tree"),
        Panel::Code => tr!("Code"),
    }
}

pub(super) fn number(number: Number) -> &'static str {
    match number {
        Number::Column => tr!("Column"),
        Number::Sum => tr!("Sum"),
        Number::Difference => tr!("Difference"),
        Number::Conflicts => tr!("Conflicts"),
    }
}
