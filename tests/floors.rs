//! Holds the source to the first table of docs/architecture.md, and allows no circle among sibling modules.
#![cfg(test)]

#[path = "floors/imports.rs"]
mod imports;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use imports::{Import, Modules};

/// A row of the table.
struct Floor {
    folder: String,
    /// Empty if the folder has no order within it.
    modules: Vec<String>,
}

/// Bottom floor first.
fn read_table(page: &str) -> Vec<Floor> {
    let quoted = |cell: &str| Vec::from_iter(cell.split('`').skip(1).step_by(2).map(str::to_owned));
    let table = page.lines().skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    let mut floors = Vec::new();
    for row in table.skip(2) {
        let cells = Vec::from_iter(row.split('|'));
        let folder = quoted(cells[1]).concat().trim_end_matches('/').to_owned();
        floors.push(Floor { folder, modules: quoted(cells[2]) });
    }
    floors
}

/// All that is wrong with some files, each given as its path within `src/` and its text.
fn faults(page: &str, files: &[(String, String)]) -> Vec<String> {
    let (floors, modules) = (read_table(page), Modules::read(files));
    let imports = modules.imports();
    let mut faults = names_that_differ(&floors, &modules);
    // One import is enough to show where a file goes wrong.
    let mut shown = BTreeSet::new();
    for import in &imports {
        if import.hides_siblings {
            faults.push(format!("a glob hides what is imported: {import}"));
        } else if goes_up(import, &floors) && shown.insert((&import.file, import.between_siblings())) {
            faults.push(format!("against the table: {import}"));
        }
    }
    faults.extend(circles(&imports, &floors));
    faults
}

fn names_that_differ(floors: &[Floor], modules: &Modules) -> Vec<String> {
    let mut listed = BTreeSet::new();
    let mut found = BTreeSet::from_iter(modules.children(&[]).map(|folder| format!("{folder}/")));
    for Floor { folder, modules: names } in floors {
        listed.insert(format!("{folder}/"));
        if !names.is_empty() {
            listed.extend(names.iter().map(|name| format!("{folder}/{name}")));
            found.extend(modules.children(std::slice::from_ref(folder)).map(|name| format!("{folder}/{name}")));
        }
    }
    let unlisted = found.difference(&listed).map(|name| format!("{name} is not in the table"));
    let missing = listed.difference(&found).map(|name| format!("{name} is not in src/"));
    unlisted.chain(missing).collect()
}

/// The names in a module that the table puts in order. The crate's root has the folders.
fn order_within<'a>(parent: &[String], floors: &'a [Floor]) -> Vec<&'a String> {
    if parent.is_empty() {
        return floors.iter().map(|floor| &floor.folder).collect();
    }
    floors.iter().filter(|floor| parent == [floor.folder.as_str()]).flat_map(|floor| &floor.modules).collect()
}

fn goes_up(import: &Import, floors: &[Floor]) -> bool {
    let Some((parent, from, to)) = import.between_siblings() else {
        return false;
    };
    let order = order_within(parent, floors);
    let rank = |name: &str| order.iter().position(|listed| *listed == name);
    matches!((rank(from), rank(to)), (Some(from), Some(to)) if from < to)
}

/// For each module, the siblings that it imports, with one import as an example.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a Import>>;

/// Circles that share a module are given as one. Where the table has an order, `goes_up` finds the import to blame.
fn circles(imports: &[Import], floors: &[Floor]) -> BTreeSet<String> {
    let mut graphs = BTreeMap::<&[String], Graph>::new();
    for import in imports {
        if let Some((parent, from, to)) = import.between_siblings()
            && order_within(parent, floors).is_empty()
        {
            graphs.entry(parent).or_default().entry(from).or_default().entry(to).or_insert(import);
        }
    }

    let mut circles = BTreeSet::new();
    for (parent, graph) in &graphs {
        for start in graph.keys() {
            let mut members = reached_from(start, graph);
            members.retain(|other| reached_from(other, graph).contains(start));
            // A size has squares, a square has a size, and their errors name both.
            let is_allowed = parent.join("/") == "puzzle/board" && members.iter().eq(&["error", "size", "square"]);
            if members.is_empty() || is_allowed {
                continue;
            }
            let mut text = format!("a circle in {}: {}", parent.join("/"), Vec::from_iter(members.clone()).join(", "));
            for from in &members {
                for (to, import) in graph[from].iter().filter(|(to, _)| members.contains(*to)) {
                    text += &format!("\n    {from} → {to}: {import}");
                }
            }
            circles.insert(text);
        }
    }
    circles
}

/// It has `start` only if that is on a circle.
fn reached_from<'a>(start: &'a str, graph: &Graph<'a>) -> BTreeSet<&'a str> {
    let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(from) = waiting.pop() {
        for &to in graph.get(from).into_iter().flat_map(BTreeMap::keys) {
            if reached.insert(to) {
                waiting.push(to);
            }
        }
    }
    reached
}

fn read_sources(src: &Path, folder: &Path, files: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_sources(src, &path, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(src).unwrap().to_string_lossy().replace('\\', "/");
            files.push((name, fs::read_to_string(&path).unwrap()));
        }
    }
}

