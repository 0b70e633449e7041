//! A finished drawing as plain data. A live figure and an image are both written from it.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// In pixels.
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Shown any narrower, it cannot be read.
    pub(crate) least_width: i32,
    /// Bottom one first.
    pub(crate) parts: Vec<Part>,
    /// For a reader who cannot see it.
    pub(crate) description: String,
}

/// Shapes that share an origin and a scale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    /// The same in every frame of an animation. A part that changes its place slides there.
    pub(crate) id: String,
    pub(crate) x: i32,
    pub(crate) y: i32,
    /// The pixels that a thousand of its units take.
    pub(crate) scale: i32,
    pub(crate) shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// Names from `paint.rs`, apart by spaces.
    pub(crate) class: String,
    pub(crate) form: Form,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// All but its `M` and `V` commands are relative.
    Path(String),
    Queen,
    /// A font size, and the texts in it.
    Texts(i32, Vec<Text>),
}

/// The point on its baseline where it is anchored, and plain text.
pub(crate) type Text = (i32, i32, String);

impl Shape {
    pub(crate) fn path(class: &str, path: String) -> Self {
        Self { class: class.to_owned(), form: Form::Path(path) }
    }

    pub(crate) fn texts(class: &str, font: i32, texts: impl IntoIterator<Item = Text>) -> Self {
        Self { class: class.to_owned(), form: Form::Texts(font, texts.into_iter().collect()) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        match &self.form {
            Form::Path(path) => path.is_empty(),
            Form::Queen => false,
            Form::Texts(_, texts) => texts.iter().all(|(.., text)| text.is_empty()),
        }
    }
}

impl Part {
    /// Its units are pixels.
    pub(crate) fn new(id: String, (x, y): (i32, i32), shapes: Vec<Shape>) -> Self {
        Self { id, x, y, scale: 1000, shapes }
    }

    /// A hundred of its units take `pixels`.
    pub(crate) fn scaled(id: String, at: (i32, i32), pixels: i32, shapes: Vec<Shape>) -> Self {
        Self { scale: pixels * 10, ..Self::new(id, at, shapes) }
    }

    /// The value of its `transform` attribute.
    pub(crate) fn transform(&self) -> String {
        let (x, y, scale) = (self.x, self.y, format!("{}.{:03}", self.scale / 1000, self.scale % 1000));
        format!("translate({x} {y})scale({})", scale.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Drawing {
    pub(crate) fn new(width: i32, height: i32, parts: Vec<Part>) -> Self {
        Self { width, height, least_width: 0, parts, description: String::new() }
    }

    /// Puts another drawing at a point, and grows to hold it. `name` keeps its parts apart from the rest.
    pub(crate) fn add(&mut self, name: &str, (x, y): (i32, i32), other: Self) {
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
        let moved = |part: Part| Part { id: format!("{name} {}", part.id), x: part.x + x, y: part.y + y, ..part };
        self.parts.extend(other.parts.into_iter().map(moved));
    }
}

pub(crate) fn rectangle(x: i32, y: i32, width: i32, height: i32) -> String {
    format!("M{x} {y}h{width}v{height}h{}z", -width)
}
