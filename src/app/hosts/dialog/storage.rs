//! Keeps the draft in the browser. Settings are stored as a link writes them, so that every later release reads them.

use serde::{Deserialize, Serialize};

use super::{
    draft::{Draft, Says, SceneDraft},
    kinds::FigureKind,
    subject::Subject,
};
use crate::{
    app::widgets::stored,
    figure::settings::{Host, Settings},
    modes::Link,
    words::keyword::Keyword,
};

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    scenes: Vec<StoredScene>,
    open: usize,
    says: String,
    listing: String,
}

#[derive(Serialize, Deserialize)]
struct StoredScene {
    kind: String,
    query: String,
    typed: Vec<(String, String)>,
    words: String,
    answer: String,
    hint: String,
}

pub(super) fn save(draft: &Draft) {
    let scene = |SceneDraft { subject, words, answer, hint }: &SceneDraft| StoredScene {
        kind: subject.kind.word().to_owned(),
        query: subject.link().to_query(Host::Embed),
        typed: subject.typed().iter().map(|(name, text)| ((*name).to_owned(), text.clone())).collect(),
        words: words.clone(),
        answer: answer.clone(),
        hint: hint.clone(),
    };
    let (scenes, says) = (draft.scenes.iter().map(scene).collect(), draft.says.word().to_owned());
    stored::write("draft", &StoredDraft { scenes, open: draft.open, says, listing: draft.listing.clone() });
}

pub(super) fn forget() {
    stored::write("draft", &());
}

pub(super) fn load() -> Option<Draft> {
    let StoredDraft { scenes, open, says, listing } = stored::read("draft")?;
    let scene = |StoredScene { kind, query, typed, words, answer, hint }| {
        let link = Link::parse(&query, Host::Embed).0;
        let mut subject = Subject::of(FigureKind::from_word(&kind).unwrap_or(FigureKind::of(&link)), link);
        for (name, text) in typed {
            if let Some(setting) = Settings::TABLE.iter().find(|setting| setting.name == name) {
                subject.set_text(setting, text);
            }
        }
        SceneDraft { subject, words, answer, hint }
    };
    let (open, says) = (open.min(scenes.len().checked_sub(1)?), Says::from_word(&says).unwrap_or(Says::Ours));
    Some(Draft { scenes: scenes.into_iter().map(scene).collect(), open, says, listing, is_own: true, deleted: None })
}
