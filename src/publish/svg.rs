//! Writes drawings as SVG. A still image is plain shapes with presentation attributes, which any program reads.

use super::{animation::Animator, escaped};
use crate::figure::drawing::{
    art,
    paint::{self, Theme},
    parts::{Drawing, Form, Part, Shape, rectangle},
};

/// `durations_ms` has an entry for each frame. The image is `width` pixels wide.
pub(super) fn write(
    frames: &[Drawing],
    durations_ms: &[u32],
    looping: bool,
    theme: Theme,
    width: i32,
    lang: &str,
) -> String {
    let lang = if lang == "en" { String::new() } else { format!(" xml:lang=\"{}\"", escaped(lang)) };
    let first = &frames[0];
    let mut writer =
        Writer { theme, classes: Vec::new(), animator: Animator::new(durations_ms), is_animated: frames.len() > 1 };
    let backdrop = Shape::path("backdrop-fill", rectangle(0, 0, first.width, first.height));
    let mut body = writer.shape(&[Some(&backdrop)], 0);
    for part in
        across_frames(frames.iter().map(|frame| Vec::from_iter(frame.parts.iter().map(|part| (&part.id, part)))))
    {
        body += &writer.part(&part, first.width);
    }
    let style = writer.dark_rules() + &writer.animator.style_sheet(looping);
    let style = if style.is_empty() { style } else { format!("<style>{style}</style>") };
    // The height is rounded down, which would leave a bare strip at the sides.
    let fit = if width == first.width { "" } else { r#" preserveAspectRatio="xMinYMin slice""# };
    if writer.is_animated {
        // The inner `svg` hides the states that wait outside it.
        body = format!(r#"<defs><path id="q" d="{}"/></defs><svg>{body}</svg>"#, art::QUEEN);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{}\" viewBox=\"0 0 {} {}\" role=\"img\"{fit}{lang} \
         font-family=\"system-ui,Helvetica,Arial,sans-serif\"><title>{}</title>{style}{body}</svg>\n",
        first.height * width / first.width,
        first.width,
        first.height,
        escaped(&first.description),
    )
}

/// Follows each key through the frames. One that first comes in a later frame goes just after its neighbour there.
fn across_frames<K: PartialEq, V: Copy>(frames: impl ExactSizeIterator<Item = Vec<(K, V)>>) -> Vec<Vec<Option<V>>> {
    let (count, mut tracks) = (frames.len(), Vec::<(K, Vec<Option<V>>)>::new());
    for (index, frame) in frames.enumerate() {
        let mut next = 0;
        for (key, value) in frame {
            let known =
                (next..tracks.len()).chain(0..next).find(|&at| tracks[at].0 == key && tracks[at].1[index].is_none());
            let at = known.unwrap_or_else(|| {
                tracks.insert(next, (key, vec![None; count]));
                next
            });
            tracks[at].1[index] = Some(value);
            next = at + 1;
        }
    }
    tracks.into_iter().map(|(_, values)| values).collect()
}

struct Writer {
    theme: Theme,
    /// Each list of classes that is used. In the image, its class is its index.
    classes: Vec<String>,
    animator: Animator,
    is_animated: bool,
}

impl Writer {
    fn part(&mut self, frames: &[Option<&Part>], width: i32) -> String {
        let Some(first) = frames.iter().flatten().next() else {
            return String::new();
        };
        let font = |shape: &Shape| if let Form::Texts(font, _) = shape.form { font } else { 0 };
        let shapes = frames.iter().map(|part| {
            Vec::from_iter(part.iter().flat_map(|part| &part.shapes).map(|shape| ((&shape.class, font(shape)), shape)))
        });
        // A state must be moved at least the image's width, to be out of sight.
        let pitch = (width * 10 / first.scale.max(1) + 1) * 100;
        let content: String = across_frames(shapes).iter().map(|shape| self.shape(shape, pitch)).collect();
        let slide = self
            .animator
            .slide(&Vec::from_iter(frames.iter().map(|part| part.map(|part| (part.x - first.x, part.y - first.y)))));
        if content.is_empty() {
            content
        } else {
            format!(r#"<g transform="{}"{slide}>{content}</g>"#, first.transform())
        }
    }

    fn shape(&mut self, frames: &[Option<&Shape>], pitch: i32) -> String {
        let frames = Vec::from_iter(frames.iter().map(|shape| shape.filter(|shape| !shape.is_empty())));
        let Some(first) = frames.iter().flatten().next() else {
            return String::new();
        };
        let (states, motion) = self.animator.states(&frames, pitch);
        let (attributes, has_halo) = self.attributes(&first.class);
        let (mut path, mut elements) = (String::new(), String::new());
        for (shift, shape) in states {
            match &shape.form {
                Form::Path(data) => path += &shifted(data, shift),
                Form::Queen if self.is_animated => elements += &format!(r##"<use href="#q" x="{shift}"/>"##),
                Form::Queen => path += art::QUEEN,
                Form::Texts(_, texts) => elements.extend(
                    texts
                        .iter()
                        .map(|(x, y, text)| format!(r#"<text x="{}" y="{y}">{}</text>"#, x + shift, escaped(text))),
                ),
            }
        }
        let font =
            if let Form::Texts(font, _) = first.form { format!(r#" font-size="{font}""#) } else { String::new() };
        let element = |more: &str| {
            if path.is_empty() {
                format!("<g{attributes}{font}{more}>{elements}</g>")
            } else {
                format!(r#"<path{attributes}{more} d="{path}"/>"#)
            }
        };
        // Office programs do not know `paint-order`, so the fill is drawn again over the outline.
        if has_halo && !self.is_animated { element("") + &element(r#" style="stroke:none""#) } else { element(&motion) }
    }

    /// Also whether its outline lies under its fill.
    fn attributes(&mut self, class: &str) -> (String, bool) {
        let properties = paint::properties(class, self.theme);
        let mut attributes: String = properties.iter().map(|(name, value)| format!(r#" {name}="{value}""#)).collect();
        if self.theme == Theme::Auto {
            let index = self.classes.iter().position(|known| known == class).unwrap_or(self.classes.len());
            self.classes.resize(self.classes.len().max(index + 1), class.to_owned());
            attributes += &format!(r#" class="c{index}""#);
        }
        (attributes, properties.iter().any(|(name, _)| *name == "paint-order"))
    }

    /// LibreOffice applies a dark block always, but does not know attribute selectors.
    fn dark_rules(&self) -> String {
        let rule = |(index, class): (usize, &String)| {
            let colours = paint::properties(class, Theme::Dark).into_iter().filter(|(_, value)| value.starts_with('#'));
            format!(
                "[class=c{index}]{{{}}}",
                Vec::from_iter(colours.map(|(name, value)| format!("{name}:{value}"))).join(";")
            )
        };
        let rules: String = self.classes.iter().enumerate().map(rule).collect();
        if rules.is_empty() { rules } else { format!("@media(prefers-color-scheme:dark){{{rules}}}") }
    }
}

/// Moves path data to the right.
fn shifted(path: &str, by: i32) -> String {
    let moved = |subpath: &str| {
        let (x, rest) = subpath.split_once(' ')?;
        Some(format!("M{} {rest}", x.parse::<i32>().ok()? + by))
    };
    path.split('M').filter_map(moved).collect()
}
