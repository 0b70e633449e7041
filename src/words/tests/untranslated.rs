//! Finds English that is not in a message. It reads the source, so no state has to be reached.

use std::{fs, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// These write for the command line or for programs, or read other people's text.
const NOT_FOR_READERS: &[&str] = &[
    "src/bin/",
    "src/check/output/",
    "src/check/sentences/terminal.rs",
    "src/figure/settings/scope.rs",
    "src/figure/listing/syntax.rs",
    "src/check/notation/read/scan.rs",
    "src/puzzle/write.rs",
];
/// Names that are the same in every language, and those in the programs.
const NAMES: &[&str] =
    &["English", "Java", "Python", "Rust", "Space", "col", "free", "nqueens", "queens", "row", "solve"];
/// The starts of other texts that are English on purpose, by file.
const KEPT: &[(&str, &[&str])] = &[
    // Only the command prints these.
    ("src/publish/mod.rs", &["What to draw", "nqueens figure", "walkthrough"]),
    // Keys keep their names.
    ("src/modes/check/mod.rs", &["Esc Tab"]),
    // These are for programs and programmers.
    ("src/modes/link.rs", &["The setting “", "a board, since"]),
    ("src/app/hosts/dialog/draft.rs", &["answer", "mode"]),
    ("src/figure/settings/story.rs", &["hint"]),
    ("src/modes/walkthrough/script.rs", &["mode"]),
    ("src/modes/walkthrough/write/exercise.rs", &["(Solution()"]),
    ("src/modes/walkthrough/write/state.rs", &["class Solution"]),
    ("src/publish/animation.rs", &["{times}{{translate"]),
    ("src/publish/raster/mod.rs", &["Description"]),
    ("src/app/hosts/dialog/mod.rs", &["the page has no body"]),
    ("src/app/modes/check/output/source.rs", &["Files"]),
    ("src/puzzle/solutions/index.rs", &["Index"]),
    ("src/words/po.rs", &["Language:"]),
];
/// Attributes and properties whose value a reader sees or hears.
const TEXT_ATTRIBUTES: &[&str] = &["alt", "description", "label", "placeholder", "title", "valuetext"];
/// Functions whose first argument is a label.
const LABEL_FIRST: &[&str] = &["choice", "icon_button", "select", "single_press_button", "switch", "text_button"];
/// Functions whose first argument is a class or an id.
const NAME_FIRST: &[&str] = &["Part::new", "Part::scaled", "Shape::path", "Shape::texts"];
/// The last words of the names of variables and fields that hold no text for the page.
const HIDDEN_VALUES: &[&str] = &["class", "code", "help", "id"];
const HIDDEN_MACROS: &[&str] = &["assert!", "classes!", "debug_assert!", "unreachable!"];
const MESSAGE_MACROS: &[&str] = &["msg!", "plural!", "tr!"];

/// Where a literal stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// It may well be a class or a keyword, so it counts only if it has a capital or is as long as a sentence.
    Code,
    /// Among the tags of `html!`.
    Markup,
    /// Any word counts.
    Text,
    /// Nothing counts, as in a pattern or a `class` attribute.
    Hidden,
}

fn is_english(text: &str, place: Place) -> bool {
    // Markup and selectors have words of their own.
    if text.contains(['<', '[']) || text.contains("=\"") || ["true", "false"].contains(&text) {
        return false;
    }
    let is_word = |word: &&str| {
        word.len() >= 3
            && word.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && word.chars().skip(1).all(|letter| letter.is_ascii_lowercase())
            && !NAMES.contains(word)
    };
    let pieces = text.split(['{', '}']).step_by(2).flat_map(str::split_whitespace);
    let bare =
        pieces.map(|piece| piece.trim_start_matches(['(', '“']).trim_end_matches(|mark| ".,:;!?)”…".contains(mark)));
    let words = Vec::from_iter(bare.filter(is_word));
    match place {
        Place::Hidden => false,
        Place::Text => !words.is_empty(),
        Place::Code | Place::Markup => {
            words.len() >= 4 || words.iter().any(|word| word.starts_with(char::is_uppercase))
        }
    }
}

