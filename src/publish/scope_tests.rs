//! Each setting, in each mode and view, either changes the figure or is named in a warning.

use super::{ImageFormat, make_image};
use crate::{
    figure::player::Control,
    figure::settings::{Host, Medium, Query, Settings, View},
    modes::{Link, Model, shown},
    testing::square,
    words::Lang,
};

/// A value for each setting that fits all the figures below, after any other settings that it needs.
const SAMPLES: &[(&str, &str, &str)] = &[
    ("", "n", "5"),
    ("", "given", "b4"),
    ("", "queens", "b4"),
    ("step=3", "order", "columns"),
    ("queens=b4&numbers=conflicts", "order", "columns"),
    ("", "nodes", "dots"),
    ("", "rejected", "1"),
    ("", "numbered", "1"),
    ("", "levels", "1"),
    ("", "depth", "1"),
    ("", "expand", "a4"),
    ("to=31", "from", "22"),
    ("from=2", "to", "4"),
    ("", "step", "3"),
    ("", "chapter", "backtracking"),
    ("step=3", "chapter", "backtracking"),
    ("", "scene", "2"),
    ("", "story", "step=3|Mine"),
    ("step=3", "listing", "reject=1|mine"),
    ("", "unique", "1"),
    ("", "heat", "1"),
    ("", "solution", "2"),
    ("step=3", "solution", "2"),
    ("", "member", "mirror"),
    ("solution=1", "member", "mirror"),
    ("step=2", "method", "brute-force"),
    ("step=2&method=backtracking", "method", "forward-checking"),
    ("n=8&step=9&to=12&depth=4&expand=a8+c7+e6", "pick", "in-order"),
    ("", "start", "a4 a3 a2 a1"),
    ("method=annealing&to=9", "start", "a4 a3 a2 a1"),
    ("n=8&start=a8+a7+a6+a5+a4+a3+a2+a1&to=20", "sideways", "9"),
    ("", "measure", "checks"),
    ("method=backtracking", "seed", "7"),
    ("method=min-conflicts&step=1", "seed", "7"),
    ("", "input", "python"),
    ("input=python", "n", "5"),
    ("", "speed", "6"),
    ("autoplay&to=9", "speed", "6"),
    ("", "autoplay", "1"),
    ("", "loop", "1"),
    ("", "locked", "1"),
    ("panels=none&numbers=sum", "locked", "1"),
    ("", "brief", "1"),
    ("autoplay&to=9", "brief", "1"),
    ("", "practice", "1"),
    ("to=9", "practice", "1"),
    ("", "panels", "none"),
    ("step=3", "language", "rust"),
    ("step=3&panels=code", "language", "rust"),
    ("step=3", "test", "counts"),
    ("step=3&panels=code", "test", "counts"),
    ("", "numbers", "sum"),
    ("", "difference", "col-row"),
    ("numbers=difference", "difference", "col-row"),
    ("", "offset", "n"),
    ("numbers=difference", "offset", "n"),
    ("step=3&panels=code&test=sets", "offset", "n"),
    ("step=3&queens=b4", "attacks", "counts"),
    ("", "labels", "index"),
    ("queens=b4", "labels", "index"),
    ("", "highlight", "b"),
    ("", "rays", "b3"),
    ("", "arrows", "a1-b3"),
    ("", "text", "b3:x"),
    ("", "caption", "Mine"),
    ("", "theme", "dark"),
    ("", "lang", "es"),
    ("", "shortcuts", "off"),
];

const WITH_IMAGES: &[&str] = &[
    "mode=search",
    "view=tree",
    "view=map",
    "view=strip",
    "view=gallery",
    "mode=walkthrough",
    "mode=play",
    "mode=compare&method=forward-checking",
];
const ONLY_LIVE: &[&str] = &["mode=solutions", "mode=compare&method=hill-climbing&start=a4+a3+b2+b1", "mode=check"];

/// Pairs of a figure and a setting for which the comparison is not fair.
const EXCEPTIONS: &[(&str, &str)] = &[
    // With a queen pinned, this gallery has one solution, and so no order.
    ("view=gallery", "order"),
    // These are named, and leave a trace: sums bring the labels from 0, and the others reword a step's sentence.
    ("view=", "numbers"),
    ("view=", "practice"),
    ("view=", "offset"),
    // Check shows these only once a text has been pasted.
    ("mode=check", "order"),
    ("mode=check", "speed"),
    ("mode=check", "loop"),
];

/// In a live figure these show only in the DOM. The images try all but the last.
const IN_THE_DOM: &[&str] =
    &["panels", "listing", "language", "test", "offset", "caption", "theme", "lang", "shortcuts"];

fn warnings(query: &str, medium: Medium) -> Vec<String> {
    Link::parse(query, Host::Embed).0.warnings(&Query::parse(query), medium)
}

/// The queries, each with its sample last, whose warning disagrees with what `show` makes of them.
fn disagreements(figures: &[&str], medium: Medium, show: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let mut found = Vec::new();
    for figure in figures {
        for (others, name, value) in SAMPLES {
            let is_excepted = EXCEPTIONS.iter().any(|(start, other)| figure.starts_with(start) && other == name);
            if is_excepted || medium == Medium::Embed && IN_THE_DOM.contains(name) {
                continue;
            }
            let without = format!("n=4&{figure}&{others}");
            let with = format!("{without}&{name}={value}");
            // A refusal is not silent either.
            let (Some(before), Some(after)) = (show(&without), show(&with)) else { continue };
            let start = format!("The setting “{name}”");
            let is_named = warnings(&with, medium).iter().any(|warning| warning.starts_with(&start));
            if is_named == (before != after) {
                found.push(with);
            }
        }
    }
    found
}

