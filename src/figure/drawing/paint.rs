//! Every colour, and the paint for each class of shape. The page's style rules and an image's are both written from here.

use crate::words::keyword::keywords;

keywords! {
    enum Theme {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
        /// Black, white and hatching.
        Print = "print",
    }
}

#[derive(Clone, Copy)]
struct Colour {
    /// Style sheets use it as `var(--name)`.
    name: &'static str,
    /// A host page overrides it with `--nqueens-` and this, unless this is empty.
    public_name: &'static str,
    light: &'static str,
    dark: &'static str,
    print: &'static str,
}

macro_rules! colours {
    ($($constant:ident: $name:literal $public_name:literal $light:literal $dark:literal $print:literal,)+) => {
        $(const $constant: Colour = Colour { name: $name, public_name: $public_name, light: $light, dark: $dark, print: $print };)+
        const COLOURS: &[Colour] = &[$($constant),+];
    };
}

// `styles/document.css` repeats PAGE and MUTED, for the moment before the app has loaded.
colours! {
    PAGE:         "page"         "background"   "#fbfaf7" "#16191d" "#ffffff",
    SURFACE:      "surface"      "surface"      "#f1efe9" "#22272d" "#f0f0f0",
    RAISED:       "raised"       ""             "#ffffff" "#2c323a" "#ffffff",
    TEXT:         "text"         "text"         "#1f252b" "#e9ebee" "#000000",
    MUTED:        "muted"        "muted"        "#5b636c" "#a3abb5" "#333333",
    RULE:         "rule"         ""             "#e0ddd4" "#323941" "#dddddd",
    EDGE:         "edge"         ""             "#8a8f96" "#77808b" "#777777",
    ACCENT:       "accent"       "accent"       "#0d6a85" "#6cc6e0" "#000000",
    ON_ACCENT:    "on-accent"    "on-accent"    "#ffffff" "#0c2730" "#ffffff",
    CLASH:        "clash"        "clash"        "#b3261e" "#ff9e94" "#000000",
    HIT:          "hit"          ""             "#7340b3" "#cba9ff" "#444444",
    GOLD:         "gold"         ""             "#d99a12" "#e3b341" "#555555",
    GOLD_TEXT:    "gold-text"    ""             "#835c00" "#e3b341" "#000000",
    BAR:          "bar"          ""             "#aab4be" "#6b7684" "#bbbbbb",
    ON_GOLD:      "on-gold"      ""             "#1f1700" "#1f1700" "#ffffff",
    ON_BAR:       "on-bar"       ""             "#1f252b" "#ffffff" "#000000",
    LIGHT_SQUARE: "light-square" "light-square" "#faf5e9" "#525d69" "#ffffff",
    DARK_SQUARE:  "dark-square"  "dark-square"  "#ecdfc4" "#434d58" "#ececec",
    HEAT:         "heat"         ""             "#2f9fc0" "#0b7699" "#777777",
    MARK:         "mark"         ""             "#85775a" "#a9b2bd" "#222222",
    QUEEN:        "queen"        "queen"        "#23292f" "#f7f1e3" "#000000",
    REJECTED:     "rejected"     "clash"        "#b54d3e" "#c9827c" "#ffffff",
    REJECTED_EDGE: "rejected-edge" "clash"      "#b54d3e" "#c9827c" "#000000",
    HIGHLIGHT:    "highlight"    ""             "#f2c230" "#d9ae2b" "#8c8c8c",
    ARROW:        "arrow"        ""             "#1c7a45" "#7fdba4" "#000000",
    QUEEN_EDGE:   "queen-edge"   ""             "#fffdf8" "#16191d" "#ffffff",
}

/// A selector that starts with a class, its fill, its stroke, and its other declarations.
struct Paint(&'static str, Option<Colour>, Option<Colour>, &'static str);

