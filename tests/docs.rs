//! Holds the code to the docs: the commands that they show, and the floors that they name.
#![cfg(test)]

use std::{
    collections::HashMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

/// Runs a line in a scratch folder, with `nqueens` on the path.
fn shell(line: &str) -> std::process::Output {
    let folder = Path::new(env!("CARGO_BIN_EXE_nqueens")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap()
}

#[test]
fn the_commands_print_what_the_docs_show() {
    let pages =
        [include_str!("../README.md"), include_str!("../docs/command-line.md"), include_str!("../docs/embedding.md")]
            .concat();
    let sessions = pages.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let shown: Vec<_> =
        sessions.flat_map(|session| session.split("$ ")).filter(|command| command.contains("nqueens ")).collect();
    assert!(shown.len() > 3);
    for command in shown {
        let (line, expected) = command.split_once('\n').unwrap();
        assert_eq!(String::from_utf8(shell(line).stdout).unwrap(), expected, "{line}");
    }
    for line in pages.lines().filter(|line| line.starts_with("nqueens figure --")) {
        assert!(shell(line).status.success(), "{line}");
    }
}

#[test]
fn each_figure_in_the_docs_is_what_its_line_makes() {
    let lines =
        Vec::from_iter(include_str!("../docs/figures.md").lines().filter(|line| line.starts_with("nqueens figure")));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/figures");
    assert_eq!(lines.len(), fs::read_dir(&folder).unwrap().count());
    for line in lines {
        let (command, name) = line.rsplit_once(' ').unwrap();
        let is_same = shell(&format!("{command} -")).stdout == fs::read(folder.join(name)).unwrap();
        assert!(is_same, "In docs/figures, run: {line}");
    }
}

/// The folders above the project may be called anything.
fn is_test(path: &Path) -> bool {
    let within = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
    within.to_string_lossy().contains("test")
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match path.is_dir() {
        true => fs::read_dir(path).unwrap().flat_map(|entry| sources(entry.unwrap().path())).collect(),
        false => Vec::from_iter((path.extension().unwrap() == "rs" && !is_test(&path)).then_some(path)),
    }
}

#[test]
fn a_module_imports_only_from_those_below_and_before_it() {
    let rows = include_str!("../docs/architecture.md")
        .lines()
        .filter(|line| line.starts_with("| ") && line.as_bytes()[2].is_ascii_digit());
    let modules = rows.rev().flat_map(|row| row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2));
    let ranks: HashMap<_, _> = modules.zip(0..).collect();

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(root.clone()) {
        let module = path.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["bin", "lib"].contains(&module) {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let paths = code.split("crate::").skip(1).filter_map(|rest| rest.split(';').next());
        for (other, _) in ranks.iter().filter(|&(_, rank)| *rank > ranks[module]) {
            let names_it =
                |import: &str| import.split([' ', '{', '\n']).any(|word| word.starts_with(&format!("{other}::")));
            assert!(!paths.clone().any(names_it), "{} imports {other}", path.display());
        }
    }
}
