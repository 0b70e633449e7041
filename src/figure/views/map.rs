//! The map as a figure: its bars, the steps at its ends, and a key.

use super::MARGIN;
use crate::{
    figure::drawing::{
        map::{Area, Bars, Map},
        parts::{Drawing, Part, Shape, rectangle},
    },
    figure::settings::Settings,
    words::{Lang, width_in_letters},
};

/// With `has_playhead`, what is not yet played is pale.
pub(super) fn drawing(map: &Map, has_playhead: bool, settings: &Settings, width: i32, lang: Lang) -> Drawing {
    let (depth, labels) = (map.now.depth().max(1) as i32, settings.labels());
    let area = Area { width: width - 2 * MARGIN, height: depth * (280 / depth).min(22) + 9 };
    let bars =
        |class, names_class, Bars { path, names }| [Shape::path(class, path), Shape::texts(names_class, 11, names)];
    let all = map.shapes(area, labels);
    let mut shapes = Vec::from(bars("bars-without-solution", "names-on-bar", all.without_solution));
    shapes.push(Shape::path("solution-lines", map.solution_lines(area)));
    shapes.extend(bars("bars-with-solution", "names-on-gold", all.with_solution));
    if map.is_plot() {
        shapes.extend([Shape::path("baseline", map.baseline(area)), Shape::path("plotted", map.plot(area))]);
    }
    shapes.push(Shape::path("solution-dots", map.solution_dots(map.dots_y(area), area)));
    if has_playhead {
        let (x, end) = (map.playhead(area), map.x(u64::MAX, area) + 3);
        shapes.push(Shape::path("veil", rectangle(x, 0, end - x, area.height)));
        shapes.extend(bars("bars-on-board", "names-on-accent", map.on_board(area, labels)));
        shapes.push(Shape::path("playhead", format!("M{x} -5v{}M{} -5a3 3 0 1 0 0-.1z", area.height + 5, x - 3)));
    }

    let (first, last, y) = (lang.grouped(map.window.start), lang.grouped(map.window.end - 1), area.height + 16);
    shapes.push(Shape::texts("label", 12, [(0, y, tr!(lang, "step {first}", first))]));
    shapes.push(Shape::texts("label right-aligned", 12, [(area.width, y, tr!(lang, "step {last}", last))]));
    let keys = [
        ("bars-without-solution", tr!(lang, "led nowhere")),
        ("bars-with-solution", tr!(lang, "led to a solution")),
        ("bars-on-board", tr!(lang, "on the board")),
        ("card", tr!(lang, "pale: to come")),
    ];
    let mut key = Vec::new();
    let (mut x, mut key_y) = (0, y + 20);
    let axes = tr!(lang, "Across is time. Up is conflicts, from 0 to {most}.", most = map.most_conflicts());
    let key_count = if map.is_plot() {
        shapes.push(Shape::texts("label", 12, [(0, key_y, axes)]));
        0
    } else if has_playhead {
        4
    } else {
        2
    };
    for (class, name) in &keys[..key_count] {
        let length = 28 + 7 * width_in_letters(name);
        if x + length > area.width {
            x = 0;
            key_y += 18;
        }
        key.push(Part::new(
            class.to_string(),
            (MARGIN + x, MARGIN + key_y),
            vec![Shape::path(class, rectangle(0, -9, 14, 10)), Shape::texts("label", 12, [(19, 0, name.to_string())])],
        ));
        x += length;
    }
    let n = settings.size;
    let description = if map.is_plot() {
        let method = settings.method().title(lang).to_lowercase();
        tr!(lang, "The conflicts in steps {first} to {last} of {method} on the {n}×{n} board.", first, last, method, n)
    } else {
        tr!(
            lang,
            "The map of steps {first} to {last} on the {n}×{n} board. Across is time, down is depth, and a bar is one queen while she stands.",
            first,
            last,
            n
        )
    };
    Drawing {
        description,
        ..Drawing::new(
            width,
            key_y + 2 * MARGIN,
            [Part::new("bars".to_owned(), (MARGIN, MARGIN), shapes)].into_iter().chain(key).collect(),
        )
    }
}
