//! What follows from the table of settings: reading, writing, comparing and copying them.

use super::{Problem, Settings, ValueError, scope::Scope};

/// What a change of a setting does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It starts another search or list. On the page, Back undoes that.
    Board,
    /// It goes to another place in the same search or list.
    Moment,
    /// It keeps the reader's place, and belongs to one tab.
    PerTab,
    /// It keeps the reader's place, and follows them from tab to tab.
    Look,
    /// The same, and the page remembers the reader's choice for later visits.
    Preference,
}

impl Kind {
    pub(crate) const PLACE: &[Self] = &[Self::Board, Self::Moment];
    pub(crate) const LOOK: &[Self] = &[Self::Look, Self::Preference];
}

/// One line of the table.
pub(crate) struct Setting {
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
    pub(super) scope: Scope,
    pub(crate) help: &'static str,
    pub(crate) is_flag: bool,
    /// Its values, if they are a few fixed words.
    pub(crate) words: fn() -> Vec<&'static str>,
    pub(super) read: fn(&mut Settings, &str) -> Result<(), ValueError>,
    pub(crate) text: fn(&Settings) -> String,
    pub(crate) copy: fn(&mut Settings, &Settings),
}

impl Setting {
    /// Where it applies, to follow "It is only for".
    pub(crate) fn scope_in_english(&self) -> &'static str {
        self.scope.in_english()
    }
}

/// Makes [`Settings`] and its table from lines of the form `"name" Kind field: Type = default, reader, Scope;`.
macro_rules! settings {
    ($(
        #[doc = $help:literal]
        $name:literal $kind:ident $field:ident: $type:ty = $default:expr, $read:path, $scope:ident;
    )+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) struct Settings { $(#[doc = $help] pub(crate) $field: $type,)+ }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        /// The lines of the table, under the names of their fields.
        pub(crate) struct Lines { $(pub(crate) $field: Setting,)+ }

        pub(crate) static SETTING: Lines = Lines {
            $($field: Setting {
                name: $name,
                kind: Kind::$kind,
                scope: scope::Scope::$scope,
                help: $help.trim_ascii(),
                is_flag: <$type as values::Value>::IS_FLAG,
                words: <$type as values::Value>::words,
                read: |settings, text| $read(text, settings).map(|value| settings.$field = value),
                text: |settings| values::Value::text(&settings.$field),
                copy: |settings, source| settings.$field.clone_from(&source.$field),
            },)+
        };

        impl Settings {
            pub(crate) const TABLE: &[&Setting] = &[$(&SETTING.$field,)+];
        }
    };
}
pub(super) use settings;

/// Names and values, as a link, an element or the command gives them.
pub(crate) struct Query(pub(crate) Vec<(String, String)>);

impl Query {
    /// It may go on in a fragment.
    pub(crate) fn parse(query: &str) -> Self {
        let (query, fragment) =
            query.trim_start_matches('?').split_once('#').unwrap_or((query.trim_start_matches('?'), ""));
        Self(
            [query, fragment]
                .into_iter()
                .flat_map(|part| form_urlencoded::parse(part.as_bytes()).into_owned())
                .collect(),
        )
    }

    /// Whether it names any setting that we know.
    pub(crate) fn has_a_setting(&self) -> bool {
        Settings::TABLE.iter().map(|setting| setting.name).chain(["mode"]).any(|name| self.value(name).is_some())
    }

    /// Of several values for one name, the last counts.
    pub(crate) fn value(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(given, _)| given.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim())
    }
}

impl Settings {
    /// Reads the given values over these. A bad one changes nothing, and is returned as a problem.
    pub(crate) fn read(&mut self, query: &Query) -> Vec<Problem> {
        let mut problems = Vec::new();
        for &&Setting { name, read, .. } in Self::TABLE {
            let size = self.size;
            if let Some(Err(cause)) = query.value(name).map(|text| read(self, text)) {
                problems.push(Problem::BadValue { name, cause });
            }
            if self.size != size {
                self.resize(self.size);
            }
        }
        problems
    }

    /// The lines of the table whose value is another in `other`.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = &'static Setting> {
        Self::TABLE.iter().copied().filter(move |setting| (setting.text)(self) != (setting.text)(other))
    }

    pub(crate) fn differs(&self, kinds: &[Kind], other: &Self) -> bool {
        let mut mixed = self.clone();
        mixed.copy(kinds, other);
        mixed != *self
    }

    /// Takes the settings of these kinds from `source`.
    pub(crate) fn copy(&mut self, kinds: &[Kind], source: &Self) {
        for setting in Self::TABLE.iter().filter(|setting| kinds.contains(&setting.kind)) {
            (setting.copy)(self, source);
        }
    }

    /// Takes from `after` the settings that were different in `before`.
    pub(crate) fn copy_changes(&mut self, before: &Self, after: &Self) {
        for setting in before.differences(after) {
            (setting.copy)(self, after);
        }
    }
}