#[test]
fn imports_go_down_the_floors_and_make_no_circle() {
    let (src, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    read_sources(&src, &src, &mut files);
    let faults = faults(include_str!("../docs/architecture.md"), &files);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// The faults of a small, sound crate, once each of these texts is added to its file.
fn faults_with(additions: &[(&str, &str)]) -> Vec<String> {
    let page = "| Folder | Modules, in order | Holds |\n| --- | --- | --- |\n\
        | `puzzle/` | `board`, `search` | `Rules` |\n| `app/` | | |\n| `bin/` | | |\n\nText.\n\n| `other/` | | |";
    let mut files = BTreeMap::from([
        ("lib.rs", "mod app; mod puzzle; pub use app::Shell; pub mod internal { pub use crate::app::A; }".to_owned()),
        ("puzzle/mod.rs", "mod board; mod search; pub use search::Search as Walk;".to_owned()),
        ("puzzle/board/mod.rs", "mod size;".to_owned()),
        ("puzzle/board/size.rs", String::new()),
        ("puzzle/search.rs", "use super::board::Size;".to_owned()),
        ("app/mod.rs", "pub use {a::A, b::B}; use self::c::C; pub struct Shell;".to_owned()),
        ("app/a.rs", "use crate::puzzle::Walk; use super::{B, Shell};".to_owned()),
        ("app/b.rs", "use super::{Shell, c::C};".to_owned()),
        ("app/c/mod.rs", "use super::Shell;".to_owned()),
        ("bin/tool/main.rs", "use nqueens::Shell;".to_owned()),
    ]);
    for &(file, text) in additions {
        files.entry(file).or_default().push_str(text);
    }
    faults(page, &Vec::from_iter(files.into_iter().map(|(file, text)| (file.to_owned(), text))))
}

#[track_caller]
fn assert_one_fault(additions: &[(&str, &str)], start: &str) {
    let faults = faults_with(additions);
    assert!(faults.len() == 1 && faults[0].starts_with(start), "{additions:?}: {faults:?}");
}

#[test]
fn each_way_to_import_upwards_is_caught() {
    for text in [
        "use crate::app;",
        "use crate::app as shown;",
        "use crate::{app, puzzle};",
        "use crate::{puzzle::{board::Size}, app::{self}};",
        "pub(crate) use {std::fmt, crate::app::Shell};",
        "use crate::Shell;",
        "use crate::internal::A;",
        "use crate::app::*;",
        "fn f() { use crate::app::Shell; }",
        "fn f() -> Vec<crate::app::Shell> {}",
        "fn f() -> impl Sized + use<> { crate::app::run() }",
        "fn f() { html! { <p>{ format!(\"{}\", crate::app::NAME) }</p> } }",
        "macro_rules! m { () => { $crate::app::run() } }",
        "use super::super::super::app;",
        "fn f() { super::super::super::app::run() }",
        "mod inner { use super::super::super::super::app; }",
        "use crate as root; fn f() { root::app::run() }",
        "use crate::puzzle::search;",
        "use super::super::search::Search;",
        "use super::super::Walk;",
        "use crate::puzzle; fn f() { puzzle::search::run() }",
        "#[cfg(not(test))] use crate::app;",
        "#[cfg(any(test, feature = \"app\"))] use crate::app;",
        "#[cfg(test)] mod tests {} use crate::app;",
        "#[cfg(test)] use std::{fmt, fs}; use crate::app;",
        "struct S { #[cfg(test)] a: u8, b: crate::app::Shell }",
    ] {
        assert_one_fault(&[("puzzle/board/size.rs", text)], "against the table: puzzle/board/size.rs");
    }
    assert_one_fault(&[("puzzle/board/size.rs", "use super::super::*;")], "a glob");
}

#[test]
fn tests_and_mere_words_are_passed_over() {
    for addition in [
        ("puzzle/search.rs", "/// [`crate::app`]\nconst A: &str = \"crate::app\"; // use crate::app;"),
        ("puzzle/search.rs", "use yew::{app, prelude::*}; use serde; enum Kind {} use self::Kind::*;"),
        ("puzzle/search.rs", "#[cfg(test)] use crate::{app, puzzle};"),
        ("puzzle/search.rs", "#[cfg(test)] mod tests { use super::*; use crate::app; }"),
        ("puzzle/search.rs", "#[cfg(all(test, unix))] #[inline] pub fn f<A, B>() { crate::app::run() }"),
        ("puzzle/tests.rs", "use crate::app;"),
        ("puzzle/board/tests/mod.rs", "use crate::app;"),
        ("testing.rs", "use crate::app;"),
    ] {
        assert_eq!(faults_with(&[addition]), [""; 0], "{addition:?}");
    }
}

#[test]
fn a_folder_or_module_that_the_table_lacks_is_caught() {
    assert_one_fault(&[("other/mod.rs", "")], "other/ is not in the table");
    assert_one_fault(&[("other.rs", "")], "other/ is not in the table");
    assert_one_fault(&[("puzzle/write.rs", "")], "puzzle/write is not in the table");
    assert_eq!(faults("| Folder |\n| --- |\n| `gone/` | | |", &[]), ["gone/ is not in src/"]);
}

#[test]
fn a_circle_is_caught_at_any_depth() {
    assert_one_fault(&[("app/b.rs", "use super::a::A;")], "a circle in app: a, b\n");
    assert_one_fault(&[("app/b.rs", "use super::A;")], "a circle in app: a, b\n");
    assert_one_fault(&[("app/c/mod.rs", "use crate::app::B;")], "a circle in app: b, c\n");
    assert_one_fault(&[("app/c/deep.rs", "fn f() { super::super::A::new() }")], "a circle in app: a, b, c\n");
    assert_one_fault(&[("app/c/x.rs", "use super::y;"), ("app/c/y.rs", "use super::x;")], "a circle in app/c: x, y\n");
    let in_binary = [("bin/tool/x.rs", "use crate::y;"), ("bin/tool/y.rs", "use crate::x;")];
    assert_one_fault(&in_binary, "a circle in bin/tool: x, y\n");
}
