//! What Options and the Embed dialog call the values of settings.

use crate::{
    figure::drawing::{Labels, numbers::Number, paint::Theme},
    figure::settings::{Nodes, Panel},
    words::Lang,
};

pub(super) fn theme(theme: Theme, lang: Lang) -> &'static str {
    match theme {
        Theme::Auto => tr!(lang, "Auto"),
        Theme::Light => tr!(lang, "Light"),
        Theme::Dark => tr!(lang, "Dark"),
        Theme::Print => tr!(lang, "Print"),
    }
}

pub(super) fn labels(labels: Labels, lang: Lang) -> &'static str {
    match labels {
        Labels::Chess => tr!(lang, "Chess"),
        Labels::Index => tr!(lang, "From 0"),
        Labels::OneBased => tr!(lang, "From 1"),
        Labels::None => tr!(lang, "Off"),
    }
}

pub(super) fn nodes(nodes: Nodes, lang: Lang) -> &'static str {
    match nodes {
        Nodes::Boards => tr!(lang, "Boards"),
        Nodes::Dots => tr!(lang, "Dots"),
    }
}

pub(super) fn panel(panel: Panel, lang: Lang) -> &'static str {
    match panel {
        Panel::Controls => tr!(lang, "Controls"),
        Panel::Narration => tr!(lang, "Narration"),
        Panel::Stats => tr!(lang, "Counters"),
        Panel::Map => tr!(lang, "Map"),
        Panel::Solutions => tr!(lang, "Solutions"),
        Panel::Tree => tr!(lang, "Tree"),
        Panel::Code => tr!(lang, "Code"),
        Panel::Sets => tr!(lang, "Three sets"),
    }
}

pub(super) fn number(number: Number, lang: Lang) -> &'static str {
    match number {
        Number::Column => tr!(lang, "Column"),
        Number::Sum => tr!(lang, "Sum"),
        Number::Difference => tr!(lang, "Difference"),
        Number::Conflicts => tr!(lang, "Conflicts"),
    }
}
