//! Marks the words that a reader sees or hears, so that they are extracted and translated.

use super::Lang;

/// A message in a language. With blanks it is a `String`, and each is named as in `format!`.
///
/// `tr!(lang, "Step {step} of {total}", step, total = stats.steps())`
macro_rules! tr {
    ($lang:expr, $text:literal) => {{
        check_blanks!($text);
        $lang.translated($text)
    }};
    ($lang:expr, $text:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        check_blanks!($text, $($name),+);
        $lang.filled($text, concat!($(stringify!($name), " "),+), &[$(&blank!($name $(= $value)?)),+])
    }};
}

/// A message with a form for each number. The count is a variable that holds a `u64` or a `&u64`, and is shown grouped.
///
/// `plural!(lang, count, "{count} step is left in {row}.", "{count} steps are left in {row}.", row)`
macro_rules! plural {
    ($lang:expr, $count:ident, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        check_blanks!(concat!("{", stringify!($count), "}", $one, $many), $count $(, $name)*);
        $lang.filled_for_count(
            *std::borrow::Borrow::borrow(&$count),
            &[$one, $many],
            concat!(stringify!($count) $(, " ", stringify!($name))*),
            &[$(&blank!($name $(= $value)?)),*],
        )
    }};
}

/// A message in a constant. It stays English until it is given to [`Lang::translated`].
macro_rules! msg {
    ($text:literal) => {
        $text
    };
}

/// A blank's value is the variable of its name, unless another is given.
macro_rules! blank {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// Fails to compile unless these are exactly the text's blanks.
macro_rules! check_blanks {
    ($text:expr $(, $name:ident)*) => {
        if false {
            let _ = format_args!(concat!($text) $(, $name = "")*);
        }
    };
}

/// What can fill a blank.
pub(crate) trait Blank {
    fn text(&self, lang: Lang) -> String;
}

/// Counts and steps are `u64`s, and have their thousands set apart.
impl Blank for u64 {
    fn text(&self, lang: Lang) -> String {
        lang.grouped(*self)
    }
}

impl<T: Blank + ?Sized> Blank for &T {
    fn text(&self, lang: Lang) -> String {
        T::text(self, lang)
    }
}

/// These are the same in every language.
macro_rules! blanks_as_displayed {
    ($($type:ty),+) => {
        $(impl $crate::words::Blank for $type {
            fn text(&self, _: $crate::words::Lang) -> String {
                self.to_string()
            }
        })+
    };
}
blanks_as_displayed!(str, String, char, u8, u32, i32, usize);

impl Lang {
    pub(crate) fn translated(self, english: &'static str) -> &'static str {
        self.form(english, english, 1)
    }

    /// `names` has a word for each value. One string is less code at each call than a name beside each value.
    pub(crate) fn filled(self, english: &'static str, names: &str, values: &[&dyn Blank]) -> String {
        self.fill(self.translated(english), names, values)
    }

    /// The first name is the count's.
    pub(crate) fn filled_for_count(
        self,
        count: u64,
        &[one, many]: &[&'static str; 2],
        names: &str,
        values: &[&dyn Blank],
    ) -> String {
        self.fill(self.form(one, many, count), names, &[&[&count as &dyn Blank], values].concat())
    }

    /// A value is put in as it is, so braces in it are never taken for blanks.
    fn fill(self, text: &str, names: &str, values: &[&dyn Blank]) -> String {
        let value =
            |name| names.split(' ').zip(values).find(|&(own, _)| own == name).map(|(_, value)| value.text(self));

        let is_chinese = |character| character >= super::FIRST_WIDE;
        let mut filled = String::new();
        // Every second piece is the name of a blank.
        for (nth, piece) in text.split(['{', '}']).enumerate() {
            let mut piece = if nth % 2 == 1 { value(piece).unwrap_or_default() } else { piece.to_owned() };
            // Chinese has a space around a name or a number, but none around a blank that turns out to be Chinese.
            let ends_in_chinese = |text: &str| text.ends_with(is_chinese);
            let starts_in_chinese = |text: &str| text.starts_with(is_chinese);
            if filled.strip_suffix(' ').is_some_and(ends_in_chinese) && starts_in_chinese(&piece) {
                filled.pop();
            } else if ends_in_chinese(&filled) && piece.strip_prefix(' ').is_some_and(starts_in_chinese) {
                piece.remove(0);
            }
            filled += &piece;
        }
        filled
    }
}
