mod extraction;
mod untranslated;

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const RUSSIAN: &str = r#"
msgid ""
msgstr ""
"Language: ru\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{seconds} second"
msgid_plural "{seconds} seconds"
msgstr[0] "{seconds} секунда"
msgstr[1] "{seconds} секунды"
msgstr[2] "{seconds} "
  "секунд"

#, fuzzy
msgid "{others} and {last}"
msgstr "{others} или {last}"
"#;

fn own(text: &str) -> Result<Lang, CatalogueError> {
    Lang::read("en", vec![text.to_owned()])
}

#[test]
fn a_plural_picks_its_form_and_a_value_is_never_taken_for_a_blank() {
    let row = "{count}";
    let left = |count: u64| plural!(Lang::ENGLISH, count, "One is in row {row}.", "{count} are in row {row}.", row);
    assert_eq!(
        [0, 1, 17_868].map(left),
        ["0 are in row {count}.", "One is in row {count}.", "17,868 are in row {count}."]
    );
}

#[test]
fn a_catalogue_has_its_own_plurals_however_it_was_saved() {
    for text in [RUSSIAN.to_owned(), format!("\u{feff}{}", RUSSIAN.replace('\n', "\r\n"))] {
        let russian = own(&text).unwrap();
        assert_eq!(
            [21, 3, 11, 0].map(|seconds| russian.duration(seconds)),
            ["21 секунда", "3 секунды", "11 секунд", "0 секунд"]
        );
        assert_eq!(russian.listed(&["a", "b"].map(str::to_owned)), "a and b");
        assert_eq!((russian.tag(), Lang::ENGLISH.duration(3).as_str()), ("ru", "3 seconds"));
    }
}

#[test]
fn numbers_and_lists_follow_the_language() {
    let told = |lang: Lang| {
        [
            lang.grouped(2057),
            lang.grouped(17_868),
            lang.megabytes(3_400_000),
            lang.listed(&["a", "b", "c"].map(str::to_owned)),
        ]
    };
    assert_eq!(told(Lang::ENGLISH), ["2,057", "17,868", "3.4 MB", "a, b and c"]);
    assert_eq!(told(Lang::built_in("es-MX")), ["2057", "17\u{a0}868", "3,4 MB", "a, b y c"]);
    assert_eq!(told(Lang::built_in("zh_CN")), ["2,057", "17,868", "3.4 MB", "a、b 和 c"]);
}

#[test]
fn regional_tags_match() {
    let tags = ["ES", "es-419", "zh", "zh-Hans-HK", "en-GB", "zh-TW", "est", ""]
        .map(|tag| Locale::matching(tag).map_or("", |locale| locale.tag));
    assert_eq!(tags, ["es", "es", "zh-Hans", "zh-Hans", "en", "", "", ""]);
}

#[test]
fn a_broken_catalogue_gets_its_line_and_the_reason() {
    let cases = [
        ("<!doctype html>", "line 1 is not part of a PO file"),
        ("msgid \"Play\"\nmsgstr \"a \"b\"\"", "line 2 is not part of a PO file"),
        ("\nmsgid \"Play\"\nmsgstr \"{nope}\"", "the translation on line 2 has a blank “nope” that its message lacks"),
        ("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n >;\"", "its Plural-Forms header cannot be read"),
        ("", "it has no messages"),
    ];
    for (text, reason) in cases {
        assert_eq!(own(text).unwrap_err().in_words(Lang::ENGLISH), reason);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_catalogue_causes_a_panic(text in r#"((msgid|msgid_plural|msgstr|msgstr\[1\]|msgctxt|#, fuzzy|) "([a{}\\]|plural=[n0-9%()?:!<=&|]{0,9}){0,3}"\n){0,8}"#) {
        if let Ok(po) = po::Po::parse(&text) {
            prop_assert_ne!(po.find("a", 2), Some(""));
        }
    }
}
