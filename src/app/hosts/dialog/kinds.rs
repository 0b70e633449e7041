//! The kinds of figure, each with a small picture.

use yew::prelude::*;

use crate::{
    figure::settings::{Mode, View},
    modes::Link,
    words::{
        Lang,
        keyword::{Keyword, keywords},
    },
};

keywords! {
    /// What a figure shows.
    enum FigureKind {
        Search = "search",
        Diagram = "diagram",
        Tree = "tree",
        Map = "map",
        Strip = "strip",
        Gallery = "gallery",
        Walkthrough = "walkthrough",
        Play = "play",
        Solutions = "solutions",
        Compare = "compare",
        Check = "check",
    }
}

impl FigureKind {
    pub(super) fn of(link: &Link) -> Self {
        let is_it = |kind: &Self| kind.mode_and_view() == (link.written_mode(), link.settings.view);
        match Self::all().find(is_it) {
            Some(Self::Search) if link.settings.is_diagram() => Self::Diagram,
            kind => kind.unwrap_or(Self::Search),
        }
    }

    pub(super) fn mode_and_view(self) -> (Mode, View) {
        match self {
            Self::Search | Self::Diagram => (Mode::Search, View::Board),
            Self::Tree => (Mode::Search, View::Tree),
            Self::Map => (Mode::Search, View::Map),
            Self::Strip => (Mode::Search, View::Strip),
            Self::Gallery => (Mode::Search, View::Gallery),
            Self::Walkthrough => (Mode::Walkthrough, View::Board),
            Self::Play => (Mode::Play, View::Board),
            Self::Solutions => (Mode::Solutions, View::Board),
            Self::Compare => (Mode::Compare, View::Board),
            Self::Check => (Mode::Check, View::Board),
        }
    }

    pub(super) fn can_be_a_scene(self) -> bool {
        !matches!(self, Self::Walkthrough | Self::Check)
    }

    fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Diagram => tr!(lang, "Diagram"),
            Self::Tree => tr!(lang, "Tree"),
            Self::Map => tr!(lang, "Map"),
            Self::Strip => tr!(lang, "Filmstrip"),
            Self::Gallery => tr!(lang, "Gallery"),
            _ => self.mode_and_view().0.definition().title(lang),
        }
    }

    /// On a grid of 40 by 24: thin lines, and the dots or bars that stand out.
    fn picture(self) -> (&'static str, &'static str) {
        match self {
            Self::Search => ("M3 2h20v20H3zm0 7h20M3 15h20M10 2v20m6-20v20M29 7v10l8-5z", "M6.5 5.5h0m13 6.5h0"),
            Self::Diagram => ("M10 2h20v20H10zm0 7h20M10 15h20M17 2v20m6-20v20M13.5 5.5l13 13", "M13.5 5.5h0m13 13h0"),
            Self::Tree => {
                ("M20 3 10 12 5 21m5-9 5 9M20 3l10 9-5 9m5-9 5 9", "M20 3h0M10 12h0m20 0h0M5 21h0m10 0h0m10 0h0m10 0h0")
            }
            Self::Map => ("M22 1v22", "M4 5h13m7 0h12M4 12h3m7 0h3m7 0h7M14 19h0m10 0h2"),
            Self::Strip => ("M1 7h10v10H1zm14 0h10v10H15zm14 0h10v10H29z", "M4 10h0m14 0h0m4 4h0m14-4h0"),
            Self::Gallery => ("M2 1h9v9H2zm13 0h9v9h-9zm13 0h9v9h-9zM2 14h9v9H2zm13 0h9v9h-9zm13 0h9v9h-9z", ""),
            Self::Walkthrough => ("M2 4h16v16H2zm0 8h16M10 4v16M23 7h15m-15 5h15m-15 5h9", "M6 8h0"),
            Self::Play => ("M6 2h20v20H6zm0 10h20M16 2v20m6-6 12 3-5 2-2 3z", "M11 7h0"),
            Self::Solutions => {
                ("M2 3h18v18H2zm23 0h5v5h-5zm8 0h5v5h-5zm-8 9h5v5h-5zm8 0h5v5h-5z", "M8 7h0m7 5h0M7 17h0")
            }
            Self::Compare => ("M2 2h6v6H2zm0 14h6v6H2z", "M14 5h23M14 19h9"),
            Self::Check => ("m11 5-7 7 7 7M29 5l7 7-7 7M23 3l-6 18", ""),
        }
    }
}

pub(super) fn choice(chosen: FigureKind, choose: &Callback<FigureKind>, lang: Lang) -> Html {
    let option = |kind: FigureKind| {
        let ((lines, dots), checked) = (kind.picture(), kind == chosen);
        html! {
            <label class={checked.then_some("checked")}>
                <input type="radio" name="kind" {checked} onclick={choose.reform(move |_| kind)} />
                <svg viewBox="0 0 40 24" aria-hidden="true"><path d={lines} /><path d={dots} /></svg>
                { kind.title(lang) }
            </label>
        }
    };
    html! {
        <div class="kinds" role="radiogroup" aria-label={tr!(lang, "Kind of figure")}>
            for kind in FigureKind::all() { { option(kind) } }
        </div>
    }
}
