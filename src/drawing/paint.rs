//! Every colour, and the paint for each class of shape. The page's style rules and an image's are both written from here.

use crate::keyword::keywords;

keywords! {
    enum Theme {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Colour {
    /// Style sheets use it as `var(--name)`.
    name: &'static str,
    /// A host page overrides it with `--nqueens-` and this, unless this is empty.
    public_name: &'static str,
    light: &'static str,
    dark: &'static str,
}

macro_rules! colours {
    ($($constant:ident: $name:literal $public_name:literal $light:literal $dark:literal,)+) => {
        $(pub(crate) const $constant: Colour = Colour { name: $name, public_name: $public_name, light: $light, dark: $dark };)+
        const COLOURS: &[Colour] = &[$($constant),+];
    };
}

// `styles/document.css` repeats PAGE and MUTED, for the moment before the app has loaded.
colours! {
    PAGE:         "page"         "background"   "#fbfaf7" "#16191d",
    SURFACE:      "surface"      "surface"      "#f1efe9" "#22272d",
    RAISED:       "raised"       ""             "#ffffff" "#2c323a",
    TEXT:         "text"         "text"         "#1f252b" "#e9ebee",
    MUTED:        "muted"        "muted"        "#5b636c" "#a3abb5",
    RULE:         "rule"         ""             "#e0ddd4" "#323941",
    EDGE:         "edge"         ""             "#8a8f96" "#77808b",
    ACCENT:       "accent"       "accent"       "#0d6a85" "#6cc6e0",
    ON_ACCENT:    "on-accent"    "on-accent"    "#ffffff" "#0c2730",
    CLASH:        "clash"        "clash"        "#b3261e" "#ff9e94",
    HIT:          "hit"          ""             "#7340b3" "#cba9ff",
    GOLD:         "gold"         ""             "#d99a12" "#e3b341",
    GOLD_TEXT:    "gold-text"    ""             "#835c00" "#e3b341",
    BAR:          "bar"          ""             "#aab4be" "#6b7684",
    ON_GOLD:      "on-gold"      ""             "#1f1700" "#1f1700",
    ON_BAR:       "on-bar"       ""             "#1f252b" "#ffffff",
    LIGHT_SQUARE: "light-square" "light-square" "#faf5e9" "#525d69",
    DARK_SQUARE:  "dark-square"  "dark-square"  "#ecdfc4" "#434d58",
    HEAT:         "heat"         ""             "#2f9fc0" "#0b7699",
    MARK:         "mark"         ""             "#85775a" "#a9b2bd",
    QUEEN:        "queen"        "queen"        "#23292f" "#f7f1e3",
    REJECTED:     "rejected"     "clash"        "#b54d3e" "#c9827c",
    QUEEN_EDGE:   "queen-edge"   ""             "#fffdf8" "#16191d",
}

/// A selector that starts with a class, its fill, its stroke, and its other declarations.
pub(crate) struct Paint(
    pub(crate) &'static str,
    pub(crate) Option<Colour>,
    pub(crate) Option<Colour>,
    pub(crate) &'static str,
);

/// Lengths are hundredths of a square.
#[rustfmt::skip]
pub(crate) const BOARD: &[Paint] = &[
    Paint("dark-squares", Some(DARK_SQUARE), None, "fill-rule:evenodd"),
    Paint("tints", Some(HEAT), None, ""),
    Paint("current-row", Some(ACCENT), None, "fill-opacity:.13"),
    Paint("band", None, Some(HIT), "stroke-width:58;stroke-opacity:.25;stroke-linecap:round"),
    Paint("rays", None, Some(MARK), "stroke-width:1.4;stroke-opacity:.5"),
    Paint("dots", None, Some(MARK), "stroke-width:9;stroke-linecap:round"),
    Paint("rings", None, Some(ACCENT), "fill:none;stroke-width:3.5;stroke-opacity:.8"),
    Paint("dead-row", Some(CLASH), Some(CLASH), "fill-opacity:.08;stroke-width:4;stroke-dasharray:14 8"),
    Paint("placed", None, Some(ACCENT), "fill:none;stroke-width:4"),
    Paint("winners", Some(GOLD), Some(GOLD), "fill-opacity:.3;stroke-width:4"),
    Paint("crosses", None, Some(MARK), "stroke-width:5;stroke-linecap:round"),
    Paint("threats", None, Some(CLASH), "stroke-width:6;stroke-linecap:round"),
    Paint("pointed", None, Some(TEXT), "fill:none;stroke-width:6;stroke-dasharray:1 11;stroke-linecap:round"),
    Paint("pins", Some(ACCENT), None, ""),
    Paint("queen", Some(QUEEN), Some(QUEEN_EDGE), "stroke-width:4;stroke-linejoin:round;paint-order:stroke"),
    Paint("pinned", Some(ACCENT), None, ""),
    Paint("clashing", Some(CLASH), None, ""),
    Paint("rejected", Some(REJECTED), None, "stroke:none"),
    Paint("lifted", None, Some(QUEEN), "fill-opacity:0;stroke-opacity:.7;stroke-width:1.6;stroke-dasharray:4 2.5"),
    Paint("small-queens", Some(QUEEN), None, ""),
    Paint("small-crosses", None, Some(CLASH), "stroke-width:14;stroke-linecap:round"),
];

/// Lengths are pixels.
#[rustfmt::skip]
pub(crate) const MAP: &[Paint] = &[
    Paint("bars-without-solution", Some(BAR), None, ""),
    Paint("bars-without-solution text", Some(ON_BAR), None, ""),
    Paint("bars-with-solution", Some(GOLD), None, ""),
    Paint("bars-with-solution text", Some(ON_GOLD), None, ""),
    Paint("bars-on-board", Some(ACCENT), None, ""),
    Paint("bars-on-board text", Some(ON_ACCENT), None, ""),
    Paint("solution-lines", None, Some(GOLD), ""),
    Paint("solution-dots", None, Some(GOLD), "stroke-width:6;stroke-linecap:round"),
    Paint("track", None, Some(BAR), "stroke-width:4"),
    Paint("not-yet-played g", Some(RULE), None, ""),
    Paint("not-yet-played g text", Some(EDGE), None, ""),
    Paint("not-yet-played>path", None, Some(RULE), ""),
    Paint("not-yet-played>.solution-dots", None, Some(GOLD), "stroke-opacity:.3"),
    Paint("window-ends", Some(MUTED), Some(PAGE), "stroke-width:4;paint-order:stroke"),
    Paint("playhead", Some(TEXT), Some(TEXT), "stroke-width:1.5"),
];

/// Lengths are hundredths of a node.
#[rustfmt::skip]
pub(crate) const TREE: &[Paint] = &[
    Paint("edges", None, Some(BAR), "stroke-width:3;stroke-linecap:round"),
    Paint("edges.on-board", None, Some(ACCENT), "stroke-width:7"),
    Paint("edges.led-to-solution", None, Some(GOLD), "stroke-width:7"),
    Paint("root", None, Some(TEXT), "stroke-width:12;stroke-linecap:round"),
    Paint("node-frame", Some(LIGHT_SQUARE), Some(BAR), "stroke-width:2"),
    Paint("on-board>.node-frame", None, Some(ACCENT), "stroke-width:7"),
    Paint("led-to-solution>.node-frame", None, Some(GOLD), "stroke-width:5"),
    Paint("later", None, None, "opacity:.35"),
    Paint("node-name", Some(TEXT), None, "font-size:25px;font-weight:600"),
    Paint("outcome", Some(MUTED), Some(PAGE), "font-size:23px;stroke-width:6;paint-order:stroke"),
    Paint("led-to-solution>.outcome", Some(GOLD_TEXT), None, ""),
    Paint("dead-end", Some(CLASH), None, ""),
    Paint("centred", None, None, "text-anchor:middle"),
];

/// On small squares, thin marks would vanish.
pub(crate) const DENSE_BOARD_RULES: &str =
    ".dense .crosses,.dense .threats,.dense .dead-row,.dense .rings,.dense .placed{stroke-width:11}";

impl Paint {
    fn rule(&self, value: fn(Colour) -> String, others: &str) -> String {
        let Self(class, fill, stroke, _) = self;
        let colours = [("fill", fill), ("stroke", stroke)].into_iter();
        let colours: String =
            colours.filter_map(|(property, colour)| Some(format!("{property}:{};", value((*colour)?)))).collect();
        format!(".{class}{{{colours}{others}}}")
    }
}

/// The colours as custom properties, and the board's paint in terms of them.
pub(crate) fn page_rules() -> String {
    let property = |&Colour { name, public_name, light, dark }| match public_name {
        "" => format!("--{name}:light-dark({light},{dark});"),
        _ => format!("--{name}:var(--nqueens-{public_name},light-dark({light},{dark}));"),
    };
    let properties: String = COLOURS.iter().map(property).collect();
    let variable = |colour: Colour| format!("var(--{})", colour.name);
    let rules: String = BOARD.iter().chain(MAP).chain(TREE).map(|paint| paint.rule(variable, paint.3)).collect();
    format!(".app{{{properties}}}{rules}{DENSE_BOARD_RULES}")
}

/// Rules with plain colours, which any SVG viewer reads.
pub(crate) fn image_rules(paints: &[&Paint], theme: Theme) -> String {
    let light: fn(Colour) -> String = |colour| colour.light.to_owned();
    let dark: fn(Colour) -> String = |colour| colour.dark.to_owned();
    let whole = |value| paints.iter().map(|paint| paint.rule(value, paint.3)).collect();
    match theme {
        Theme::Light => whole(light),
        Theme::Dark => whole(dark),
        Theme::Auto => {
            {
                // A colour that a later class turns off must stay off.
                let colours_only = |paint: &&Paint| {
                    paint.rule(dark, paint.3.split(';').find(|it| it.ends_with(":none")).unwrap_or(""))
                };
                format!(
                    "{}@media(prefers-color-scheme:dark){{{}}}",
                    whole(light),
                    paints.iter().map(colours_only).collect::<String>()
                )
            }
        }
    }
}
