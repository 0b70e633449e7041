//! Finds every message, and holds the catalogues to them. With `UPDATE_MESSAGES` set, it rewrites the catalogues first.

use std::{collections::BTreeSet, fs, path::Path};

use crate::{
    figure::listing::{Language, Listing, Test},
    figure::settings::Settings,
    puzzle::board::{Order, Size},
    puzzle::methods::Pick,
    words::{
        Locale,
        keyword::Keyword,
        po::{Po, blanks},
    },
};

const HEADER: &str = "msgid \"\"\nmsgstr \"\"\n\"Language: \\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n\"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n";

struct Message {
    /// The English, and its plural if it has one.
    english: Vec<String>,
    places: BTreeSet<String>,
}

fn add(messages: &mut Vec<Message>, english: Vec<String>, place: &str) {
    let at = messages.iter().position(|known| known.english[0] == english[0]).unwrap_or_else(|| {
        messages.push(Message { english: english.clone(), places: BTreeSet::new() });
        messages.len() - 1
    });
    assert_eq!(messages[at].english, english, "one message has two plurals");
    messages[at].places.insert(place.to_owned());
}

fn add_sources(path: &Path, messages: &mut Vec<Message>) {
    let name = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().to_string_lossy().replace('\\', "/");
    if path.is_dir() {
        let paths = BTreeSet::from_iter(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        paths.iter().for_each(|path| add_sources(path, messages));
    } else if name.ends_with(".rs") && !name.contains("test") {
        add_tokens(fs::read_to_string(path).unwrap().parse().unwrap(), &name, messages);
    }
}

fn add_tokens(tokens: proc_macro2::TokenStream, place: &str, messages: &mut Vec<Message>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let proc_macro2::TokenTree::Group(group) = token else { continue };
        let forms = match &*String::from_iter(tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string)) {
            "tr!" | "msg!" => 1,
            "plural!" => 2,
            _ => 0,
        };
        let literals = group.stream().into_iter().filter_map(|token| litrs::StringLit::try_from(token).ok());
        let english = Vec::from_iter(literals.take(forms).map(|literal| literal.value().to_owned()));
        if !english.is_empty() {
            add(messages, english, place);
        }
        add_tokens(group.stream(), place, messages);
    }
}

fn messages() -> Vec<Message> {
    let mut messages = Vec::new();
    add_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut messages);
    for order in [Order::Rows, Order::Columns] {
        for (language, test) in Language::all().flat_map(|language| Test::all().map(move |test| (language, test))) {
            let listing = Listing { language, test, order, ..Settings::default().listing(Size::CHESSBOARD) };
            for english in [listing.messages(), listing.looking_ahead(Pick::Fewest).messages()].concat() {
                add(&mut messages, vec![english], "src/figure/listing/mod.rs");
            }
        }
    }
    messages
}

/// Keeps the header of `old`, and its translations of the messages that are still in use.
fn file(messages: &[Message], old: &str) -> String {
    let (header, known) = (old.split("\n\n").next().unwrap().trim_end(), Po::parse(old).unwrap());
    let plurals: usize = header.split("nplurals=").nth(1).unwrap()[..1].parse().unwrap();
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let entry = |Message { english, places }: &Message| {
        let form = |nth| {
            quoted(known.entry(&english[0]).and_then(|entry| entry.forms.get(nth)).map_or("", |form: &String| form))
        };
        let forms = match english.get(1) {
            None => format!("msgstr {}\n", form(0)),
            Some(plural) => (0..plurals).fold(format!("msgid_plural {}\n", quoted(plural)), |forms, nth| {
                forms + &format!("msgstr[{nth}] {}\n", form(nth))
            }),
        };
        format!(
            "\n#: {}\nmsgid {}\n{forms}",
            Vec::from_iter(places.iter().take(3).cloned()).join(" "),
            quoted(&english[0])
        )
    };
    format!("{header}\n{}", String::from_iter(messages.iter().map(entry)))
}

#[test]
fn each_catalogue_has_every_message_with_its_blanks_and_no_other() {
    let (messages, folder) = (messages(), Path::new(env!("CARGO_MANIFEST_DIR")).join("locales"));
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let names = Vec::from_iter(Locale::ALL[1..].iter().map(|lang| format!("{}.po", lang.tag)));
    if std::env::var_os("UPDATE_MESSAGES").is_some() {
        fs::write(folder.join("messages.pot"), file(&messages, HEADER)).unwrap();
        names.iter().for_each(|name| fs::write(folder.join(name), file(&messages, &read(name))).unwrap());
    }
    assert!(read("messages.pot") == file(&messages, HEADER), "run scripts/messages");

    let mut faults = Vec::new();
    for name in names {
        let po = Po::parse(&read(&name)).unwrap();
        let is_used =
            |english: &str| english.is_empty() || messages.iter().any(|message| message.english[0] == english);
        faults.extend(
            po.entries
                .iter()
                .filter(|entry| !is_used(&entry.english))
                .map(|entry| format!("{name}: stale: {}", entry.english)),
        );
        for Message { english, .. } in &messages {
            let forms = po.entry(&english[0]).map_or(&[][..], |entry| &entry.forms);
            // The last form serves most numbers, so it needs the blanks of the English plural.
            let needed = |nth: usize| {
                blanks(&english[english.len() - 1])
                    .filter(move |name| nth + 1 == forms.len() || blanks(&english[0]).any(|own| own == *name))
            };
            if forms.is_empty() || forms.iter().any(String::is_empty) {
                faults.push(format!("{name}: missing: {}", english[0]));
            } else if forms
                .iter()
                .enumerate()
                .any(|(nth, form)| needed(nth).any(|name| blanks(form).all(|own| own != name)))
            {
                faults.push(format!("{name}: drops a blank: {}", english[0]));
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
}