/// Tokens as text with no spaces. A group is only `{}` or `()`.
fn spelled(tokens: &[TokenTree]) -> String {
    let spell = |token: &TokenTree| match token {
        _ if is_block(token) => "{}".to_owned(),
        TokenTree::Group(_) => "()".to_owned(),
        _ => token.to_string(),
    };
    tokens.iter().map(spell).collect()
}

/// The last few tokens before the one at `at`.
fn before(tokens: &[TokenTree], at: usize, count: usize) -> String {
    spelled(&tokens[at.saturating_sub(count)..at])
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// Whether one of these match arms or `if` branches gives a message.
fn has_message_branch(tokens: &[TokenTree]) -> bool {
    let is_message = |tokens: &[TokenTree]| MESSAGE_MACROS.contains(&&*spelled(&tokens[..tokens.len().min(2)]));
    tokens.iter().enumerate().any(|(at, token)| match token {
        TokenTree::Group(block) if is_block(token) => is_message(&Vec::from_iter(block.stream())),
        _ => before(tokens, at, 2) == "=>" && is_message(&tokens[at..]),
    })
}

/// Whether the token at `at` is part of the value of something like `let class = …;` or `help: …,`.
fn is_in_hidden_value(tokens: &[TokenTree], at: usize) -> bool {
    let is_separator = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if ",;".contains(mark.as_char()));
    let start = tokens[..at].iter().rposition(is_separator).map_or(0, |end| end + 1);
    let head = spelled(&tokens[start..at.min(start + 3)]);
    let Some((name, _)) = head.trim_start_matches("let").split_once([':', '=']) else { return false };
    name.rsplit('_').next().is_some_and(|last_word| HIDDEN_VALUES.contains(&last_word))
}

/// Where the token at `at` stands, among tokens that stand in `around`.
fn place_of(tokens: &[TokenTree], at: usize, around: Place) -> Place {
    let (token, last_two) = (&tokens[at], before(tokens, at, 2));
    let next_two = spelled(&tokens[at + 1..tokens.len().min(at + 3)]);
    if last_two == "html!" {
        return Place::Markup;
    }
    if around == Place::Markup
        && let Some(attribute) = last_two.strip_suffix('=')
    {
        return if TEXT_ATTRIBUTES.contains(&attribute) { Place::Text } else { Place::Hidden };
    }
    if around == Place::Markup && is_block(token) {
        let source = token.to_string().replace(' ', "");
        return if source.contains("</") || source.contains("/>") { Place::Markup } else { Place::Text };
    }

    let is_literal = matches!(token, TokenTree::Literal(_));
    let is_pattern = next_two == "=>" || next_two.starts_with('|') || is_literal && next_two.starts_with("if");
    let is_compared = last_two == "==" || last_two == "!=";
    let is_rust_attribute = last_two.ends_with('#') || last_two == "#!";
    if around == Place::Hidden
        || is_pattern
        || is_literal && is_compared
        || is_rust_attribute
        || HIDDEN_MACROS.contains(&&*last_two)
        || is_in_hidden_value(tokens, at)
    {
        return Place::Hidden;
    }

    let becomes_string = is_literal && [".to_owned", ".to_string", ".into"].contains(&&*next_two)
        || ["format!", "write!", ".push_str"].contains(&&*last_two)
        || before(tokens, at, 4) == "String::from";
    let is_branch =
        is_literal && last_two == "=>" || is_block(token) && (last_two == "{}else" || next_two.starts_with("else"));
    if becomes_string || is_branch && has_message_branch(tokens) {
        Place::Text
    } else if is_literal || is_block(token) {
        around
    } else {
        Place::Code
    }
}