/// Lengths are hundredths of a square.
#[rustfmt::skip]
const BOARD: &[Paint] = &[
    Paint("light-squares", Some(LIGHT_SQUARE), None, ""),
    Paint("hatching", None, Some(EDGE), "stroke-width:.7"),
    Paint("highlights", Some(HIGHLIGHT), None, "fill-opacity:.5"),
    Paint("red-stripes", Some(CLASH), Some(CLASH), "fill-opacity:.24;stroke-width:2.5;stroke-opacity:.45"),
    Paint("blue-stripes", Some(HEAT), Some(HEAT), "fill-opacity:.24;stroke-width:2.5;stroke-opacity:.45"),
    Paint("green-stripes", Some(ARROW), Some(ARROW), "fill-opacity:.24;stroke-width:2.5;stroke-opacity:.45"),
    Paint("purple-stripes", Some(HIT), Some(HIT), "fill-opacity:.24;stroke-width:2.5;stroke-opacity:.45"),
    Paint("dark-squares", Some(DARK_SQUARE), None, "fill-rule:evenodd"),
    Paint("tints", Some(HEAT), None, ""),
    Paint("current-row", Some(ACCENT), None, "fill-opacity:.13"),
    Paint("band", None, Some(HIT), "stroke-width:46;stroke-opacity:.25;stroke-linecap:round"),
    Paint("rays", None, Some(MARK), "stroke-width:1.4;stroke-opacity:.5"),
    Paint("dots", None, Some(MARK), "stroke-width:9;stroke-linecap:round"),
    Paint("rings", None, Some(ACCENT), "fill:none;stroke-width:3.5;stroke-opacity:.8"),
    Paint("dead-row", Some(CLASH), Some(CLASH), "fill-opacity:.08;stroke-width:4;stroke-dasharray:14 8"),
    Paint("placed", None, Some(ACCENT), "fill:none;stroke-width:4"),
    Paint("winners", Some(GOLD), Some(GOLD), "fill-opacity:.3;stroke-width:4"),
    Paint("crosses", None, Some(MARK), "stroke-width:5;stroke-linecap:round"),
    Paint("removed", None, Some(CLASH), ""),
    Paint("best-moves", Some(ARROW), Some(ARROW), "fill-opacity:.2;stroke-width:4"),
    Paint("threats", None, Some(CLASH), "stroke-width:6;stroke-linecap:round"),
    Paint("own-rays", None, Some(CLASH), "stroke-width:3.5;stroke-linecap:round"),
    Paint("arrows", None, Some(ARROW), "fill:none;stroke-width:8;stroke-linecap:round;stroke-linejoin:round"),
    Paint("square-text", Some(TEXT), Some(LIGHT_SQUARE), "font-weight:bold;stroke-width:5;stroke-linejoin:round;paint-order:stroke"),
    Paint("pointed", None, Some(TEXT), "fill:none;stroke-width:6;stroke-dasharray:1 11;stroke-linecap:round"),
    Paint("pins", Some(ACCENT), None, ""),
    Paint("queen", Some(QUEEN), Some(QUEEN_EDGE), "stroke-width:4;stroke-linejoin:round;paint-order:stroke"),
    Paint("pinned", Some(ACCENT), None, ""),
    Paint("clashing", Some(CLASH), None, ""),
    Paint("rejected", Some(REJECTED), Some(REJECTED_EDGE), "stroke-width:2.4"),
    Paint("lifted", None, Some(QUEEN), "fill:none;stroke-opacity:.8;stroke-width:2.2;stroke-dasharray:4 2.5"),
    Paint("small-queens", Some(QUEEN), None, ""),
    Paint("small-safe", None, Some(ACCENT), "stroke-width:30;stroke-linecap:round"),
    Paint("small-threats", None, Some(CLASH), "stroke-width:11;stroke-linecap:round"),
    Paint("small-crosses", None, Some(CLASH), "stroke-width:14;stroke-linecap:round"),
    Paint("bold", None, None, "stroke-width:11"),
];

/// Lengths are pixels.
#[rustfmt::skip]
const MAP: &[Paint] = &[
    Paint("bars-without-solution", Some(BAR), None, ""),
    Paint("names-on-bar", Some(ON_BAR), None, ""),
    Paint("bars-with-solution", Some(GOLD), None, ""),
    Paint("names-on-gold", Some(ON_GOLD), None, ""),
    Paint("bars-on-board", Some(ACCENT), None, ""),
    Paint("names-on-accent", Some(ON_ACCENT), None, ""),
    Paint("solution-lines", None, Some(GOLD), ""),
    Paint("solution-dots", None, Some(GOLD), "stroke-width:6;stroke-linecap:round"),
    Paint("plotted", None, Some(ACCENT), "fill:none;stroke-width:1.5;stroke-linejoin:round"),
    Paint("baseline", None, Some(BAR), ""),
    Paint("track", None, Some(BAR), "stroke-width:4"),
    Paint("not-yet-played g", Some(RULE), None, ""),
    Paint("not-yet-played g text", Some(EDGE), None, ""),
    Paint("not-yet-played>path", None, Some(RULE), ""),
    Paint("not-yet-played>.plotted", None, Some(BAR), ""),
    Paint("not-yet-played>.solution-dots", None, Some(GOLD), "stroke-opacity:.3"),
    Paint("window-ends", Some(MUTED), Some(PAGE), "stroke-width:4;paint-order:stroke"),
    Paint("veil", Some(PAGE), None, "fill-opacity:.72"),
    Paint("playhead", Some(TEXT), Some(TEXT), "stroke-width:1.5"),
];