#[test]
fn every_setting_has_a_sample() {
    // The figures themselves try each view.
    for setting in Settings::TABLE.iter().filter(|setting| setting.name != "view") {
        assert!(SAMPLES.iter().any(|(_, name, _)| *name == setting.name), "{}", setting.name);
    }
}

#[test]
fn a_setting_changes_an_image_or_is_named_and_never_both() {
    for format in [ImageFormat::Svg, ImageFormat::Pdf] {
        let draw = |query: &str| Some(make_image(Query::parse(query).0, format, true, None).ok()?.svg());
        let found = disagreements(WITH_IMAGES, format.medium(), draw);
        assert!(found.is_empty(), "{format:?}:\n{}", found.join("\n"));
    }
}

/// All that a reader would see who steps, plays to the end, and clicks a square.
fn session(query: &str) -> Option<String> {
    let mut model = Model::new(Host::Embed, false);
    let (link, problems) = Link::parse(query, Host::Embed);
    model.open(link, problems);
    let mut seen = look_at(&mut model);
    let view = model.link().settings.view;
    if view == View::Gallery {
        return Some(seen);
    }
    for _ in 0..12 {
        model.apply(Control::Forward.into());
        seen += &look_at(&mut model);
    }
    model.apply(Control::Play.into());
    for _ in 0..120 {
        let Some(wait_ms) = model.wait_ms() else { break };
        model.tick(wait_ms + 0.001);
        seen += &format!("{wait_ms} {}", model.state().step());
        settle(&mut model);
    }
    model.apply(Control::Restart.into());
    if view == View::Board {
        model.apply(Control::ClickSquare(square(model.state().picture().queens.size().get(), "c4")).into());
    }
    seen += &look_at(&mut model);
    if model.problems.is_empty() { Some(seen) } else { None }
}

fn settle(model: &mut Model) {
    for _ in 0..100 {
        if model.state().has_work() {
            model.work();
        }
    }
}

fn look_at(model: &mut Model) -> String {
    settle(model);
    let (state, lang) = (&**model.state(), Lang::ENGLISH);
    let settings = shown::settings_as_shown(state, model.link().settings, Host::Embed);
    let drawings = match state.view_drawing(&settings, 800, lang) {
        // A gallery has no sentence and no controls.
        Some(gallery) if settings.view == View::Gallery && model.link().settings.story.is_empty() => {
            return format!("{gallery:?}");
        }
        Some(view) => vec![view],
        None => Vec::from_iter(
            shown::pictures(state, &settings, lang)
                .iter()
                .map(|picture| picture.drawing(settings.attacks, settings.labels(), 320, lang)),
        ),
    };
    format!("{drawings:?} {} {}", state.sentence(settings.labels(), lang).text(), state.is_running())
}

#[test]
fn a_setting_changes_a_live_figure_or_is_named_and_never_both() {
    let found = disagreements(&[WITH_IMAGES, ONLY_LIVE].concat(), Medium::Embed, session);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_link_without_what_does_not_apply_raises_no_warning() {
    for medium in [Medium::Page, Medium::Embed, Medium::MovingImage, Medium::StillImage] {
        for figure in [WITH_IMAGES, ONLY_LIVE].concat() {
            for (others, name, value) in SAMPLES {
                let link = Link::parse(&format!("{figure}&{others}&{name}={value}"), Host::Embed).0;
                let query = link.applied(medium).to_query(Host::Embed);
                assert_eq!(warnings(&query, medium), [""; 0], "{medium:?} {query}");
            }
        }
    }
}

#[test]
fn a_warning_says_where_the_setting_applies() {
    let told = |query| warnings(query, Medium::MovingImage);
    assert_eq!(told("depth=2"), ["The setting “depth” does not apply here. It is only for a tree."]);
    assert_eq!(told("panels=tree+code"), ["The setting “panels” names “tree”, which this figure cannot show."]);
    assert!(told("n=6&view=tree&mode=walkthrough")[0].starts_with("The setting “mode”"));
    assert_eq!(told("heat=false&id=one"), [""; 0]);
}

#[test]
fn a_view_has_the_size_that_is_asked_for_whatever_the_mode() {
    let link = |query| Link::parse(query, Host::Embed).0;
    assert_eq!(link("n=6&view=tree&mode=walkthrough"), link("n=6&view=tree"));
    assert_eq!(link("view=tree&mode=walkthrough&queens=b4"), link("n=4&view=tree&queens=b4"));
}

#[test]
fn the_links_of_earlier_releases_and_of_the_article_raise_no_warning() {
    for figures in [
        include_str!("../../tests/compatibility/0.1/figures.json"),
        include_str!("../../tests/compatibility/0.2/figures.json"),
    ] {
        for line in figures.lines().filter_map(|line| line.trim().strip_prefix("\"link\": \"")) {
            assert_eq!(warnings(line.trim_end_matches(['"', ',']), Medium::Page), [""; 0], "{line}");
        }
    }
    for link in include_str!("../../pages/article.html").split("index.html?").skip(1) {
        let query = link.split('"').next().unwrap().replace("&amp;", "&");
        assert_eq!(warnings(&query, Medium::Embed), [""; 0], "{query}");
    }
}
