use proptest::prelude::*;

use super::*;
use crate::{
    modes::{Link, Mode},
    testing::{queens, seeded, size},
    words::Lang,
};

/// The link, and the problems that are found in reading and opening it.
fn open(query: &str) -> (Link, Vec<String>) {
    let (mut link, mut problems) = Link::parse(query, Host::Page);
    let mut state = link.mode.open(&link.settings, Host::Page);
    state.update_settings(&mut link.settings);
    problems.extend(state.take_problems());
    (link, problems.iter().map(|problem| problem.in_words(Lang::ENGLISH)).collect())
}

fn clean(query: &str) -> Link {
    let (link, problems) = Link::parse(query, Host::Page);
    assert_eq!(problems, []);
    link
}

#[test]
fn reads_and_writes_the_settings_of_the_modes() {
    let query = "mode=compare&n=6&given=d5&queens=b6+e1&order=columns&from=3&to=40&step=12&chapter=dead-end&scene=2&unique&heat&solution=7&member=turn-left&method=min-conflicts&seed=9&speed=0.5\
        &autoplay&loop&brief&practice&panels=stats+tree&language=rust&test=bits&numbers=sum+conflicts&difference=col-row&offset=n-1&attacks=counts&labels=index&theme=dark&shortcuts=off";
    let expected = Settings {
        size: size(6),
        queens: queens(6, "b6 e1"),
        given: queens(6, "d5"),
        step: Some(12),
        from: Some(3),
        to: Some(40),
        looping: true,
        locked: false,
        chapter: Chapter::DeadEnd,
        scene: 2,
        solution: Some(7),
        unique: true,
        heat: true,
        member: Symmetry::TurnLeft,
        method: Some(Method::MinConflicts),
        seed: 9,
        start: queens(6, ""),
        speed: Speed::Hundredths(50),
        autoplay: true,
        brief: true,
        practice: true,
        panels: Panels::from_iter([Panel::Tree, Panel::Stats]),
        language: Language::Rust,
        attacks: AttackMarks::Counts,
        labels: Some(Labels::Index),
        order: Order::Columns,

        test: Some(Test::Bits),
        numbers: Set::from_iter([Number::Sum, Number::Conflicts]),
        subtraction: Subtraction::ColMinusRow,
        offset: Offset::NMinusOne,
        theme: Theme::Dark,
        shortcuts: Shortcuts::Off,

        ..Settings::default()
    };
    let expected = Link { mode: Mode::Compare, settings: expected };
    assert_eq!(clean(query), expected);
    assert_eq!(expected.to_query(Host::Page), query);
    assert_eq!(clean("").to_query(Host::Page), "n=8");
}

#[test]
fn reads_and_writes_the_settings_of_a_figure() {
    let query = "n=6&view=tree&nodes=dots&rejected&numbered&depth=2&expand=a6+c5&highlight=b3+f+3&rays=a6&arrows=a4-c2+b1-b2&text=b3%3AQ%3A1+a1%3Adead+end&caption=Two+Words&theme=print";
    assert_eq!(clean(query).to_query(Host::Page), query);
    let typed = clean("n=6&highlight=B3,+F;3&arrows=A4+–+c2,b1->b2&caption=+Two%0A++Words+");
    assert_eq!(typed, clean("n=6&highlight=b3+f+3&arrows=a4-c2+b1-b2&caption=Two+Words"));
    for (query, cause) in [
        ("highlight=i", "a row or a line"),
        ("highlight=0", "a row or a line"),
        ("highlight=a1-b3", "a row or a line"),
        ("highlight=pink:a", "yellow, red, blue"),
        ("arrows=a4", "join two squares"),
        ("arrows=a4-a4", "join two squares"),
        ("text=b3", "b3:12"),
        ("rays=z9", "a1 to h8"),
    ] {
        assert!(open(query).1[0].contains(cause), "{query}");
    }
}

#[test]
fn case_spaces_order_and_unknown_names_do_not_matter() {
    assert_eq!(
        clean("?utm_source=x&Queens=E1,%20B6&N=+6+&SPEED=Max&theme=%20DARK"),
        clean("n=6&queens=b6+e1&speed=max&theme=dark")
    );
}

