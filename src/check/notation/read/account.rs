//! How boards were read, as data and in words.

use serde::{Deserialize, Serialize};

use crate::words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    /// With the mark for a queen, if there is any queen.
    Grid(Option<char>),
    /// Each queen is a number of her own.
    NumberedGrid,
    List,
    /// A list with no spaces in it.
    Digits,
    /// A list with a number in it that is no column.
    NumberedList,
    EmptyList,
    Pairs,
    PairsColumnFirst,
    Squares,
    Fen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Account {
    pub(crate) count: u64,
    pub(crate) n: u32,
    pub(crate) form: Form,
    /// The number of the first row and column, if the form has numbers.
    pub(crate) base: Option<u8>,
    pub(crate) transpose: bool,
    pub(crate) flip: bool,
}

impl Account {
    pub(crate) fn sentence(&self, lang: Lang) -> String {
        let mut details = vec![self.form.name(lang)];
        if let Some(base) = self.base {
            details.push(tr!(lang, "counting from {base}", base));
        }
        if self.transpose {
            details.push(tr!(lang, "with rows and columns swapped").to_owned());
        }
        details.push(if self.flip { tr!(lang, "bottom row first") } else { tr!(lang, "top row first") }.to_owned());
        let (count, n, details) = (self.count, u64::from(self.n), lang.with_commas(&details));
        plural!(
            lang,
            count,
            "Read {count} board of {n}×{n}, as {details}.",
            "Read {count} boards of {n}×{n}, each as {details}.",
            n,
            details
        )
    }
}

impl Form {
    fn name(self, lang: Lang) -> String {
        let name = match self {
            Self::Grid(Some('T')) => tr!(lang, "a grid with true for a queen"),
            Self::Grid(Some(mark)) => return tr!(lang, "a grid with {mark} for a queen", mark),
            Self::Grid(None) => tr!(lang, "a grid with no queen"),
            Self::NumberedGrid => tr!(lang, "a grid with a number for each queen"),
            Self::List | Self::Digits => tr!(lang, "a list of columns"),
            Self::NumberedList => tr!(lang, "a list of columns with other numbers at its ends"),
            Self::EmptyList => tr!(lang, "an empty list"),
            Self::Pairs => tr!(lang, "pairs of row and column"),
            Self::PairsColumnFirst => tr!(lang, "pairs of column and row"),
            Self::Squares => tr!(lang, "the names of squares"),
            Self::Fen => "FEN",
        };
        name.to_owned()
    }
}