/// For the views and for images. Lengths are pixels.
#[rustfmt::skip]
const FIGURE: &[Paint] = &[
    Paint("backdrop-fill", Some(PAGE), None, ""),
    Paint("card", Some(SURFACE), None, ""),
    Paint("words", Some(TEXT), None, ""),
    Paint("label", Some(MUTED), None, ""),
    Paint("good", Some(ACCENT), None, ""),
    Paint("bad", Some(CLASH), None, ""),
    Paint("solved", Some(GOLD_TEXT), None, ""),
    Paint("hit-words", Some(HIT), None, "font-weight:bold"),
    Paint("strong", None, None, "font-weight:bold"),
    Paint("on-page", None, Some(PAGE), "stroke-width:3;paint-order:stroke"),
    Paint("centred", None, None, "text-anchor:middle"),
    Paint("right-aligned", None, None, "text-anchor:end"),
    Paint("monospace", None, None, "font-family:Menlo,Consolas,monospace"),
    Paint("outline", None, Some(BAR), "fill:none"),
    Paint("marked", None, Some(ACCENT), "fill:none;stroke-width:3"),
    Paint("branch", None, Some(BAR), "fill:none;stroke-width:1.5"),
    Paint("dot", Some(RAISED), None, ""),
    Paint("small-dot", Some(BAR), None, ""),
    Paint("gold-dot", Some(GOLD), None, ""),
    Paint("has-solution", None, Some(GOLD), "stroke-width:3"),
    Paint("is-on-board", None, Some(ACCENT), "stroke-width:3.5"),
    Paint("was-rejected", None, Some(CLASH), "stroke-width:1;stroke-dasharray:3 3"),
    Paint("thin", None, None, "stroke-width:1.2"),
    Paint("cross", None, Some(CLASH), "stroke-width:1.2"),
    Paint("on-cell", Some(ACCENT), None, ""),
    Paint("lit-line", Some(ACCENT), None, "fill-opacity:.18"),
    Paint("hit-cell", Some(HIT), None, ""),
];

/// Where two give the same property, the later one counts.
fn paints() -> impl Iterator<Item = &'static Paint> {
    [BOARD, MAP, FIGURE].into_iter().flatten()
}

impl Paint {
    fn colours(&self) -> impl Iterator<Item = (&'static str, Colour)> {
        [("fill", self.1), ("stroke", self.2)].into_iter().filter_map(|(property, colour)| Some((property, colour?)))
    }
}

/// The colours as custom properties, and the paint of every shape in terms of them.
pub(crate) fn page_rules() -> String {
    let theme = |value: &dyn Fn(&Colour) -> String| -> String {
        let property = |colour: &Colour| match colour.public_name {
            "" => format!("--{}:{};", colour.name, value(colour)),
            public_name => format!("--{}:var(--nqueens-{public_name},{});", colour.name, value(colour)),
        };
        COLOURS.iter().map(property).collect()
    };
    let rule = |paint: &Paint| {
        let colours: String =
            paint.colours().map(|(property, colour)| format!("{property}:var(--{});", colour.name)).collect();
        format!(":where(svg).{0},:where(svg) .{0}{{{colours}{1}}}", paint.0, paint.3)
    };
    let (either, print) = (
        theme(&|colour| format!("var(--if-light,{})var(--if-dark,{})", colour.light, colour.dark)),
        theme(&|colour| colour.print.to_owned()),
    );
    format!(".app{{{either}}}.app[data-theme=print]{{{print}}}{}", paints().map(rule).collect::<String>())
}

/// The presentation attributes of a shape with these classes.
pub(crate) fn properties(classes: &str, theme: Theme) -> Vec<(&'static str, &'static str)> {
    let value = |colour: Colour| match theme {
        Theme::Auto | Theme::Light => colour.light,
        Theme::Dark => colour.dark,
        Theme::Print => colour.print,
    };
    let mut properties = vec![("fill", "none")];
    for paint in paints().filter(|paint| classes.split(' ').any(|class| class == paint.0)) {
        let others = paint.3.split(';').filter_map(|declaration| declaration.split_once(':'));
        for property in paint.colours().map(|(name, colour)| (name, value(colour))).chain(others) {
            properties.retain(|(name, _)| *name != property.0);
            properties.push(property);
        }
    }
    properties
}