#[test]
fn a_flag_is_on_unless_false_or_zero() {
    for (query, on) in [("brief", true), ("brief=1", true), ("brief=0", false), ("brief=FALSE", false)] {
        assert_eq!(clean(query).settings.brief, on, "{query}");
    }
}

#[test]
fn a_solution_number_may_have_its_thousands_set_apart() {
    for number in ["2279184", "2,279,184", "2+279+184", "2.279.184", "2\u{202f}279\u{202f}184"] {
        assert_eq!(clean(&format!("solution={number}")).settings.solution, Some(2_279_184));
    }
}

#[test]
fn a_bad_value_is_named_with_what_is_allowed_and_the_rest_still_works() {
    let cases = [
        ("mode", "race", "search, walkthrough, play"),
        ("chapter", "seven", "rules, dead-end"),
        ("panels", "trees", "tree, code, sets; or none"),
        ("panels", "", "tree, code, sets; or none"),
        ("solution", "0", "from 1"),
        ("solution", "1,5", "one whole number"),
        ("solution", "2 3", "one whole number"),
        ("method", "magic", "brute-force, backtracking"),
        ("seed", "-1", "whole number"),
        ("n", "50", "from 1 to 32"),
        ("queens", "z9", "a1 to h8"),
        ("queens", "h8 a1", "attack each other"),
        ("step", "-1", "from 0 to"),
        ("step", "9007199254740992", "from 0 to"),
        ("speed", "0", "0.1 to 1000000"),
        ("speed", "1,000", "two decimals"),
        ("attacks", "all", "shade, counts, none"),
        ("labels", "roman", "chess, index"),
        ("theme", "pink", "auto, light, dark"),
    ];
    for (name, value, allowed) in cases {
        let (settings, problems) = open(&format!("{name}={value}&brief"));
        assert_eq!(settings, clean("brief"));
        let [problem] = problems.as_slice() else {
            panic!("{problems:?}");
        };
        for part in value.split(' ').chain([name, allowed]) {
            assert!(problem.contains(part), "{problem}");
        }
    }
}

#[test]
fn a_step_and_an_end_must_lie_within_the_range() {
    for (query, allowed) in [("from=5&to=4", "from 5 to"), ("from=5&to=9&step=10", "from 5 to 9")] {
        assert!(open(query).1.concat().contains(allowed));
    }
}

#[test]
fn only_a_still_diagram_may_have_queens_that_clash() {
    assert_eq!(open("locked&panels=none&queens=a1+h8").0.settings.queens.len(), 2);
    for query in ["locked", "panels=none", "locked&panels=none&step=3"] {
        assert_eq!(open(&format!("{query}&queens=a1+h8")).1.len(), 1);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn whatever_is_read_survives_being_written(
        query in "((mode|n|queens|given|step|from|to|scene|solution|unique|method|seed|locked|speed|panels|brief|theme)=([0-9.,]{0,4}|[0-9]{18,21}|[a-h][1-8]|dark|none|solutions|min-conflicts|%[0-9A-F]{2}|\\PC{0,3})&){0,5}"
    ) {
        let (settings, _) = Link::parse(&query, Host::Page);
        prop_assert_eq!(clean(&settings.to_query(Host::Page)), settings);
    }
}

#[test]
fn a_square_can_be_typed_as_it_is_shown() {
    let typed = |labels, text| {
        read::chess_names(text, &Settings { labels: Some(labels), ..Settings::default() })
            .map(|names| names.trim().to_owned())
    };
    for text in ["(1, 2) (7, 0)", "(1,2),(7,0)", "1,2 7,0", " (1,\u{a0}2); (7 0)"] {
        assert_eq!(typed(Labels::Index, text).unwrap(), "c7 a1", "{text}");
    }
    assert_eq!(typed(Labels::OneBased, "1, 2").unwrap(), "b8");
    assert_eq!(typed(Labels::Index, "b4 d5").unwrap(), "b4 d5");
    for text in ["(0, 2)", "(1, 9)", "(1, 2) (3", "(-1, 2)"] {
        assert!(
            typed(Labels::OneBased, text).unwrap_err().in_words(Lang::ENGLISH).ends_with("each from 1 to 8"),
            "{text}"
        );
    }
}
