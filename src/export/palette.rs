//! The page's own style rules, in a form that any SVG viewer reads.

use crate::settings::Theme;

const THEME: &str = include_str!("../../styles/theme.css");
const RULES: &str = concat!(
    include_str!("../../styles/drawing.css"),
    include_str!("../../styles/image.css")
);

/// The rules that `markup` needs, with each `var()` replaced by its colour.
pub(super) fn style_sheet(theme: Theme, markup: &str) -> String {
    let lines = RULES
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("/*"));
    let compact = lines
        .collect::<String>()
        .replace(": ", ":")
        .replace(", ", ",");
    let is_used = |selector: &str| {
        let mut classes = selector
            .split(' ')
            .map(|class| class.trim_start_matches('.'));
        classes.all(|class| {
            markup.contains(&format!("{class}\"")) || markup.contains(&format!("\"{class} "))
        })
    };
    let rules = compact.split('}').filter_map(|rule| rule.split_once(" {"));
    let rules: Vec<_> = rules
        .filter(|(selectors, _)| selectors.split(',').any(is_used))
        .collect();
    let sheet = |is_dark: bool, colours_only: bool| {
        let rule = |&(selectors, declarations): &(&str, &str)| {
            let kept = declarations
                .split_terminator(';')
                .filter(|it| !colours_only || it.contains("var("));
            let kept = kept.collect::<Vec<_>>().join(";");
            (!kept.is_empty()).then(|| format!("{selectors}{{{kept}}}"))
        };
        colours().fold(
            rules.iter().filter_map(rule).collect(),
            |sheet: String, (name, light, dark)| {
                sheet.replace(&format!("var({name})"), if is_dark { dark } else { light })
            },
        )
    };
    match theme {
        Theme::Auto => format!(
            "{}@media(prefers-color-scheme:dark){{{}}}",
            sheet(false, false),
            sheet(true, true)
        ),
        _ => sheet(theme == Theme::Dark, false),
    }
}

/// Each custom property of the theme, with its light and its dark colour.
fn colours() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    THEME.lines().filter_map(|line| {
        let (name, value) = line.trim().split_once(':')?;
        let (light, rest) = value.split_once("light-dark(")?.1.split_once(", ")?;
        Some((name, light, rest.split_once(')')?.0))
    })
}
