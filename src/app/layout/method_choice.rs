//! The list of methods, for Compare and the Embed dialog. `None` chooses no one method.

use crate::{
    figure::settings::Settings,
    puzzle::methods::{Pick, Runner},
    words::Lang,
};

type Choice = Option<Runner>;

/// With the one that the settings have.
pub(crate) fn options(
    unchosen: &'static str,
    settings: &Settings,
    lang: Lang,
) -> (Vec<(&'static str, Choice)>, Choice) {
    let mut options = vec![(unchosen, None)];
    options.extend(Runner::ALL.map(|runner| (runner.title(lang), Some(runner))));
    (options, settings.method.map(|_| settings.runner()))
}

pub(crate) fn choose(settings: &mut Settings, choice: Choice) {
    settings.method = choice.map(|runner| runner.method);
    settings.pick = choice.map_or(Pick::Fewest, |runner| runner.pick);
}
