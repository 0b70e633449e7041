/// The names and values as given, and what has been wrong with them so far.
pub(super) struct Given {
    pairs: Vec<(String, String)>,
    pub(super) problems: Vec<String>,
}

impl Given {
    pub(super) fn new(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        Self {
            pairs: pairs.into_owned().collect(),
            problems: Vec::new(),
        }
    }

    pub(super) fn flag(&self, name: &str) -> bool {
        self.value(name)
            .is_some_and(|value| value != "0" && !value.eq_ignore_ascii_case("false"))
    }

    pub(super) fn read<T>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        parse(self.value(name)?)
            .map_err(|reason| self.refuse(name, &reason))
            .ok()
    }

    /// Of several values for one name, the last counts.
    fn value(&self, name: &str) -> Option<&str> {
        let mut pairs = self.pairs.iter();
        let (_, value) = pairs.rfind(|(given, _)| given.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim())
    }

    fn refuse(&mut self, name: &str, reason: &str) {
        let problem = format!("The setting “{name}” cannot be used, because {reason}.");
        self.problems.push(problem);
    }
}
