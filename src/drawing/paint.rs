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
    LIGHT_SQUARE: "light-square" "light-square" "#faf5e9" "#5c6773",
    DARK_SQUARE:  "dark-square"  "dark-square"  "#ecdfc4" "#4e5863",
    SHADE:        "shade"        ""             "#6f542b" "#000000",
    HEAT:         "heat"         ""             "#2f9fc0" "#0b7699",
    MARK:         "mark"         ""             "#5e5340" "#8d96a1",
    QUEEN:        "queen"        "queen"        "#23292f" "#f7f1e3",
    REJECTED:     "rejected"     "clash"        "#b54d3e" "#c9827c",
    QUEEN_EDGE:   "queen-edge"   ""             "#fffdf8" "#16191d",
}

/// A class, its fill, its stroke, and its other declarations.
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
    Paint("shade", Some(SHADE), None, "fill-opacity:.33"),
    Paint("dots", None, Some(MARK), "stroke-width:8;stroke-linecap:round"),
    Paint("dead-row", Some(CLASH), Some(CLASH), "fill-opacity:.16;stroke-width:4;stroke-dasharray:14 8"),
    Paint("struck", None, Some(CLASH), "fill:none;stroke-width:4"),
    Paint("placed", Some(ACCENT), Some(ACCENT), "fill-opacity:.2;stroke-width:4"),
    Paint("winners", Some(ACCENT), Some(ACCENT), "fill-opacity:.2;stroke-width:4"),
    Paint("crosses", None, Some(CLASH), "stroke-width:6;stroke-linecap:round"),
    Paint("threats", None, Some(CLASH), "stroke-width:6;stroke-linecap:round"),
    Paint("pointed", None, Some(TEXT), "fill:none;stroke-width:6;stroke-dasharray:1 11;stroke-linecap:round"),
    Paint("pins", Some(ACCENT), None, ""),
    Paint("queen", Some(QUEEN), Some(QUEEN_EDGE), "stroke-width:4;stroke-linejoin:round;paint-order:stroke"),
    Paint("pinned", Some(ACCENT), None, ""),
    Paint("clashing", Some(CLASH), None, ""),
    Paint("rejected", Some(REJECTED), None, "stroke:none"),
    Paint("lifted", None, Some(QUEEN), "fill-opacity:0;stroke-opacity:.7;stroke-width:1.6;stroke-dasharray:4 2.5"),
    Paint("small-queens", Some(QUEEN), None, ""),
];

/// On small squares, thin marks would vanish.
pub(crate) const DENSE_BOARD_RULES: &str =
    ".dense .crosses,.dense .threats,.dense .dead-row,.dense .struck,.dense .placed{stroke-width:11}";

impl Paint {
    fn rule(&self, value: fn(Colour) -> String) -> String {
        let Self(class, fill, stroke, others) = self;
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
    let rules: String = BOARD.iter().map(|paint| paint.rule(variable)).collect();
    format!(".app{{{properties}}}{rules}{DENSE_BOARD_RULES}")
}

/// Rules with plain colours, which any SVG viewer reads.
pub(crate) fn image_rules(paints: &[&Paint], theme: Theme) -> String {
    let light: fn(Colour) -> String = |colour| colour.light.to_owned();
    let dark: fn(Colour) -> String = |colour| colour.dark.to_owned();
    let whole = |value| paints.iter().map(|paint| paint.rule(value)).collect();
    match theme {
        Theme::Light => whole(light),
        Theme::Dark => whole(dark),
        Theme::Auto => {
            format!("{}@media(prefers-color-scheme:dark){{{}}}", whole(light), whole(dark))
        }
    }
}
