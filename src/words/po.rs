//! Reads gettext's PO format. It is done here because every reader downloads this code, and a broken file must not panic.

use super::plural_rule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CatalogueError {
    NotFetched(String),
    Syntax { line: usize },
    UnknownBlank { line: usize, name: String },
    PluralRule,
    Empty,
}

#[derive(Debug, Default)]
pub(super) struct Entry {
    line: usize,
    pub(super) english: String,
    pub(super) english_plural: Option<String>,
    /// An empty one is untranslated.
    pub(super) forms: Vec<String>,
    /// It is marked as fuzzy, or has a context, which none of our messages has.
    pub(super) is_ignored: bool,
}

#[derive(Debug)]
pub(super) struct Po {
    pub(super) language: Option<String>,
    rule: String,
    /// In the order of their English.
    pub(super) entries: Vec<Entry>,
}

impl Po {
    pub(super) fn parse(text: &str) -> Result<Self, CatalogueError> {
        let mut entries = Vec::new();
        for entry in read_entries(text)? {
            let english = [&entry.english, entry.english_plural.as_deref().unwrap_or_default()];
            let is_known = |name: &str| english.into_iter().flat_map(blanks).any(|own| own == name);
            let unknown = entry.forms.iter().flat_map(|form| blanks(form)).find(|name| !is_known(name));
            if !entry.is_ignored
                && let Some(name) = unknown
            {
                return Err(CatalogueError::UnknownBlank { line: entry.line, name: name.to_owned() });
            }
            if !entry.is_ignored || entry.english.is_empty() {
                entries.insert(entries.partition_point(|other: &Entry| other.english < entry.english), entry);
            }
        }
        let first = entries.first().ok_or(CatalogueError::Empty)?;
        let header = if first.english.is_empty() { first.forms.first().map_or("", String::as_str) } else { "" };
        let after =
            |name: &str| header.split_once(name).and_then(|(_, rest)| rest.split(['\n', ';']).next()).map(str::trim);
        let rule = after("plural=").filter(|&rule| rule != "EXPRESSION").unwrap_or("n != 1").to_owned();
        plural_rule::form(&rule, 2).ok_or(CatalogueError::PluralRule)?;
        let language = after("Language:").filter(|tag| !tag.is_empty()).map(|tag| tag.replace('_', "-"));
        Ok(Self { language, rule, entries })
    }

    pub(super) fn entry(&self, english: &str) -> Option<&Entry> {
        self.entries.binary_search_by(|entry| entry.english.as_str().cmp(english)).ok().map(|at| &self.entries[at])
    }

    pub(super) fn find(&self, english: &str, count: u64) -> Option<&str> {
        // The entry with no English is the header.
        if english.is_empty() {
            return None;
        }
        let entry = self.entry(english)?;
        let form = if entry.english_plural.is_some() { plural_rule::form(&self.rule, count)? } else { 0 };
        entry.forms.get(usize::try_from(form).ok()?).map(String::as_str).filter(|text| !text.is_empty())
    }
}

fn read_entries(text: &str) -> Result<Vec<Entry>, CatalogueError> {
    let (mut entries, mut is_ignored, mut field) = (Vec::<Entry>::new(), false, "");
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if text.is_empty() || text.starts_with('#') {
            is_ignored = !text.is_empty() && (is_ignored || text.starts_with("#,") && text.contains("fuzzy"));
            continue;
        }
        let mut read = || {
            let (keyword, quoted) = text.split_once('"')?;
            match keyword.trim() {
                "" => {}
                "msgctxt" => (is_ignored, field) = (true, "msgctxt"),
                "msgid" => {
                    entries.push(Entry { line, is_ignored: std::mem::take(&mut is_ignored), ..Entry::default() });
                    field = "msgid";
                }
                "msgid_plural" => field = "msgid_plural",
                keyword if keyword.starts_with("msgstr") => {
                    entries.last_mut()?.forms.push(String::new());
                    field = "msgstr";
                }
                _ => return None,
            }
            let piece = unescaped(quoted.strip_suffix('"')?)?;
            match field {
                "msgctxt" => {}
                "msgid" => entries.last_mut()?.english += &piece,
                "msgid_plural" => *entries.last_mut()?.english_plural.get_or_insert_default() += &piece,
                _ => *entries.last_mut()?.forms.last_mut()? += &piece,
            }
            Some(())
        };
        read().ok_or(CatalogueError::Syntax { line })?;
    }
    Ok(entries)
}

fn unescaped(text: &str) -> Option<String> {
    let (mut characters, mut plain) = (text.chars(), String::new());
    while let Some(character) = characters.next() {
        plain.push(match character {
            '"' => return None,
            '\\' => match characters.next()? {
                'n' => '\n',
                't' => '\t',
                other => other,
            },
            _ => character,
        });
    }
    Some(plain)
}

/// The names of a message's blanks.
pub(super) fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split(['{', '}']).skip(1).step_by(2)
}
