//! A still drawing as a short SVG. Only browsers read it, so it can share paths and styles, as an image file cannot.

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{
    figure::drawing::{
        art,
        paint::{self, Theme},
        parts::{Drawing, Form, Shape, rectangle},
    },
    publish::escaped,
};

/// A shorter path is no longer than a reference to it.
const SHORTEST_SHARED: usize = 24;

/// For an `img`. It is in base64, which no Markdown or template language rewrites.
pub(in crate::publish) fn data_address(drawing: &Drawing, theme: Theme) -> String {
    format!("data:image/svg+xml;base64,{}", STANDARD.encode(svg(drawing, theme)))
}

fn svg(drawing: &Drawing, theme: Theme) -> String {
    let Drawing { width, height, .. } = *drawing;
    let mut writer = Writer { drawing, classes: Vec::new(), shared_paths: Vec::new() };
    let mut body = writer.shape(&Shape::path("backdrop-fill", rectangle(0, 0, width, height)));
    for part in &drawing.parts {
        let shapes: String = part.shapes.iter().map(|shape| writer.shape(shape)).collect();
        if !shapes.is_empty() {
            body += &format!("<g transform='{}'>{shapes}</g>", part.transform().trim_end_matches("scale(1)"));
        }
    }
    let (mut rules, mut paths) = (String::new(), String::new());
    for (index, class) in writer.classes.iter().enumerate() {
        let properties = paint::properties(class, theme).into_iter().map(|(name, value)| format!("{name}:{value}"));
        rules += &format!(".c{index}{{{}}}", Vec::from_iter(properties).join(";"));
    }
    for (index, path) in writer.shared_paths.iter().enumerate() {
        paths += &format!("<path id='{index}' d='{path}'/>");
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif'><style>{rules}</style><defs>{paths}</defs>{body}</svg>"
    )
}

struct Writer<'a> {
    drawing: &'a Drawing,
    /// In the SVG, each of these is named by its index.
    classes: Vec<String>,
    shared_paths: Vec<String>,
}

impl Writer<'_> {
    fn shape(&mut self, shape: &Shape) -> String {
        if shape.is_empty() {
            return String::new();
        }
        let class = format!("class='c{}'", index_in(&mut self.classes, &shape.class));
        match &shape.form {
            Form::Queen => format!("<use {class} {}/>", self.reference(art::QUEEN)),
            Form::Path(path) if path.contains(art::QUEEN) => {
                // Such a path is the queen after each of several moves, such as "M100 300".
                let queen = self.reference(art::QUEEN);
                let moves = path.split(art::QUEEN).filter_map(|start| start.strip_prefix('M')?.split_once(' '));
                let queens: String = moves.map(|(x, y)| format!("<use {queen} x='{x}' y='{y}'/>")).collect();
                format!("<g {class}>{queens}</g>")
            }
            Form::Path(path) if path.len() >= SHORTEST_SHARED && self.is_repeated(shape) => {
                format!("<use {class} {}/>", self.reference(path))
            }
            Form::Path(path) => format!("<path {class} d='{path}'/>"),
            Form::Texts(font, texts) => {
                let texts = texts.iter().map(|(x, y, text)| format!("<text x='{x}' y='{y}'>{}</text>", escaped(text)));
                format!("<g {class} font-size='{font}'>{}</g>", String::from_iter(texts))
            }
        }
    }

    fn is_repeated(&self, shape: &Shape) -> bool {
        let shapes = self.drawing.parts.iter().flat_map(|part| &part.shapes);
        shapes.filter(|other| other.form == shape.form).nth(1).is_some()
    }

    fn reference(&mut self, path: &str) -> String {
        format!("href='#{}'", index_in(&mut self.shared_paths, path))
    }
}

/// Adds the text to the list if it is new.
fn index_in(list: &mut Vec<String>, text: &str) -> usize {
    list.iter().position(|known| known == text).unwrap_or_else(|| {
        list.push(text.to_owned());
        list.len() - 1
    })
}
