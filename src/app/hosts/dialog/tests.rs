use super::{
    draft::{Change, Draft, Says},
    kinds::FigureKind,
    subject::Edit,
};
use crate::{
    figure::settings::{Host, SETTING, Setting},
    modes::Link,
    publish::ImageFormat,
};

fn draft(query: &str) -> Draft {
    Draft::of_page(&Link::parse(query, Host::Page).0)
}

fn typed(draft: &mut Draft, setting: &'static Setting, text: &str) {
    draft.change(Change::Subject(Edit::Type(setting, text.to_owned())));
}

fn turn(draft: &mut Draft, kind: FigureKind) {
    draft.change(Change::Subject(Edit::Kind(kind)));
}

/// The figure's query string, and how many problems there are.
fn outcome(draft: &Draft, format: Option<ImageFormat>) -> (String, usize) {
    let figure = draft.figure(format);
    (figure.link.to_query(Host::Embed), figure.problems.len())
}

#[test]
fn queens_outlast_the_sizes_on_the_way_to_the_one_that_is_meant() {
    let mut draft = draft("queens=b4&highlight=c");
    typed(&mut draft, &SETTING.size, "1");
    assert_eq!(outcome(&draft, None).1, 2);
    typed(&mut draft, &SETTING.size, "12");
    assert_eq!(outcome(&draft, None), ("n=12&queens=b4&highlight=c".to_owned(), 0));
}

#[test]
fn an_unfinished_text_stays_as_it_is_typed() {
    let mut draft = draft("");
    for text in ["B3 ", "b3 z"] {
        typed(&mut draft, &SETTING.rays, text);
        assert_eq!(draft.subject().text(&SETTING.rays), text);
    }
}

#[test]
fn a_hidden_field_neither_blocks_the_figure_nor_reaches_its_snippet() {
    let mut draft = draft("n=4&numbers=sum&locked");
    typed(&mut draft, &SETTING.highlight, "z9");
    turn(&mut draft, FigureKind::Tree);
    assert_eq!(outcome(&draft, None), ("n=4&view=tree".to_owned(), 0));
    turn(&mut draft, FigureKind::Search);
    assert_eq!(outcome(&draft, None), ("n=4&locked&numbers=sum".to_owned(), 1));
}

#[test]
fn what_the_dialog_fills_in_never_gets_in_the_way() {
    let gif = Some(ImageFormat::Gif);
    let mut tree = draft("n=8");
    turn(&mut tree, FigureKind::Tree);
    assert_eq!(outcome(&tree, None), ("view=tree&depth=1".to_owned(), 0));
    typed(&mut tree, &SETTING.expand, "a8 c7");
    assert_eq!(outcome(&tree, None), ("view=tree&expand=a8+c7".to_owned(), 0));

    let mut search = draft("n=8&speed=1000");
    assert_eq!(outcome(&search, gif), ("from=0&to=100&speed=30&autoplay&loop".to_owned(), 0));
    typed(&mut search, &SETTING.size, "4");
    assert_eq!(outcome(&search, gif), ("n=4&speed=30&autoplay&loop".to_owned(), 0));
    assert_eq!(outcome(&draft("n=6&step=1040"), gif).1, 0);
    assert_eq!(outcome(&draft("n=2&view=strip"), None), ("n=2&view=strip".to_owned(), 0));

    let clashing = "n=4&queens=a4+c2&locked&panels=none";
    assert_eq!(outcome(&draft(clashing), None), (clashing.to_owned(), 0));
}

#[test]
fn a_story_names_only_how_each_scene_differs_and_opens_again_as_it_was_made() {
    let mut draft = draft("n=6&step=1&highlight=a&theme=dark");
    for change in [Change::Says(Says::Story), Change::Words("One".to_owned()), Change::AddScene] {
        draft.change(change);
    }
    turn(&mut draft, FigureKind::Diagram);
    typed(&mut draft, &SETTING.queens, "a1 b2");
    for change in [Change::Answer("b2".to_owned()), Change::Hint("Look".to_owned()), Change::Swap(0)] {
        draft.change(change);
    }
    let figure = draft.figure(None);
    assert_eq!(figure.problems, []);
    assert_eq!(figure.link.settings.story.to_string(), "queens=b2+a1&answer=b2&hint=Look|\nstep=1&highlight=a|One");
    let query = figure.link.to_query(Host::Embed);
    assert!(query.starts_with("n=6&theme=dark#story="), "{query}");
    assert_eq!(outcome(&self::draft(&query), None), (query.clone(), 0));

    draft.change(Change::DeleteScene);
    draft.change(Change::Undelete);
    assert_eq!(outcome(&draft, None).0, query);
}

#[test]
fn a_look_at_another_kind_keeps_the_moment_and_the_marks() {
    let mut draft = draft("n=6&step=9&highlight=a");
    for kind in [FigureKind::Tree, FigureKind::Compare, FigureKind::Diagram, FigureKind::Search] {
        turn(&mut draft, kind);
    }
    assert_eq!(outcome(&draft, None).0, "n=6&step=9&highlight=a");
}

#[test]
fn a_picked_line_stays_picked_while_lines_come_and_go_above_it() {
    let mut draft = draft("n=6#listing=place%3D2%26remove%3D3%7Ca%0Ab%0Ac");
    let mut picked_in = |code: &str| {
        draft.change(Change::Listing(code.to_owned()));
        draft.subject().link().settings.listing.to_string().replace(code, "")
    };
    assert_eq!(picked_in("new\na\nb\nc"), "place=3&remove=4|");
    assert_eq!(picked_in("new\na\nb, changed\nc"), "place=3&remove=4|");
    assert_eq!(picked_in("new\na\nc"), "remove=3|");
}