fn add_english(tokens: &[TokenTree], around: Place, found: &mut Vec<String>) {
    for (at, token) in tokens.iter().enumerate() {
        if let Ok(literal) = litrs::StringLit::try_from(token)
            && is_english(literal.value(), place_of(tokens, at, around))
        {
            found.push(literal.value().to_owned());
        }
        let TokenTree::Group(group) = token else { continue };
        let (inner, last_two) = (Vec::from_iter(group.stream()), before(tokens, at, 2));
        let split_at =
            |mark| inner.split_at(inner.iter().position(|token| token.to_string() == mark).unwrap_or(inner.len()));
        let place = place_of(tokens, at, around);
        if MESSAGE_MACROS.contains(&&*last_two) {
            // The values of its blanks follow the first `=`.
            add_english(split_at("=").1, Place::Text, found);
        } else if LABEL_FIRST.contains(&&*before(tokens, at, 1)) {
            add_english(split_at(",").0, Place::Text, found);
            add_english(split_at(",").1, place, found);
        } else if NAME_FIRST.contains(&&*before(tokens, at, 4)) {
            add_english(split_at(",").1, place, found);
        } else if last_two != "modtests" {
            add_english(&inner, place, found);
        }
    }
}

fn english_in_rust(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    add_english(&Vec::from_iter(source.parse::<TokenStream>().unwrap()), Place::Code, &mut found);
    found
}

/// The lines that match a label's text, or put words on the page.
fn english_in_css(source: &str) -> Vec<String> {
    let matches_text = |selector: &str| {
        let Some((name, _)) = selector.split_once('=') else { return false };
        TEXT_ATTRIBUTES.iter().any(|text| name.trim_end_matches(['^', '$', '*', '~', '|']).ends_with(text))
    };
    let has_words = |line: &str| {
        line.starts_with("content:") && line.split('"').skip(1).step_by(2).any(|text| is_english(text, Place::Text))
    };
    let lines = source.lines().map(str::trim);
    lines.filter(|line| has_words(line) || line.split('[').skip(1).any(matches_text)).map(str::to_owned).collect()
}

fn add_faults(path: &Path, faults: &mut Vec<String>) {
    let name = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().to_string_lossy().replace('\\', "/");
    if name.contains("test") || NOT_FOR_READERS.iter().any(|start| name.starts_with(start)) {
        return;
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| add_faults(&entry.unwrap().path(), faults));
    }
    let found = match name.rsplit('.').next() {
        Some("rs") => english_in_rust(&fs::read_to_string(path).unwrap()),
        Some("css") => english_in_css(&fs::read_to_string(path).unwrap()),
        _ => Vec::new(),
    };
    let kept = KEPT.iter().find(|(file, _)| *file == name).map_or(&[][..], |(_, starts)| starts);
    for text in found {
        if !kept.iter().any(|start| text.starts_with(start)) {
            faults.push(format!("{name}: {text:?}"));
        }
    }
}

#[test]
fn no_english_stands_outside_a_message() {
    let mut faults = Vec::new();
    for folder in ["src", "styles"] {
        add_faults(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut faults);
    }
    faults.sort();
    assert!(
        faults.is_empty(),
        "put text in `tr!`, a class in `let class`, and English that is meant in KEPT:\n{}",
        faults.join("\n")
    );
}

#[test]
fn each_kind_of_stray_english_is_found() {
    for source in [
        r#"html! { <p class="note">{ "stray" }</p> }"#,
        r#"html! { if is_open { <p role="note" aria-label="stray" /> } }"#,
        r#"html! { <p>{ if is_open { tr!("Open") } else { "stray" } }</p> }"#,
        r#"html! { <li>{ nth.map_or("stray".to_owned(), name) }</li> }"#,
        r#"let (class, text) = ("bad", "stray".to_owned());"#,
        r#"match status { Solved => tr!("solved"), _ => "stray" }"#,
        r#"Shape::texts("label", 12, [Text::new(format!("stray"))])"#,
        r#"text_button("stray", "quiet", press)"#,
        r#"tr!("It is {state}.", state = "stray")"#,
    ] {
        assert_eq!(english_in_rust(source), ["stray"], "{source}");
    }
    assert_eq!(english_in_rust(r#"const TITLE: &str = "Stray";"#), ["Stray"]);
    for rule in [r#"[aria-label="Size"] {"#, r#"button[title^="Play"] {"#, r#"content: "new";"#] {
        assert_eq!(english_in_css(rule), [rule]);
    }
    assert!(english_in_css(r#"[aria-pressed="true"], [aria-label] {"#).is_empty());
}
